import { childOf, isObject, isScalar, type Json } from '../values/json.ts'

/** A configured value as the engine converts it for the schema, which only the stored value shows: `"14"` to `14`. */
export function convertedLike(value: Json, stored: Json | undefined): Json {
  if (Array.isArray(value)) return value.map((member) => convertedLike(member, childOf(stored, 0)))
  if (isObject(value)) {
    const fields = Object.entries(value).map(([key, child]) => [key, convertedLike(child, childOf(stored, key))])
    return Object.fromEntries(fields)
  }
  if (!isScalar(value) || typeof value === typeof stored) return value
  if (typeof stored === 'string') return String(value)
  if (typeof stored === 'number' && /^-?\d+(?:\.\d+)?$/.test(String(value))) return Number(value)
  return typeof stored === 'boolean' && (value === 'true' || value === 'false') ? value === 'true' : value
}
