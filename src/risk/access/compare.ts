import type { Statement } from './statement.ts'
import { createBudget, type Remainder, type Spend, StatementSet } from './subtract.ts'

/** What the statements afterwards allow, and those before did not. */
export interface Widening {
  /** Allowed to anyone at all. */
  readonly opened: readonly Remainder[]
  readonly allowed: readonly Remainder[]
  /** No longer denied. A Deny also holds against other policies, so this counts even where this one allows nothing. */
  readonly undenied: readonly Remainder[]
}

const withEffect = (statements: readonly Statement[], effect: Statement['effect']): Statement[] =>
  statements.filter((statement) => statement.effect === effect)

const without = (parts: readonly Remainder[], others: StatementSet, spend: Spend): Remainder[] =>
  parts.flatMap((part) => others.subtractFrom(part, spend))

function isToEveryone({ principals, conditions }: Statement): boolean {
  const isLimited = conditions.some(({ identifies, isNegated, isOptional }) => identifies && !isNegated && !isOptional)
  return !isLimited && principals.names.some(({ isEveryone }) => isEveryone)
}

/** A Deny of all but some callers, such as those of one VPC endpoint, as it is for a stranger. */
function againstStrangers(deny: Statement): Statement {
  const conditions = deny.conditions.filter(({ identifies, isNegated }) => !(identifies && isNegated))
  return { ...deny, conditions, principals: { names: deny.principals.names } }
}

/** What a stranger may do. */
function publicPart(statements: readonly Statement[], spend: Spend): Remainder[] {
  const open = withEffect(statements, 'allow')
    .filter(isToEveryone)
    .map((allow) => ({
      ...allow,
      principals: { names: allow.principals.names.filter(({ isEveryone }) => isEveryone) },
    }))
  if (open.length === 0) return []
  const denies = new StatementSet(withEffect(statements, 'deny').map(againstStrangers))
  return open.flatMap((allow) => undeniedPart(allow, denies, spend))
}

/** An Allow stays whole unless a Deny takes a whole name from it, and its `unmet` is not that of a Deny. */
function undeniedPart(allow: Remainder, denies: StatementSet, spend: Spend): Remainder[] {
  return denies.subtractFrom(allow, spend).map((part) => ({ ...part, unmet: allow.unmet }))
}

/**
 * Whether what is allowed afterwards is contained in what was allowed before. `elsewhere` is what other resources
 * allowed already. It throws `TooLarge`.
 */
export function compareAccess(
  before: readonly Statement[],
  after: readonly Statement[],
  elsewhere?: () => StatementSet,
): Widening {
  const spend = createBudget()
  const denies = new StatementSet(withEffect(after, 'deny'))
  const isNew = (parts: readonly Remainder[], old: readonly Statement[]): Remainder[] => {
    const left = without(parts, new StatementSet(old), spend)
    return elsewhere && left.length > 0 ? without(left, elsewhere(), spend) : left
  }
  const opened = isNew(publicPart(after, spend), publicPart(before, spend))
  const allowed = isNew(withEffect(after, 'allow'), withEffect(before, 'allow'))
    .flatMap((allow) => undeniedPart(allow, denies, spend))
    .filter((allow) => opened.length === 0 || !isToEveryone(allow))
  return { opened, allowed, undenied: without(withEffect(before, 'deny'), denies, spend) }
}

export const isWider = ({ opened, allowed, undenied }: Widening): boolean =>
  opened.length + allowed.length + undenied.length > 0
