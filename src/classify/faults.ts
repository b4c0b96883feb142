import type { Entry, EntryOf } from '../catalogue/entry.ts'
import { matchesPattern, regexOf } from '../diff/conditions.ts'
import { isNamedWithin } from '../diff/references.ts'
import type { Difference } from '../diff/spot.ts'
import type { StateObject } from '../evidence/plan.ts'
import { groupBy } from '../values/group.ts'
import { childOf, isEmpty } from '../values/json.ts'
import { isZero } from '../values/leaves.ts'
import { hasMark } from '../values/mask.ts'
import { memoised, weaklyMemoised } from '../values/memoised.ts'

const indexOf = weaklyMemoised((objects: StateObject[]) =>
  memoised((key: string) => groupBy(objects, ({ values }) => childOf(values, key))),
)

/** The state can show that a value was never there to lose: an Elastic IP that is attached to nothing. */
function isRefuted({ unless }: EntryOf<'lost'>, { after, reading }: Difference): boolean {
  if (!unless) return false
  const witnesses = indexOf(reading.subject.stateOf(unless.type))(unless.key).get(after) ?? []
  return witnesses.some(({ values }) => isEmpty(childOf(values, unless.empty)))
}

function isInventedBy({ pattern, cuts }: EntryOf<'invented'>, { before, after }: Difference): boolean {
  const isCut = cuts === undefined || (typeof after === 'string' && after.replace(regexOf(cuts), '') === before)
  return isCut && matchesPattern(before, pattern)
}

/** Only the part that the service respells differs, and the state does not show what that part names. */
function differsOnlyWithin({ within, pattern }: EntryOf<'invented'>, { before, after, reading }: Difference): boolean {
  if (!within) return true
  if (reading.isUserData) return false
  if (typeof before !== 'string' || typeof after !== 'string' || matchesPattern(after, pattern)) return false
  const isKnown = [before, after].some((side) => isNamedWithin(side, reading))
  return !isKnown && before.replace(regexOf(within), '') === after.replace(regexOf(within), '')
}

/** The known fault whose signature this difference has. */
export function faultBehind(difference: Difference): Entry | undefined {
  const { before, reading } = difference
  if (difference.unknown === true || difference.reordered) return undefined
  const lost = isZero(before) && !hasMark(difference.unknown) ? reading.covering('lost') : undefined
  if (lost && !isRefuted(lost, difference)) return lost
  const invented = isEmpty(before) ? undefined : reading.covering('invented')
  return invented && isInventedBy(invented, difference) && differsOnlyWithin(invented, difference)
    ? invented
    : undefined
}
