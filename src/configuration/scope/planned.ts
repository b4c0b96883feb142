import { childOf, isObject, type Json } from '../../values/json.ts'
import { type Mask, maskAt } from '../../values/mask.ts'
import { type Path, type Step, valueAt } from '../../values/path.ts'
import { joinTrails, NO_TRAIL, SECRET, type Trail, trailOf } from '../value/trail.ts'
import { byBytes, gap, scalar, traced, type Value } from '../value/value.ts'
import type { Instance } from './instances.ts'

interface Place {
  path: Path
  json: Json | undefined
  unknown: Mask
  sensitive: Mask
}

interface Reader {
  read(path: Path): Trail
  /** What stands in for an unknown. */
  fill(place: Place): Value
}

function keysAt({ json, unknown }: Place): Step[] {
  if (Array.isArray(json)) return [...json.keys()]
  const unknownKeys = isObject(unknown) ? Object.keys(unknown).filter((key) => unknown[key] === true) : []
  return [...new Set([...Object.keys(json ?? {}), ...unknownKeys])].sort(byBytes)
}

function valueIn(place: Place, reader: Reader): Value {
  const { path, json, unknown, sensitive } = place
  const marks = sensitive === true ? SECRET : NO_TRAIL
  if (unknown === true) return traced(reader.fill(place), marks)
  if (typeof json !== 'object' || json === null) return scalar(json ?? null, joinTrails([reader.read(path), marks]))
  const get = (key: Step): Value | undefined => {
    const inner = { json: childOf(json, key), unknown: maskAt(unknown, key), sensitive: maskAt(sensitive, key) }
    if (inner.json === undefined && inner.unknown !== true) return undefined
    return valueIn({ path: [...path, key], ...inner }, reader)
  }
  const members = { keys: () => keysAt(place), get, extent: reader.read(path) }
  return { kind: Array.isArray(json) ? 'sequence' : 'map', trail: marks, members }
}

function wholeOf({ after, unknown, sensitive }: Instance): Place {
  return { path: [], json: after ?? {}, unknown, sensitive }
}

/** A managed object as planned, with its old value in place of each unknown. */
export function managedValue(instance: Instance, formerValues?: (address: string) => Json | undefined): Value {
  const { address } = instance
  const reader: Reader = {
    read: (path) => trailOf({ kind: 'read', read: { address, path } }),
    fill(place) {
      const { path } = place
      const json = valueAt(formerValues?.(address) ?? instance.before ?? undefined, path)
      const old =
        json === undefined
          ? traced(gap('it reads a value that does not exist yet'), reader.read(path))
          : valueIn({ ...place, json, unknown: undefined }, reader)
      return traced(old, trailOf({ kind: 'assumed', read: { address, path } }))
    },
  }
  return valueIn(wholeOf(instance), reader)
}

/** A data source as planned. */
export function dataValue(instance: Instance, fill: (path: Path) => Value = () => gap('it is not known')): Value {
  return valueIn(wholeOf(instance), { read: () => NO_TRAIL, fill: ({ path }) => fill(path) })
}
