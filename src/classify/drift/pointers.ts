import type { ResourceChange } from '../../input/plan.ts'
import { isObject, type Json, leavesOf, type Scalar } from '../../values/json.ts'
import { keysOf } from '../../values/path.ts'
import type { PlanContext } from '../plan-context.ts'

// Many objects of one stack are called `web`, and many have the id 1. To hold such a value is not yet to point at one.

const IDS = ['id', 'arn', 'self_link', 'uuid', 'uid', 'object_id', 'node_id']
export const IDENTIFIERS = [...IDS, 'name', 'slug']

/** What an object says of itself. */
const LABELS = new Set([...IDENTIFIERS, 'description', 'comment', 'tags', 'tags_all', 'labels'])
const ANY_PARENT = ['resource', 'parent', 'target', 'scope']

export const wordsOf = (name: string): string[] =>
  name.split('_').map((word) => word.replace(/ies$/, 'y').replace(/(?<!s)s$/, ''))

/** Azure returns an id in another case than it was given in. */
export const textOf = (value: Scalar): string =>
  String(value).replace(/^\/subscriptions\/.*/i, (id) => id.toLowerCase())

/** Each text by which others may name an object, and whether it can mean nothing else. */
export function identifiersOf({ change }: ResourceChange): ReadonlyMap<string, boolean> {
  const texts = Object.entries(isObject(change.before) ? change.before : {}).flatMap(([name, value]) =>
    typeof value === 'number' || (typeof value === 'string' && value !== '') ? { name, text: textOf(value) } : [],
  )
  const isUnique = (text: string): boolean =>
    /\D/.test(text) &&
    texts.every((one) => one.text !== text || IDS.includes(one.name) || /_(?:id|arn)$/.test(one.name))
  return new Map(texts.filter(({ name }) => IDENTIFIERS.includes(name)).map(({ text }) => [text, isUnique(text)]))
}

/** A test of whether a resource with these values points at the parent: by its id, by an argument named for it, or by a reference. */
export function pointingAt(
  parent: ResourceChange,
  { configuration }: PlanContext,
): (other: ResourceChange, values: Json | undefined) => boolean {
  const identifiers = identifiersOf(parent)
  const parentWords = [...wordsOf(parent.type).slice(1), ...ANY_PARENT]
  // An argument may shorten the word, as `repo` does.
  const isParentWord = (word: string): boolean => word.length > 1 && parentWords.some((one) => one.startsWith(word))
  return (other, values) =>
    leavesOf(values).some(({ path, value }) => {
      const isUnique = identifiers.get(textOf(value))
      if (isUnique === undefined) return false
      const name = String(path[0])
      if (!LABELS.has(name) && (isUnique || keysOf(path).flatMap(wordsOf).some(isParentWord))) return true
      return (configuration.declarationOf(other)?.reads([name]) ?? []).some(({ address }) => address === parent.address)
    })
}
