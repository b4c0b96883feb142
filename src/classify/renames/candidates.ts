import { patternKeys } from '../../catalogue/trie.ts'
import { valuesAt } from '../../diff/conditions.ts'
import { defaultOf } from '../../diff/excuses.ts'
import { fingerprint } from '../../diff/fingerprint.ts'
import { groupBy } from '../../values/group.ts'
import type { Json } from '../../values/json.ts'
import { membersOf } from '../../values/leaves.ts'
import { memoised } from '../../values/memoised.ts'
import type { Examination } from '../examination.ts'

/** A value that the destroyed object must have had too. */
export interface Clue {
  keys: string[]
  value: Json
}

/** Finds, among the destroyed objects of one type, the few that a created one could be. */
export type Shortlist = (clues: Clue[]) => Set<Examination>

export function createShortlist(destroyed: Examination[]): Shortlist {
  const all = new Set(destroyed)
  const [{ root }] = destroyed as [Examination]
  // Each attribute is indexed when it is first asked about; a name usually settles it.
  const indexOf = memoised((path: string) => {
    const keys = patternKeys(path)
    const reading = root.reading.at(keys)
    const held = destroyed.flatMap((object) =>
      valuesAt(object.root.before, keys)
        .flatMap(membersOf)
        .map((value) => ({ text: fingerprint(value, reading), object })),
    )
    const holders = [...groupBy(held, ({ text }) => text)].map(
      ([text, same]) => [text, new Set(same.map(({ object }) => object))] as const,
    )
    return { reading, holders: new Map(holders) }
  })

  return (clues) => {
    let fewest = all
    for (const { keys, value } of clues) {
      const { reading, holders } = indexOf(keys.map((key) => key.replaceAll('.', '\\.')).join('.'))
      if (defaultOf(value, reading)) continue
      const found = holders.get(fingerprint(value, reading)) ?? new Set()
      if (found.size < fewest.size) fewest = found
      if (fewest.size <= 1) break
    }
    return fewest
  }
}
