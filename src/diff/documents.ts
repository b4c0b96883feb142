import type { EntryOf } from '../catalogue/entry.ts'
import { equivalences } from '../equivalence/index.ts'
import type { Json } from '../values/json.ts'
import type { Reading } from './reading.ts'

export interface Document {
  entry: EntryOf<'spelling'>
  /** Decides what is the same. */
  canonical: Json
  /** The same shape in its author's words, to show what is not. */
  readable(): Json
}

/** The structure of a string that the service parses. */
export function documentsOf(value: Json | undefined, reading: Reading): Document[] {
  if (typeof value !== 'string') return []
  return reading.entries('spelling').flatMap((entry) => {
    const equivalence = equivalences[entry.as]
    const canonical = equivalence.canonical(value)
    if (typeof canonical !== 'object') return []
    return [{ entry, canonical, readable: () => equivalence.readable?.(value) ?? canonical }]
  })
}
