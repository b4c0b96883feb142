import type { Step } from '../../values/path.ts'
import { asBoolean, asNumber, asText, scalarIn } from './convert.ts'
import { NO_PROVENANCE } from './provenance.ts'
import {
  type CollectionType,
  DYNAMIC,
  holdsKind,
  isConvertible,
  isSameType,
  type StructuralType,
  settledType,
  typeOf,
  UNKNOWN,
  unifyTypes,
  type ValueType,
} from './type.ts'
import {
  byBytes,
  type Collection,
  flatten,
  isCollection,
  isList,
  isMap,
  isNull,
  itemsOf,
  listOf,
  mapOf,
  memberOf,
  scalar,
  traced,
  unevaluatedFrom,
  type Value,
  withItems,
} from './value.ts'

const PRIMITIVES = { string: asText, number: asNumber, bool: asBoolean }

export function convertAll(values: Value[], type: ValueType | undefined): Value[] | undefined {
  const converted = values.map((value) => type && convertTo(value, type))
  return converted.every((value) => value !== undefined) ? converted : undefined
}

/** The order of a set is known only for primitives. */
function toSet(list: Collection, items: Value[], type: ValueType): Value | undefined {
  if (items.length <= 1) return withItems(list, items, 'set', type)
  const { json, provenance } = flatten(list)
  if (json === undefined) return { ...unevaluatedFrom([list]), type }
  const byValue = new Map<string | number | boolean, Value>()
  for (const item of items) {
    const key = scalarIn(item)
    if (key === undefined || typeof key === 'object') return undefined
    byValue.set(key, traced(item, byValue.get(key)?.provenance ?? NO_PROVENANCE))
  }
  const sorted = [...byValue]
    .sort(([left], [right]) => (typeof left === 'string' ? byBytes(left, String(right)) : Number(left) - Number(right)))
    .map(([, item]) => item)
  // Every member has a say in how many there are, and in their order.
  return { kind: 'set', type, provenance: list.provenance, members: { ...listOf(sorted).members, extent: provenance } }
}

/** What `any` within an element type comes to: the members settle it between them. */
function elementFor(value: Collection, items: Value[], { kind, element }: CollectionType): ValueType | undefined {
  if (!holdsKind(element, 'dynamic')) return settledType(element)
  const from = typeOf(value)
  if (element.kind === 'dynamic' && 'element' in from) return from.element
  if (items.length === 0) return 'members' in from ? settledType(element) : UNKNOWN
  const types = items.map(typeOf)
  const unified = unifyTypes(types)
  const isUnifiable = kind !== 'set' || element.kind === 'dynamic' || items.length === 1
  return unified && (isUnifiable || types.every((type) => isSameType(type, unified))) ? unified : undefined
}

function toCollection(value: Collection, to: CollectionType): Value | undefined {
  const given = isMap(value) === (to.kind === 'map') ? convertAll(itemsOf(value), to.element) : undefined
  const element = given && elementFor(value, given, to)
  if (!given || !element) return undefined
  const isSettled =
    !holdsKind(to.element, 'dynamic') ||
    given.length === 1 ||
    (to.element.kind === 'dynamic' && 'element' in typeOf(value))
  const items = isSettled ? given : convertAll(given, element)
  const type = { kind: to.kind, element }
  return items && (to.kind === 'set' ? toSet(value, items, type) : withItems(value, items, to.kind, type))
}

function toStructure(value: Collection, to: StructuralType): Value | undefined {
  const isTuple = to.kind === 'tuple'
  if (isTuple ? !isList(value) || value.members.keys().length !== to.members.size : !isMap(value)) return undefined
  // Defaults go into a map before it is converted, and take the type of its members.
  if (to.defaults?.size && typeOf(value).kind !== 'object' && holdsKind(to, 'dynamic')) return undefined
  const entries: [Step, Value][] = []
  for (const [key, type] of to.members) {
    const given = memberOf(value, key)
    const fallback = to.defaults?.get(key)
    const isLeftOut = fallback && (!given || (isNull(given) && !isNull(fallback)))
    const source = isLeftOut ? traced(fallback, given?.provenance ?? NO_PROVENANCE) : given
    const member = source && convertTo(source, type)
    if (!member) return undefined
    entries.push([key, member])
  }
  const items = entries.map(([, member]) => member)
  return isTuple ? withItems(value, items, 'list') : mapOf(entries, value.provenance)
}

/** The engine's conversion to a type. Undefined where it has none, or where the result is in doubt. */
export function convertTo(value: Value, to: ValueType): Value | undefined {
  if (to.kind === 'dynamic' || to.kind === 'unknown' || value.type === to) return value
  const isPartial = isCollection(value) && !value.type
  if (!isPartial && !isConvertible(typeOf(value), to)) return undefined
  if (value.kind === 'unevaluated' || isNull(value)) {
    const isExact = !holdsKind(to, 'dynamic') || typeOf(value).kind === 'dynamic' || isSameType(typeOf(value), to)
    return { ...value, type: settledType(to, isExact ? DYNAMIC : UNKNOWN) }
  }
  if ('element' in to) return isCollection(value) ? toCollection(value, to) : undefined
  if ('members' in to) return isCollection(value) ? toStructure(value, to) : undefined
  const converted = PRIMITIVES[to.kind](scalarIn(value))
  if (converted === undefined) return undefined
  return converted === scalarIn(value) ? value : scalar(converted, value.provenance)
}
