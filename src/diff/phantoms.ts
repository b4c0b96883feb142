import { childOf, isEmpty, isObject } from '../values/json.ts'
import { membersOf } from '../values/leaves.ts'
import { hasMark } from '../values/mask.ts'
import { fieldOf, memberOf, type Spot } from './spot.ts'

/** The keys that every member sets. */
function essentialKeys({ before }: Spot): string[] {
  const members = membersOf(before)
  const [first] = members
  return isObject(first) ? Object.keys(first).filter((key) => members.every((one) => !isEmpty(childOf(one, key)))) : []
}

function isProvidersOwn({ path, reading }: Spot): boolean {
  return reading.first('computed') !== undefined || reading.subject.isSet(path) === false
}

function isBlank(member: Spot, essential: string[]): boolean {
  const { after, unknown } = member
  if (!isObject(after) || !Object.values(after).every(isEmpty) || !essential.some((key) => after[key] === null)) {
    return false
  }
  const unknowns = Object.entries(isObject(unknown) ? unknown : {}).filter(([, mask]) => hasMark(mask))
  return unknowns.every(([key]) => isProvidersOwn(fieldOf(member, key)))
}

/**
 * For each member of a set that changes, the older provider SDK can plan a blank one beside it, which no one wrote.
 * Gives the indexes of those among the added members.
 */
export function phantomsAmong(added: number[], changed: number, spot: Spot): Set<number> {
  if (added.length === 0 || !spot.reading.first('set') || spot.reading.covering('presence')) return new Set()
  const essential = essentialKeys(spot)
  return new Set(added.filter((to) => isBlank(memberOf(spot, -1, to), essential)).slice(0, changed))
}
