import type { PlanContext } from '../../classify/plan-context.ts'
import { groupBy } from '../../values/collections.ts'
import { childOf } from '../../values/json.ts'
import { weaklyMemoised } from '../../values/memoised.ts'
import type { Path } from '../../values/path.ts'
import { UNNAMED_PLACEHOLDER } from '../../values/placeholder.ts'
import type { RiskCode } from '../codes.ts'
import type { UncomparedFact } from '../facts.ts'
import type { Quote, Risk } from '../model.ts'
import type { Widening } from './compare.ts'
import type { AccessFact, Listed } from './facts.ts'
import { accountOf } from './languages/aws.ts'
import { mayOverlap } from './patterns.ts'
import { DIMENSIONS, type Dimension, type Name, type NameSet } from './statement.ts'
import { type Remainder, TooLarge } from './subtract.ts'

const MOST_NAMES = 3
const MOST_MESSAGES = 4

export function listedOf({ names, except = [] }: NameSet): Listed<Quote> {
  const distinct = [...new Map(names.map((name) => [name.key, name])).values()]
  // The widest are the ones to show.
  const ordered = [
    ...distinct.filter(({ key }) => key.endsWith('*')),
    ...distinct.filter(({ key }) => !key.endsWith('*')),
  ]
  const shown = ordered.slice(0, ordered.length === MOST_NAMES + 1 ? undefined : MOST_NAMES)
  const gaps =
    except.length > MOST_NAMES ? [] : except.filter((gap) => shown.some(({ key }) => mayOverlap(key, gap.key)))
  return {
    names: shown.map(({ parts }) => parts),
    more: ordered.length - shown.length,
    except: gaps.map(({ parts }) => parts),
  }
}

/** The AWS accounts in which the plan has objects. */
export const ownAccounts = weaklyMemoised(({ plan }: PlanContext): ReadonlySet<string> => {
  const objects = [
    ...plan.changes.map(({ change }) => change.before),
    ...plan.state.filter(isOwn).map(({ values }) => values),
  ]
  return new Set(
    objects.flatMap((values) => /^arn:[^:]*:[^:]*:[^:]*:(\d{12}):/.exec(String(childOf(values, 'arn')))?.[1] ?? []),
  )
})

function isOwn({ mode, type }: { mode: string; type: string }): boolean {
  return mode === 'managed' || type === 'aws_caller_identity'
}

function isForeign({ parts: [only] }: Name, context: PlanContext): boolean {
  const account = only && accountOf(only.text)?.account
  return !!account && /^\d+$/.test(account) && ownAccounts(context).size > 0 && !ownAccounts(context).has(account)
}

/** Joins the parts that differ in one dimension alone. */
function joinedAlong(parts: readonly Remainder[], dimension: Dimension): Remainder[] {
  const keys = (names: readonly Name[] = []): string[] => names.map(({ key }) => key)
  const groups = groupBy(parts, (part) =>
    JSON.stringify([
      DIMENSIONS.map((one) => [one === dimension || keys(part[one].names), keys(part[one].except)]),
      [part.gives, part.unmet?.key, part.conditions.map(({ key }) => key)],
    ]),
  )
  return [...groups.values()].map((same) => {
    const first = same[0] as Remainder
    return { ...first, [dimension]: { ...first[dimension], names: same.flatMap((part) => part[dimension].names) } }
  })
}

/** Higher for a part that names everything, or all of a service. */
function breadthOf(part: Remainder): number {
  const names = DIMENSIONS.map((dimension) => part[dimension].names.filter(({ parts }) => parts.length > 0))
  return names.filter((some) => some.some(({ key }) => /^(?:[\w-]+:)?\*$/.test(key))).length
}

const isUnnamed = ({ parts }: Name): boolean => parts.some(({ text }) => text.includes(UNNAMED_PLACEHOLDER))

export function uncompared(path: Path, why: UncomparedFact['why']): Risk {
  return { code: 'wider-access', path, fact: { kind: 'uncompared', what: 'policy', why } }
}

function risksIn(
  parts: readonly Remainder[],
  code: RiskCode,
  change: AccessFact<Quote>['change'],
  context: PlanContext,
): Risk[] {
  const joined = (['actions', 'resources', 'principals'] as const).reduce(joinedAlong, parts)
  const ordered = joined.toSorted((left, right) => breadthOf(right) - breadthOf(left))
  const risks = ordered.slice(0, MOST_MESSAGES).map((part): Risk => {
    const fact: AccessFact<Quote> = {
      kind: 'access',
      change,
      gives: part.gives,
      who: listedOf(part.principals),
      isEveryone: code === 'public-access',
      isForeign: part.principals.names.every((name) => isForeign(name, context)),
      what: listedOf(part.actions),
      on: listedOf(part.resources),
      conditions: part.conditions.slice(0, MOST_NAMES).map(({ quote }) => quote),
      changedCondition: part.unmet?.quote,
    }
    return { code, path: part.path, fact }
  })
  const next = ordered[MOST_MESSAGES]
  return next
    ? [...risks, { code, path: next.path, fact: { kind: 'more-access', count: ordered.length - MOST_MESSAGES } }]
    : risks
}

/** What is new for certain. The rest is unknown, and may be what it was. */
function certainPart(part: Remainder): Remainder[] {
  const known = (dimension: Dimension): NameSet => ({
    ...part[dimension],
    names: part[dimension].names.filter((name) => !isUnnamed(name)),
  })
  const certain = { ...part, principals: known('principals'), actions: known('actions'), resources: known('resources') }
  return DIMENSIONS.every((dimension) => certain[dimension].names.length > 0) ? [certain] : []
}

/** Runs a comparison, and puts what it finds as risks. `path` is where they are if it cannot tell. */
export function risksOfWidening(compare: () => Widening, path: Path, context: PlanContext, isNew: boolean): Risk[] {
  try {
    const { opened, allowed, undenied } = compare()
    const certain = isNew ? allowed : allowed.flatMap(certainPart)
    return [
      ...risksIn(opened, 'public-access', 'allowed', context),
      ...risksIn(certain, 'wider-access', 'allowed', context),
      ...risksIn(undenied, 'wider-access', 'undenied', context),
      ...(certain.length < allowed.length ? [uncompared(path, 'unknown')] : []),
    ]
  } catch (error) {
    if (error instanceof TooLarge) return [uncompared(path, 'too-large')]
    throw error
  }
}
