import { isObject, type Json } from '../values/json.ts'
import type { Path } from '../values/path.ts'

/** A document inside a string is not held to the plan's limit on nesting. */
export const MAX_DEPTH = 200

/** Visits a value and all that is in it. */
export function walk(value: Json | undefined, visit: (value: Json, path: Path) => void, path: Path = []): void {
  if (value === undefined || value === null) return
  if (typeof value === 'object' && path.length > MAX_DEPTH) return
  visit(value, path)
  if (Array.isArray(value)) for (const [at, item] of value.entries()) walk(item, visit, [...path, at])
  else if (isObject(value)) for (const key of Object.keys(value)) walk(value[key], visit, [...path, key])
}

export function textOf(value: Json | undefined): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined
}
