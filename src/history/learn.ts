import { providerOf } from '../eval/versions.ts'
import type { ResourceChange } from '../input/plan.ts'
import { childOf, isEmpty, isEqual, type Json } from '../values/json.ts'
import { formatPath, hasMark, maskAt, type Path, valueAt } from '../values/path.ts'
import { isSameButForEmpty, type TrackedDiff, type TrackedResource } from './differences.ts'
import { LONGEST_NAME, MOST_DIFFERENCES, type StoredDifference, type StoredResource } from './format.ts'
import type { Recall } from './recall.ts'

/** A difference that the plan after an apply still shows, although that apply wrote the resource. */
export interface Sighting extends StoredDifference {
  isStorable: boolean
}

export interface ApplyEvidence {
  previous: readonly StoredResource[]
  applied: Recall
  /** The addresses at which the log shows the planned change complete. */
  completed: ReadonlySet<string>
  /** Those at which it shows any operation, complete or not. */
  touched: ReadonlySet<string>
  replan?: Recall
  /** Whether the report would show all that a difference's digest is made of, or with none, that of the computed values. */
  mayStore(tracked: TrackedResource, difference?: TrackedDiff): boolean
}

function digestsOf(recall: Recall, resource: ResourceChange): Set<string | undefined> {
  if (resource.change.actions[0] === 'no-op' || !resource.change.before) return new Set()
  const { differences, computedDigest } = recall.track(resource)
  return new Set([computedDigest, ...differences.map(({ digest }) => digest)].filter(Boolean))
}

/** What still stands of the earlier applies once this one's plan is known, by each object's address after it. */
function carriedOver({ previous, applied, completed, touched, replan }: ApplyEvidence): Map<string, StoredResource> {
  const { changes, plan } = applied.context
  const listed = new Set([...changes.values()].flatMap(({ address, previous_address }) => [address, previous_address]))
  const carried = new Map<string, StoredResource>()
  const carry = (resource: ResourceChange, entry: StoredResource, held?: Set<string | undefined>): void => {
    const { address } = resource
    // A new change upstream may make a difference take, and only this resource's own apply and second plan can tell.
    const isRetried = completed.has(address) && replan?.context.changes.has(address)
    const isUntried = !isRetried && applied.newChangesUpstream(resource).some((one) => touched.has(one.address))
    const differences = held
      ? [...applied.storedFor(resource).values()].filter(({ digest }) => held.has(digest))
      : entry.differences
    if (!isUntried && differences.length > 0) carried.set(address, { ...entry, address, differences })
  }
  for (const resource of changes.values()) {
    const entry = applied.entryOf(resource)
    if (entry) carry(resource, entry, digestsOf(applied, resource))
  }
  // A targeted plan leaves resources out, but its state still holds them.
  const inState = new Map(plan.state.map((object) => [object.address, object]))
  for (const entry of previous) {
    const object = listed.has(entry.address) ? undefined : inState.get(entry.address)
    if (object) carry({ ...object, name: '', change: { actions: ['no-op'] } }, entry)
  }
  return carried
}

/** Whether the applied plan asked for the value that the second plan asks for. */
function wasAskedFor({ at }: TrackedDiff, { change }: ResourceChange): boolean {
  const unknown = at.path.reduce(maskAt, change.after_unknown)
  const isAsKnown = (!hasMark(unknown) && !hasMark(at.unknown)) || isEqual(unknown, at.unknown)
  const asked = valueAt(change.after, at.path)
  // A key that only one of them has is another request, even if its value is empty.
  const isAsPresent = (asked === undefined) === (at.after === undefined) || asked === null || at.after === null
  return isAsKnown && isAsPresent && isSameButForEmpty(asked, at.after)
}

/**
 * Whether a value that the apply did not set, such as a revision, moved with the apply and then moved again.
 * The provider then did read what it wrote, and a later write undid it.
 */
function hasMovedTwice(versions: readonly (Json | undefined)[]): boolean {
  const [old, planned, written, live] = versions
  if (isEqual(written, live)) return false
  if (written && typeof written === 'object') {
    const steps = Array.isArray(written) ? [...written.keys()] : Object.keys(written)
    return steps.some((step) => hasMovedTwice(versions.map((value) => childOf(value, step))))
  }
  return ![old, written, live].some(isEmpty) && written !== planned && written !== old && live !== old
}

function sightingsOf(
  resource: ResourceChange,
  earlier: StoredDifference[],
  replan: Recall,
  { applied, mayStore }: ApplyEvidence,
): Sighting[] {
  const written = applied.context.changes.get(resource.address) as ResourceChange
  const tracked = replan.track(resource)
  const { differences, computed, computedDigest } = tracked
  const held = digestsOf(applied, written)
  const before = new Map(earlier.map((one) => [one.digest, one]))
  const drift = replan.context.drift.get(resource.address)?.change
  const isRewritten = hasMovedTwice([written.change.before, written.change.after, drift?.before, drift?.after])
  const sight = (digest: string, path: Path, difference?: TrackedDiff): Sighting => {
    const proven = held.has(digest)
    const last = proven ? before.get(digest) : undefined
    const reverted = Boolean(last?.reverted || (difference && replan.hasMovedBack(resource, difference)))
    const rewritten = reverted && (isRewritten || last?.rewritten === true)
    const count = (last?.count ?? 0) + 1
    return {
      path: formatPath(path),
      digest,
      count,
      proven,
      reverted,
      ...(rewritten && { rewritten }),
      isStorable: mayStore(tracked, difference),
    }
  }
  if (computedDigest) return held.has(computedDigest) ? [sight(computedDigest, computed[0]?.path ?? [])] : []
  return differences.flatMap((difference) => {
    const { digest, at } = difference
    if (!digest || !(held.has(digest) || wasAskedFor(difference, written))) return []
    return [sight(digest, at.path, difference)]
  })
}

function withinLimits(entries: StoredResource[]): StoredResource[] {
  let room = MOST_DIFFERENCES
  return entries.flatMap((entry) => {
    const differences = entry.differences.filter(({ path }) => path.length <= LONGEST_NAME).slice(0, room)
    const names = [entry.address, entry.provider, entry.providerVersion]
    if (differences.length === 0 || names.some(({ length }) => length > LONGEST_NAME)) return []
    room -= differences.length
    return [{ ...entry, differences }]
  })
}

/** The resources of the next history, and by address all that came back, whether or not it may be stored. */
export function learn(evidence: ApplyEvidence): { resources: StoredResource[]; sightings: Map<string, Sighting[]> } {
  const { completed, replan } = evidence
  const carried = carriedOver(evidence)
  const sightings = new Map<string, Sighting[]>()
  const seen: StoredResource[] = []
  for (const resource of replan?.context.changes.values() ?? []) {
    const { address, previous_address, change } = resource
    const entry = carried.get(address)
    if (!replan || (!entry && !completed.has(address))) continue
    // A move between the two plans puts another object here.
    const still = previous_address ? new Set() : digestsOf(replan, resource)
    const earlier = entry?.differences.filter(({ digest }) => still.has(digest)) ?? []
    if (entry && !completed.has(address)) {
      carried.set(address, { ...entry, differences: earlier })
      continue
    }
    carried.delete(address)
    if (still.size === 0 || !change.after) continue
    const found = sightingsOf(resource, earlier, replan, evidence)
    sightings.set(address, found)
    const providerVersion = replan.versionOf(resource)
    const differences = found.flatMap(({ isStorable, ...stored }) => (isStorable ? [stored] : []))
    if (providerVersion) seen.push({ address, provider: providerOf(resource), providerVersion, differences })
  }
  return { resources: withinLimits([...seen, ...carried.values()]), sightings }
}
