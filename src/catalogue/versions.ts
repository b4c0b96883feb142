import intersects from 'semver/ranges/intersects.js'
import subset from 'semver/ranges/subset.js'
import { memoised } from '../values/memoised.ts'
import type { Entry, Kind } from './entry.ts'

/** The kinds that can call a difference noise. */
export const EXCUSING_KINDS: ReadonlySet<Kind> = new Set<Kind>([
  'added',
  'alias',
  'blockless',
  'default',
  'discarded',
  'empty',
  'inert',
  'reference',
  'resolved',
  'rewrite',
  'set',
  'spelling',
  'synonyms',
])

type Fit = 'surely' | 'perhaps' | 'no'

const fitsByRange = memoised((range: string) =>
  memoised((version: string): Fit => {
    if (subset(version, range)) return 'surely'
    return intersects(version, range) ? 'perhaps' : 'no'
  }),
)

/** `version` is exact with a lock file, and otherwise the range that the constraints allow. */
export function versionFit(entry: Entry, version: string): Fit {
  return entry.versions === undefined ? 'surely' : fitsByRange(entry.versions)(version)
}

/** A doubt must not hide a change, nor warn of a fault that has most likely been fixed. */
export function holdsInVersion(entry: Entry, version: string): boolean {
  const needsProof = EXCUSING_KINDS.has(entry.kind) || (entry.kind === 'blind-spot' && entry.fixedIn !== undefined)
  const fit = versionFit(entry, version)
  return fit === 'surely' || (fit === 'perhaps' && !needsProof)
}
