import { stableText } from '../../values/json.ts'
import { convertAll, convertTo } from '../value/constraint.ts'
import { asNumber, asText, scalarIn } from '../value/convert.ts'
import { joinProvenance, type Provenance } from '../value/provenance.ts'
import {
  DYNAMIC,
  holdsKind,
  isPrimitive,
  isSameType,
  listType,
  memberTypes,
  STRING,
  typeOf,
  UNKNOWN,
  unifyTypes,
  type ValueType,
} from '../value/type.ts'
import {
  type Collection,
  entriesOf,
  failure,
  flatten,
  isError,
  isList,
  isMap,
  isNull,
  itemsOf,
  listOf,
  mapOf,
  outlineOf,
  scalar,
  traced,
  type Value,
  wholeProvenance,
} from '../value/value.ts'
import { areEqual, indexInto } from './operators.ts'

/** Undefined where the result would not be exact. */
export type Structural = (...operands: Value[]) => Value | undefined

export const outlines = (values: Value[]): Provenance => joinProvenance(values.map(outlineOf))

const isOrdered = (value: Value): value is Collection => isList(value) && value.kind !== 'set'
const isText = (value: Value): boolean => typeof scalarIn(value) === 'string'

function asInteger(value: Value): number | undefined {
  const number = asNumber(scalarIn(value))
  return Number.isSafeInteger(number) ? number : undefined
}

/** What is made of a list, set or map is a collection too, and what is made of a tuple or an object is not. */
function typeLike(source: Collection, kind: 'list' | 'map', element?: ValueType): ValueType | undefined {
  if (source.kind === 'block') return UNKNOWN
  return source.type && ('element' in source.type ? { kind, element: element ?? source.type.element } : UNKNOWN)
}

function listLike(source: Collection, items: Value[], provenance: Provenance, element?: ValueType): Value {
  return { ...listOf(items, provenance), type: typeLike(source, 'list', element) }
}

function concat(...lists: Value[]): Value | undefined {
  if (!lists.every(isOrdered)) return undefined
  const items = lists.flatMap(itemsOf)
  if (lists.some(({ type }) => !type)) return listOf(items, outlines(lists))
  const types = lists.map(typeOf)
  if (types.some((type) => holdsKind(type, 'unknown'))) {
    return items.every(isText) ? { ...listOf(items, outlines(lists)), type: UNKNOWN } : undefined
  }
  const type = unifyTypes(types)
  const converted = convertAll(lists, type)
  return converted?.every(isList) ? { ...listOf(converted.flatMap(itemsOf), outlines(lists)), type } : undefined
}

function flattenLists(value: Value): Value[] {
  return isList(value) ? itemsOf(value).flatMap(flattenLists) : [value]
}

function extentOfLists(value: Value): Provenance[] {
  return isList(value) ? [outlineOf(value), ...itemsOf(value).flatMap(extentOfLists)] : []
}

/** A map converts the default to the type of its members, and an object does not. The plan shows neither. */
function defaultFor(map: Collection, fallback: Value): Value | undefined {
  if (!map.type) return fallback
  const element = 'element' in map.type ? map.type.element : UNKNOWN
  if (!holdsKind(element, 'unknown', 'dynamic')) return convertTo(fallback, element)
  if (isNull(fallback)) return { ...fallback, type: UNKNOWN }
  const text = scalarIn(fallback)
  const staysText =
    typeof text === 'string' && (itemsOf(map).some(isText) || !/\d|^(?:true|false|[+-]?inf)$/i.test(text))
  return staysText && element.kind === 'unknown' ? fallback : undefined
}

function lookup(map: Value, key: Value, ...rest: Value[]): Value | undefined {
  const [given, surplus] = rest
  if (!isMap(map) || surplus || asText(scalarIn(key)) === undefined) return undefined
  const found = indexInto(map, key)
  if (!given || (!isError(found) && map.type?.kind === 'unknown')) return found
  const fallback = defaultFor(map, given)
  return fallback && (isError(found) ? traced(fallback, outlineOf(map), key.provenance) : found)
}

function merge(...operands: Value[]): Value | undefined {
  const maps = operands.filter(isMap)
  const kindOf = (operand: Value): string => (isMap(operand) && !operand.type ? 'object' : typeOf(operand).kind)
  const kinds = operands.map(kindOf)
  if (maps.length === 0 || operands.some((operand) => !isMap(operand) && !isNull(operand))) return undefined
  if (!kinds.every((kind) => ['map', 'object', 'dynamic', 'unknown'].includes(kind))) return undefined
  const merged = mapOf(
    maps.flatMap(entriesOf),
    joinProvenance(operands.map(({ provenance }) => provenance)),
    outlines(maps),
  )
  if (kinds.includes('object') || kinds.includes('dynamic')) return merged
  // Only maps of one type make a map.
  const [type = UNKNOWN, ...others] = operands.map(typeOf)
  if ([type, ...others].some((each) => holdsKind(each, 'unknown'))) return { ...merged, type: UNKNOWN }
  return others.every((other) => isSameType(type, other)) ? { ...merged, type } : merged
}

/** -1 if it is not there. */
function positionOf(list: Value, wanted: Value): number | undefined {
  if (!isList(list) || isNull(wanted) || flatten(wanted).json === undefined) return undefined
  const answers = itemsOf(list).map((item) => areEqual(item, wanted))
  return answers.includes(undefined) ? undefined : answers.indexOf(true)
}

function distinct(given: Value): Value | undefined {
  const list = convertTo(given, listType(DYNAMIC))
  if (!isList(list) || flatten(list).json === undefined) return undefined
  const items = new Map(itemsOf(list).map((item) => [stableText(flatten(item).json), item]))
  return listLike(list, [...items.values()], wholeProvenance([list]))
}

function zipmap(names: Value, values: Value): Value | undefined {
  const list = convertTo(names, listType(STRING))
  const keys = isList(list) ? itemsOf(list).map(scalarIn) : undefined
  if (!isOrdered(values) || !keys?.every((key) => typeof key === 'string')) return undefined
  const items = itemsOf(values)
  if (items.length !== keys.length) return undefined
  const entries = items.map((item, at) => [keys[at] ?? '', item] as const)
  return {
    ...mapOf(entries, joinProvenance([wholeProvenance([names]), outlineOf(values)])),
    type: typeLike(values, 'map'),
  }
}

/** The operands become sets of one type. `isKept` is told which of them hold a member. */
function combineSets(operands: Value[], isKept: (isIn: boolean[]) => boolean): Value | undefined {
  const given = convertAll(operands, { kind: 'set', element: DYNAMIC })
  if (!given?.every(isList)) return undefined
  const element = unifyTypes(given.map(typeOf).flatMap(memberTypes))
  if (!element || !isPrimitive(element)) return undefined
  const sets = convertAll(given, { kind: 'set', element })
  if (!sets?.every(isList) || sets.some((set) => flatten(set).json === undefined)) return undefined
  const members = sets.map((set) => new Set(itemsOf(set).map(scalarIn)))
  const kept = sets.flatMap(itemsOf).filter((item) => isKept(members.map((set) => set.has(scalarIn(item)))))
  return convertTo(listOf(kept, wholeProvenance(operands)), { kind: 'set', element })
}

export const COLLECTION_FUNCTIONS: Record<string, Structural> = {
  coalescelist(...lists) {
    if (!lists.every(isOrdered)) return undefined
    const at = lists.findIndex((list) => list.members.keys().length > 0)
    const found = lists[at]
    return found ? traced(found, outlines(lists.slice(0, at))) : failure(outlines(lists))
  },
  concat,
  contains(list, wanted) {
    const at = positionOf(list, wanted)
    return at === undefined ? undefined : scalar(at >= 0, wholeProvenance([list, wanted]))
  },
  distinct,
  element(list, index) {
    const at = asInteger(index)
    if (!isOrdered(list) || at === undefined || at < 0) return undefined
    const count = list.members.keys().length
    return traced(indexInto(list, scalar(count && at % count, index.provenance)), outlineOf(list))
  },
  flatten(list) {
    const items = flattenLists(list)
    const isExact = isList(list) && !items.some((item) => item.kind === 'unevaluated' || isNull(item))
    return isExact ? listOf(items, joinProvenance(extentOfLists(list))) : undefined
  },
  index(list, wanted) {
    const at = isOrdered(list) ? positionOf(list, wanted) : undefined
    return at === undefined || at < 0 ? undefined : scalar(at, wholeProvenance([list, wanted]))
  },
  keys(map) {
    if (!isMap(map)) return undefined
    const names = map.members.keys().map((key) => scalar(key))
    return listLike(map, names, outlineOf(map), STRING)
  },
  lookup,
  merge,
  one(list) {
    if (!isList(list)) return undefined
    const [element = list.type ?? DYNAMIC] = list.type ? memberTypes(list.type) : []
    const [item = { ...scalar(null), type: element }, surplus] = itemsOf(list)
    return surplus ? undefined : traced(item, outlineOf(list))
  },
  reverse: (list) => (isList(list) ? listLike(list, itemsOf(list).reverse(), outlineOf(list)) : undefined),
  setintersection: (...sets) => combineSets(sets, (isIn) => isIn.every(Boolean)),
  setsubtract: (from, others) => combineSets([from, others], ([isInFirst, isInSecond]) => !!isInFirst && !isInSecond),
  setunion: (...sets) => combineSets(sets, () => true),
  slice(list, start, end) {
    const [from = -1, to = -1] = [start, end].map(asInteger)
    if (!isOrdered(list) || from < 0 || from > to || to > list.members.keys().length) return undefined
    return listLike(list, itemsOf(list).slice(from, to), outlines([list, start, end]))
  },
  values: (map) => (isMap(map) ? listLike(map, itemsOf(map), outlineOf(map)) : undefined),
  zipmap,
}
