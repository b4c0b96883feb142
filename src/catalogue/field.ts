import { groupBy } from '../values/collections.ts'
import { entryOf } from '../values/memoised.ts'
import type { Kind } from './entry.ts'
import { nodesAfter, type PathMatch, type TrieNode } from './trie.ts'

/** Most specific first. */
function inOrder(matches: PathMatch[]): PathMatch[] {
  return matches.sort((left, right) => Number(left.broad) - Number(right.broad) || left.rank - right.rank)
}

/**
 * One path of a resource type, without list indexes, and the entries that name it.
 * Paths on which the same patterns stand at the same places share one Field, so a map of any size costs few.
 */
export class Field {
  readonly matches: ReadonlyMap<Kind, PathMatch[]>
  /** Whether a `secret` entry can apply here or below. */
  readonly mayHoldSecret: boolean
  private readonly children = new Map<string, Field>()
  private document?: Field

  private constructor(
    private readonly nodes: TrieNode[],
    private readonly known: Map<string, Field>,
    isDocument: boolean,
  ) {
    const ending = nodes.flatMap(({ matches }) => matches)
    const matches = isDocument ? ending.filter(({ entry }) => entry.kind !== 'spelling') : ending
    this.matches = groupBy(inOrder(matches), ({ entry }) => entry.kind)
    this.mayHoldSecret = nodes.some(({ leadsToSecret }) => leadsToSecret)
  }

  static root(tries: TrieNode[]): Field {
    return Field.of(tries, new Map())
  }

  private static of(reached: TrieNode[], known: Map<string, Field>): Field {
    const nodes = new Set(reached)
    for (const { anyDepth } of nodes) if (anyDepth) nodes.add(anyDepth)
    const signature = Array.from(nodes, ({ id }) => id).join()
    return entryOf(known, signature, () => new Field([...nodes], known, false))
  }

  child(key: string): Field {
    let child = this.children.get(key)
    if (!child) {
      const reached = this.nodes.flatMap((node) => nodesAfter(node, key))
      child = Field.of(reached, this.known)
      this.children.set(key, child)
    }
    return child
  }

  /** The same path, within the document that it holds. A key's name there proves nothing, except that it is secret. */
  inside(): Field {
    this.document ??= new Field(
      this.nodes.filter(({ floats }) => !floats),
      this.known,
      true,
    )
    return this.document
  }
}
