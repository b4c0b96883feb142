import { HIDES, type KindDefinition, NOT_COMPARED, WARNS } from './definition.ts'

/** The kinds that say whether a change outside Terraform is drift. */
export const DRIFT_KINDS = {
  churn: {
    ...HIDES,
    ...NOT_COMPARED,
    scope: 'attribute',
    fields: () => ({}),
    wording: null,
    doc: {
      says: 'The value changes by itself, as a counter or a status does, and is never reported as drift.',
      example: 'aws/glue-trigger-churn',
    },
  },
  echo: {
    ...HIDES,
    ...NOT_COMPARED,
    scope: 'attribute',
    fields: ({ z, name, names, condition }) => ({
      child: names,
      link: z.record(name, name),
      where: z.array(condition).optional(),
      member: z.union([name, z.record(name, name)]).optional(),
    }),
    wording: null,
    doc: {
      says: 'The attribute shows what resources of another type manage, as a security group shows its separate rules. What those resources account for is not drift.',
      fields: {
        child: 'The other types.',
        link: "A map from the child's attributes to this resource's, which must be equal for the two to belong together.",
        where: 'Conditions that the child must meet.',
        member:
          "The child's attribute that shows here, or a map from a member's fields to the child's. Without it, the child accounts for the whole attribute.",
      },
      example: 'aws/classic-instances',
    },
  },
  'client-side': {
    ...HIDES,
    ...NOT_COMPARED,
    scope: 'attribute',
    fields: () => ({}),
    wording: null,
    doc: {
      says: 'The service never returns the value, so its absence from a fresh import is not drift.',
      example: 'aws/ebs-volume-client-side',
    },
  },
  suppressed: {
    ...WARNS,
    ...NOT_COMPARED,
    scope: 'attribute',
    fields: () => ({}),
    wording: null,
    doc: {
      says: 'The provider plans no change for a difference that does matter. It is reported as ignored drift.',
      example: 'okta/user-status-hidden',
    },
  },
  leftover: {
    ...HIDES,
    ...NOT_COMPARED,
    scope: 'attribute',
    fields: () => ({}),
    wording: null,
    doc: {
      says: 'The service never fills this top-level list by itself, and the provider keeps what it finds there when the configuration leaves it out. Whatever it then holds, and no other resource manages, is reported as likely ignored drift.',
      example: 'aws/table-indexes-kept',
    },
  },
  revision: {
    ...WARNS,
    ...NOT_COMPARED,
    scope: 'attribute',
    fields: ({ name }) => ({ of: name }),
    wording: null,
    doc: {
      says: 'The attribute counts the writes of another. If it moves outside Terraform, that one has drifted, even where the provider does not read it back.',
      fields: {
        of: 'The attribute whose writes it counts.',
      },
      example: 'vault/secret-version',
    },
  },
} as const satisfies Record<string, KindDefinition>
