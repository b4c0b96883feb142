import { isSafeNumber } from 'lossless-json'
import { childOf, isEmpty, isObject, type Json } from '../../values/json.ts'
import { entryOf, once } from '../../values/memoised.ts'
import { type Mask, maskAt, type Path, type Step, valueAt } from '../../values/path.ts'
import { joinProvenance, NO_PROVENANCE, type Provenance, provenanceOf, SECRET } from '../value/provenance.ts'
import { UNKNOWN } from '../value/type.ts'
import { byBytes, exactScalar, scalar, traced, unevaluated, type Value, type ValueComparison } from '../value/value.ts'
import type { Instance } from './instances.ts'

export const WIDE_NUMBER = 'it reads a number too long to be kept exactly'

interface PlannedPath {
  path: Path
  json: Json | undefined
  unknown: Mask
  sensitive: Mask
}

interface PlannedReader {
  read(path: Path): Provenance
  /** What stands in for an unknown. */
  fill(place: PlannedPath): Value
}

function keysAt({ json, unknown }: PlannedPath): Step[] {
  if (Array.isArray(json)) return [...json.keys()]
  const unknownKeys = isObject(unknown) ? Object.keys(unknown).filter((key) => unknown[key] === true) : []
  return [...new Set([...Object.keys(json ?? {}), ...unknownKeys])].sort(byBytes)
}

/** The plan is read with quotes around each number that a float would round, so such text may be either. */
export function mayBeWideNumber(json: Json | undefined): boolean {
  if (typeof json === 'string') return /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/.test(json) && !isSafeNumber(json)
  return typeof json === 'object' && json !== null && Object.values(json).some(mayBeWideNumber)
}

function wideNumber(json: Json, provenance: Provenance): Value {
  const compare = (old: Json): ValueComparison => (old === json ? 'same' : undefined)
  return { ...traced(unevaluated(WIDE_NUMBER), provenance), isNeverNull: true, compare }
}

function valueIn(place: PlannedPath, reader: PlannedReader): Value {
  const { path, json, unknown, sensitive } = place
  const marks = sensitive === true ? SECRET : NO_PROVENANCE
  if (unknown === true) return traced(reader.fill(place), marks)
  if (typeof json !== 'object' || json === null) {
    const provenance = joinProvenance([reader.read(path), marks])
    if (json === undefined || json === null) return { ...scalar(null, provenance), type: UNKNOWN }
    if (mayBeWideNumber(json)) return wideNumber(json, provenance)
    return typeof json === 'number' ? exactScalar(json, provenance) : scalar(json, provenance)
  }
  const get = (key: Step): Value | undefined => {
    const inner = { json: childOf(json, key), unknown: maskAt(unknown, key), sensitive: maskAt(sensitive, key) }
    if (inner.json === undefined && inner.unknown !== true) return undefined
    return valueIn({ path: [...path, key], ...inner }, reader)
  }
  const members = { keys: () => keysAt(place), get, extent: reader.read(path) }
  return { kind: Array.isArray(json) ? 'sequence' : 'map', type: UNKNOWN, provenance: marks, members }
}

function wholeOf({ after, unknown, sensitive }: Instance): PlannedPath {
  return { path: [], json: after ?? {}, unknown, sensitive }
}

function agreesWhereKnown(before: Json | undefined, after: Json | undefined, unknown: Mask): boolean {
  if (unknown === true) return true
  if (typeof after !== 'object' || after === null)
    return after === (before ?? null) || (isEmpty(after) && isEmpty(before))
  if (Array.isArray(after) && after.length !== (Array.isArray(before) ? before.length : 0)) return false
  const keys = Array.isArray(after) ? [...after.keys()] : Object.keys(after)
  return keys.every((key) => agreesWhereKnown(childOf(before, key), childOf(after, key), maskAt(unknown, key)))
}

/** A set with unknown members is planned in another order, so a position names the same member only if the rest agree. */
function createAlignment({ after, unknown }: Instance): (before: Json | undefined, path: Path) => boolean {
  const answers = new Map<Json, boolean>()
  return (before, path) =>
    path.every((_, length) => {
      const outer = path.slice(0, length)
      const list = valueAt(after, outer)
      if (!Array.isArray(list)) return true
      const old = valueAt(before, outer)
      if (list.length === 1 && Array.isArray(old) && old.length === 1) return true
      return entryOf(answers, list, () => agreesWhereKnown(old, list, outer.reduce(maskAt, unknown)))
    })
}

/** A managed object as planned, with its old value in place of each unknown. */
export function managedValue(instance: Instance, formerValues?: (address: string) => Json | undefined): Value {
  const { address } = instance
  const isAligned = once(() => createAlignment(instance))
  const reader: PlannedReader = {
    read: (path) => provenanceOf({ kind: 'read', read: { address, path } }),
    fill(place) {
      const { path } = place
      const before = formerValues?.(address) ?? instance.before ?? undefined
      const json = valueAt(before, path)
      const old =
        json === undefined
          ? traced(unevaluated('it reads a value that does not exist yet'), reader.read(path))
          : isAligned()(before, path)
            ? valueIn({ ...place, json, unknown: undefined }, reader)
            : traced(unevaluated('it is not clear which old member it reads'), reader.read(path))
      return traced(old, provenanceOf({ kind: 'assumed', read: { address, path } }))
    },
  }
  return valueIn(wholeOf(instance), reader)
}

/** A data source as planned. */
export function dataValue(
  instance: Instance,
  fill: (path: Path) => Value = () => unevaluated('it is not known'),
): Value {
  return valueIn(wholeOf(instance), { read: () => NO_PROVENANCE, fill: ({ path }) => fill(path) })
}
