import { isObject, type Json, parseJson } from '../../values/json.ts'
import { compareWith } from '../value/compare.ts'
import { asBoolean, asNumber, asText, concatenate, convertScalar, scalarIn, toSet, unify } from '../value/convert.ts'
import { joinTrails, SECRET, type Trail, trailOf } from '../value/trail.ts'
import {
  byBytes,
  entriesOf,
  failure,
  flatten,
  fromJson,
  gapFrom,
  isCollection,
  isError,
  isList,
  isMap,
  isNull,
  itemsOf,
  listOf,
  mapOf,
  nestingOver,
  outlineOf,
  scalar,
  traced,
  type Value,
  wholeTrail,
} from '../value/value.ts'
import { format, formatlist } from './format.ts'
import { indexInto } from './operators.ts'
import { allOf } from './plain.ts'
import { toList, toMap } from './types.ts'

const outlines = (values: Value[]): Trail => joinTrails(values.map(outlineOf))

/** As Go writes it: keys in order, and nothing that HTML would read. */
function encodeJson(json: Json): string {
  if (Array.isArray(json)) return `[${json.map(encodeJson).join()}]`
  if (isObject(json)) {
    const keys = Object.keys(json).sort(byBytes)
    return `{${keys.map((key) => `${encodeJson(key)}:${encodeJson(json[key] ?? null)}`).join()}}`
  }
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(json).replace(/[<>&\u2028\u2029]/g, escaped)
}

function jsonencode(value: Value): Value {
  const { json, trail } = flatten(value)
  if (json !== undefined) return scalar(encodeJson(json), trail)
  const compare = (old: Json): { edit: string } | undefined => {
    const document = parseJson(old)
    const comparison = document === undefined ? undefined : compareWith(value, document)
    return comparison === 'same' ? undefined : comparison
  }
  return { kind: 'gap', trail, isNeverNull: true, nesting: nestingOver([value]), compare }
}

/** The first operand that is not passed over. A gap might be either. */
function first(operands: Value[], isPassedOver: (operand: Value) => boolean): Value {
  const at = operands.findIndex((operand) => !isPassedOver(operand))
  const found = operands[at]
  if (!found) return failure(outlines(operands))
  if (found.kind === 'gap') return { kind: 'gap', trail: wholeTrail(operands) }
  return traced(found, outlines(operands.slice(0, at)))
}

function flattenLists(value: Value): Value[] {
  return isList(value) ? itemsOf(value).flatMap(flattenLists) : [value]
}

function extentOfLists(value: Value): Trail[] {
  return isList(value) ? [outlineOf(value), ...itemsOf(value).flatMap(extentOfLists)] : []
}

/** Keeps the members of the first set that are in all of the others, or in none. */
function sift(isKept: (isIn: boolean[]) => boolean): (...sets: Value[]) => Value | undefined {
  return (...sets) => {
    const [first, ...others] = sets.map((set) =>
      allOf(flatten(set).json, (item) => (typeof item === 'string' ? item : undefined)),
    )
    if (!first || !others.every((other) => other !== undefined)) return undefined
    const lookups = others.map((other) => new Set(other))
    const kept = first.filter((item) => isKept(lookups.map((other) => other.has(item))))
    return toSet(fromJson(kept, wholeTrail(sets)))
  }
}

/** Functions that move values about, so that each part keeps its own trail and a gap stays where it is. */
export const STRUCTURAL_FUNCTIONS: Record<string, (...operands: Value[]) => Value | undefined> = {
  can: (value) =>
    isError(value) || flatten(value).json !== undefined ? scalar(!isError(value), wholeTrail([value])) : undefined,
  coalesce: (...operands) => first(unify(operands), (operand) => isNull(operand) || scalarIn(operand) === ''),
  coalescelist: (...operands) =>
    first(operands, (operand) => isNull(operand) || (isList(operand) && itemsOf(operand).length === 0)),
  concat: (...lists) => (lists.every(isList) ? listOf(lists.flatMap(itemsOf), outlines(lists)) : undefined),
  element(list, index) {
    const at = asNumber(scalarIn(index))
    if (!isList(list) || at === undefined || at < 0) return undefined
    const count = list.members.keys().length
    return traced(indexInto(list, scalar(count && at % count, index.trail)), outlineOf(list))
  },
  flatten(list) {
    const items = flattenLists(list)
    const isExact = isList(list) && !items.some((item) => item.kind === 'gap' || isNull(item))
    return isExact ? listOf(items, joinTrails(extentOfLists(list))) : undefined
  },
  format,
  formatlist,
  join(separator, ...lists) {
    if (!lists.every(isList)) return undefined
    const parts = lists.flatMap(itemsOf).flatMap((item, at) => (at === 0 ? [item] : [separator, item]))
    return traced(concatenate(parts), outlines(lists))
  },
  jsonencode,
  keys: (map) =>
    isMap(map)
      ? listOf(
          map.members.keys().map((key) => scalar(key)),
          outlineOf(map),
        )
      : undefined,
  length(value) {
    if (isCollection(value)) return scalar(value.members.keys().length, outlineOf(value))
    const text = scalarIn(value)
    return typeof text === 'string' && /^[\t\n -~]*$/.test(text) ? scalar(text.length, value.trail) : undefined
  },
  lookup(map, key, fallback) {
    if (!isMap(map) || key?.kind !== 'scalar') return undefined
    const found = indexInto(map, key)
    return isError(found) && fallback ? traced(fallback, outlineOf(map), key.trail) : found
  },
  merge(...operands) {
    const maps = operands.filter(isMap)
    if (operands.some((operand) => !isMap(operand) && !isNull(operand))) return undefined
    return mapOf(maps.flatMap(entriesOf), joinTrails(operands.map(({ trail }) => trail)), outlines(maps))
  },
  // The value stays a secret here: it may be printed, but nothing says that it should be.
  nonsensitive: (value) => traced(value, trailOf({ kind: 'unmarked' })),
  one(list) {
    const [item = scalar(null), surplus] = isList(list) ? itemsOf(list) : []
    return isList(list) && !surplus ? traced(item, outlineOf(list)) : undefined
  },
  sensitive: (value) => traced(value, SECRET),
  setintersection: sift((isIn) => isIn.every(Boolean)),
  setsubtract: sift((isIn) => !isIn.some(Boolean)),
  setunion: (...sets) => (sets.every(isList) ? toSet(listOf(sets.flatMap(itemsOf), outlines(sets))) : undefined),
  tobool: (value) => convertScalar(value, asBoolean),
  tolist: (value) => toList(value),
  tomap: (value) => toMap(value),
  tonumber: (value) => convertScalar(value, asNumber),
  toset: toSet,
  tostring: (value) => convertScalar(value, asText),
  try(...operands) {
    const found = first(operands, isError)
    // A gap within it could hide an error.
    return isCollection(found) && flatten(found).json === undefined ? { ...gapFrom(operands), isError: false } : found
  },
  values: (map) => (isMap(map) ? listOf(itemsOf(map), outlineOf(map)) : undefined),
}
