import type { EntryOf } from '../catalogue/entry.ts'
import { isEmpty, type JsonObject } from '../values/json.ts'
import { membersOf } from '../values/leaves.ts'
import { regexOf } from './conditions.ts'
import { matchesPattern } from './excuses.ts'
import type { Reading } from './reading.ts'

export interface Alias {
  key: string
  entry: EntryOf<'alias'>
}

/** The keys of an object whose value the service reads back under another key. */
export function aliasesIn(object: JsonObject, reading: Reading): Alias[] {
  if (reading.subject.facts.entries('alias').length === 0) return []
  const parent = { path: [], before: object, after: object }
  return Object.entries(object).flatMap(([key, value]) => {
    const members = membersOf(value)
    const fits = ({ pattern, part }: EntryOf<'alias'>): boolean =>
      matchesPattern(value, part) && members.every((member) => matchesPattern(member, pattern))
    const entry = members.length > 0 ? reading.child(key, parent).entries('alias').find(fits) : undefined
    return entry ? [{ key, entry }] : []
  })
}

/** The text without its match, and the match's first group. */
function cut(text: string, part: string): [string, string] {
  const regex = regexOf(part)
  const match = regex.exec(text)
  return [text.replace(regex, ''), match?.[1] ?? match?.[0] ?? '']
}

/** The object as the service stores it. Two scalars cannot share a key, so those stay as they are. */
export function withAliasesMoved(object: JsonObject, aliases: Alias[]): JsonObject {
  if (aliases.length === 0) return object
  const moved = new Map(Object.entries(object))
  for (const { key, entry } of aliases) {
    const [written, stored] = [moved.get(key) ?? null, moved.get(entry.storedAs)]
    const isList = entry.asMember || Array.isArray(written)
    if (!isList && !isEmpty(stored)) continue
    const [kept, given] = entry.part ? cut(String(written), entry.part) : [null, written]
    moved.set(entry.storedAs, isList ? [...new Set([...membersOf(stored), ...membersOf(given)])] : given)
    moved.set(key, kept)
  }
  return Object.fromEntries(moved)
}
