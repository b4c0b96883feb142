import type { EntryOf } from '../catalogue/entry.ts'
import { patternKeys } from '../catalogue/trie.ts'
import { isEmpty, isEqual, isScalar, type Json, type JsonObject, membersOf } from '../values/json.ts'
import type { AttributeRules } from './attribute-rules.ts'
import { regexOf, valuesAt } from './conditions.ts'
import { isAbout } from './rule-match.ts'

/** What stays under a key, and what the service reads back under another. */
interface Split {
  kept: Json
  moved: Json
}

export interface Alias extends Split {
  key: string
  entry: EntryOf<'alias'>
}

function splitOf(value: Json, { part, field }: EntryOf<'alias'>): Split | undefined {
  if (field) {
    const [only, ...others] = valuesAt(value, patternKeys(field))
    return isScalar(only) && others.length === 0 ? { kept: null, moved: only } : undefined
  }
  if (!part) return { kept: null, moved: value }
  if (typeof value !== 'string') return undefined
  const match = regexOf(part).exec(value)
  return match ? { kept: value.replace(regexOf(part), ''), moved: match[1] ?? match[0] } : undefined
}

/** The keys of an object whose value the service reads back under another key. */
export function aliasesIn(object: JsonObject, rules: AttributeRules): Alias[] {
  if (rules.subject.facts.entries('alias').length === 0) return []
  const parent = { path: [], before: object, after: object }
  return Object.entries(object).flatMap(([key, value]) => {
    const members = membersOf(value)
    for (const entry of members.length > 0 ? rules.child(key, parent).entries('alias') : []) {
      const split = members.every((member) => isAbout(entry, member)) && splitOf(value, entry)
      if (split) return [{ key, entry, ...split }]
    }
    return []
  })
}

/** The object as the service stores it. Two scalars that differ cannot share a key, so those stay as they are. */
export function withAliasesMoved(object: JsonObject, aliases: Alias[]): JsonObject {
  if (aliases.length === 0) return object
  const fields = new Map(Object.entries(object))
  for (const { key, entry, kept, moved } of aliases) {
    const stored = fields.get(entry.storedAs)
    const isList = entry.asMember || Array.isArray(moved)
    if (!isList && !isEmpty(stored) && !isEqual(stored, moved)) continue
    fields.set(entry.storedAs, isList ? [...new Set([...membersOf(stored), ...membersOf(moved)])] : moved)
    fields.set(key, kept)
  }
  return Object.fromEntries(fields)
}
