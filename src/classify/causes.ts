import { patternKeys } from '../catalogue/trie.ts'
import { compare } from '../diff/compare.ts'
import { type AttributeDiff, isReal } from '../diff/value-change.ts'
import { shapedLike } from '../eval/configured.ts'
import type { Read, Replay } from '../eval/model.ts'
import type { ResourceChange } from '../input/plan.ts'
import { withoutKeys } from '../values/address.ts'
import { isEmpty, type Json, stableText } from '../values/json.ts'
import { overlaps, valueAt } from '../values/path.ts'
import { type ResourceResult, type Significance, worstOf } from './model.ts'
import { actionOf, type PlanContext } from './plan-context.ts'
import type { Causes } from './reasons.ts'

/** The verdicts so far. */
export interface Upstream {
  readonly context: PlanContext
  readonly results: ReadonlyMap<string, ResourceResult>
}

/** What an unknown amounts to, by what feeds it. */
interface Trace {
  readonly significance: Significance
  /** The reads that decide it. */
  readonly causes: Read[]
  /** How the value that was worked out differs from the old one. */
  readonly edits: AttributeDiff[]
  readonly isWorkedOut: boolean
  /** The old values of what it reads give its old value, so its expression was not edited. */
  readonly isUnedited?: boolean
}

/** Whether an old value was made from this attribute of that object. Undefined if the attribute is no text. */
export function wasReadFrom(old: Json | undefined, object: ResourceChange, { path }: Read): boolean | undefined {
  const text = valueAt(object.change.before, path)
  if (typeof text !== 'string' || text === '') return undefined
  return stableText(old).toLowerCase().includes(JSON.stringify(text).slice(1, -1).toLowerCase())
}

/** What becomes of an attribute that is read; `incidental` if the plan does not touch it. */
export function fateOf(read: Read, { context, results }: Upstream): Significance {
  const resource = context.changes.get(read.address)
  if (!resource || actionOf(resource) === 'no-op') return 'incidental'
  const { action, downstream } = results.get(read.address) ?? {}
  if (downstream?.movedFrom) return 'renewed'
  if (!downstream || (action !== 'update' && action !== 'replace')) return 'real'

  const originals = downstream.differences
    .filter(({ path }) => overlaps(path, read.path))
    .flatMap(({ rules }) => rules.covering('mirror')?.of ?? [])
    .map(patternKeys)
  const significances = downstream.attributes
    .filter(({ path }) => overlaps(path, read.path) || originals.some((original) => overlaps(path, original)))
    .map(({ significance }) => significance)
  const isComputed = read.path.length === 0 || significances.includes('incidental')
  return worstOf(isComputed ? [...significances, downstream.computed] : significances)
}

export function causesOf(reads: readonly Read[], { results }: Upstream): Causes {
  const addresses = [...new Set(reads.map(({ address }) => address))]
  const only = addresses.length === 1 ? results.get(addresses[0] ?? '') : undefined
  return { addresses, only: only && { action: only.action, verdict: only.verdict } }
}

/** Without source, a reference stands for every instance. One whose old value is this very value is the one meant. */
function narrowed(reads: Read[], old: Json | undefined, { context }: Upstream): Read[] {
  if (reads.length < 2 || typeof old !== 'string') return reads
  const meant = reads.filter(({ address, path }) => valueAt(context.changes.get(address)?.change.before, path) === old)
  const settled = new Set(meant.map(({ address }) => withoutKeys(address)))
  return [...meant, ...reads.filter(({ address }) => !settled.has(withoutKeys(address)))]
}

/** A block as written lacks the arguments that it does not set, and the state lists them all. */
export function isLeftOut({ path, before, after, rules }: AttributeDiff): boolean {
  const isArgument = typeof path.at(-1) === 'string' && typeof path.at(-2) === 'number'
  return (
    isArgument &&
    after === undefined &&
    isEmpty(before) &&
    !rules.inDocument &&
    !rules.inMap &&
    !rules.covering('presence')
  )
}

/** How an unknown's old value differs from the one that was worked out for it. */
export function compareWorkedOut(difference: AttributeDiff, value: Json): AttributeDiff[] {
  // Where even emptiness says something, the attribute takes any type, and nothing is converted.
  const after = difference.rules.covering('presence') ? value : shapedLike(value, difference.before)
  return compare({ ...difference, after, unknown: undefined })
}

export function trace(difference: AttributeDiff, replay: Replay, upstream: Upstream): Trace {
  const old = difference.before
  const reads = replay.value === undefined ? narrowed(replay.assumed, old, upstream) : replay.assumed
  const movedFromOf = (read: Read): ResourceChange | undefined =>
    upstream.results.get(read.address)?.downstream?.movedFrom
  const fates = reads.map((read) => {
    const former = replay.value === undefined && movedFromOf(read)
    return former && wasReadFrom(old, former, read) === false ? 'real' : fateOf(read, upstream)
  })
  const worst = worstOf(fates)
  const causes = reads.filter((_, at) => fates[at] === worst && worst !== 'incidental')
  const unsettled = { significance: 'real', causes, edits: [], isWorkedOut: false } satisfies Trace

  if (replay.edit) return { ...unsettled, causes: [] }
  if (replay.value === undefined) {
    if (worst === 'real') return unsettled
    if (worst === 'renewed' || worst === 'fault') return { ...unsettled, significance: 'renewed' }
    const isAccountedFor = reads.length + replay.deferred.length > 0 && !replay.isPartial
    return { ...unsettled, significance: isAccountedFor ? 'unproven' : 'real' }
  }

  const edits = compareWorkedOut(difference, replay.value).filter((edit) => isReal(edit) && !isLeftOut(edit))
  const isUnedited = edits.length === 0
  if (worst === 'real') return { isUnedited, ...unsettled }
  // The plan does not say which lists are sets. A set is sorted by its values, so new members have no old order to keep.
  const isOnlyOrder = edits.every(({ reordered, rules }) => reordered && !rules.first('ordered'))
  if (!isUnedited && isOnlyOrder && (worst === 'renewed' || worst === 'fault')) return unsettled
  if (!isUnedited) return { significance: 'real', causes: [], edits, isWorkedOut: true }
  const significance = worst === 'fault' ? 'renewed' : worstOf([worst, 'noise'])
  return { significance, causes, edits, isWorkedOut: true, isUnedited }
}
