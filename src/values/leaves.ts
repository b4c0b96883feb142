import { isEmpty, isObject, isScalar, type Json, type Scalar } from './json.ts'
import type { Path } from './path.ts'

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
