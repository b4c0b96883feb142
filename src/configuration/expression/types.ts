import { literalOf } from '../../hcl/literal.ts'
import type { Expression, ExpressionOf } from '../../hcl/syntax.ts'
import { asBoolean, asNumber, asText, convertScalar, MISTYPED, toSet, unify } from '../value/convert.ts'
import {
  type Collection,
  entriesOf,
  fromJson,
  gap,
  isList,
  isMap,
  isNull,
  itemsOf,
  listOf,
  mapOf,
  memberOf,
  outlineOf,
  scalar,
  traced,
  type Value,
} from '../value/value.ts'

const PRIMITIVES = new Map<string, Parameters<typeof convertScalar>[1]>([
  ['string', asText],
  ['number', asNumber],
  ['bool', asBoolean],
])

export function toList(value: Value, element?: Expression): Value {
  if (!isList(value)) return value.kind === 'gap' || isNull(value) ? value : gap(MISTYPED, [value])
  return listOf(unify(itemsOf(value).map((item) => convertType(item, element))), outlineOf(value))
}

export function toMap(value: Value, element?: Expression): Value {
  if (!isMap(value)) return value.kind === 'gap' || isNull(value) ? value : gap(MISTYPED, [value])
  const entries = entriesOf(value)
  const items = unify(entries.map(([, item]) => convertType(item, element)))
  return mapOf(
    entries.map(([key, item], at) => [key, items[at] ?? item]),
    outlineOf(value),
  )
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
  return listOf(
    itemsOf(value).map((item, at) => convertType(item, inner.items[at])),
    outlineOf(value),
  )
}
