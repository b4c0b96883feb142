import { SIBLING } from '../catalogue/trie.ts'
import { flatMap } from '../values/flat.ts'
import { isScalar, type Json, type Scalar, stableText } from '../values/json.ts'
import { membersOf } from '../values/leaves.ts'
import { hasMark, maskAt } from '../values/mask.ts'
import { once } from '../values/memoised.ts'
import { excuseBy, inertOf, isAbout } from './excuses.ts'
import { isReordered, type Placed, rivalsSwap } from './order.ts'
import { pairMembers } from './pairing.ts'
import { phantomsAmong } from './phantoms.ts'
import { canonicalForm, sameSpelling } from './spelling.ts'
import { type Difference, type Excuse, isReal, memberOf, type Spot } from './spot.ts'
import { spreadMembers } from './spread.ts'

type Compare = (spot: Spot) => Difference[]

/** In a set, naming a member twice says no more than naming it once. */
function repeatExcuser(others: Json[], { reading }: Spot): (member: Json | undefined) => Excuse | undefined {
  const entry = reading.first('set')
  if (!entry) return () => undefined
  const textOf = (member: Json): string => stableText(isScalar(member) ? canonicalForm(member, reading) : member)
  const known = once(() => new Map(others.map((other) => [textOf(other), other])))
  const spelt = once(() => new Set(others))
  const isRepeat = (member: Scalar): boolean => {
    const other = known().get(textOf(member))
    return other !== undefined && (spelt().has(member) || sameSpelling(other, member, reading) !== undefined)
  }
  return (member) => (isScalar(member) && isRepeat(member) ? { rule: 'repeat', entry } : undefined)
}

function addedExcuse(member: Json | undefined, count: number, { reading }: Spot): Excuse | undefined {
  const entries = reading.entries('added')
  return excuseBy(entries.find((entry) => count <= (entry.upTo ?? count) && isAbout(entry, member)))
}

/**
 * A service that ignores a change to one field alone may well use it when the member is written anyway, as RDS does
 * a parameter's `apply_method`. A condition on a sibling says when the field is ignored, so such an entry still holds.
 */
function withEditedMember(differences: Difference[], member: Spot): Difference[] {
  const isIgnoredAlone = ({ path, excuse }: Difference): boolean =>
    path.length === member.path.length + 1 &&
    excuse?.entry?.kind === 'discarded' &&
    !excuse.entry.when?.some((condition) => condition.path.startsWith(SIBLING))
  return differences.map((difference) =>
    isIgnoredAlone(difference) ? { ...difference, excuse: undefined } : difference,
  )
}

function orderDifference(spot: Spot, members: (Placed & { isEdited: boolean })[]): Difference[] {
  const entry = spot.reading.first('set')
  // Terraform sorts a set by its values, so an edit alone can move a member. That is no second change.
  const telling = spot.reading.first('ordered') ? members : members.filter(({ isEdited }) => !isEdited)
  if (!isReordered(telling)) return []
  const excuse = entry && !rivalsSwap(members, entry) ? { rule: 'order', entry } : undefined
  return [{ ...spot, excuse, reordered: true }]
}

function compareMembers(spot: Spot, compare: Compare): Difference[] {
  const before = membersOf(spot.before)
  const after = membersOf(spot.after)
  const { removed, added, origins } = pairMembers(before, after, spot.unknown, spot.reading)

  const paired = [...origins]
    .sort(([left], [right]) => left - right)
    .map(([to, from]) => {
      const member = memberOf(spot, from, to)
      const differences = compare(member)
      const isEdited = differences.some(isReal)
      return {
        from,
        value: after[to],
        differences: isEdited ? withEditedMember(differences, member) : differences,
        isEdited,
      }
    })
  const repeatsAfter = repeatExcuser(after, spot)
  const repeatsBefore = repeatExcuser(before, spot)
  const inert = (member: Json | undefined): Excuse | undefined => excuseBy(inertOf(member, spot.reading))
  const phantoms = phantomsAmong(added, paired.filter(({ differences }) => differences.length > 0).length, spot)
  return [
    ...flatMap(paired, ({ differences }) => differences),
    ...removed.map((from) => ({
      ...memberOf(spot, from, -1),
      excuse: repeatsAfter(before[from]) ?? inert(before[from]) ?? addedExcuse(before[from], before.length, spot),
    })),
    ...added
      .filter((to) => !phantoms.has(to))
      .map((to) => ({
        ...memberOf(spot, -1, to),
        excuse: hasMark(maskAt(spot.unknown, to)) ? undefined : (repeatsBefore(after[to]) ?? inert(after[to])),
      })),
    ...orderDifference(spot, paired),
  ]
}

/** Either side may be empty or absent. */
export function compareLists(spot: Spot, compare: Compare): Difference[] {
  const differences = compareMembers(spot, compare)
  const entry = spot.reading.entries('set').find(({ spread }) => spread)
  if (!entry || hasMark(spot.unknown) || !differences.some(isReal)) return differences

  const before = spreadMembers(membersOf(spot.before), entry.spread)
  const after = spreadMembers(membersOf(spot.after), entry.spread)
  const isRegrouped = !compareMembers({ ...spot, before, after }, compare).some(isReal)
  return isRegrouped ? [{ ...spot, excuse: { rule: 'regrouped', entry } }] : differences
}
