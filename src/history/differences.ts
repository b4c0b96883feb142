import { type PlanContext, rootChangeOf } from '../classify/plan-context.ts'
import { replayOf } from '../classify/resource-diff.ts'
import { fieldOf, memberOf, type ValueChange } from '../diff/value-change.ts'
import type { ResourceChange } from '../input/plan.ts'
import { digestOfJson } from '../values/digest.ts'
import {
  childOf,
  isEmpty,
  isEqual,
  isObject,
  isZero,
  type Json,
  mayRound,
  parseJsonDocument,
  stableText,
} from '../values/json.ts'
import { hasMark, type Path, type Step, startsWith } from '../values/path.ts'
import { readsAsTime } from '../values/times.ts'

/**
 * What the history follows from one plan to the next: a place in a resource, with both of its values.
 * It depends on no catalogue entry, so that a history outlasts changes to them.
 */
export interface TrackedDiff {
  at: ValueChange
  /** The planned value, with what the provider computes left as it is. */
  after: Json | undefined
  /** Undefined if it holds a configured value that is unknown, which is never evidence. */
  digest: string | undefined
  /** The values that went into the digest. */
  parts: ChangedPart[]
  forcesReplacement: boolean
}

export interface ChangedPart {
  path: Path
  before: Json | undefined
  after: Json | undefined
}

export interface TrackedResource {
  resource: ResourceChange
  root: ValueChange
  /** What tells the object from another at the same address. A replacement makes a new one each time, and has none. */
  identity: ValueChange | undefined
  differences: TrackedDiff[]
  /** The unknowns that the provider computes. */
  computed: ValueChange[]
  /** Of those unknowns and their old values, where an update shows nothing else. */
  computedDigest: string | undefined
}

const keysIn = (...values: (Json | undefined)[]): string[] =>
  [...new Set(values.flatMap((value) => (isObject(value) ? Object.keys(value) : [])))].sort()

/** The plan folds away the members of a list and the keys of a JSON document that stay, so no digest takes them in. */
function changedParts(path: Path, before: Json | undefined, after: Json | undefined): ChangedPart[] {
  if (isEqual(before, after)) return []
  const below = (steps: Step[]): ChangedPart[] =>
    steps.flatMap((step) => changedParts([...path, step], childOf(before, step), childOf(after, step)))
  if (isObject(before) && isObject(after)) return below(keysIn(before, after))
  if (Array.isArray(before) && Array.isArray(after)) {
    if (before.length === after.length) return below([...before.keys()])
    const [old, planned] = [before, after].map((members) => members.map(stableText)) as [string[], string[]]
    const positions = new Map(old.map((text, at) => [text, at]))
    const kept = new Set(planned)
    // A member that stays is given by its old position.
    const marked = (members: Json[], texts: string[]): Json[] =>
      texts.map((text, at) => (kept.has(text) ? positions.get(text) : undefined) ?? [members[at] as Json])
    return [{ path, before: marked(before, old), after: marked(after, planned) }]
  }
  if (typeof before === 'string' && typeof after === 'string' && !mayRound(before) && !mayRound(after)) {
    const [old, planned] = [parseJsonDocument(before), parseJsonDocument(after)]
    if (old && planned && !isEqual(old, planned)) return changedParts([...path, ''], old, planned)
  }
  return [{ path, before, after }]
}

const NOT_KNOWN = Symbol('a configured value is unknown')

interface Walk {
  isReplacement: boolean
  forcing: readonly Path[]
  isComputed(at: ValueChange): boolean
  computed: ValueChange[]
}

/** A replacement is planned as a create, with `null` for what the state of the older provider SDK holds as a zero. */
function isReset({ path, before, after, unknown }: ValueChange, { isReplacement, forcing }: Walk): boolean {
  const isUnset = unknown !== true && before !== undefined && after !== undefined && isEmpty(after)
  const isZeroValue = isEmpty(before) || (typeof before !== 'object' && isZero(before))
  return isReplacement && isUnset && isZeroValue && !forcing.some((named) => isEqual([...named], [...path]))
}

function settledAfter(at: ValueChange, walk: Walk): Json | undefined | typeof NOT_KNOWN {
  const { before, after, unknown } = at
  if (unknown === true) {
    // A member that the list gains is an edit, whoever computes its value.
    if ((before === undefined && typeof at.path.at(-1) === 'number') || !walk.isComputed(at)) return NOT_KNOWN
    walk.computed.push(at)
    return before
  }
  if (isReset(at, walk)) return before
  if (typeof after !== 'object' || after === null || !(hasMark(unknown) || walk.isReplacement)) return after
  const entries = Array.isArray(after)
    ? after.map((_, index) => [index, settledAfter(memberOf(at, index, index), walk)] as const)
    : keysIn(after, unknown).map((key) => [key, settledAfter(fieldOf(at, key), walk)] as const)
  if (entries.some(([, value]) => value === NOT_KNOWN)) return NOT_KNOWN
  const known = entries.filter(([, value]) => value !== undefined)
  return (Array.isArray(after) ? known.map(([, value]) => value) : Object.fromEntries(known)) as Json
}

/** Descends through maps and single blocks. Any other list is one value, unless the engine names a member as forcing. */
function placesIn(at: ValueChange, walk: Walk): ValueChange[] {
  const { path, before, after, unknown } = at
  if (!hasMark(unknown) && isEqual(before, after)) return []
  if (isObject(before) && isObject(after)) {
    return keysIn(before, after, unknown)
      .filter((key) => hasMark(childOf(unknown, key)) || !isEqual(childOf(before, key), childOf(after, key)))
      .flatMap((key) => placesIn(fieldOf(at, key), walk))
  }
  if (!Array.isArray(before) || !Array.isArray(after) || before.length !== after.length) return [at]
  const isNamed = walk.forcing.some((named) => named.length > path.length && startsWith(named, path))
  const isDescended = after.every(isObject) && (after.length === 1 || isNamed)
  return isDescended ? after.flatMap((_, index) => placesIn(memberOf(at, index, index), walk)) : [at]
}

const EPOCH = /^1\d{9}(?:\d{3})?$/
const NAMES_TIME = /time|date|modified|_(?:at|on)$/i
/** An apply that moves one of these has renewed, restarted or run something. */
const NAMES_EVENT = /expir|valid|not_(?:after|before)|until|next|renew|rotat|issued|start|run|deploy|creat/i

/** Whether a value only tells when the object was last written. */
export function isTimestamp(path: Path, value: Json | undefined): boolean {
  const name = String(path.at(-1))
  const text = typeof value === 'object' ? '' : String(value)
  return !NAMES_EVENT.test(name) && (readsAsTime(text) || (EPOCH.test(text) && NAMES_TIME.test(name)))
}

function withoutTimestamps(path: Path, value: Json | undefined): Json {
  if (Array.isArray(value)) return value.map((member) => withoutTimestamps(path, member))
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withoutTimestamps([key], inner)]))
  return isTimestamp(path, value) ? null : (value ?? null)
}

/** An absent value is not `null`. */
const sideOf = (value: Json | undefined): Json => (value === undefined ? [] : [value])

/** The differences of an update or a replacement. Any other action has none. */
export function trackResource(resource: ResourceChange, context: PlanContext): TrackedResource {
  const { actions, before, after, replace_paths: forcing = [] } = resource.change
  const declaration = context.configuration.declarationOf(resource)
  const root = rootChangeOf(context, resource, declaration)
  const isReplacement = actions.length > 1
  const walk: Walk = { isReplacement, forcing, isComputed: (at) => !replayOf(at, declaration), computed: [] }

  const idName = isReplacement ? undefined : ['id', 'name'].find((name) => !isEmpty(childOf(before, name)))
  const identity = idName ? fieldOf(root, idName) : undefined
  const subject = [resource.type, isReplacement, identity?.before ?? null]

  const places = isObject(before) && isObject(after) ? placesIn(root, walk) : []
  const differences = places.flatMap((at): TrackedDiff[] => {
    const forcesReplacement = forcing.some((named) => startsWith(named, at.path) || startsWith(at.path, named))
    const settled = settledAfter(at, walk)
    if (settled === NOT_KNOWN) return [{ at, after: at.after, digest: undefined, parts: [], forcesReplacement }]
    const parts = changedParts(at.path, at.before, settled)
    if (parts.length === 0) return []
    const values = parts.map((part) => [[...part.path], sideOf(part.before), sideOf(part.after)])
    return [{ at, after: settled, digest: digestOfJson([subject, values]), parts, forcesReplacement }]
  })

  const { computed } = walk
  const isOnlyComputed = !isReplacement && differences.length === 0 && computed.length > 0
  const oldValues = (): Json => computed.map(({ path, before: old }) => [[...path], withoutTimestamps(path, old)])
  const computedDigest = isOnlyComputed ? digestOfJson([subject, 'computed', oldValues()]) : undefined
  return { resource, root, identity, differences, computed, computedDigest }
}

/** Equal, but for which of `null`, `""`, `[]` and `{}` stands for nothing: a create and a refresh disagree on that. */
export function isSameButForEmpty(left: Json | undefined, right: Json | undefined): boolean {
  if (isEmpty(left) && isEmpty(right)) return true
  if (isObject(left) && isObject(right))
    return keysIn(left, right).every((key) => isSameButForEmpty(childOf(left, key), childOf(right, key)))
  if (!Array.isArray(left) || !Array.isArray(right)) return left === right
  return left.length === right.length && left.every((member, at) => isSameButForEmpty(member, right[at]))
}
