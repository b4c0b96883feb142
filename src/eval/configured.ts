import { isSafeNumber } from 'lossless-json'
import { childOf, isObject, isScalar, type Json, type Scalar } from '../values/json.ts'
import { asBoolean, asText } from './value/convert.ts'
import { entriesOf, isMap, itemsOf, outlineOf, type Value } from './value/value.ts'

/** The engine converts a scalar to the schema's type, as `"14"` to `14`. */
function convertedLike(scalar: Scalar | null, planned: Json | undefined): Json {
  if (scalar === null || !isScalar(planned) || typeof scalar === typeof planned) return scalar
  if (typeof planned === 'string') return asText(scalar) ?? scalar
  if (typeof planned === 'boolean') return asBoolean(scalar) ?? scalar
  return typeof scalar === 'string' && /^-?\d{1,15}(?:\.\d+)?$/.test(scalar) && isSafeNumber(scalar)
    ? Number(scalar)
    : scalar
}

/** The source has no schema, so the planned value tells the types, and whether a lone block is an object or a list. */
export function shapedLike(json: Json, planned: Json | undefined): Json {
  if (Array.isArray(json)) {
    const [only, other] = json
    if (isObject(planned) && isObject(only) && other === undefined) return shapedLike(only, planned)
    return json.map((item, at) => shapedLike(item, childOf(planned, at) ?? childOf(planned, 0)))
  }
  if (!isObject(json)) return convertedLike(json, planned)
  if (Array.isArray(planned)) return [shapedLike(json, planned[0])]
  return Object.fromEntries(Object.entries(json).map(([key, item]) => [key, shapedLike(item, childOf(planned, key))]))
}

/** As much of a value as the engine knew when it planned. A key is left out if it is null or cannot be worked out. */
export function knownPart(value: Value): Json | undefined {
  if (value.kind === 'unevaluated' || outlineOf(value).isUnknown) return undefined
  if (value.kind === 'scalar') return value.value ?? undefined
  if (isMap(value)) {
    const entries = entriesOf(value).map(([key, member]) => [key, knownPart(member)])
    return Object.fromEntries(entries.filter(([, json]) => json !== undefined))
  }
  const items = itemsOf(value).map(knownPart)
  return items.every((item) => item !== undefined) ? items : undefined
}

/** What an expression out of sight would be if it were a bare reference. */
export function asBareReference(value: Value): Value {
  return value.kind === 'unevaluated' && value.lone ? asBareReference(value.lone) : value
}

/** An unknown counts as set, whatever it turns out to be. */
export function isPresent(value: Value): boolean | undefined {
  if (value.provenance.isUnknown) return true
  if (value.kind === 'unevaluated') return value.isNeverNull || undefined
  return value.kind !== 'scalar' || value.value !== null
}
