import {
  childOf,
  isEmpty,
  isEqual,
  isObject,
  isZero,
  type Json,
  type JsonObject,
  leavesOf,
  own,
} from '../values/json.ts'
import { hasMark, maskAt } from '../values/path.ts'
import { aliasesIn, withAliasesMoved } from './aliases.ts'
import { documentOf } from './documents.ts'
import { compareLists } from './lists.ts'
import { matchByEntry, matchRule } from './rule-match.ts'
import { type AttributeDiff, fieldOf, isReal, memberOf, type RuleMatch, type ValueChange } from './value-change.ts'

/** Every place at which the two sides differ or the new one is unknown, with the rule that makes them equal, if any. */
export function compare(valueChange: ValueChange): AttributeDiff[] {
  if (valueChange.unknown === true) return [valueChange]
  const isKnown = !hasMark(valueChange.unknown)
  if (isKnown && isEqual(valueChange.before, valueChange.after)) return []
  const ruleMatch = matchByEntry(valueChange.rules.first('discarded')) ?? (isKnown ? matchRule(valueChange) : undefined)
  if (ruleMatch) return [{ ...valueChange, ruleMatch }]

  const differences = compareDocuments(valueChange) ?? compareWithDefault(valueChange) ?? compareStructures(valueChange)
  return differences.length > 0 ? differences : [valueChange]
}

function compareStructures(valueChange: ValueChange): AttributeDiff[] {
  const { before, after } = valueChange
  if (isObject(before) && isObject(after)) return compareObjects(valueChange, before, after)
  const sides = [before, after].filter((side) => side !== undefined && side !== null)
  if (sides.every(Array.isArray)) return compareLists(valueChange, compare)
  // An object on one side only may say something by being there, so its fields can show a change but not prove noise.
  const fields = sides.every(isObject) ? compareFields(valueChange) : []
  return fields.some(isReal) ? fields.filter(isReal) : []
}

function compareFields(valueChange: ValueChange, only?: ReadonlySet<string>): AttributeDiff[] {
  const keys = differingKeys(valueChange)
  return (only ? keys.filter((key) => only.has(key)) : keys).flatMap((key) => compare(fieldOf(valueChange, key)))
}

const fieldsOf = (side: Json | undefined): JsonObject => (isObject(side) ? side : {})

function differingKeys({ before, after, unknown }: ValueChange): string[] {
  const old = fieldsOf(before)
  const planned = fieldsOf(after)
  const marks = fieldsOf(unknown)
  const keys = new Set<string>()
  for (const key in old) if (!isEqual(old[key], own(planned, key))) keys.add(key)
  for (const key in planned) if (!Object.hasOwn(old, key)) keys.add(key)
  for (const key in marks) if (hasMark(marks[key])) keys.add(key)
  return [...keys].sort()
}

function compareObjects(valueChange: ValueChange, before: JsonObject, after: JsonObject): AttributeDiff[] {
  const aliasesBefore = aliasesIn(before, valueChange.rules)
  const aliasesAfter = aliasesIn(after, valueChange.rules)
  const aliases = [...aliasesAfter, ...aliasesBefore]
  const differences = compareFields(valueChange)
  if (aliases.length === 0) return differences

  const keys = new Set(aliases.flatMap(({ key, entry }) => [key, entry.storedAs]))
  const stored = {
    ...valueChange,
    before: withAliasesMoved(before, aliasesBefore),
    after: withAliasesMoved(after, aliasesAfter),
    unknown: Object.fromEntries(aliases.map(({ key }) => [key, maskAt(valueChange.unknown, key) ?? false])),
  }
  const isSame = compareFields(stored, keys).every(
    (left) => left.ruleMatch || (isEmpty(left.before) && isEmpty(left.after) && !hasMark(left.unknown)),
  )
  const ruleMatch = matchByEntry(aliases[0]?.entry)
  const isAliased = ({ path }: AttributeDiff): boolean => isSame && keys.has(String(path[valueChange.path.length]))
  return differences.map((left) => (isAliased(left) && isReal(left) ? { ...left, ruleMatch } : left))
}

/** A respelled document is one difference; a changed one is shown by the paths within it. */
function compareDocuments(valueChange: ValueChange): AttributeDiff[] | undefined {
  for (const entry of valueChange.rules.entries('spelling')) {
    const before = documentOf(valueChange.before, entry)
    const after = before && documentOf(valueChange.after, entry)
    if (!before || !after) continue
    const inside = {
      ...valueChange,
      rules: valueChange.rules.inside(),
      documentAt: valueChange.documentAt ?? valueChange.path.length,
    }
    const changed = compare({ ...inside, before: before.canonical, after: after.canonical }).filter(isReal)
    if (changed.length === 0) return [{ ...valueChange, ruleMatch: { rule: entry.as, entry } }]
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
function compareWithDefault(valueChange: ValueChange): AttributeDiff[] | undefined {
  const absent = isEmpty(valueChange.before) ? 'before' : 'after'
  const given = absent === 'before' ? 'after' : 'before'
  if (!isEmpty(valueChange[absent]) || typeof valueChange[given] !== 'object') return undefined
  for (const entry of valueChange.rules.entries('default')) {
    const filled = { ...valueChange, [absent]: withFieldsOf(entry.value, valueChange[given]) }
    const rest: AttributeDiff[] = isEmpty(filled[absent]) ? [valueChange] : compare(filled)
    if (rest.some(isReal)) continue
    return [
      ...matchedLeaves(valueChange, valueChange[given], { rule: 'default', entry }),
      ...rest.filter(({ ruleMatch }) => !ruleMatch),
    ]
  }
  return undefined
}

function matchedLeaves(valueChange: ValueChange, given: Json | undefined, ruleMatch: RuleMatch): AttributeDiff[] {
  const leaves = leavesOf(given).map(({ path }) =>
    path.reduce((at, step) => (typeof step === 'string' ? fieldOf(at, step) : memberOf(at, step, step)), valueChange),
  )
  return (leaves.length > 0 ? leaves : [valueChange]).map((leaf) => ({ ...leaf, ruleMatch }))
}
