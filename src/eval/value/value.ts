import type { Body, Expression } from '../../hcl/syntax.ts'
import { childOf, type Json, type Scalar } from '../../values/json.ts'
import { once } from '../../values/memoised.ts'
import type { Step } from '../../values/path.ts'
import { joinProvenance, NO_PROVENANCE, type Provenance, provenanceOf } from './provenance.ts'
import type { ValueType } from './type.ts'

/** What can be said of a value beside an old one, short of having all of it. */
export type ValueComparison = 'same' | { edit: string } | undefined

interface Traced {
  /** It holds for a collection's members too. */
  provenance: Provenance
  /** Where the value does not show it: of a null, an unevaluated value, or a list, set or map. A tuple and an object have none. */
  type?: ValueType
  /** It holds an unevaluated value, on which the expression that made it may fail as a whole. */
  mayFail?: boolean
  /** How many levels of values it is built on. */
  nesting?: number
  compare?: (old: Json) => ValueComparison
  /** The policy document whose text this is, or is made from. */
  policy?: Value
  /** The literal or block that this is, handed on unchanged. Only a `Watch` sets it. */
  origin?: Expression | Body
}

export interface Known extends Traced {
  kind: 'scalar'
  value: Scalar | null
}

/** What could not be worked out exactly. */
export interface Unevaluated extends Traced {
  kind: 'unevaluated'
  /** The engine would fail here too, which `try` and `can` act on. */
  isError?: boolean
  isNeverNull?: boolean
  /** Without source: the one value that the expression refers to, which it most often hands on unchanged. */
  lone?: Value
  /** Its text as far as it is known: see `partialOf`. */
  partial?: () => Json | undefined
}

/** Members are worked out on demand, and shared by all copies of their collection. */
export interface Members {
  keys(): readonly Step[]
  get(key: Step): Value | undefined
  /** What it takes to know which members there are. */
  extent: Provenance
}

export interface Collection extends Traced {
  /** A `sequence` comes from the plan, where a set and a list look alike. A `block` has only the keys that are written. */
  kind: 'list' | 'set' | 'sequence' | 'map' | 'block'
  members: Members
}

export type Value = Known | Unevaluated | Collection

export function scalar(value: Scalar | null, provenance = NO_PROVENANCE): Known {
  return { kind: 'scalar', value, provenance }
}

/** Half a character, or more marks in a row than the engine's normalisation leaves alone. */
const ODD_TEXT = /\p{Cs}|\p{M}{16}/u

/** Text in the engine's normal form. An unevaluated value for a number that may have been rounded, and for the zero that has a sign. */
export function exactScalar(value: Scalar | null, provenance = NO_PROVENANCE): Value {
  if (typeof value === 'string' && !ODD_TEXT.test(value)) return scalar(value.normalize(), provenance)
  const isExact =
    typeof value === 'number'
      ? !Object.is(value, -0) &&
        (Number.isSafeInteger(value) || (Math.abs(value) < 1e15 && Number(value.toPrecision(15)) === value))
      : typeof value !== 'string'
  return isExact
    ? scalar(value, provenance)
    : traced(unevaluated('it holds a value that cannot be kept exactly'), provenance)
}

export function nestingOver(values: Iterable<Value>): number {
  return [...values].reduce((deepest, { nesting = 0 }) => Math.max(deepest, nesting), 0) + 1
}

export function listOf(items: Value[], provenance = NO_PROVENANCE): Collection {
  const get = (key: Step): Value | undefined => (typeof key === 'number' ? items[key] : undefined)
  return {
    kind: 'list',
    provenance,
    nesting: nestingOver(items),
    members: { keys: once(() => [...items.keys()]), get, extent: NO_PROVENANCE },
  }
}

/** The engine orders text by its bytes. */
export function byBytes(left: string, right: string): number {
  return Buffer.compare(Buffer.from(left), Buffer.from(right))
}

export function mapOf(
  entries: Iterable<readonly [Step, Value]>,
  provenance = NO_PROVENANCE,
  extent = NO_PROVENANCE,
): Collection {
  const values = new Map(entries)
  const keys = once(() => [...values.keys()].map(String).sort(byBytes))
  return {
    kind: 'map',
    provenance,
    nesting: nestingOver(values.values()),
    members: { keys, get: (key) => values.get(key), extent },
  }
}

export function fromJson(json: Json, provenance = NO_PROVENANCE): Value {
  if (typeof json !== 'object' || json === null) return exactScalar(json, provenance)
  const keys = once((): Step[] => (Array.isArray(json) ? [...json.keys()] : Object.keys(json).sort(byBytes)))
  const get = (key: Step): Value | undefined => {
    const child = childOf(json, key)
    return child === undefined ? undefined : fromJson(child)
  }
  return { kind: Array.isArray(json) ? 'list' : 'map', provenance, members: { keys, get, extent: NO_PROVENANCE } }
}

export function isCollection(value: Value | undefined): value is Collection {
  return value !== undefined && 'members' in value
}

export function isMap(value: Value | undefined): value is Collection & { kind: 'map' | 'block' } {
  return value?.kind === 'map' || value?.kind === 'block'
}

export function isList(value: Value | undefined): value is Collection & { kind: 'list' | 'set' | 'sequence' } {
  return isCollection(value) && !isMap(value)
}

export function isNull(value: Value | undefined): boolean {
  return value?.kind === 'scalar' && value.value === null
}

export function isError(value: Value | undefined): boolean {
  return value?.kind === 'unevaluated' && value.isError === true
}

export function traced<Kind extends Value>(value: Kind, ...provenances: Provenance[]): Kind {
  const provenance = joinProvenance([value.provenance, ...provenances])
  return provenance === value.provenance ? value : { ...value, provenance }
}

/** The provenance of a value's shape, without its members'. */
export function outlineOf(value: Value): Provenance {
  return isCollection(value) ? joinProvenance([value.provenance, value.members.extent]) : value.provenance
}

export function memberOf(collection: Collection, key: Step): Value | undefined {
  const member = collection.members.get(key)
  // While it is unknown which members there are, so is what stands at any key.
  const { extent } = collection.members
  return member && traced(member, collection.provenance, extent.isUnknown ? extent : NO_PROVENANCE)
}

export function entriesOf(collection: Collection): [Step, Value][] {
  return collection.members.keys().flatMap((key): [Step, Value][] => {
    const member = memberOf(collection, key)
    return member ? [[key, member]] : []
  })
}

/** The same keys with other members, given in the order of the keys. */
export function withItems(
  collection: Collection,
  items: Value[],
  kind: Collection['kind'],
  type?: ValueType,
): Collection {
  const byKey = new Map(collection.members.keys().map((key, at) => [key, items[at]]))
  return { ...collection, kind, type, members: { ...collection.members, get: (key) => byKey.get(key) } }
}

export function itemsOf(collection: Collection): Value[] {
  return entriesOf(collection).map(([, item]) => item)
}

interface Flat {
  /** Undefined if it holds an unevaluated value. */
  json: Json | undefined
  provenance: Provenance
}

const flattened = new WeakMap<Members, Flat>()

function flattenMembers(collection: Collection): Flat {
  const entries = entriesOf({ ...collection, provenance: NO_PROVENANCE }).map(([key, item]) => ({
    key,
    ...flatten(item),
  }))
  const provenance = joinProvenance([collection.members.extent, ...entries.map((entry) => entry.provenance)])
  if (entries.some(({ json }) => json === undefined)) return { json: undefined, provenance }
  const pairs = entries.map(({ key, json }) => [key, json ?? null] as const)
  return { json: isMap(collection) ? Object.fromEntries(pairs) : pairs.map(([, json]) => json), provenance }
}

/** The whole of a value, and all that feeds any part of it. */
export function flatten(value: Value): Flat {
  if (!isCollection(value))
    return { json: value.kind === 'scalar' ? value.value : undefined, provenance: value.provenance }
  const flat = flattened.get(value.members) ?? flattenMembers(value)
  flattened.set(value.members, flat)
  return { json: flat.json, provenance: joinProvenance([value.provenance, flat.provenance]) }
}

export function wholeProvenance(values: Value[]): Provenance {
  return joinProvenance(values.map((value) => flatten(value).provenance))
}

/** An unevaluated value that is fed by these values. The reason quotes no value. */
export function unevaluated(reason: string, sources: Value[] = []): Unevaluated {
  return {
    kind: 'unevaluated',
    provenance: joinProvenance([provenanceOf({ kind: 'obstacle', reason }), wholeProvenance(sources)]),
  }
}

/** An unevaluated value that comes of unevaluated parts among these values, which hold the reason. */
export function unevaluatedFrom(sources: Value[]): Unevaluated {
  return { kind: 'unevaluated', provenance: wholeProvenance(sources), isError: sources.some(isError) }
}

/** An unevaluated value where the expression itself is out of sight. */
export function hidden(reason: string): Unevaluated {
  return { kind: 'unevaluated', provenance: provenanceOf({ kind: 'hidden', reason }) }
}

/** Only for what is sure to fail in the engine, as `try` and `can` act on it. */
export function failure(...provenances: Provenance[]): Unevaluated {
  return {
    ...traced(unevaluated('its expression fails on the old values'), ...provenances),
    isError: true,
    type: { kind: 'dynamic' },
  }
}
