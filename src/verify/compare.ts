import { decide } from '../report/decide.ts'
import type { Finding, PlanReport } from '../report/schema.ts'
import { sha256 } from '../values/digest.ts'
import { codeSpan } from '../values/words.ts'
import { addressDigestOf, changesOf, type PlannedChange, type Uncompared } from './changes.ts'
import { fromTable } from './digest-table.ts'
import { type Review, type ReviewedStack, recordedDigests } from './review.ts'

const CODE_DIGITS = 16
const MOST_NAMED = 5

/** A change in the plan that no review holds. */
export interface UnreviewedChange {
  stack: string
  address: string
  action: string
  /** `different` if a review has another change at this address; `not-compared` if none could be read for its stack. */
  difference: 'new' | 'different' | 'not-compared'
  finding?: Finding
  /** What was reviewed in its place, if the reviewed report is at hand. */
  reviewed?: Finding
}

export interface Verification {
  conclusion: 'pass' | 'fail'
  /** What kept the plans themselves from being checked. Nothing passes these. */
  errors: string[]
  unreviewed: UnreviewedChange[]
  /** Why a review could not be compared with. */
  causes: string[]
  /** Given as `approve`, it passes exactly these unreviewed changes. */
  approvalCode?: string
  /** Whether it passes only because that code was given. */
  approved: boolean
  counts: {
    /** Changes that need review, and had it. */
    verified: number
    /** Reviewed changes that the plan no longer makes. */
    noLongerNeeded: number
    /** Changes that no review holds, and that the config file accepts. */
    accepted: number
    /** Drift that the plan leaves in place. */
    ignoredDrift: number
  }
  /** Within the verified changes. */
  uncompared: Uncompared
}

/** One reviewed stack, ready to be asked. */
interface Reviewed {
  changes: string[]
  shown: Set<string>
  addresses: Set<string>
  findings: ReviewedStack['findings']
}

/** A merged report numbers the stacks that share a name, so any of those may be the one. */
function candidatesFor(name: string, { stacks }: Review, names: ReadonlySet<string>): ReviewedStack[] {
  return stacks.filter(
    (one) => one.name === name || (!names.has(one.name) && one.name.replace(/ \(\d+\)$/, '') === name),
  )
}

function open({ changes = [], noise = [], findings }: ReviewedStack, like: string[]): Reviewed | undefined {
  const digests = Array.isArray(changes) ? changes : fromTable(changes, like)
  if (!digests) return undefined
  const shown = [...digests, ...noise]
  return { changes: digests, shown: new Set(shown), addresses: new Set(shown.map(addressDigestOf)), findings }
}

function lacksStack(name: string, { title, stacks }: Review): string {
  const names = [...new Set(stacks.map((stack) => stack.name))]
  const listed = [...names.slice(0, MOST_NAMED).map(codeSpan), ...(names.length > MOST_NAMED ? ['…'] : [])].join(', ')
  return `No stack in ${title} is named ${codeSpan(name)}: it has ${listed}. If it is one of these, give both plans the same \`name\`.`
}

/** What one review holds of a stack. If it has several of that name, a change must be in each. */
function readStack(
  name: string,
  like: string[],
  review: Review,
  names: ReadonlySet<string>,
): { candidates: Reviewed[]; cause?: string } {
  const stacks = candidatesFor(name, review, names)
  const where = `${codeSpan(name)} in ${review.title}`
  if (stacks.length === 0) return { candidates: [], cause: review.stacks[0] && lacksStack(name, review) }
  const unusable = stacks.find(({ changes }) => !changes)
  if (unusable) return { candidates: [], cause: unusable.problem ?? `The plan of ${where} failed or was stale.` }
  const candidates = stacks.flatMap((stack) => open(stack, like) ?? [])
  if (candidates.length < stacks.length) {
    const cause = `The plan differs from that of ${where} in more changes than a comment of that size can tell apart.`
    return { candidates: [], cause }
  }
  const cause = `Several stacks are named ${where}, so a change must be in each. Give each its own \`name\`.`
  return { candidates, cause: stacks.length > 1 ? cause : undefined }
}

/** The config file accepts a change to real values, and not to mocks. */
function changesToVerify(plan: PlanReport): PlannedChange[] {
  return changesOf(plan).map((one) => (plan.holdsMocks && one.kind === 'accepted' ? { ...one, kind: 'review' } : one))
}

function describeMocks({ name }: PlanReport): string {
  return `The plan of ${codeSpan(name)} was made with \`mock_outputs\`, and applying it would write them. Apply its dependencies first, and plan again.`
}

function holds({ shown }: Reviewed, { digest, digestWithNoise = digest }: PlannedChange): boolean {
  return shown.has(digest) || shown.has(digestWithNoise)
}

interface StackComparison {
  verified: PlannedChange[]
  unreviewed: (UnreviewedChange & { digest: string })[]
  causes: string[]
  counts: Verification['counts']
}

function compareStack(plan: PlanReport, reviews: readonly Review[], names: ReadonlySet<string>): StackComparison {
  const changes = changesToVerify(plan)
  const recorded = recordedDigests(changes)
  const read = plan.holdsMocks
    ? [{ candidates: [], cause: describeMocks(plan) }]
    : reviews.map((review) => readStack(plan.name, recorded, review, names))
  const all = read.flatMap(({ candidates }) => candidates)
  const isReviewed = (change: PlannedChange): boolean =>
    read.some(({ candidates }) => candidates.length > 0 && candidates.every((one) => holds(one, change)))
  const ofKind = (wanted: PlannedChange['kind']): PlannedChange[] => changes.filter(({ kind }) => kind === wanted)

  const verified = [...ofKind('review'), ...ofKind('accepted')].filter(isReviewed)
  const unreviewed = ofKind('review')
    .filter((change) => !isReviewed(change))
    .map(({ address, action, finding, digest }): StackComparison['unreviewed'][number] => {
      const earlier = all.find(({ addresses }) => addresses.has(addressDigestOf(digest)))
      const difference = earlier ? 'different' : all.length > 0 ? 'new' : 'not-compared'
      const reviewed = earlier?.findings?.get(addressDigestOf(digest))
      return { stack: plan.name, address, action, difference, finding, reviewed, digest }
    })
  const planned = new Set(recorded.map(addressDigestOf))
  const gone = all.flatMap((one) => one.changes.map(addressDigestOf)).filter((address) => !planned.has(address))
  return {
    verified,
    unreviewed,
    causes: unreviewed.length > 0 ? read.flatMap(({ cause }) => cause ?? []) : [],
    counts: {
      verified: verified.length,
      noLongerNeeded: new Set(gone).size,
      accepted: ofKind('accepted').filter((change) => !isReviewed(change)).length,
      ignoredDrift: ofKind('drift').length,
    },
  }
}

function total<Key extends string>(
  zero: Record<Key, number>,
  all: readonly Record<Key, number>[],
): Record<Key, number> {
  const keys = Object.keys(zero) as Key[]
  const sums = keys.map((key) => [key, all.reduce((sum, counts) => sum + counts[key], 0)])
  return Object.fromEntries(sums) as Record<Key, number>
}

/** Whether any of the plans has a change that must have been reviewed. */
export function needsVerifying(plans: readonly PlanReport[]): boolean {
  return plans.some((plan) => changesToVerify(plan).some(({ kind }) => kind === 'review'))
}

interface CompareOptions {
  /** A change passes if any of them holds it. */
  reviews: readonly Review[]
  /** What fails the run apart from its plans. */
  errors?: readonly string[]
  /** Approval codes, apart by anything else. */
  approve?: string
}

/** Passes the plans if each of their changes that needs review was reviewed, in the stack of the same name. */
export function compareWithReviews(
  plans: PlanReport[],
  { reviews, errors = [], approve = '' }: CompareOptions,
): Verification {
  const failures = [...errors, ...decide(plans, { failOn: [] }).reasons]
  const names = new Set(plans.map(({ name }) => name))
  const stacks = failures.length > 0 ? [] : plans.map((plan) => compareStack(plan, reviews, names))
  const unreviewed = stacks.flatMap((stack) => stack.unreviewed)
  const isMatch = unreviewed.length === 0
  const code = sha256(JSON.stringify(unreviewed.map(({ stack, digest }) => [stack, digest]).sort()), CODE_DIGITS)
  const approved = !isMatch && approve.toLowerCase().split(/\W+/).includes(code)
  const causes = [...reviews.flatMap(({ problems }) => problems), ...stacks.flatMap((stack) => stack.causes)]
  return {
    conclusion: failures.length === 0 && (isMatch || approved) ? 'pass' : 'fail',
    errors: failures,
    unreviewed: unreviewed.map(({ digest: _, ...change }) => change),
    causes: isMatch ? [] : [...new Set(causes)],
    ...(!isMatch && { approvalCode: code }),
    approved,
    counts: total(
      { verified: 0, noLongerNeeded: 0, accepted: 0, ignoredDrift: 0 },
      stacks.map(({ counts }) => counts),
    ),
    uncompared: total(
      { masked: 0, unknown: 0, withoutValues: 0 },
      stacks.flatMap(({ verified }) => verified.map(({ uncompared }) => uncompared)),
    ),
  }
}
