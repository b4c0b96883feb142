import type { EntryOf } from '../catalogue/entry.ts'
import { SIBLING } from '../catalogue/trie.ts'
import { childOf, isObject, isScalar, isZero, type Json, membersOf, type Scalar, stableText } from '../values/json.ts'
import { once } from '../values/memoised.ts'
import { hasMark, maskAt } from '../values/path.ts'
import { legacySdkBlankElements } from './legacy-sdk.ts'
import { pairMembers } from './pairing.ts'
import { inertOf, isAbout, matchByEntry } from './rule-match.ts'
import { canonicalForm, sameSpelling } from './spelling.ts'
import { type AttributeDiff, isReal, memberOf, type RuleMatch, type ValueChange } from './value-change.ts'

/** A paired member, in the order after. */
export interface Placed {
  from: number
  value: Json | undefined
}

function isReordered(members: Placed[]): boolean {
  return members.some(({ from }, at) => from < (members[at - 1]?.from ?? -1))
}

/** `a.b` and `a[0]` each set a part of what `a` sets. */
function enclosingKeys(key: string): string[] {
  return [...key.matchAll(/[.[]/g)].slice(0, 32).map(({ index }) => key.slice(0, index))
}

/** Whether two members that set the same thing have traded places, so that the other one now wins. */
function rivalsSwap(members: Placed[], { key: fields }: EntryOf<'set'>): boolean {
  if (!fields) return false
  const latest = new Map<string, number>()
  const latestWithin = new Map<string, number>()
  return members.some(({ from, value }) => {
    const key = fields.map((field) => String(childOf(value, field) ?? '')).join('\n')
    const enclosing = enclosingKeys(key)
    const rivals = [latest.get(key), latestWithin.get(key), ...enclosing.map((outer) => latest.get(outer))]
    latest.set(key, from)
    for (const outer of enclosing) latestWithin.set(outer, Math.max(from, latestWithin.get(outer) ?? -1))
    return rivals.some((rival) => rival !== undefined && rival > from)
  })
}

/** Splits each rule into one for every value of the given fields, so that the grouping of rules no longer shows. */
export function spreadMembers(members: Json[], fields: readonly string[] = []): Json[] {
  return members.flatMap((member): Json[] => {
    if (!isObject(member)) return [member]
    const shared = Object.fromEntries(Object.entries(member).filter(([key]) => !fields.includes(key)))
    const singles = fields.flatMap((field): Json[] => {
      const value = childOf(member, field) ?? null
      if (Array.isArray(value)) return value.map((item) => ({ ...shared, [field]: [item] }))
      return isZero(value) ? [] : [{ ...shared, [field]: value }]
    })
    return singles.length > 0 ? singles : [member]
  })
}

type Compare = (valueChange: ValueChange) => AttributeDiff[]

/** In a set, naming a member twice says no more than naming it once. */
function repeatMatcher(others: Json[], { rules }: ValueChange): (member: Json | undefined) => RuleMatch | undefined {
  const entry = rules.first('set')
  if (!entry) return () => undefined
  const textOf = (member: Json): string => stableText(isScalar(member) ? canonicalForm(member, rules) : member)
  const known = once(() => new Map(others.map((other) => [textOf(other), other])))
  const spelt = once(() => new Set(others))
  const isRepeat = (member: Scalar): boolean => {
    const other = known().get(textOf(member))
    return other !== undefined && (spelt().has(member) || sameSpelling(other, member, rules) !== undefined)
  }
  return (member) => (isScalar(member) && isRepeat(member) ? { rule: 'repeat', entry } : undefined)
}

function matchAdded(members: Json[], at: number, { rules }: ValueChange): RuleMatch | undefined {
  const count = members.length
  const entries = rules.entries('added')
  return matchByEntry(
    entries.find(
      (entry) => count <= (entry.upTo ?? count) && (!entry.last || at === count - 1) && isAbout(entry, members[at]),
    ),
  )
}

/**
 * A service that ignores a change to one field alone may well use it when the member is written anyway, as RDS does
 * a parameter's `apply_method`. A condition on a sibling says when the field is ignored, so such an entry still holds.
 */
function withEditedMember(differences: AttributeDiff[], member: ValueChange): AttributeDiff[] {
  const isIgnoredAlone = ({ path, ruleMatch }: AttributeDiff): boolean =>
    path.length === member.path.length + 1 &&
    ruleMatch?.entry?.kind === 'discarded' &&
    !ruleMatch.entry.when?.some((condition) => condition.path.startsWith(SIBLING))
  return differences.map((difference) =>
    isIgnoredAlone(difference) ? { ...difference, ruleMatch: undefined } : difference,
  )
}

function orderDifference(valueChange: ValueChange, members: (Placed & { isEdited: boolean })[]): AttributeDiff[] {
  const entry = valueChange.rules.first('set')
  // Terraform sorts a set by its values, so an edit alone can move a member. That is no second change.
  const telling = valueChange.rules.first('ordered') ? members : members.filter(({ isEdited }) => !isEdited)
  if (!isReordered(telling)) return []
  const ruleMatch = entry && !rivalsSwap(members, entry) ? { rule: 'order', entry } : undefined
  return [{ ...valueChange, ruleMatch, reordered: true }]
}

function compareMembers(valueChange: ValueChange, compare: Compare): AttributeDiff[] {
  const before = membersOf(valueChange.before)
  const after = membersOf(valueChange.after)
  const { removed, added, origins } = pairMembers(before, after, valueChange.unknown, valueChange.rules)

  const paired = [...origins]
    .sort(([left], [right]) => left - right)
    .map(([to, from]) => {
      const member = memberOf(valueChange, from, to)
      const differences = compare(member)
      const isEdited = differences.some(isReal)
      return {
        from,
        value: after[to],
        differences: isEdited ? withEditedMember(differences, member) : differences,
        isEdited,
      }
    })
  const repeatsAfter = repeatMatcher(after, valueChange)
  const repeatsBefore = repeatMatcher(before, valueChange)
  const inert = (member: Json | undefined): RuleMatch | undefined => matchByEntry(inertOf(member, valueChange.rules))
  const blanks = legacySdkBlankElements(
    added,
    paired.filter(({ differences }) => differences.length > 0).length,
    valueChange,
  )
  return [
    ...paired.flatMap(({ differences }) => differences),
    ...removed.map((from) => ({
      ...memberOf(valueChange, from, -1),
      ruleMatch: repeatsAfter(before[from]) ?? inert(before[from]) ?? matchAdded(before, from, valueChange),
    })),
    ...added
      .filter((to) => !blanks.has(to))
      .map((to) => ({
        ...memberOf(valueChange, -1, to),
        ruleMatch: hasMark(maskAt(valueChange.unknown, to))
          ? undefined
          : (repeatsBefore(after[to]) ?? inert(after[to])),
      })),
    ...orderDifference(valueChange, paired),
  ]
}

/** Either side may be empty or absent. */
export function compareLists(valueChange: ValueChange, compare: Compare): AttributeDiff[] {
  const differences = compareMembers(valueChange, compare)
  const entry = valueChange.rules.entries('set').find(({ spread }) => spread)
  if (!entry || hasMark(valueChange.unknown) || !differences.some(isReal)) return differences

  const before = spreadMembers(membersOf(valueChange.before), entry.spread)
  const after = spreadMembers(membersOf(valueChange.after), entry.spread)
  const isRegrouped = !compareMembers({ ...valueChange, before, after }, compare).some(isReal)
  return isRegrouped ? [{ ...valueChange, ruleMatch: { rule: 'regrouped', entry } }] : differences
}
