import type { Entry } from '../catalogue/entry.ts'
import { childOf } from '../values/json.ts'
import { type Mask, maskAt } from '../values/mask.ts'
import type { Path, Step } from '../values/path.ts'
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

/** One step down, which may differ by side. */
function spotBelow(spot: Spot, from: Step, to: Step, reading: Reading): Difference {
  const beforeSensitive = maskAt(spot.beforeSensitive, from)
  const afterSensitive = maskAt(spot.afterSensitive, to)
  const isSecret = beforeSensitive === true || afterSensitive === true || reading.first('secret')
  return {
    path: [...spot.path, to === -1 ? from : to],
    before: childOf(spot.before, from),
    after: childOf(spot.after, to),
    unknown: maskAt(spot.unknown, to),
    beforeSensitive,
    afterSensitive,
    reading,
    secretFrom: spot.secretFrom ?? (isSecret ? spot.path.length + 1 : undefined),
    documentAt: spot.documentAt,
    // V8 takes thirty times as long over a copy that gains a field, so these are there from the start.
    excuse: undefined,
    reordered: undefined,
  }
}

export function fieldOf(spot: Spot, key: string): Spot {
  return spotBelow(spot, key, key, spot.reading.child(key, spot))
}

/** A member of a list, by its index on each side; -1 where that side lacks it. */
export function memberOf(spot: Spot, from: number, to: number): Spot {
  return spotBelow(spot, from, to, spot.reading)
}
