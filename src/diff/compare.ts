import { flatMap } from '../values/flat.ts'
import { childOf, isEmpty, isEqual, isObject, type Json, type JsonObject, own } from '../values/json.ts'
import { isZero, leavesOf } from '../values/leaves.ts'
import { hasMark, maskAt } from '../values/mask.ts'
import { aliasesIn, withAliasesMoved } from './aliases.ts'
import { documentOf } from './documents.ts'
import { excuseBy, excuseFor } from './excuses.ts'
import { compareLists } from './lists.ts'
import { type Difference, type Excuse, fieldOf, isReal, memberOf, type Spot } from './spot.ts'

/** Every place at which the two sides differ or the new one is unknown, each with its excuse if it has one. */
export function compare(spot: Spot): Difference[] {
  if (spot.unknown === true) return [spot]
  const isKnown = !hasMark(spot.unknown)
  if (isKnown && isEqual(spot.before, spot.after)) return []
  const excuse = excuseBy(spot.reading.first('discarded')) ?? (isKnown ? excuseFor(spot) : undefined)
  if (excuse) return [{ ...spot, excuse }]

  const differences = compareDocuments(spot) ?? compareWithDefault(spot) ?? compareStructures(spot)
  return differences.length > 0 ? differences : [spot]
}

function compareStructures(spot: Spot): Difference[] {
  const { before, after } = spot
  if (isObject(before) && isObject(after)) return compareObjects(spot, before, after)
  const sides = [before, after].filter((side) => side !== undefined && side !== null)
  if (sides.every(Array.isArray)) return compareLists(spot, compare)
  // An object on one side only may say something by being there, so its fields can show a change but not excuse one.
  const fields = sides.every(isObject) ? compareFields(spot) : []
  return fields.some(isReal) ? fields.filter(isReal) : []
}

function compareFields(spot: Spot, only?: ReadonlySet<string>): Difference[] {
  const keys = differingKeys(spot)
  return flatMap(only ? keys.filter((key) => only.has(key)) : keys, (key) => compare(fieldOf(spot, key)))
}

const fieldsOf = (side: Json | undefined): JsonObject => (isObject(side) ? side : {})

function differingKeys({ before, after, unknown }: Spot): string[] {
  const old = fieldsOf(before)
  const planned = fieldsOf(after)
  const marks = fieldsOf(unknown)
  const keys = new Set<string>()
  for (const key in old) if (!isEqual(old[key], own(planned, key))) keys.add(key)
  for (const key in planned) if (!Object.hasOwn(old, key)) keys.add(key)
  for (const key in marks) if (hasMark(marks[key])) keys.add(key)
  return [...keys].sort()
}

function compareObjects(spot: Spot, before: JsonObject, after: JsonObject): Difference[] {
  const aliasesBefore = aliasesIn(before, spot.reading)
  const aliasesAfter = aliasesIn(after, spot.reading)
  const aliases = [...aliasesAfter, ...aliasesBefore]
  const differences = compareFields(spot)
  if (aliases.length === 0) return differences

  const keys = new Set(aliases.flatMap(({ key, entry }) => [key, entry.storedAs]))
  const stored = {
    ...spot,
    before: withAliasesMoved(before, aliasesBefore),
    after: withAliasesMoved(after, aliasesAfter),
    unknown: Object.fromEntries(aliases.map(({ key }) => [key, maskAt(spot.unknown, key) ?? false])),
  }
  const isSame = compareFields(stored, keys).every(
    (left) => left.excuse || (isEmpty(left.before) && isEmpty(left.after) && !hasMark(left.unknown)),
  )
  const excuse = excuseBy(aliases[0]?.entry)
  const isAliased = ({ path }: Difference): boolean => isSame && keys.has(String(path[spot.path.length]))
  return differences.map((left) => (isAliased(left) && isReal(left) ? { ...left, excuse } : left))
}

/** A respelled document is one difference; a changed one is shown by the paths within it. */
function compareDocuments(spot: Spot): Difference[] | undefined {
  for (const entry of spot.reading.entries('spelling')) {
    const before = documentOf(spot.before, entry)
    const after = before && documentOf(spot.after, entry)
    if (!before || !after) continue
    const inside = { ...spot, reading: spot.reading.inside(), documentAt: spot.documentAt ?? spot.path.length }
    const changed = compare({ ...inside, before: before.canonical, after: after.canonical }).filter(isReal)
    if (changed.length === 0) return [{ ...spot, excuse: { rule: entry.as, entry } }]
    // The author's words read better, unless they also show respellings as changes.
    const worded = compare({ ...inside, before: before.readable(), after: after.readable() }).filter(isReal)
    return worded.length === changed.length ? worded : changed
  }
  return undefined
}

/** A default names only the fields that matter; the others are unset. A zero may be of a field that came in a later version. */
function withFieldsOf(value: Json | undefined, model: Json | undefined): Json {
  if (Array.isArray(value)) return value.map((member, at) => withFieldsOf(member, childOf(model, at)))
  if (!isObject(value) || !isObject(model)) return value ?? null
  const keys = new Set([...Object.keys(value).filter((key) => !isZero(value[key])), ...Object.keys(model)])
  return Object.fromEntries([...keys].map((key) => [key, withFieldsOf(childOf(value, key), childOf(model, key))]))
}

/** A block on one side only is noise if it holds what the service uses without it. */
function compareWithDefault(spot: Spot): Difference[] | undefined {
  const absent = isEmpty(spot.before) ? 'before' : 'after'
  const given = absent === 'before' ? 'after' : 'before'
  if (!isEmpty(spot[absent]) || typeof spot[given] !== 'object') return undefined
  for (const entry of spot.reading.entries('default')) {
    const filled = { ...spot, [absent]: withFieldsOf(entry.value, spot[given]) }
    const rest: Difference[] = isEmpty(filled[absent]) ? [spot] : compare(filled)
    if (rest.some(isReal)) continue
    return [...excusedLeaves(spot, spot[given], { rule: 'default', entry }), ...rest.filter(({ excuse }) => !excuse)]
  }
  return undefined
}

function excusedLeaves(spot: Spot, given: Json | undefined, excuse: Excuse): Difference[] {
  const leaves = leavesOf(given).map(({ path }) =>
    path.reduce((at, step) => (typeof step === 'string' ? fieldOf(at, step) : memberOf(at, step, step)), spot),
  )
  return (leaves.length > 0 ? leaves : [spot]).map((leaf) => ({ ...leaf, excuse }))
}
