import type { EntryOf } from '../catalogue/entry.ts'
import { equivalences } from '../equivalence/index.ts'
import type { Json } from '../values/json.ts'
import type { AttributeRules } from './attribute-rules.ts'
import { canonicalOf } from './spelling.ts'

export interface ParsedDocument {
  /** Decides what is the same. */
  canonical: Json
  /** The same shape in its author's words, to show what is not. */
  readable(): Json
}

export function documentOf(value: Json | undefined, entry: EntryOf<'spelling'>): ParsedDocument | undefined {
  if (typeof value !== 'string') return undefined
  const canonical = canonicalOf(entry.as, value)
  if (typeof canonical !== 'object') return undefined
  return { canonical, readable: () => equivalences[entry.as].readable?.(value) ?? canonical }
}

/** The structure of a string that the service parses, by the first equivalence that reads it. */
export function firstDocumentOf(value: Json | undefined, rules: AttributeRules): ParsedDocument | undefined {
  for (const entry of rules.entries('spelling')) {
    const document = documentOf(value, entry)
    if (document) return document
  }
  return undefined
}
