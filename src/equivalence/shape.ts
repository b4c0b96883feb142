import { isObject, type Json, type JsonObject } from '../values/json.ts'
import { refuse } from './document.ts'

/** With `keys`, the object may hold no others. */
export function objectOf(value: Json | undefined, keys?: readonly string[]): JsonObject {
  if (!isObject(value)) refuse('not an object')
  return !keys || Object.keys(value).every((key) => keys.includes(key)) ? value : refuse('an unknown key')
}

/** One member may stand for a list of one. */
export function listOf(value: Json | undefined): Json[] {
  if (value === undefined || value === null) return []
  return Array.isArray(value) ? value : [value]
}

export function stringsOf(value: Json | undefined): string[] {
  return listOf(value).map((member) => (typeof member === 'string' ? member : refuse('not text')))
}
