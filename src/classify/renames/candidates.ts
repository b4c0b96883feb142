import { patternKeys } from '../../catalogue/trie.ts'
import { valuesAt } from '../../diff/conditions.ts'
import { fingerprint } from '../../diff/fingerprint.ts'
import { defaultOf } from '../../diff/rule-match.ts'
import { groupBy } from '../../values/collections.ts'
import { type Json, membersOf } from '../../values/json.ts'
import { memoised } from '../../values/memoised.ts'
import type { ResourceDiff } from '../resource-diff.ts'

/** A value that the destroyed object must have had too. */
export interface KnownValue {
  readonly keys: string[]
  readonly value: Json
}

/** Finds, among the destroyed objects of one type, the few that a created one could be. */
export type FindCandidates = (knownValues: KnownValue[]) => Set<ResourceDiff>

export function indexCandidates(destroyed: ResourceDiff[]): FindCandidates {
  const all = new Set(destroyed)
  const [{ root }] = destroyed as [ResourceDiff]
  // Each attribute is indexed when it is first asked about; a name usually settles it.
  const indexOf = memoised((path: string) => {
    const keys = patternKeys(path)
    const rules = root.rules.at(keys)
    const held = destroyed.flatMap((object) =>
      valuesAt(object.root.before, keys)
        .flatMap(membersOf)
        .map((value) => ({ text: fingerprint(value, rules), object })),
    )
    const holders = [...groupBy(held, ({ text }) => text)].map(
      ([text, same]) => [text, new Set(same.map(({ object }) => object))] as const,
    )
    return { rules, holders: new Map(holders) }
  })

  return (knownValues) => {
    let fewest = all
    for (const { keys, value } of knownValues) {
      const { rules, holders } = indexOf(keys.map((key) => key.replaceAll('.', '\\.')).join('.'))
      if (defaultOf(value, rules)) continue
      const found = holders.get(fingerprint(value, rules)) ?? new Set()
      if (found.size < fewest.size) fewest = found
      if (fewest.size <= 1) break
    }
    return fewest
  }
}
