import type { Finding, PlanReport } from '../report/schema.ts'
import { isStale } from '../report/verdicts.ts'
import { addressDigestOf, changesOf, type PlannedChange } from './changes.ts'
import type { DigestTable } from './digest-table.ts'

/** What a reviewer was shown of one stack. */
export interface ReviewedStack {
  name: string
  /** The digests of its changes. Absent if it failed to plan, or its plan was stale. */
  changes?: string[] | DigestTable
  /** A sentence on why they are absent, if it is for another cause. */
  problem?: string
  /** The digests of its noise, and of its changes with their noise. Leaving them out only makes the comparison stricter. */
  noise?: string[]
  /** By the digest of their address, where the report itself is at hand. */
  findings?: ReadonlyMap<string, Finding>
}

/** One report, or all that the comments of one pull request hold. */
export interface Review {
  /** As a sentence names it: "pull request 7". */
  title: string
  stacks: ReviewedStack[]
  /** Sentences on what could not be read, and why. */
  problems: string[]
}

/** What a review records of a plan. Accepted changes are among it, as an acceptance can end before the apply. */
export function recordedDigests(changes: readonly PlannedChange[]): string[] {
  return changes.filter(({ kind }) => kind === 'review' || kind === 'accepted').map(({ digest }) => digest)
}

/** A report that is not trusted could call any change noise or accepted, to fold it away. Those are then left out. */
export function toReviewedStack(plan: PlanReport, isTrusted = true): ReviewedStack & { changes?: string[] } {
  if (plan.status === 'failed' || isStale(plan)) return { name: plan.name }
  const changes = changesOf(plan).filter(({ kind }) => (isTrusted ? kind !== 'drift' : kind === 'review'))
  return {
    name: plan.name,
    changes: recordedDigests(changes),
    noise: isTrusted
      ? changes.flatMap(({ kind, digest, digestWithNoise = [] }) => (kind === 'noise' ? digest : digestWithNoise))
      : [],
    findings: new Map(changes.flatMap(({ digest, finding }) => (finding ? [[addressDigestOf(digest), finding]] : []))),
  }
}
