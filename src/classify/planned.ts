import type { Recall } from '../history/recall.ts'
import type { ResourceChange } from '../input/plan.ts'
import { inDependencyOrder } from '../values/collections.ts'
import { fateOf, type Upstream } from './causes.ts'
import { classifyDiffs } from './classify-diffs.ts'
import { classifyCreateOrDelete } from './create-or-delete.ts'
import type { Guard } from './guard.ts'
import { classifyWithHistory } from './history/index.ts'
import type { ResourceResult } from './model.ts'
import { actionOf, type PlanContext } from './plan-context.ts'
import { classifyRename, isOnlyRenamed, type Moves } from './renames/index.ts'
import { findRenamesAndModules } from './renames/modules.ts'
import { withNamesakes } from './renames/namesakes.ts'
import type { Rename } from './renames/pairing.ts'
import { tiedAddresses } from './renames/ties.ts'
import { classifyReplacement } from './replacement.ts'
import { type PlanDiff, type ResourceDiff, upstreamOf } from './resource-diff.ts'
import { bareResult } from './result.ts'
import { classifyUpdate } from './update.ts'

/** What reads a renamed object is worked out again, from the values that the object had at its old address. */
function replayAfterRenames(
  diffs: readonly ResourceDiff[],
  arrivals: ReadonlyMap<string, Rename>,
  context: PlanContext,
): ResourceDiff[] {
  const declarationOf = context.configuration.afterRenames((at) => arrivals.get(at)?.from.resource.change.before)
  return diffs.map((diff) => {
    if (diff.replays.size === 0) return diff
    const replays = Array.from(diff.replays, ([difference, replay]) => {
      const readsRenamed = replay.assumed.some(({ address }) => arrivals.has(address))
      const again = readsRenamed ? declarationOf(diff.resource)?.replay(difference.path, difference.before) : undefined
      return [difference, again ?? replay] as const
    })
    return { ...diff, replays: new Map(replays) }
  })
}

/** The renames, by the address at which each object is created, and the diffs as they are in the light of them. */
function withRenames(
  original: readonly ResourceDiff[],
  context: PlanContext,
): { diffs: readonly ResourceDiff[]; arrivals: ReadonlyMap<string, Rename> } {
  const found = findRenamesAndModules(original, context)
  if (found.size === 0) return { diffs: original, arrivals: found }
  const diffs = replayAfterRenames(original, found, context)
  const tied = tiedAddresses(found, diffs, context)
  const arrivals = [...found].map(([at, one]): [string, Rename] => [
    at,
    tied.has(at) ? one : { ...one, doubt: 'unnamed' },
  ])
  return { diffs, arrivals: new Map(arrivals) }
}

function classifyChange(
  diff: ResourceDiff,
  { departure, arrival }: Moves,
  upstream: Upstream,
  recall?: Recall,
): ResourceResult {
  const ifItHolds = (rename: Rename | undefined): Rename | undefined =>
    rename?.premises.every((read) => fateOf(read, upstream) !== 'real') ? rename : undefined
  const moves = { departure: ifItHolds(departure), arrival: ifItHolds(arrival) }
  if (isOnlyRenamed(diff, moves)) return classifyRename(diff, moves, upstream.context)
  switch (diff.action) {
    case 'update':
      return classifyWithHistory(diff, classifyDiffs(diff, upstream), recall, (attributes) =>
        classifyUpdate(diff, attributes, upstream.context),
      )
    case 'replace':
      return classifyWithHistory(diff, classifyDiffs(diff, upstream), recall, (attributes) =>
        classifyReplacement(diff, attributes, upstream, moves.arrival?.from.resource),
      )
    default:
      return classifyCreateOrDelete(diff, upstream.context)
  }
}

/** What is left when a rule fails on a change. */
function unclassified(resource: ResourceChange): ResourceResult {
  const action = actionOf(resource)
  const unjudged = action === 'replace' || action === 'delete'
  return bareResult(resource, action, { verdict: 'real', reason: { kind: 'rule-failed' }, unjudged })
}

/** A result for each planned change, causes before their consequences. */
export function classifyPlanned(
  { resources, failed }: PlanDiff,
  context: PlanContext,
  guard: Guard,
  recall?: Recall,
): ResourceResult[] {
  const { diffs = resources, arrivals } = guard('renames', () => withRenames(resources, context)) ?? {}
  const departures = new Map([...(arrivals?.values() ?? [])].map((rename) => [rename.from.resource, rename]))
  const current = new Map(diffs.filter(({ resource }) => !resource.deposed).map((one) => [one.resource.address, one]))
  const movesOf = ({ resource }: ResourceDiff): Moves =>
    resource.deposed ? {} : { departure: departures.get(resource), arrival: arrivals?.get(resource.address) }
  const waitsFor = (one: ResourceDiff): ResourceDiff[] => {
    const { departure, arrival } = movesOf(one)
    const premises = [...(departure?.premises ?? []), ...(arrival?.premises ?? [])].map(({ address }) => address)
    return [...upstreamOf(one), ...premises].map((at) => current.get(at)).filter((cause) => cause !== undefined)
  }
  const results = new Map<string, ResourceResult>()
  const classified = inDependencyOrder(diffs, waitsFor).map((diff) => {
    const { resource } = diff
    const result =
      guard('change', () => classifyChange(diff, movesOf(diff), { context, results }, recall), resource.address) ??
      unclassified(resource)
    if (!resource.deposed) results.set(resource.address, result)
    return result
  })
  const told = guard('renames', () => withNamesakes(classified, diffs, context)) ?? classified
  return [...failed.map(unclassified), ...told]
}
