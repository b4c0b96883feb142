import { memoised } from '../values/memoised.ts'
import { wildcard } from '../values/wildcard.ts'
import { ANY_PROVIDER, builtInEntries } from './built-in.ts'
import type { Entry, EntryOf, Kind } from './entry.ts'
import { Field, type Match } from './field.ts'

/** What is known of one resource type. */
export interface TypeFacts {
  root: Field
  entries<K extends Kind>(kind: K): EntryOf<K>[]
}

export type Catalogue = (type: string) => TypeFacts

function matchesOf(type: string, entries: Entry[]): Match[] {
  return entries.flatMap((entry): Match[] => {
    if (entry.types.includes(type)) return [{ entry, broad: false }]
    const isCovered = entry.types.some((pattern) => pattern.includes('*') && wildcard(pattern)(type))
    return isCovered ? [{ entry, broad: true }] : []
  })
}

/** Most specific first: the user's own entries, the provider's, then the roles. */
export function createCatalogue(own: Entry[] = [], disabled: string[] = []): Catalogue {
  const ofProvider = memoised((provider: string) => builtInEntries(provider).filter(({ id }) => !disabled.includes(id)))
  return memoised((type: string): TypeFacts => {
    const matches = matchesOf(type, [...own, ...ofProvider(type.replace(/_.*/s, '')), ...ofProvider(ANY_PROVIDER)])
    const ofKind = memoised((kind: Kind) => matches.map(({ entry }) => entry).filter((entry) => entry.kind === kind))
    return { root: Field.root(matches), entries: <K extends Kind>(kind: K) => ofKind(kind) as EntryOf<K>[] }
  })
}
