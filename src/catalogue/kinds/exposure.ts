import type { FieldTypes } from '../field-types.ts'
import { type KindDefinition, NOT_COMPARED, WARNS } from './definition.ts'

const RISK = { ...WARNS, ...NOT_COMPARED, wording: null } as const

const riskFields = ({ z, name }: FieldTypes) => ({
  risk: z.enum(['public-access', 'wider-access', 'weaker-safeguard']).optional(),
  says: name,
})

const RISK_DOCS = {
  risk: 'The code of the risk. It is `weaker-safeguard` if you give none.',
  says: 'The start of the message, without a full stop.',
}

const GROUP_DOC =
  "The attributes that together name the firewall. Resources that agree on them are judged as one. It is the resource's `id` if none is set."

/** The kinds that say who can reach an object, and what protects it. */
export const EXPOSURE_KINDS = {
  setting: {
    ...RISK,
    scope: 'attribute',
    fields: (types) => {
      const { z, name, names, json } = types
      const direction = z.enum([
        'enabled',
        'disabled',
        'present',
        'absent',
        'higher',
        'lower',
        'more-members',
        'fewer-members',
      ])
      return {
        ...riskFields(types),
        safer: z.union([direction, z.array(z.union([name, z.array(name).min(1)])).min(2)]),
        unset: json.optional(),
        unlimited: z.array(json).optional(),
        units: z.record(name, z.number()).optional(),
        public: names.optional(),
      }
    },
    doc: {
      says: 'Some values of the attribute are safer than others, and a change to a less safe one is a risk. On a create, only a value that the configuration sets and that gives access is one. The first entry whose scale holds the values decides. A path may lead on into a JSON document.',
      fields: {
        ...RISK_DOCS,
        safer:
          'Which way is safer: `enabled`, `disabled`, `present`, `absent`, `higher` or `lower` (numbers and durations), `more-members` or `fewer-members`. Or list the values as strings, the weakest first, with equal ones in a list of their own. `*` stands for any text, and letter case is ignored. A list of values is as weak as its weakest member.',
        unset: 'What an absent value comes to.',
        unlimited: 'The amounts that mean no limit, such as a retention of `0`.',
        units: 'For a block whose fields add up to one amount, what each field is worth.',
        public:
          'With `public-access` and a list of values, those that are public. It is the first if you give none. A step down to any other is `wider-access`.',
      },
      example: 'azurerm/container-access',
    },
  },
  protection: {
    ...RISK,
    scope: 'resource',
    fields: (types) => ({ ...riskFields(types), of: types.names.optional(), switches: types.names.optional() }),
    doc: {
      says: 'The resource protects another object, so deleting it is a risk. It is none if that object goes too, or if another resource of the type protects it afterwards.',
      fields: {
        ...RISK_DOCS,
        of: 'The attributes that name what it protects.',
        switches:
          'The flags that turn it on. If all are `false`, it protects nothing. The default is `enabled`, `enable` and `is_enabled`.',
      },
      example: 'azurerm/lock-deleted',
    },
  },
  firewall: {
    ...RISK,
    scope: 'resource',
    fields: ({ z, name, names, condition }) => ({
      rules: names.optional(),
      internal: names.optional(),
      where: z.array(condition).optional(),
      group: names.optional(),
      sources: names,
      empty: z.enum(['everyone', 'nobody']).optional(),
      services: names.optional(),
      deniedServices: names.optional(),
      protocol: names.optional(),
      ports: names.optional(),
      action: names.optional(),
      priority: names.optional(),
      targets: names.optional(),
      default: names.optional(),
      adopts: name.optional(),
      otherwise: z.enum(['allow', 'deny']).optional(),
    }),
    doc: {
      says: "The resource holds inbound rules, and traffic that gets in afterwards but not before is a risk. A rule's fields are paths that start at the rule, or with `../` at the block that holds it, or templates such as `{from_port}-{to_port}`. The first entry for a type decides.",
      fields: {
        rules: 'The blocks that are rules. `.`, the default, is the resource itself.',
        internal:
          'Those of `rules` that only traffic from private networks can reach, so that they make nothing public.',
        where: 'Conditions that a rule meets if it is inbound and in force.',
        group: GROUP_DOC,
        sources: 'Addresses, ranges, or names such as a tag or another group.',
        empty: 'Whom a rule with no source matches. The default is `nobody`.',
        services: 'The blocks that hold `protocol` and `ports`, where the rule itself does not.',
        deniedServices: 'The same, for blocks that deny.',
        protocol: 'A name or a number. A rule without one is for all protocols.',
        ports: 'Ports or ranges of them. A rule without any is for all ports.',
        action: 'A word such as `allow`, `accept`, `deny` or `drop`. A rule without one allows.',
        priority: 'The lowest number decides. Without this field, rules that have an action are taken in order.',
        targets: 'What the rule guards, if not all that the firewall does.',
        default: "The resource's attribute that holds the action for traffic that no rule matches.",
        adopts:
          'For a resource that takes over the open firewall which a network comes with, the attribute that holds its id. While that is unknown, the network is new, and creating the resource opens nothing.',
        otherwise: 'That action, where no attribute gives it.',
      },
      example: 'aws/security-group-rule-ingress',
    },
  },
  'allow-list': {
    ...RISK,
    scope: 'resource',
    fields: ({ z, name, names }) => ({
      lists: names,
      empty: z.enum(['everyone', 'nobody']).optional(),
      default: names.optional(),
      within: name.optional(),
      knownAs: names.optional(),
    }),
    doc: {
      says: 'The resource lists the addresses that may connect to it, and a list that grows or is lifted is a risk. On a side of the change where `when` does not hold, nobody may connect.',
      fields: {
        lists: 'The paths of the addresses and ranges. A key `*` stands for any block.',
        empty: 'Whom an empty list lets in. The default is `nobody`.',
        default: 'The attribute that holds the action for all other addresses. Where it is absent, they are allowed.',
        within: 'A block without which everyone may connect.',
        knownAs:
          'For a set of addresses that firewall rules refer to, the attributes that name it. It is judged only if a rule in the plan does, and as that rule allows or denies it.',
      },
      example: 'aws/cluster-endpoint',
    },
  },
  'network-policy': {
    ...RISK,
    scope: 'resource',
    fields: ({ name, names }) => ({ spec: name, group: names.optional() }),
    doc: {
      says: 'The resource is a Kubernetes NetworkPolicy, whose ingress is judged as a firewall is.',
      fields: { spec: 'The path of its `spec`.', group: 'The path of its namespace.' },
      example: 'kubernetes/network-policy',
    },
  },
} as const satisfies Record<string, KindDefinition>
