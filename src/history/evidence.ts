import type { ResourceChange } from '../input/plan.ts'
import { type Likeness, likenessOf } from './alike.ts'
import type { TrackedDiff } from './differences.ts'
import type { StoredDifference } from './format.ts'
import type { Recall } from './recall.ts'

/** A difference of this plan that came back after an apply. */
export interface DiffEvidence {
  readonly stored: StoredDifference
  /** Undefined if its two values are not alike. */
  readonly likeness: Likeness | undefined
}

/** What a history holds of one planned change. */
export interface ChangeEvidence {
  readonly byDifference: ReadonlyMap<TrackedDiff, DiffEvidence>
  /** Of an update that shows only values which the provider computes. */
  readonly computed: StoredDifference | undefined
  /** Some of it came back, but under a version of the provider that is not known to be this one. */
  readonly isOfOtherVersion: boolean
}

/** Undefined if the history holds nothing of this object. */
export function evidenceFor(resource: ResourceChange, recall: Recall): ChangeEvidence | undefined {
  const entry = recall.entryOf(resource)
  if (!entry) return undefined
  const { differences, computedDigest } = recall.track(resource)
  const known = recall.storedFor(resource)
  const byDifference = new Map<TrackedDiff, DiffEvidence>()
  for (const difference of differences) {
    const stored = known.get(difference.digest)
    // It was never reverted and now it is, so a write that the history did not see took effect.
    if (!stored || (!stored.reverted && recall.hasMovedBack(resource, difference))) continue
    const { at, after } = difference
    const name = at.path.findLast((step) => typeof step === 'string')
    byDifference.set(difference, { stored, likeness: likenessOf(at.before, after, name) })
  }
  const digests = new Set([computedDigest, ...differences.map(({ digest }) => digest)])
  return {
    byDifference,
    computed: known.get(computedDigest),
    isOfOtherVersion: known.size === 0 && entry.differences.some(({ digest }) => digests.has(digest)),
  }
}
