import { decide } from '../report/decide.ts'
import type { FailOn, PlanReport, Report } from '../report/schema.ts'
import { sha256 } from '../values/digest.ts'
import { codeSpan, counted } from '../values/words.ts'
import { ADDRESS_DIGITS, CONTENT_DIGITS, changesOf, type PlannedChange } from '../verify/changes.ts'
import type { CollectedReports } from './collect.ts'
import { findLabelling, wasAddedToHead } from './github/accept-label.ts'
import { findMarkedComments, isAsWritten } from './github/comment.ts'
import { type Coverage, type EarlierCoverage, labelCoverage, outside, toDigestSet } from './github/coverage.ts'
import { digestOf } from './github/digest.ts'
import { MARKER_START, readMarker } from './github/marker.ts'
import { hasLabel, type Pull, readPull } from './github/pull.ts'
import { readCoverages } from './github/status.ts'
import { identityOf } from './identity.ts'
import type { Job } from './job.ts'
import { orWarn } from './problems.ts'

const MOST_NAMED = 3
const LONGEST_NAMED = 200

/** The address of each change that fails `fail-on`, by a digest of the change and its stack. */
function blockingChanges(plans: readonly PlanReport[], failOn: readonly FailOn[]): Map<string, string> {
  const blocking = new Map<string, string>()
  for (const plan of plans) {
    const bare: PlanReport = { ...plan, status: 'ok', warnings: [], findings: [], invocations: [], deferred: [] }
    const fails = (part: Partial<PlanReport>): boolean =>
      decide([{ ...bare, ...part }], { failOn }).conclusion === 'fail'
    const others = { invoke: fails({ invocations: plan.invocations }), defer: fails({ deferred: plan.deferred }) }
    const blocks = ({ finding, action, kind }: PlannedChange): boolean =>
      finding
        ? fails({ findings: [finding] })
        : kind === 'review' && (action === 'invoke' || action === 'defer') && others[action]
    for (const { digest, address } of changesOf(plan).filter(blocks)) {
      blocking.set(sha256(digest + plan.name, ADDRESS_DIGITS + CONTENT_DIGITS), address)
    }
  }
  return blocking
}

const stacksOf = ({ inputs }: Job, plans: readonly PlanReport[]): string =>
  digestOf([identityOf(inputs).id, plans.map(({ name }) => name).sort()], 8)

/** The record of a run after which the label covers nothing, until another run shows what blocks. */
export function noCoverage(job: Job, plans: readonly PlanReport[]): Coverage {
  return { stacks: stacksOf(job, plans), blocked: [] }
}

/** Comments hold the fuller record. Statuses stand in where there is none, or someone else edited it. */
async function readEarlier({ inputs, github, use }: Job, pull: Pull, stacks: string): Promise<EarlierCoverage> {
  const earlier: EarlierCoverage = { own: [], others: [] }
  const isOwn = (coverage: Coverage, ofUse?: string): boolean => ofUse === use || coverage.stacks === stacks
  let isEdited = false
  for (const comment of inputs.comment === 'never' ? [] : await findMarkedComments(github, pull.number, MARKER_START)) {
    const { coverage, current, result } = readMarker(comment.body) ?? {}
    if (!coverage || current?.commit !== pull.head.sha) continue
    if (!isOwn(coverage, result?.use)) earlier.others.push(coverage)
    else if (await isAsWritten(github, comment)) earlier.own.push(coverage)
    else isEdited = true
  }
  if (earlier.own.length > 0) return earlier
  for (const one of inputs.status ? await readCoverages(github, pull.head.sha) : []) {
    earlier[isOwn(one.coverage, one.use) ? 'own' : 'others'].push(one.coverage)
  }
  return isEdited && earlier.own.length === 0 ? { ...earlier, own: [{ stacks, blocked: [] }] } : earlier
}

interface FoundLabel {
  pull: Pull
  time?: string
  actor?: string
  label: NonNullable<Coverage['label']>
}

/** Labels come from the API, since a re-run replays an old event. */
async function findLabel(
  job: Job,
  pullNumber: number,
  stacks: string,
  digests: string[],
): Promise<FoundLabel | 'absent'> {
  const { inputs, event, github, target } = job
  const pull = target.pull ?? (await readPull(github, pullNumber))
  if (!hasLabel(pull, inputs['accept-label'])) return 'absent'
  const { id, time, actor } = await findLabelling(github, event, pull, inputs['accept-label'])
  return { pull, time, actor, label: labelCoverage(id, digests, await readEarlier(job, pull, stacks)) }
}

async function isOnHead({ inputs, event, github, target }: Job, { pull, time }: FoundLabel): Promise<boolean> {
  if (!target.isQueued && pull.head.sha !== target.sha) return false
  return wasAddedToHead(github, event, pull, inputs['accept-label'], time)
}

function describeUncovered(label: string, addresses: readonly string[]): string {
  const named = addresses.filter(({ length }) => length <= LONGEST_NAMED).slice(0, MOST_NAMED)
  const shown = [...named.map(codeSpan), ...(named.length < addresses.length ? ['…'] : [])].join(', ')
  const count = counted(addresses.length, 'finding')
  return `${label} covers only what blocked when it was added, and not ${count} of this run (${shown}). To accept this plan, remove it and add it again.`
}

/** Passes or fails the run, and gives the record for the next. GitHub is asked about the label only if the run fails. */
export async function gate(
  job: Job,
  { plans, errors, notes }: CollectedReports,
): Promise<{ report: Report; coverage: Coverage }> {
  const { 'fail-on': failOn, 'accept-label': name, publish } = job.inputs
  const { pullNumber } = job.target
  const report = decide(plans, { failOn, errors, notes })
  const nothing = noCoverage(job, plans)
  if (!publish || !pullNumber || report.conclusion === 'pass') return { report, coverage: nothing }

  const blocking = blockingChanges(plans, failOn)
  const digests = [...blocking.keys()]
  const theLabel = `The label ${codeSpan(name)}`
  const found = await orWarn(findLabel(job, pullNumber, nothing.stacks, digests), `${theLabel} is not counted.`)
  // The label may be there, and the next run must not take these findings for older than it.
  if (!found) return { report, coverage: nothing }
  const coverage = { ...nothing, blocked: toDigestSet(digests) }
  if (found === 'absent') return { report, coverage }

  const withLabel = (decided: Report, ...more: string[]): { report: Report; coverage: Coverage } => ({
    report: { ...decided, notes: [...notes, ...more] },
    coverage: { ...coverage, label: found.label },
  })
  const accepted = decide(plans, { failOn, errors, notes, acceptedByLabel: name })
  if (accepted.conclusion === 'fail') return withLabel(report)
  const counts = await orWarn(isOnHead(job, found), `${theLabel} is not counted.`)
  if (counts === undefined) return withLabel(report)
  if (!counts)
    return withLabel(report, `${theLabel} was added to another commit. To accept this one, remove it and add it again.`)
  const uncovered = outside(found.label.covers, digests).flatMap((digest) => blocking.get(digest) ?? [])
  if (uncovered.length > 0) return withLabel(report, describeUncovered(theLabel, uncovered))
  return withLabel({ ...accepted, ...(found.actor && { labelAddedBy: found.actor }) })
}
