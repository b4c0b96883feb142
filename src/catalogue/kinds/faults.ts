import { type KindDefinition, NOT_COMPARED, WARNS } from './definition.ts'

/** Known bugs of providers. They explain or warn, and never make noise. */
export const FAULT_KINDS = {
  restless: {
    ...WARNS,
    ...NOT_COMPARED,
    scope: 'attribute',
    fields: () => ({}),
    wording: { fault: 'plans an update of' },
    doc: {
      says: 'The provider plans the attribute as `(known after apply)` for no reason. An update that shows nothing else stays real, and the report names the bug.',
      example: 'vault/azure-role-ids',
    },
  },
  lost: {
    ...WARNS,
    ...NOT_COMPARED,
    scope: 'attribute',
    fields: ({ z, name }) => ({ unless: z.strictObject({ type: name, key: name, empty: name }).optional() }),
    wording: { fault: 'loses' },
    doc: {
      says: 'The provider reads the value back as empty. A replacement that only this forces is reported as likely spurious.',
      fields: {
        unless:
          'Evidence that the value really is gone: the state has an object of `type`, whose attribute `key` holds the value, and whose attribute `empty` is empty.',
      },
      example: 'aws/logging-owner-lost',
    },
  },
  invented: {
    ...WARNS,
    ...NOT_COMPARED,
    scope: 'attribute',
    fields: ({ regex }) => ({ pattern: regex.optional(), cuts: regex.optional(), within: regex.optional() }),
    wording: { fault: 'misreads' },
    doc: {
      says: 'The provider reads back a value that nobody wrote. A replacement that only this forces is reported as likely spurious.',
      fields: {
        pattern: 'A regular expression that the value read back matches.',
        cuts: 'A regular expression for the part that the provider drops from the written value.',
        within: 'A regular expression for the only part that differs, where the state has no object of that name.',
      },
      example: 'aws/copied-image-networking',
    },
  },
  'blind-spot': {
    ...WARNS,
    ...NOT_COMPARED,
    // Most users have a version with the fix, and would be warned for nothing.
    needsKnownVersion: 'if-fixed',
    scope: 'attribute',
    fields: () => ({}),
    wording: { fault: 'misses drift in' },
    doc: {
      says: 'The provider never reads the attribute back, so no plan can show its drift. A resource that sets it gets a warning.',
      example: 'aws/firewall-rule-text-unread',
    },
  },
  'apply-risk': {
    ...WARNS,
    ...NOT_COMPARED,
    scope: 'attribute',
    fields: ({ equivalence }) => ({ as: equivalence }),
    wording: { fault: 'respells during apply' },
    doc: {
      says: 'The provider returns the value in another spelling during apply, which fails the resources that read it with "inconsistent final plan". The plan gets a warning.',
      fields: {
        as: 'The [equivalence](#equivalences) whose standard form the provider returns.',
      },
      example: 'cloudflare/tunnel-route-respelled-in-apply',
    },
  },
  crash: {
    ...WARNS,
    ...NOT_COMPARED,
    scope: 'resource',
    fields: ({ regex }) => ({ error: regex }),
    wording: { fault: 'fails to plan' },
    doc: {
      says: 'Planning fails with a known error, and the report gives its cause. A failed plan has no values, so `when` cannot be met.',
      fields: {
        error:
          "A regular expression for the error. For a panic, match a frame of the provider's stack trace, because other resources fail with the same message.",
      },
      example: 'azapi/empty-list-crash',
    },
  },
} as const satisfies Record<string, KindDefinition>
