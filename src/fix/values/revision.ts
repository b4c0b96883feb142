import type { ValueFix } from '../../classify/model.ts'
import type { Provenance } from '../../eval/value/provenance.ts'
import type { Collection, Value } from '../../eval/value/value.ts'
import type { SourceFile } from '../../input/source/model.ts'
import type { Scalar } from '../../values/json.ts'
import type { Step } from '../../values/path.ts'
import { NOT_AS_WRITTEN, type NoFixReason, type Splice } from '../model.ts'
import type { Origin } from './tracer.ts'

/** One fix, and what the source gives for its attribute. */
export interface ValueRequest {
  fix: ValueFix
  /** Undefined where it is not clear which part of the source that is. */
  valueAt(path: readonly Step[]): Value | undefined
  /** The file that holds a value's origin, if it may be edited. */
  locate(value: Value | undefined): { origin: Origin; file: SourceFile } | NoFixReason
  isShared(file: SourceFile): boolean
}

/** An attribute to be added, within new blocks if it has several keys. With `forEach`, the outermost is `dynamic`. */
export interface Addition {
  keys: string[]
  value: Scalar
  forEach?: string
}

/** One change to one place in the source. */
export interface Revision {
  origin: Origin
  file: SourceFile
  /** What of the origin it changes. Two revisions of one part must have the same `effect`. */
  part: string
  effect: string
  /** What the attribute must then be. */
  wanted?: Scalar
  /** The origin's new value, with `mark` on what changes. */
  revise(value: Value, mark: Provenance): Value
  /** An addition is written together with the others to its origin, and has none of its own. */
  splices: Splice[]
  addition?: Addition
}

/** Undefined if there is nothing left to do. */
export type Proposal = Revision | NoFixReason | undefined

export const WORKED_OUT = 'The value is worked out, or given from outside the source, so no one literal holds it.'

/** A provider may rewrite a value before it plans it, so a difference does not show that the source has changed. */
export function whyNotAsWritten({ locate }: ValueRequest, value: Value): NoFixReason {
  const place = locate(value)
  return typeof place === 'string' ? place : NOT_AS_WRITTEN
}

export function withMember(collection: Collection, key: Step, member: Value): Collection {
  const { members } = collection
  const keys = (): Step[] => [...new Set([...members.keys(), key])]
  return { ...collection, members: { ...members, keys, get: (each) => (each === key ? member : members.get(each)) } }
}
