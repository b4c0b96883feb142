import type { Entry } from '../catalogue/entry.ts'
import { KINDS } from '../catalogue/kinds/index.ts'
import { holdsInVersion, versionFit } from '../catalogue/versions.ts'
import { overlaps } from '../values/path.ts'
import { AttributeRules } from './attribute-rules.ts'
import { compare } from './compare.ts'
import { applies, holds } from './conditions.ts'
import { type AttributeDiff, fieldOf, isReal, type ValueChange } from './value-change.ts'

/** An entry that is about a real difference, and why it does not make it noise. */
export type UnappliedEntry = { readonly entry: Entry } & (
  | { readonly why: 'other-version' | 'unknown-version'; readonly version: string }
  | { readonly why: 'condition'; readonly path: string }
  /** It applies, and the values differ all the same. */
  | { readonly why: 'values' }
)

function wouldMatch(entry: Entry, { path }: AttributeDiff, root: ValueChange): boolean {
  const rules = AttributeRules.of({ ...root.rules.subject, assumed: entry })
  const differences = compare(fieldOf({ ...root, rules }, String(path[0])))
  return !differences.some((other) => isReal(other) && overlaps(other.path, path))
}

function obstacleTo(entry: Entry, { subject, parent }: AttributeRules): UnappliedEntry {
  const version = subject.providerVersion
  if (!holdsInVersion(entry, version))
    return { entry, why: versionFit(entry, version) === 'no' ? 'other-version' : 'unknown-version', version }
  const unmet = entry.when?.find((condition) => !holds(condition, subject, parent))
  return { entry, why: 'condition', path: unmet?.path ?? '' }
}

/** The entries that would make a real difference noise but for a version or a condition, and those that name it in vain. */
export function unappliedEntries(difference: AttributeDiff, root: ValueChange): UnappliedEntry[] {
  const found = new Map<Entry, UnappliedEntry>()
  for (let rules: AttributeRules | undefined = difference.rules; rules; rules = rules.above) {
    for (const { entry, broad } of rules.matches) {
      if (!KINDS[entry.kind].makesNoise || found.has(entry)) continue
      if (!applies(entry, rules.subject, rules.parent)) {
        if (wouldMatch(entry, difference, root)) found.set(entry, obstacleTo(entry, rules))
      } else if (!broad && rules === difference.rules) found.set(entry, { entry, why: 'values' })
    }
  }
  return [...found.values()]
}
