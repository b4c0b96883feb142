import { literalOf } from '../../hcl/literal.ts'
import type { Expression, ExpressionOf } from '../../hcl/syntax.ts'
import { asBoolean, asNumber, asText, convertScalar, MISTYPED, mistyped, toSet, unify } from '../value/convert.ts'
import {
  type Collection,
  fromJson,
  gap,
  isList,
  isMap,
  isNull,
  itemsOf,
  mapOf,
  memberOf,
  scalar,
  traced,
  type Value,
  withItems,
} from '../value/value.ts'

const PRIMITIVES = new Map<string, Parameters<typeof convertScalar>[1]>([
  ['string', asText],
  ['number', asNumber],
  ['bool', asBoolean],
])

function convertItems(collection: Collection, kind: 'list' | 'map', element?: Expression): Value {
  return withItems(collection, unify(itemsOf(collection).map((item) => convertType(item, element))), kind)
}

export function toList(value: Value, element?: Expression): Value {
  return isList(value) ? convertItems(value, 'list', element) : mistyped(value)
}

export function toMap(value: Value, element?: Expression): Value {
  return isMap(value) ? convertItems(value, 'map', element) : mistyped(value)
}

function convertAttribute(given: Value | undefined, type: Expression): Value {
  if (type.kind !== 'call' || type.name !== 'optional') return given ? convertType(given, type) : gap(MISTYPED)
  const [inner, fallback] = type.operands
  if (given && !isNull(given)) return convertType(given, inner)
  const json = fallback ? literalOf(fallback) : null
  const value = json === undefined ? gap('a default is not a literal') : convertType(fromJson(json), inner)
  return traced(value, (given ?? scalar(null)).trail)
}

function toObject(value: Collection, { entries }: ExpressionOf<'object'>): Value {
  const attributes = entries.map(({ key, value: type }) => {
    const name = String(literalOf(key))
    return [name, convertAttribute(memberOf(value, name), type)] as const
  })
  return mapOf(attributes, value.trail)
}

/** Converts a value to a variable's type constraint. */
export function convertType(value: Value, type: Expression | undefined): Value {
  if (!type || value.kind === 'gap' || isNull(value)) return value
  // 0.12 still takes a type's name in quotes.
  const name = type.kind === 'call' || type.kind === 'variable' ? type.name : String(literalOf(type))
  const inner = type.kind === 'call' ? type.operands[0] : undefined
  const primitive = PRIMITIVES.get(name)
  if (primitive) return convertScalar(value, primitive)
  if (name === 'any') return value
  if (name === 'list') return toList(value, inner)
  if (name === 'set') return toSet(toList(value, inner))
  if (name === 'map') return toMap(value, inner)
  if (name === 'object' && inner?.kind === 'object' && isMap(value)) return toObject(value, inner)
  if (name !== 'tuple' || inner?.kind !== 'tuple' || !isList(value)) return gap(MISTYPED, [value])
  const items = itemsOf(value).map((item, at) => convertType(item, inner.items[at]))
  return withItems(value, items, 'list')
}
