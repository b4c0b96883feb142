import type { EntryOf } from '../catalogue/entry.ts'
import { childOf, type Json } from '../values/json.ts'

/** A paired member, in the order after. */
export interface Placed {
  from: number
  value: Json | undefined
}

export function isReordered(members: Placed[]): boolean {
  return members.some(({ from }, at) => from < (members[at - 1]?.from ?? -1))
}

/** `a.b` and `a[0]` each set a part of what `a` sets. */
function enclosingKeys(key: string): string[] {
  return [...key.matchAll(/[.[]/g)].slice(0, 32).map(({ index }) => key.slice(0, index))
}

/** Whether two members that set the same thing have traded places, so that the other one now wins. */
export function rivalsSwap(members: Placed[], { key: fields }: EntryOf<'set'>): boolean {
  if (!fields) return false
  const latest = new Map<string, number>()
  const latestWithin = new Map<string, number>()
  return members.some(({ from, value }) => {
    const key = fields.map((field) => String(childOf(value, field) ?? '')).join('\n')
    const enclosing = enclosingKeys(key)
    const rivals = [latest.get(key), latestWithin.get(key), ...enclosing.map((outer) => latest.get(outer))]
    latest.set(key, from)
    for (const outer of enclosing) latestWithin.set(outer, Math.max(from, latestWithin.get(outer) ?? -1))
    return rivals.some((rival) => rival !== undefined && rival > from)
  })
}
