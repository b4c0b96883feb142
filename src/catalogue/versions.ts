import coerce from 'semver/functions/coerce.js'
import intersects from 'semver/ranges/intersects.js'
import subset from 'semver/ranges/subset.js'
import { memoised } from '../values/memoised.ts'
import type { Entry } from './entry.ts'
import { KINDS } from './kinds/index.ts'

type Fit = 'surely' | 'perhaps' | 'no'

const fitsByRange = memoised((range: string) =>
  memoised((version: string): Fit => {
    if (subset(version, range)) return 'surely'
    return intersects(version, range) ? 'perhaps' : 'no'
  }),
)

/** A user's `fixedIn` is free text. One that names no release, such as "unreleased", ends nothing yet. */
const rangeBefore = memoised((fixedIn: string) => {
  const release = coerce(fixedIn)
  return release ? `<${release.version}` : undefined
})

/** `version` is exact with a lock file, and otherwise the range that the constraints allow. */
export function versionFit({ kind, versions, fixedIn }: Entry, version: string): Fit {
  if (versions === undefined && fixedIn === undefined) return 'surely'
  const unfixed = fixedIn === undefined || !KINDS[kind].endsWhenFixed ? undefined : rangeBefore(fixedIn)
  const fits = [versions, unfixed].map((range) => (range === undefined ? 'surely' : fitsByRange(range)(version)))
  return fits.includes('no') ? 'no' : fits.includes('perhaps') ? 'perhaps' : 'surely'
}

/** A doubt must not hide a change, nor warn of a fault that has most likely been fixed. */
export function holdsInVersion(entry: Entry, version: string): boolean {
  const fit = versionFit(entry, version)
  if (fit !== 'perhaps') return fit === 'surely'
  const { needsKnownVersion } = KINDS[entry.kind]
  return needsKnownVersion === 'if-fixed' ? entry.fixedIn === undefined : !needsKnownVersion
}
