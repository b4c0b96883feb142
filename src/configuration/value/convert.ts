import type { Json } from '../../values/json.ts'
import { compareText } from './compare.ts'
import { NO_TRAIL } from './trail.ts'
import {
  byBytes,
  failure,
  flatten,
  gap,
  gapFrom,
  isList,
  isNull,
  itemsOf,
  listOf,
  nestingOver,
  scalar,
  traced,
  type Value,
  wholeTrail,
  withItems,
} from './value.ts'

// The engine's implicit conversions. Each gives undefined where there is none, or where it would not be exact.

export function asText(json: Json | undefined): string | undefined {
  if (typeof json === 'string') return json
  return typeof json === 'boolean' || (typeof json === 'number' && !String(json).includes('e'))
    ? String(json)
    : undefined
}

export function asNumber(json: Json | undefined): number | undefined {
  if (typeof json === 'number') return json
  return typeof json === 'string' && /^-?\d{1,9}(?:\.\d{1,6})?$/.test(json) ? Number(json) : undefined
}

export function asBoolean(json: Json | undefined): boolean | undefined {
  if (json === true || json === 'true') return true
  return json === false || json === 'false' ? false : undefined
}

export function scalarIn(value: Value | undefined): Json | undefined {
  return value?.kind === 'scalar' ? value.value : undefined
}

export const MISTYPED = 'a value cannot be converted to the type that it needs'

export function convertScalar(
  value: Value,
  convert: (json: Json | undefined) => string | number | boolean | undefined,
): Value {
  if (value.kind === 'gap' || isNull(value)) return value
  const converted = convert(scalarIn(value))
  if (converted === undefined) return gap(MISTYPED, [value])
  return converted === scalarIn(value) ? value : scalar(converted, value.trail)
}

/** The members of a list, set or map share one type: text, if any of them is. */
export function unify(items: Value[], beside: Value[] = []): Value[] {
  const isText = (item: Value): boolean => typeof scalarIn(item) === 'string'
  return items.some(isText) || beside.some(isText) ? items.map((item) => convertScalar(item, asText)) : items
}

/** A gap and null pass for any type. */
export function mistyped(value: Value): Value {
  return value.kind === 'gap' || isNull(value) ? value : gap(MISTYPED, [value])
}

/** The order of a set is known only for text and numbers. */
export function toSet(value: Value): Value {
  if (!isList(value)) return mistyped(value)
  const items = unify(itemsOf(value))
  if (items.length <= 1) return withItems(value, items, 'set')
  const { json, trail } = flatten(value)
  if (json === undefined) return gapFrom([value])
  const byValue = new Map<string | number, Value>()
  for (const item of items) {
    const key = scalarIn(item)
    if (typeof key !== 'string' && typeof key !== 'number') return gap('the order of a set is not known', [value])
    byValue.set(key, traced(item, byValue.get(key)?.trail ?? NO_TRAIL))
  }
  const sorted = [...byValue]
    .sort(([left], [right]) => (typeof left === 'number' ? left - Number(right) : byBytes(left, String(right))))
    .map(([, item]) => item)
  // Every member has a say in how many there are, and in their order.
  return { kind: 'set', trail: value.trail, members: { ...listOf(sorted).members, extent: trail } }
}

/** Joins values into text. Around gaps, the fixed text is kept to compare with the old value. */
export function concatenate(parts: Value[]): Value {
  const trail = wholeTrail(parts)
  if (parts.some(isNull)) return failure(trail)
  const pieces = ['']
  const gaps: Value[] = []
  for (const part of parts.map((each) => convertScalar(each, asText))) {
    if (part.kind === 'scalar') pieces.push(`${pieces.pop()}${part.value}`)
    else {
      gaps.push(part)
      pieces.push('')
    }
  }
  if (gaps.length === 0) return scalar(pieces.join('').normalize(), trail)
  const unknown = gapFrom([...gaps, scalar(null, trail)])
  return { ...unknown, isNeverNull: true, nesting: nestingOver(gaps), compare: (old) => compareText(pieces, gaps, old) }
}
