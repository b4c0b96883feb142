import { memoised } from '../values/memoised.ts'
import { wildcard } from '../values/wildcard.ts'
import type { Entry } from './entry.ts'

export interface Match {
  entry: Entry
  /** Reached by a convention or a role, not by naming this type and path. */
  broad: boolean
  /** Its place among all entries: the user's own, the provider's, then the roles. */
  rank: number
}

/** How far some path patterns, alike up to here, have been followed. */
export interface Node {
  id: number
  named: Map<string, Node>
  wild: Map<string, Node>
  /** What follows `**`. */
  anyDepth?: Node
  /** It stands for `**`, and takes any key. */
  loops: boolean
  /** No key has been matched by name yet. */
  floats: boolean
  /** A `secret` entry ends here or below. */
  leadsToSecret: boolean
  matches: Match[]
}

const ANY_DEPTH = '**'

/** Starts a condition's path at the object that holds the field. */
export const SIBLING = './'

export const patternKeys = memoised((pattern: string): readonly string[] =>
  pattern.split(/(?<!\\)\./).map((key) => key.replaceAll('\\.', '.')),
)

let nodes = 0

function createNode(loops = false, floats = false): Node {
  return { id: nodes++, named: new Map(), wild: new Map(), loops, floats, leadsToSecret: false, matches: [] }
}

function grow(node: Node, key: string, isFirst: boolean): Node {
  if (key === ANY_DEPTH) {
    node.anyDepth ??= createNode(true, isFirst)
    return node.anyDepth
  }
  const children = key.includes('*') ? node.wild : node.named
  const child = children.get(key) ?? createNode()
  children.set(key, child)
  return child
}

/** The roots of the patterns of these entries. Secrets have their own, as only they float on into a document. */
export function createTries(matches: Match[]): Node[] {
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
      node.matches.push({ entry, broad: broad || keys.includes(ANY_DEPTH), rank })
    }
  }
  return [others, secrets]
}

export function nodesAfter(node: Node, key: string): Node[] {
  const reached = node.loops ? [node] : []
  const named = node.named.get(key)
  if (named) reached.push(named)
  for (const [pattern, child] of node.wild) if (wildcard(pattern)(key)) reached.push(child)
  return reached
}
