import type { Entry, EntryOf } from '../catalogue/entry.ts'
import { versionFit } from '../catalogue/versions.ts'
import type { AttributeRules } from './attribute-rules.ts'

/** An entry that also protects or warns applies where the provider's version is in doubt, but hides nothing there. */
export function isCertain(entry: Entry | undefined, { subject }: AttributeRules): boolean {
  return entry !== undefined && versionFit(entry, subject.providerVersion) === 'surely'
}

/** The entry by which this field may be left out, as it repeats others. */
export function certainMirror(rules: AttributeRules): EntryOf<'mirror'> | undefined {
  const entry = rules.covering('mirror')
  return isCertain(entry, rules) ? entry : undefined
}
