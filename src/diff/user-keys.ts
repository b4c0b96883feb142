import { childOf, isObject, type Json } from '../values/json.ts'
import { weaklyMemoised } from '../values/memoised.ts'
import { applies } from './conditions.ts'
import type { ResourceContext, Sides } from './resource-context.ts'

// A plan has no schema, and shows a map just as it shows a block. Keys are the user's until something proves otherwise.

const typeOf = (value: Json | undefined): string => (Array.isArray(value) ? 'list' : typeof value)

/** A map's values are of one type, and it has no need of a key that stays null. A value of no fixed type may be so too. */
const isNoMap = weaklyMemoised(({ before, after }: Sides): boolean => {
  const fields = [before, after].filter(isObject).flatMap((side) => Object.entries(side))
  const types = new Set(fields.filter(([, value]) => value !== null).map(([, value]) => typeOf(value)))
  return types.size > 1 || fields.some(([key]) => childOf(before, key) === null && childOf(after, key) === null)
})

/** An object in a resource, all of whose keys above are declared by the schema. */
export interface NestedObject {
  /** The keys that lead to it. */
  keys: readonly string[]
  /** Whether it is a member of a list; undefined where no values are at hand. */
  isMember?: boolean
  sides?: Sides
}

/** Whether the provider's schema, the configuration or the plan's values prove that the schema declares an object's keys. */
export function isBlock({ keys, isMember, sides }: NestedObject, subject: ResourceContext): boolean {
  const name = keys.at(-1) ?? ''
  const { lists, objects, open } = subject.facts.blocks
  if (open.has(name)) return false
  if ((isMember !== false && lists.has(name)) || (isMember !== true && objects.has(name))) return true
  const isWrittenAsBlock = subject.isWrittenAsBlock?.(keys)
  if (isWrittenAsBlock) return true
  if (!sides || !isNoMap(sides)) return false
  if (subject.facts.entries('blockless').some((entry) => applies(entry, subject))) return true
  // Only an argument can have no fixed type, and never one within a list. The plan leaves out `dynamic` blocks.
  return isMember === true && (keys.length > 1 || isWrittenAsBlock === undefined)
}

/** Whether a key is one half of a map's entry that is written as a block: `parameter { name, value }`. */
export function isOfNamedValue(key: string, { before, after }: Sides): boolean {
  const has = (name: string): boolean => childOf(before, name) !== undefined || childOf(after, name) !== undefined
  if (key === 'name' || key === 'key') return has('value') || has('values')
  const prefix = /^(\w+_)value$|^values?$/.exec(key)
  return prefix !== null && ['', prefix[1] ?? ''].some((start) => has(`${start}name`) || has(`${start}key`))
}
