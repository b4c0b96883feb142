import type { Entry, EntryOf } from '../catalogue/entry.ts'
import { matchesPattern, regexOf } from '../diff/conditions.ts'
import { isNamedWithin } from '../diff/references.ts'
import type { AttributeDiff } from '../diff/value-change.ts'
import type { StateObject } from '../input/plan.ts'
import { groupBy } from '../values/collections.ts'
import { childOf, isEmpty, isZero } from '../values/json.ts'
import { memoised, weaklyMemoised } from '../values/memoised.ts'
import { hasMark } from '../values/path.ts'

const indexOf = weaklyMemoised((objects: StateObject[]) =>
  memoised((key: string) => groupBy(objects, ({ values }) => childOf(values, key))),
)

/** The state can show that a value was never there to lose: an Elastic IP that is attached to nothing. */
function isRefuted({ unless }: EntryOf<'lost'>, { after, rules }: AttributeDiff): boolean {
  if (!unless) return false
  const witnesses = indexOf(rules.subject.stateOf(unless.type))(unless.key).get(after) ?? []
  return witnesses.some(({ values }) => isEmpty(childOf(values, unless.empty)))
}

function isInventedBy({ pattern, cuts }: EntryOf<'invented'>, { before, after }: AttributeDiff): boolean {
  const isCut = cuts === undefined || (typeof after === 'string' && after.replace(regexOf(cuts), '') === before)
  return isCut && matchesPattern(before, pattern)
}

/** Only the part that the service respells differs, and the state does not show what that part names. */
function differsOnlyWithin({ within, pattern }: EntryOf<'invented'>, { before, after, rules }: AttributeDiff): boolean {
  if (!within) return true
  if (rules.isUserData) return false
  if (typeof before !== 'string' || typeof after !== 'string' || matchesPattern(after, pattern)) return false
  const isKnown = [before, after].some((side) => isNamedWithin(side, rules))
  return !isKnown && before.replace(regexOf(within), '') === after.replace(regexOf(within), '')
}

/** The known fault whose signature this difference has. */
export function faultBehind(difference: AttributeDiff): Entry | undefined {
  const { before, rules } = difference
  if (difference.unknown === true || difference.reordered) return undefined
  const lost = isZero(before) && !hasMark(difference.unknown) ? rules.covering('lost') : undefined
  if (lost && !isRefuted(lost, difference)) return lost
  const invented = isEmpty(before) ? undefined : rules.covering('invented')
  return invented && isInventedBy(invented, difference) && differsOnlyWithin(invented, difference)
    ? invented
    : undefined
}
