import { childOf, isEmpty, isObject, membersOf } from '../values/json.ts'
import { hasMark } from '../values/path.ts'
import { fieldOf, memberOf, type ValueChange } from './value-change.ts'

/** The keys that every member sets. */
function essentialKeys({ before }: ValueChange): string[] {
  const members = membersOf(before)
  const [first] = members
  return isObject(first) ? Object.keys(first).filter((key) => members.every((one) => !isEmpty(childOf(one, key)))) : []
}

function isProvidersOwn({ path, rules }: ValueChange): boolean {
  return rules.first('computed') !== undefined || rules.subject.isSet(path) === false
}

function isBlank(member: ValueChange, essential: string[]): boolean {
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
export function legacySdkBlankElements(added: number[], changed: number, valueChange: ValueChange): Set<number> {
  if (added.length === 0 || !valueChange.rules.first('set') || valueChange.rules.covering('presence')) return new Set()
  const essential = essentialKeys(valueChange)
  return new Set(added.filter((to) => isBlank(memberOf(valueChange, -1, to), essential)).slice(0, changed))
}
