import { actionOf, isForcedByAttributes, type PlanContext } from '../classify/plan-context.ts'
import { compare } from '../diff/compare.ts'
import { isReal } from '../diff/value-change.ts'
import { providerOf } from '../eval/versions.ts'
import type { ResourceChange } from '../input/plan.ts'
import { withoutKeys } from '../values/address.ts'
import { groupBy } from '../values/collections.ts'
import { isEqual } from '../values/json.ts'
import { memoised, once } from '../values/memoised.ts'
import { keysOf, type Path, valueAt } from '../values/path.ts'
import { isSameButForEmpty, type TrackedDiff, type TrackedResource, trackResource } from './differences.ts'
import type { History, StoredDifference, StoredResource } from './format.ts'

/** A history, set against one plan. */
export interface Recall {
  context: PlanContext
  track(resource: ResourceChange): TrackedResource
  /** The exact version of the resource's provider, if the files give it. */
  versionOf(resource: ResourceChange): string | undefined
  /** Whether the history knows the resource's provider, and only in versions other than the one in use. */
  hasOtherVersion(resource: ResourceChange): boolean
  /** What the history holds of this object, whichever version of the provider it was learnt under. */
  entryOf(resource: ResourceChange): StoredResource | undefined
  /** By digest, what it holds of this object under the version in use. */
  storedFor(resource: ResourceChange): ReadonlyMap<string | undefined, StoredDifference>
  /** Whether the plan's refresh found that the value left what the state held. */
  hasMovedBack(resource: ResourceChange, difference: TrackedDiff): boolean
  /** The changes that no apply has yet seen come back, among the resources that this one depends on. */
  newChangesUpstream(resource: ResourceChange): readonly ResourceChange[]
}

/** Finds the differences within a path or around it, whichever members of a list the two pass through. */
export function differenceFinder(differences: readonly TrackedDiff[]): (path: Path) => TrackedDiff[] {
  const prefixes = (path: Path): string[] => keysOf(path).map((_, at, keys) => JSON.stringify(keys.slice(0, at + 1)))
  const exact = groupBy(differences, ({ at }) => prefixes(at.path).at(-1))
  const within = groupBy(
    differences.flatMap((difference) => prefixes(difference.at.path).map((prefix) => ({ prefix, difference }))),
    ({ prefix }) => prefix,
  )
  return (path) => {
    const above = prefixes(path)
    const inner = within.get(above.pop() ?? '') ?? []
    return [...above.flatMap((prefix) => exact.get(prefix) ?? []), ...inner.map(({ difference }) => difference)]
  }
}

export function createRecall(history: History, context: PlanContext): Recall {
  const entries = new Map(history.resources.map((entry) => [entry.address, entry]))
  const track = memoised((resource: ResourceChange) => trackResource(resource, context))

  const versionOf: Recall['versionOf'] = (resource) => {
    const isBuiltIn = /^terraform(?:\.io\/builtin\/|$)/.test(providerOf(resource))
    const version = isBuiltIn ? context.plan.engineVersion : context.configuration.providerVersion(resource)
    return version && /^\d+\.\d+\.\d\S*$/.test(version) ? version : undefined
  }

  const byProvider = once(() => groupBy(history.resources, ({ provider }) => provider))
  const versionsOf = memoised(
    (provider: string) =>
      new Set(
        byProvider()
          .get(provider)
          ?.map((one) => one.providerVersion),
      ),
  )
  const hasOtherVersion: Recall['hasOtherVersion'] = (resource) => {
    const [recorded, version] = [versionsOf(providerOf(resource)), versionOf(resource)]
    return version !== undefined && recorded.size > 0 && !recorded.has(version)
  }

  // Proof follows a move, so what was learnt at the new address is another object's.
  const entryOf: Recall['entryOf'] = ({ address, previous_address, deposed, change }) =>
    change.before && !deposed && !change.importing ? entries.get(previous_address ?? address) : undefined

  const storedFor = memoised((resource: ResourceChange) => {
    const entry = entryOf(resource)
    const holds = entry?.provider === providerOf(resource) && entry.providerVersion === versionOf(resource)
    return new Map<string | undefined, StoredDifference>(holds ? entry.differences.map((one) => [one.digest, one]) : [])
  })

  const hasMovedBack: Recall['hasMovedBack'] = ({ address }, { at }) => {
    const drift = context.drift.get(address)?.change
    if (!drift) return false
    const inState = valueAt(drift.before, at.path)
    return isEqual(inState, at.after) || !isSameButForEmpty(inState, at.before)
  }

  const isNew = (resource: ResourceChange): boolean => {
    const action = actionOf(resource)
    if (action === 'no-op' || action === 'forget' || resource.deposed) return false
    const isRepeatable = action === 'update' || (action === 'replace' && isForcedByAttributes(resource))
    if (!isRepeatable || context.isTainted(resource)) return true
    const { root, differences, computedDigest } = track(resource)
    const stored = storedFor(resource)
    if (differences.length === 0) return !stored.has(computedDigest)
    const unproven = differences.filter(({ digest }) => !stored.get(digest)?.proven)
    if (unproven.length === 0) return false
    if (action === 'replace' || unproven.some(({ digest }) => !digest)) return true
    const find = differenceFinder(unproven)
    return compare(root).some((difference) => isReal(difference) && find(difference.path).length > 0)
  }

  const blocks = once(() => groupBy(context.resources, ({ address }) => withoutKeys(address)))
  const newChangesOf = memoised((block: string) => blocks().get(block)?.filter(isNew) ?? [])
  // The state lists dependencies transitively, and without instance keys.
  const dependencies = once(
    () => new Map(context.plan.state.flatMap((one) => (one.deposed_key ? [] : [[one.address, one.depends_on]]))),
  )
  const newChangesOfAll = memoised((list: string) => (JSON.parse(list) as string[]).flatMap(newChangesOf))

  return {
    context,
    track,
    versionOf,
    hasOtherVersion,
    entryOf,
    storedFor,
    hasMovedBack,
    newChangesUpstream: ({ address }) =>
      newChangesOfAll(JSON.stringify(dependencies().get(address)?.map(withoutKeys) ?? [])),
  }
}
