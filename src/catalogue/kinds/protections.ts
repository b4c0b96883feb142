import { type KindDefinition, NOT_COMPARED, PROTECTS, WARNS } from './definition.ts'

/** The kinds that keep a change in sight, or a secret out of it. */
export const PROTECTING_KINDS = {
  verbatim: {
    ...PROTECTS,
    ...NOT_COMPARED,
    scope: 'attribute',
    fields: () => ({}),
    wording: null,
    doc: {
      says: 'The service stores the value for something else to read, as with tags and environment variables. Broad entries make no noise of it, or of anything inside it.',
      example: 'postgresql/options',
    },
  },
  ordered: {
    ...PROTECTS,
    ...NOT_COMPARED,
    scope: 'attribute',
    fields: () => ({}),
    wording: null,
    doc: {
      says: 'The order of this list matters, so broad `set` entries do not apply to it.',
      example: 'aws/function-layers',
    },
  },
  presence: {
    ...PROTECTS,
    ...NOT_COMPARED,
    scope: 'attribute',
    fields: () => ({}),
    wording: null,
    doc: {
      says: 'An empty value and an absent one mean different things here. A change between them is real, and broad `empty` and `default` entries do not apply.',
      example: 'null/triggers-presence',
    },
  },
  guard: {
    ...PROTECTS,
    ...NOT_COMPARED,
    matchesUserKeys: false,
    scope: 'attribute',
    fields: () => ({}),
    wording: null,
    doc: {
      says: 'The attribute controls access, so its changes and its drift are shown first.',
      example: 'ionoscloud/user-guard',
    },
  },
  secret: {
    ...PROTECTS,
    ...NOT_COMPARED,
    scope: 'attribute',
    fields: () => ({}),
    wording: null,
    doc: {
      says: 'The value is a secret, though the provider does not mark it as sensitive. It is never printed.',
      example: 'aws/origin-header-values',
    },
  },
  mirror: {
    ...WARNS,
    ...NOT_COMPARED,
    endsWhenFixed: false,
    scope: 'attribute',
    fields: ({ names }) => ({ of: names }),
    wording: null,
    doc: {
      says: 'The attribute repeats others of the same resource. A change is shown once, and the copy is secret if the original is.',
      fields: {
        of: 'The attributes that it repeats.',
      },
      example: 'aws/event-rule-enabled',
    },
  },
} as const satisfies Record<string, KindDefinition>
