import type { Finding } from '../report/schema.ts'
import type { Entry, Section } from './outline.ts'

type Moves = NonNullable<Finding['moved']>

/** Both halves of a rename carry its `moved` block. Only the first entry to hold one shows it. */
export function firstMoves(sections: readonly Section[]): (entry: Entry) => Moves {
  const seen = new Set<string>()
  const byEntry = new Map<Entry, Moves>()
  for (const entry of sections.flatMap(({ entries }) => entries)) {
    const own = new Map<string, Moves[number]>()
    for (const { finding, stack } of [...entry.items, ...entry.consequences]) {
      for (const move of finding.moved ?? []) {
        const key = JSON.stringify([stack, move.from, move.to])
        if (!seen.has(key)) own.set(JSON.stringify([move.from, move.to]), move)
        seen.add(key)
      }
    }
    if (own.size > 0) byEntry.set(entry, [...own.values()])
  }
  return (entry) => byEntry.get(entry) ?? []
}
