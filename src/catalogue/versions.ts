import coerce from 'semver/functions/coerce.js'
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

/** The kinds that keep a secret or a change safe. A fix in the provider does not end them. */
const PROTECTING_KINDS: ReadonlySet<Kind> = new Set<Kind>([
  'guard',
  'holds-data',
  'mirror',
  'ordered',
  'presence',
  'secret',
  'verbatim',
])

/** The kinds that explain or warn. Every kind in neither list needs the version to be known. */
const WARNING_KINDS: ReadonlySet<Kind> = new Set<Kind>([
  'apply-risk',
  'crash',
  'import-id',
  'invented',
  'lost',
  'restless',
  'successor',
  'suppressed',
])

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
  const unfixed = fixedIn === undefined || PROTECTING_KINDS.has(kind) ? undefined : rangeBefore(fixedIn)
  const fits = [versions, unfixed].map((range) => (range === undefined ? 'surely' : fitsByRange(range)(version)))
  return fits.includes('no') ? 'no' : fits.includes('perhaps') ? 'perhaps' : 'surely'
}

/** A doubt must not hide a change, nor warn of a fault that has most likely been fixed. */
export function holdsInVersion(entry: Entry, version: string): boolean {
  const fit = versionFit(entry, version)
  if (fit !== 'perhaps') return fit === 'surely'
  if (entry.kind === 'blind-spot') return entry.fixedIn === undefined
  return PROTECTING_KINDS.has(entry.kind) || WARNING_KINDS.has(entry.kind)
}
