import { type KindDefinition, NOT_COMPARED, WARNS } from './definition.ts'

const RISK = { ...WARNS, ...NOT_COMPARED, wording: null } as const

/** The kinds that say who may do what. */
export const ACCESS_KINDS = {
  policy: {
    ...RISK,
    scope: 'attribute',
    fields: ({ z, name }) => ({
      language: z.enum(['aws', 'google', 'vault', 'oci']),
      holder: name.optional(),
      unset: z.enum(['everything', 'account']).optional(),
      ifReadable: z.boolean().optional(),
    }),
    doc: {
      says: 'The attribute holds a policy, and one that allows more afterwards is a risk. The first entry for an attribute decides.',
      fields: {
        language: 'The grammar: `aws` (also for its imitators), `google`, `vault` or `oci`.',
        holder: 'The attribute that names whom the policy is for, where its statements do not.',
        unset:
          "What is allowed without the policy, if anything is. With `everything`, the policy only sets a limit, so it never makes anything public. With `account`, the object's own AWS account may do everything.",
        ifReadable: 'Whether to pass over a value that is not in this language, and not to say that it may be wider.',
      },
      example: 'aws/inline-policy',
    },
  },
  grant: {
    ...RISK,
    scope: 'resource',
    fields: ({ z, name, names, regex }) => ({
      each: names.optional(),
      pattern: regex.optional(),
      who: names.optional(),
      orItself: z.boolean().optional(),
      roles: names.optional(),
      actions: names.optional(),
      groups: names.optional(),
      except: names.optional(),
      on: names.optional(),
      conditions: names.optional(),
      everyone: names.optional(),
      signedIn: names.optional(),
      levels: names.optional(),
      highest: names.optional(),
      unset: name.optional(),
      denies: z.boolean().optional(),
      onCreate: z.boolean().optional(),
    }),
    needsOneOf: ['who', 'roles', 'actions', 'groups'],
    doc: {
      says: 'The resource gives someone a role, actions or a membership, and one that they did not have is a risk. Each field lists paths, and `a+b` joins two values into one name. `when` is tested on each side of the change. Entries for `any` provider apply only to a type that has no others.',
      fields: {
        each: 'The blocks that are grants, if the resource is not one. A path that starts with `./` is read from the block.',
        pattern: 'Where each grant is a text, a regular expression whose named groups are read as its fields.',
        who: 'Who gets it. Without this field, it is whoever holds the role that the resource defines.',
        orItself: 'Whether the resource itself gets it, where nothing in `who` is set.',
        roles: 'The roles or permission levels. A higher one holds the lower ones.',
        actions: 'The actions, which may hold `*`. An attribute that is `true` counts by its name.',
        groups: 'The groups that they join.',
        except: 'Actions that are left out.',
        on: "What it is for. A path holds all that is below it. `*` stands for the resource's other text attributes.",
        conditions: 'Attributes that limit the grant while they are set.',
        everyone: 'The names that anyone can go by, the widest first. A grant to one is `public-access`.',
        signedIn: 'The names that stand for everyone who has signed in, and so hold all others.',
        levels:
          'The roles in order, the least first. Others are ranked by a last word such as `viewer`, `editor` or `admin`.',
        highest: 'The roles that hold all others.',
        unset: 'The role where none is given. Without this field, nothing is granted then.',
        denies: 'Whether it takes access away, so that the risk is to remove it.',
        onCreate: '`false` where every new object has such a grant, so that only a change to it is a risk.',
      },
      example: 'github/team-repository',
    },
  },
  restriction: {
    ...RISK,
    scope: 'attribute',
    fields: ({ z }) => ({ excludes: z.boolean().optional() }),
    doc: {
      says: 'The attribute limits access to the values that it lists, and sets no limit when it is empty or `false`. In an object that exists already, it is a risk to remove it or to add a value.',
      fields: { excludes: 'Whether it lists what is shut out, so that the risk is to remove a value.' },
      example: 'aws/permissions-boundary',
    },
  },
} as const satisfies Record<string, KindDefinition>
