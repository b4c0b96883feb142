import { wildcard } from '../values/wildcard.ts'
import type { Entry } from './entry.ts'

export interface Match {
  entry: Entry
  /** Reached by a convention or a role, not by naming this type and path. */
  broad: boolean
}

const ANY_DEPTH = '**'

/** How far one path pattern has been followed. */
interface Cursor {
  id: number
  match: Match
  /** Absent at the pattern's end. */
  step?: typeof ANY_DEPTH | ((key: string) => boolean)
  next?: Cursor
  /** The pattern starts with `**`, and no key has been matched by name yet. */
  floating: boolean
}

export function patternKeys(pattern: string): string[] {
  return pattern.split(/(?<!\\)\./).map((key) => key.replaceAll('\\.', '.'))
}

/**
 * One path of a resource type, without list indexes, and the entries that name it.
 * Paths on which the same patterns stand at the same places share one Field, so a map of any size costs few.
 */
export class Field {
  readonly matches: Match[]
  private readonly children = new Map<string, Field>()

  private constructor(
    private readonly cursors: Cursor[],
    private readonly known: Map<string, Field>,
  ) {
    this.matches = cursors.filter((cursor) => !cursor.step).map((cursor) => cursor.match)
  }

  static root(matches: Match[]): Field {
    let id = 0
    const starts = matches.flatMap(({ entry, broad }) =>
      ('paths' in entry ? entry.paths : []).map((pattern) => {
        const keys = patternKeys(pattern)
        const match = { entry, broad: broad || keys.includes(ANY_DEPTH) }
        return keys.reduceRight<Cursor>(
          (next, key, at) => ({
            id: id++,
            match,
            next,
            step: key === ANY_DEPTH ? ANY_DEPTH : wildcard(key),
            floating: keys[0] === ANY_DEPTH && at <= 1,
          }),
          { id: id++, match, floating: pattern === ANY_DEPTH },
        )
      }),
    )
    return Field.of(
      starts.sort((left, right) => Number(left.match.broad) - Number(right.match.broad)),
      new Map(),
    )
  }

  private static of(reached: Cursor[], known: Map<string, Field>): Field {
    const cursors = new Set<Cursor>()
    for (let cursor of reached) {
      cursors.add(cursor)
      while (cursor.step === ANY_DEPTH && cursor.next) {
        cursor = cursor.next
        cursors.add(cursor)
      }
    }
    const signature = Array.from(cursors, ({ id }) => id).join()
    const field = known.get(signature) ?? new Field([...cursors], known)
    known.set(signature, field)
    return field
  }

  child(key: string): Field {
    const cached = this.children.get(key)
    if (cached) return cached
    const reached: Cursor[] = []
    for (const cursor of this.cursors) {
      if (cursor.step === ANY_DEPTH) reached.push(cursor)
      else if (cursor.next && cursor.step?.(key)) reached.push(cursor.next)
    }
    const child = Field.of(reached, this.known)
    this.children.set(key, child)
    return child
  }

  /** The same path, within the document that it holds. A key's name there proves nothing, except that it is secret. */
  inside(): Field {
    const anchored = this.cursors.filter(({ floating, step, match: { entry } }) =>
      floating ? entry.kind === 'secret' : step || entry.kind !== 'spelling',
    )
    return Field.of(anchored, this.known)
  }
}
