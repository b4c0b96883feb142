import { providerOfType } from '../values/address.ts'
import { groupBy } from '../values/collections.ts'
import { entryOf, memoised, once } from '../values/memoised.ts'
import { wildcard } from '../values/wildcard.ts'
import type { Blocks } from './blocks.ts'
import { ANY_PROVIDER, blocksOf, builtInEntries } from './built-in.ts'
import type { Entry, EntryOf, Kind } from './entry.ts'
import { Field } from './field.ts'
import { createTries, type Match, type TrieNode } from './trie.ts'

/** What is known of one resource type. */
export interface TypeFacts {
  root: Field
  /** The same with the `setting` entries. Their many patterns are kept apart, as only real changes are asked about them. */
  rootWithSettings(): Field
  blocks: Blocks
  entries<K extends Kind>(kind: K): readonly EntryOf<K>[]
  /** What would be known with some more entries of the user's. */
  with(entries: Entry[]): TypeFacts
}

export type Catalogue = (type: string) => TypeFacts

/** The entries that name one type, or one pattern of types. A convention's paths are compiled once for all its types. */
interface TypeEntries {
  matches: Match[]
  tries(): TrieNode[]
  settingTries(): TrieNode[]
}

const RANKS_APART = 1e6
const NONE: readonly never[] = []

function shelve(entries: Entry[], level: number): (type: string) => TypeEntries[] {
  const byType = new Map<string, Match[]>()
  entries.forEach((entry, at) => {
    const rank = level * RANKS_APART + at
    for (const type of entry.types) entryOf(byType, type, () => []).push({ entry, broad: type.includes('*'), rank })
  })
  const patterns = [...byType.keys()].filter((type) => type.includes('*'))
  const shelfOf = memoised((type: string): TypeEntries => {
    const matches = byType.get(type) ?? []
    const triesOf = (areSettings: boolean) =>
      once(() => createTries(matches.filter(({ entry }) => (entry.kind === 'setting') === areSettings)))
    return { matches, tries: triesOf(false), settingTries: triesOf(true) }
  })
  return (type) => [type, ...patterns.filter((pattern) => wildcard(pattern)(type))].map(shelfOf)
}

/** To disable a list of what holds data takes its types out of the gate, whatever their names suggest. */
function turnedOff(entry: Entry): Entry[] {
  return entry.kind === 'holds-data' && entry.value !== false ? [{ ...entry, value: false }] : []
}

function factsOf(type: string, shelves: TypeEntries[]): TypeFacts {
  const matches = shelves.flatMap(({ matches }) => matches).sort((left, right) => left.rank - right.rank)
  const byKind = groupBy(new Set(matches.map(({ entry }) => entry)), ({ kind }) => kind)
  return {
    root: Field.root(shelves.flatMap(({ tries }) => tries())),
    rootWithSettings: once(() => Field.root(shelves.flatMap((shelf) => [...shelf.tries(), ...shelf.settingTries()]))),
    blocks: blocksOf(type),
    entries: <K extends Kind>(kind: K) => (byKind.get(kind) as EntryOf<K>[] | undefined) ?? NONE,
    with: (entries) => factsOf(type, [...shelve(entries, 0)(type), ...shelves]),
  }
}

/** Most specific first: the user's own entries, the provider's, then the roles. */
export function createCatalogue(own: Entry[] = [], disabled: string[] = []): Catalogue {
  const ownShelves = shelve(own, 0)
  const shelvesOf = memoised((provider: string) =>
    shelve(
      builtInEntries(provider).flatMap((entry) => (disabled.includes(entry.id) ? turnedOff(entry) : [entry])),
      provider === ANY_PROVIDER ? 2 : 1,
    ),
  )
  return memoised((type: string): TypeFacts => {
    const levels = [ownShelves, shelvesOf(providerOfType(type)), shelvesOf(ANY_PROVIDER)]
    return factsOf(
      type,
      levels.flatMap((shelvesFor) => shelvesFor(type)),
    )
  })
}
