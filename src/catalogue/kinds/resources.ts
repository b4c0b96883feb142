import { HIDES, type KindDefinition, NOT_COMPARED, WARNS } from './definition.ts'

/** The kinds that describe a resource type as a whole. */
export const RESOURCE_KINDS = {
  'holds-data': {
    ...WARNS,
    ...NOT_COMPARED,
    endsWhenFixed: false,
    scope: 'resource',
    fields: ({ z }) => ({ value: z.union([z.boolean(), z.literal('inferred')]).optional() }),
    wording: null,
    doc: {
      says: 'Destroying the resource loses data. The first entry that applies decides, and yours come before the built-in ones.',
      fields: {
        value:
          "`false` says that it loses none. `inferred` leaves it to [the type's name and attributes](configuration.md#choosing-what-holds-data).",
      },
      example: 'okta/holds-data',
    },
  },
  kept: {
    ...HIDES,
    ...NOT_COMPARED,
    scope: 'resource',
    fields: ({ z }) => ({ value: z.boolean().optional() }),
    wording: null,
    doc: {
      says: "The provider's delete only forgets the object and leaves it alive, usually `when` its prior state has a setting for that.",
      fields: {
        value: '`false` makes an exception to a later entry.',
      },
      example: 'aws/retained-stack',
    },
  },
  successor: {
    ...WARNS,
    ...NOT_COMPARED,
    scope: 'resource',
    fields: ({ names }) => ({ of: names }),
    wording: null,
    doc: {
      says: 'The type manages the same object as an older type, so deleting one and creating the other can be a rename. It holds in every version, and `when` is ignored.',
      fields: {
        of: 'The older types.',
      },
      example: 'aws/lb-successor',
    },
  },
  lookup: {
    ...HIDES,
    ...NOT_COMPARED,
    scope: 'resource',
    fields: ({ z, name }) => ({ by: z.array(name) }),
    wording: null,
    doc: {
      says: 'A data source gives the same answer as long as its arguments are the same, so a read that is put off until apply changes nothing. `when` is ignored.',
      fields: {
        by: 'The arguments that fix the answer.',
      },
      example: 'aws/lookup-iam-role',
    },
  },
  'import-id': {
    ...WARNS,
    ...NOT_COMPARED,
    scope: 'resource',
    fields: ({ name }) => ({ template: name }),
    wording: null,
    doc: {
      says: 'The resource is imported by something other than its `id`. `observe` needs this to read it afresh.',
      fields: {
        template: 'The import id, with `{name}` for each attribute in it.',
      },
      example: 'aws/db-instance-import',
    },
  },
} as const satisfies Record<string, KindDefinition>
