import { actionOf, contextOf } from '../classify/plan-context.ts'
import type { Config } from '../config/model.ts'
import type { ApplyLog } from '../input/log/apply-log.ts'
import type { Plan, ResourceChange } from '../input/plan.ts'
import type { Stack } from '../input/stack.ts'
import { type ReportMasks, reportMasksOf } from '../secrets/storable.ts'
import { digestOfJson } from '../values/digest.ts'
import { counted } from '../values/words.ts'
import type { TrackedDiff, TrackedResource } from './differences.ts'
import { HISTORY_VERSION, type History, MOST_APPLIES } from './format.ts'
import { learn } from './learn.ts'
import { type AppliedChange, type ApplyFileNames, checkReplan, matchOperations } from './operations.ts'
import type { ApplyOutcome, ResourceOutcome } from './outcome.ts'
import { createRecall, type Recall } from './recall.ts'

export interface Apply {
  /** With the plan that was applied. */
  stack: Stack & { plan: Plan }
  log: ApplyLog
  replan?: Plan
  names: ApplyFileNames
}

function recallOf(history: History, stack: Stack & { plan: Plan }, config: Config): Recall {
  return createRecall(history, contextOf(stack, config))
}

function isShown(masks: ReportMasks, tracked: TrackedResource, difference: TrackedDiff | undefined): boolean {
  const { resource, identity, computed } = tracked
  const oldValues = [...(identity ? [identity] : []), ...(difference ? [] : computed)]
  const parts = [
    ...oldValues.map(({ path, before }) => ({ path, before, after: undefined })),
    ...(difference?.parts ?? []),
  ]
  return masks.address(resource.address) === resource.address && parts.every((part) => masks.shows(tracked, part))
}

/** Made of times and masked addresses alone: a digest of the files would be one of their secrets. */
function idOf({ stack, log }: Apply, changes: AppliedChange[], masked: (address: string) => string): string {
  const operations = changes.map(({ resource, result, seconds = 0 }) => [masked(resource.address), result, seconds])
  return digestOfJson([stack.plan.timestamp ?? null, log.endedAt ?? null, operations])
}

/** Without drift, a value that something puts back looks like one that the service respells. */
const lacksDrift = ({ engineVersion = '' }: Plan): boolean => /^0\.(?:1[0-4]\.|15\.[0-3]\b)/.test(engineVersion)

function whyNotCounted({ applies }: History, id: string, { timestamp = '' }: Plan): string | undefined {
  if (applies.some((apply) => apply.id === id)) return 'This apply was recorded before, and counts once.'
  const isOlder = Date.parse(timestamp) < Date.parse(applies.at(-1)?.plannedAt ?? '')
  return isOlder ? 'The history holds a later apply than this one, so it was left as it is.' : undefined
}

/** From the history so far and one apply, to the next history and what the apply did. No I/O. */
export function recordApply(
  previous: History,
  apply: Apply,
  config: Config,
): { history: History; outcome: ApplyOutcome } {
  const { stack, log, replan, names } = apply
  const { plan } = stack
  const changes = matchOperations(plan, log, names)
  if (replan) checkReplan({ plan, replan, log }, changes, names)

  const bare = { name: stack.name, source: stack.source, lockedVersions: stack.lockedVersions }
  const appliedMasks = reportMasksOf({ ...bare, plan }, config)
  // As a baseline, the applied plan adds the secrets that only it holds.
  const masks = replan ? reportMasksOf({ ...bare, plan: replan, baseline: plan }, config) : appliedMasks
  const isTooOld = replan !== undefined && lacksDrift(replan)
  const next = isTooOld ? undefined : replan && recallOf(previous, { ...bare, plan: replan }, config)
  const isWritten = ({ resource, result }: AppliedChange): boolean => result === 'applied' && !resource.deposed
  const { resources, sightings } = learn({
    previous: previous.resources,
    applied: recallOf(previous, { ...bare, plan }, config),
    completed: new Set(changes.filter(isWritten).map(({ resource }) => resource.address)),
    touched: new Set(changes.flatMap(({ resource, result }) => (result === 'not-started' ? [] : resource.address))),
    replan: next,
    mayStore: (tracked, difference) => isShown(masks, tracked, difference),
  })

  const maskedAddress = (address: string): string => {
    const masked = appliedMasks.address(address)
    return masked === address ? masks.address(address) : masked
  }
  const id = idOf(apply, changes, maskedAddress)
  const notCounted = whyNotCounted(previous, id, plan)
  const outcomeOf = (change: AppliedChange): ResourceOutcome => {
    const { resource, result, seconds } = change
    const found = (isWritten(change) && sightings.get(resource.address)) || []
    const again = isWritten(change) ? next?.context.changes.get(resource.address) : undefined
    const paths = found.filter(({ isStorable }) => isStorable).map(({ path }) => path)
    const applies = found.reduce((most, { count }) => Math.max(most, notCounted ? count - 1 : count), 1)
    return {
      address: maskedAddress(resource.address),
      ...(resource.deposed && { deposed: resource.deposed }),
      action: actionOf(resource),
      result,
      ...(seconds !== undefined && { seconds }),
      ...(found.length > 0 && { cameBack: { paths, applies } }),
      ...(found.length === 0 && again && actionOf(again) !== 'no-op' && { plannedAgain: true }),
      ...(replan && isWritten(change) && resource.change.after && !again ? { notReplanned: true } : {}),
    }
  }
  const outcomes = changes.map(outcomeOf)

  const masked = [...sightings.values()].flat().filter(({ isStorable }) => !isStorable).length
  const lacksVersion = [...sightings].some(
    ([address, found]) => found.length > 0 && !next?.versionOf(next.context.changes.get(address) as ResourceChange),
  )
  const warnings = [
    notCounted,
    !replan && 'Nothing was learnt, because no plan made after the apply was given (`replan`).',
    isTooOld && 'Nothing was learnt, because plans before Terraform 0.15.4 do not show drift.',
    replan?.errored && 'The plan after the apply failed, so it may lack differences that came back.',
    lacksVersion &&
      'Nothing was learnt of providers whose version is not known. Give the folder that holds `.terraform.lock.hcl` as `source`.',
    masked > 0 && `The history leaves out ${counted(masked, 'difference')} whose values the report would not show.`,
  ].filter((warning) => typeof warning === 'string')

  const applies = replan
    ? [...previous.applies, { id, ...(plan.timestamp && { plannedAt: plan.timestamp }) }]
    : previous.applies
  const isComplete = log.isComplete && !outcomes.some(({ result }) => result === 'failed' || result === 'destroyed')
  return {
    history: notCounted
      ? previous
      : {
          version: HISTORY_VERSION,
          applies: applies.slice(-MOST_APPLIES),
          // A key can become secret after it was stored, or arrive by a move.
          resources: resources.filter(({ address }) => maskedAddress(address) === address),
        },
    outcome: {
      name: stack.name,
      status: isComplete ? 'complete' : 'failed',
      errorCount: isComplete ? 0 : log.errorCount,
      resources: outcomes,
      replanned: replan !== undefined,
      warnings,
    },
  }
}
