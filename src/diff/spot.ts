import type { Entry } from '../catalogue/entry.ts'
import { childOf } from '../values/json.ts'
import { type Mask, maskAt } from '../values/mask.ts'
import type { Path } from '../values/path.ts'
import type { Reading } from './reading.ts'
import type { Sides } from './subject.ts'

/** One place in a resource: both values, their marks, and how the service reads them. They descend together. */
export interface Spot extends Sides {
  path: Path
  unknown: Mask
  beforeSensitive: Mask
  afterSensitive: Mask
  reading: Reading
  /** The length of the path at which a mark, or the catalogue, made all below it secret. */
  secretFrom?: number
  /** The length of the path to the string that was parsed. */
  documentAt?: number
}

/** Why two values that differ mean the same. */
export interface Excuse {
  rule: string
  entry?: Entry
}

export interface Difference extends Spot {
  excuse?: Excuse
  /** The list has the same members, in another order. */
  reordered?: boolean
}

export function isReal(difference: Difference): boolean {
  return !difference.excuse && difference.unknown !== true
}

function withSecrecy(spot: Spot): Spot {
  const isSecret = spot.beforeSensitive === true || spot.afterSensitive === true || spot.reading.first('secret')
  if (isSecret) spot.secretFrom ??= spot.path.length
  return spot
}

export function fieldOf(spot: Spot, key: string): Spot {
  return withSecrecy({
    path: [...spot.path, key],
    before: childOf(spot.before, key),
    after: childOf(spot.after, key),
    unknown: maskAt(spot.unknown, key),
    beforeSensitive: maskAt(spot.beforeSensitive, key),
    afterSensitive: maskAt(spot.afterSensitive, key),
    reading: spot.reading.child(key, spot),
    secretFrom: spot.secretFrom,
    documentAt: spot.documentAt,
  })
}

/** A member of a list, by its index on each side; -1 where that side lacks it. */
export function memberOf(spot: Spot, from: number, to: number): Spot {
  return withSecrecy({
    path: [...spot.path, to < 0 ? from : to],
    before: childOf(spot.before, from),
    after: childOf(spot.after, to),
    unknown: maskAt(spot.unknown, to),
    beforeSensitive: maskAt(spot.beforeSensitive, from),
    afterSensitive: maskAt(spot.afterSensitive, to),
    reading: spot.reading,
    secretFrom: spot.secretFrom,
    documentAt: spot.documentAt,
  })
}
