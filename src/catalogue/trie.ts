import { entryOf, memoised } from '../values/memoised.ts'
import { wildcard } from '../values/wildcard.ts'
import type { Entry } from './entry.ts'

export interface Match {
  entry: Entry
  /** Reached by a convention or a role, not by naming this type and path. */
  broad: boolean
  /** Its place among all entries: the user's own, the provider's, then the roles. */
  rank: number
}

/** An entry, by one of its paths. */
export interface PathMatch extends Match {
  keys: readonly string[]
}

/** How far some path patterns, alike up to here, have been followed. */
export interface TrieNode {
  id: number
  named: Map<string, TrieNode>
  wild: Map<string, TrieNode>
  /** Where each key has led. A role's patterns are asked about the same keys for every type. */
  steps?: Map<string, TrieNode[]>
  /** What follows `**`. */
  anyDepth?: TrieNode
  /** It stands for `**`, and takes any key. */
  loops: boolean
  /** No key has been matched by name yet. */
  floats: boolean
  /** A `secret` entry ends here or below. */
  leadsToSecret: boolean
  matches: PathMatch[]
}

const ANY_DEPTH = '**'

/** Starts a condition's path at the object that holds the field. */
export const SIBLING = './'

/** A key in quotes, an index, or a bare key. The first two are how Terraform, and so `--explain`, writes a path. */
const STEP =
  /\[("(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*")\]|\[(?:\d+|\*)\]|((?:\\\.|(?!\[(?:"|\d+\]|\*\]))[^.])+)/gu

/** The keys of an entry's path. An index is left out, as a path covers every member of a list. */
export const patternKeys = memoised((pattern: string): readonly string[] =>
  [...pattern.matchAll(STEP)].flatMap(([, quoted, bare]) =>
    quoted ? [JSON.parse(quoted) as string] : (bare?.replaceAll('\\.', '.') ?? []),
  ),
)

/** Whether a pattern gives the very name of one key in a path that it matches, by that key's distance from each end. */
export function namesKey({ keys }: PathMatch, fromStart: number, fromEnd: number): boolean {
  const isNamedBy = (part: readonly string[], steps: number): boolean =>
    steps < part.length && !part[steps]?.includes('*') && !part.slice(0, steps).includes(ANY_DEPTH)
  return isNamedBy(keys, fromStart) || isNamedBy(keys.toReversed(), fromEnd)
}

let nodes = 0

function createNode(loops = false, floats = false): TrieNode {
  return { id: nodes++, named: new Map(), wild: new Map(), loops, floats, leadsToSecret: false, matches: [] }
}

function grow(node: TrieNode, key: string, isFirst: boolean): TrieNode {
  if (key === ANY_DEPTH) {
    node.anyDepth ??= createNode(true, isFirst)
    return node.anyDepth
  }
  return entryOf(key.includes('*') ? node.wild : node.named, key, createNode)
}

/** The roots of the patterns of these entries. Secrets have their own, as only they float on into a document. */
export function createTries(matches: Match[]): TrieNode[] {
  const [others, secrets] = [createNode(), createNode()]
  for (const { entry, broad, rank } of matches) {
    const isSecret = entry.kind === 'secret'
    for (const keys of 'paths' in entry ? entry.paths.map(patternKeys) : []) {
      let node = isSecret ? secrets : others
      for (const [at, key] of keys.entries()) {
        node.leadsToSecret ||= isSecret
        node = grow(node, key, at === 0 && !isSecret)
      }
      node.leadsToSecret ||= isSecret
      node.matches.push({ entry, broad: broad || keys.includes(ANY_DEPTH), rank, keys })
    }
  }
  return [others, secrets]
}

function follow(node: TrieNode, key: string): TrieNode[] {
  const reached = node.loops ? [node] : []
  const named = node.named.get(key)
  if (named) reached.push(named)
  node.wild.forEach((child, pattern) => {
    if (wildcard(pattern)(key)) reached.push(child)
  })
  return reached
}

export function nodesAfter(node: TrieNode, key: string): TrieNode[] {
  node.steps ??= new Map()
  return entryOf(node.steps, key, () => follow(node, key))
}
