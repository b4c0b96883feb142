import type { ResourceChange } from '../input/plan.ts'
import { inDependencyOrder } from '../values/collections.ts'
import { fateOf, type Upstream } from './causes.ts'
import { classifyDiffs } from './classify-diffs.ts'
import { classifyCreateOrDelete } from './create-or-delete.ts'
import { say } from './explain/sentence.ts'
import type { Guard } from './guard.ts'
import { actionOf, type PlanContext } from './plan-context.ts'
import { classifyRename, isOnlyRenamed, type Moves } from './renames/index.ts'
import { findRenames, type Rename } from './renames/pairing.ts'
import { tiedAddresses } from './renames/ties.ts'
import { classifyReplacement } from './replacement.ts'
import { diffResource, type ResourceDiff, upstreamOf } from './resource-diff.ts'
import { bareResult } from './result.ts'
import type { Ruling } from './significance.ts'
import { classifyUpdate } from './update.ts'

/** What reads a renamed object is worked out again, from the values that the object had at its old address. */
function replayAfterRenames(resourceDiffs: ResourceDiff[], arrivals: Map<string, Rename>, context: PlanContext): void {
  const declarationOf = context.configuration.afterRenames((at) => arrivals.get(at)?.from.resource.change.before)
  for (const { resource, replays } of resourceDiffs) {
    for (const [difference, { assumed }] of replays) {
      if (!assumed.some(({ address }) => arrivals.has(address))) continue
      const replay = declarationOf(resource)?.replay(difference.path, difference.before)
      if (replay) replays.set(difference, replay)
    }
  }
}

function ruleOn(resourceDiff: ResourceDiff, { departure, arrival }: Moves, upstream: Upstream): Ruling {
  const ifItHolds = (rename: Rename | undefined): Rename | undefined =>
    rename?.premises.every((read) => fateOf(read, upstream) !== 'real') ? rename : undefined
  const moves = { departure: ifItHolds(departure), arrival: ifItHolds(arrival) }
  const movedFrom = moves.arrival?.from.resource
  if (isOnlyRenamed(resourceDiff, moves)) {
    return { result: classifyRename(resourceDiff, moves), classified: [], computed: 'renewed', movedFrom }
  }
  switch (resourceDiff.action) {
    case 'update':
      return {
        differences: resourceDiff.differences,
        ...classifyUpdate(resourceDiff, classifyDiffs(resourceDiff, upstream), upstream.context),
      }
    case 'replace':
      return { movedFrom, ...classifyReplacement(resourceDiff, classifyDiffs(resourceDiff, upstream), upstream) }
    default:
      return { result: classifyCreateOrDelete(resourceDiff, upstream.context), classified: [], computed: 'real' }
  }
}

/** What is left when a rule fails on a change. */
function unjudged(resource: ResourceChange): Ruling {
  const action = actionOf(resource)
  const result = bareResult(resource, action, {
    verdict: 'real',
    explanation: say`This change could not be judged, so it counts as real. Read it in the plan.`,
    unjudged: action === 'replace' || action === 'delete',
  })
  return { result, classified: [], computed: 'real' }
}

/** A ruling on each planned change, causes before their consequences. */
export function classifyPlanned(context: PlanContext, guard: Guard): Ruling[] {
  const all: Ruling[] = []
  const resourceDiffs: ResourceDiff[] = []
  for (const resource of context.resources.filter((one) => actionOf(one) !== 'no-op')) {
    const resourceDiff = guard(resource.address, () => diffResource(resource, context))
    if (resourceDiff) resourceDiffs.push(resourceDiff)
    else all.push(unjudged(resource))
  }

  const arrivals = guard('the search for renames', () => {
    const found = findRenames(resourceDiffs, context)
    if (found.size === 0) return found
    replayAfterRenames(resourceDiffs, found, context)
    const tied = tiedAddresses(found, resourceDiffs, context)
    return new Map(
      [...found].map(([at, one]): [string, Rename] => [at, tied.has(at) ? one : { ...one, doubt: 'unnamed' }]),
    )
  })
  const departures = new Map([...(arrivals?.values() ?? [])].map((rename) => [rename.from, rename]))
  const current = new Map(
    resourceDiffs.filter(({ resource }) => !resource.deposed).map((one) => [one.resource.address, one]),
  )
  const rulings = new Map<string, Ruling>()
  const movesOf = (one: ResourceDiff): Moves =>
    one.resource.deposed ? {} : { departure: departures.get(one), arrival: arrivals?.get(one.resource.address) }
  const waitsFor = (one: ResourceDiff): ResourceDiff[] => {
    const { departure, arrival } = movesOf(one)
    const premises = [...(departure?.premises ?? []), ...(arrival?.premises ?? [])].map(({ address }) => address)
    return [...upstreamOf(one), ...premises].map((at) => current.get(at)).filter((cause) => cause !== undefined)
  }
  for (const resourceDiff of inDependencyOrder(resourceDiffs, waitsFor)) {
    const { resource } = resourceDiff
    const moves = movesOf(resourceDiff)
    const ruling =
      guard(resource.address, () => ruleOn(resourceDiff, moves, { context, rulings })) ?? unjudged(resource)
    if (!resource.deposed) rulings.set(resource.address, ruling)
    all.push(ruling)
  }
  return all
}
