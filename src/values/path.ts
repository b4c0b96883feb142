import { childOf, type Json } from './json.ts'

export type Step = string | number
export type Path = readonly Step[]

/** As Terraform writes it: `rule[0].labels["app.kubernetes.io/name"]`. */
export function formatPath(path: Path): string {
  let text = ''
  for (const step of path) {
    if (typeof step === 'number' || !isIdentifier(step)) text += `[${JSON.stringify(step)}]`
    else text += text === '' ? step : `.${step}`
  }
  return text
}

export function valueAt(value: Json | undefined, path: Path): Json | undefined {
  return path.reduce(childOf, value)
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((step, at) => step === path[at])
}

/** A path without its list indexes, which mean little once the members of a set are paired. */
export function keysOf(path: Path): string[] {
  return path.filter((step) => typeof step === 'string')
}

/** Whether one path lies within the other, whichever members of a list they pass through. */
export function overlaps(left: Path, right: Path): boolean {
  const others = keysOf(right)
  return keysOf(left).every((key, at) => at >= others.length || key === others[at])
}

export function isIdentifier(text: string): boolean {
  return /^[A-Za-z_][\w-]*$/.test(text)
}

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
