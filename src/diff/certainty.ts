import type { Entry, EntryOf } from '../catalogue/entry.ts'
import { versionFit } from '../catalogue/versions.ts'
import type { Reading } from './reading.ts'

/** An entry that also protects or warns applies where the provider's version is in doubt, but hides nothing there. */
export function isCertain(entry: Entry | undefined, { subject }: Reading): boolean {
  return entry !== undefined && versionFit(entry, subject.providerVersion) === 'surely'
}

/** The entry by which this field may be left out, as it repeats others. */
export function certainMirror(reading: Reading): EntryOf<'mirror'> | undefined {
  const entry = reading.covering('mirror')
  return isCertain(entry, reading) ? entry : undefined
}
