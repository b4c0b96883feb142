import { childOf, type Json } from './json.ts'
import type { Step } from './path.ts'

/** The engine's mirror of a value, in which `true` marks a whole subtree as unknown or sensitive. The rest is filler. */
export type Mask = Json | undefined

export function maskAt(mask: Mask, step: Step): Mask {
  return mask === true ? true : childOf(mask, step)
}

export function hasMark(mask: Mask): boolean {
  if (typeof mask !== 'object' || mask === null) return mask === true
  if (Array.isArray(mask)) return mask.some(hasMark)
  for (const key in mask) if (hasMark(mask[key])) return true
  return false
}
