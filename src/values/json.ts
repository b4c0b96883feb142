import type { Path } from './path.ts'

export type Scalar = string | number | boolean
export type Json = Scalar | null | Json[] | JsonObject
export interface JsonObject {
  [key: string]: Json
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function isScalar(value: Json | undefined): value is Scalar {
  return value !== undefined && typeof value !== 'object'
}

/** One step into a value. `__proto__` and `constructor` are ordinary keys in a plan, so only own keys count. */
export function childOf(value: Json | undefined, step: string | number): Json | undefined {
  if (typeof value !== 'object' || value === null) return undefined
  if (Array.isArray(value)) return typeof step === 'number' ? value[step] : undefined
  return Object.hasOwn(value, step) ? value[step] : undefined
}

/** Absent, `null`, `""`, `[]` or `{}`. */
export function isEmpty(value: Json | undefined): boolean {
  if (value === undefined || value === null || value === '') return true
  if (Array.isArray(value)) return value.length === 0
  return typeof value === 'object' && Object.keys(value).length === 0
}

export function isEqual(left: Json | undefined, right: Json | undefined): boolean {
  if (left === right) return true
  if (typeof left !== 'object' || typeof right !== 'object') return false
  if (Array.isArray(left)) {
    if (!Array.isArray(right) || left.length !== right.length) return false
    for (let at = 0; at < left.length; at++) if (!isEqual(left[at], right[at])) return false
    return true
  }
  if (!isObject(left) || !isObject(right)) return false
  let surplus = Object.keys(right).length
  for (const key in left) {
    if (!Object.hasOwn(right, key) || !isEqual(left[key], right[key])) return false
    surplus--
  }
  return surplus === 0
}

const NEEDS_ESCAPE = /[^ !#-[\]-~]/

/** JSON text that does not depend on the order of keys. */
export function stableText(value: Json | undefined): string {
  if (typeof value === 'string') return NEEDS_ESCAPE.test(value) ? JSON.stringify(value) : `"${value}"`
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null)
  if (Array.isArray(value)) return `[${value.map(stableText).join()}]`
  let fields = ''
  for (const key of Object.keys(value).sort()) fields += `${fields && ','}${stableText(key)}:${stableText(value[key])}`
  return `{${fields}}`
}

/** Only own keys count, as in `childOf`. */
export function own<Item>(record: Record<string, Item> | undefined, key: string): Item | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined
}

export function mapValues(object: JsonObject, read: (value: Json, key: string) => Json): JsonObject {
  // A copy keeps a key named `__proto__` an ordinary one.
  const mapped = { ...object }
  for (const key in object) mapped[key] = read(object[key] as Json, key)
  return mapped
}

/** Undefined for what is not JSON text. */
export function parseJson(text: Json | undefined): Json | undefined {
  try {
    return typeof text === 'string' ? JSON.parse(text) : undefined
  } catch {
    return undefined
  }
}

/** Whether JSON text may hold a number that parsing would round. */
export function mayRound(text: string): boolean {
  return /(?:^|[:,[])\s*-?[\d.]{16}/.test(text)
}

/** The list or object that a text holds, if it is JSON. */
export function parseJsonDocument(text: string): Json | undefined {
  return /^\s*[[{]/.test(text) ? parseJson(text) : undefined
}

export function withoutEmpty(fields: Record<string, Json | undefined>): JsonObject {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([key, value]) => (isEmpty(value) ? [] : [[key, value ?? null]])),
  )
}

export interface Leaf {
  path: Path
  value: Scalar
}

function collectLeaves(value: Json | undefined, path: Path, leaves: Leaf[]): Leaf[] {
  if (isScalar(value) && value !== '') leaves.push({ path, value })
  else if (Array.isArray(value))
    for (const [at, member] of value.entries()) collectLeaves(member, [...path, at], leaves)
  else if (isObject(value)) for (const key in value) collectLeaves(value[key], [...path, key], leaves)
  return leaves
}

/** Every scalar in a value, but for empty strings. */
export function leavesOf(value: Json | undefined): Leaf[] {
  return collectLeaves(value, [], [])
}

/** Nothing but empties, `false` and `0`: what the older provider SDK stores for "not set". */
export function isZero(value: Json | undefined): boolean {
  if (isEmpty(value) || value === false || value === 0) return true
  return typeof value === 'object' && value !== null && Object.values(value).every(isZero)
}

/** A list's members, a lone value as one member, and nothing for an empty one. */
export function membersOf(value: Json | undefined): Json[] {
  if (Array.isArray(value)) return value
  return value === undefined || isEmpty(value) ? [] : [value]
}

/** Whether it has at most this many levels of lists and objects. */
export function isWithinDepth(value: Json, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true
  return levels > 0 && Object.values(value).every((inner) => isWithinDepth(inner, levels - 1))
}
