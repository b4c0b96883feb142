import type { Plan } from '../../input/plan.ts'
import type { Instance } from '../scope/instances.ts'
import type { Value } from '../value/value.ts'
import type { Precedents } from './lookup.ts'

/** What a deferred data source will be asked, and all that may show its answer. */
export interface Question {
  instance: Instance
  /** With old values in place of unknowns. Null if it is not set. */
  argument(name: string): Value
  /** The changed resources and unread data sources that defer it. */
  waitsFor(): Instance[]
  /** The arguments that fix its answer, if it is a lookup. */
  lookupBy?: readonly string[]
  precedents: Precedents
  plan: Plan
  readFile(path: string): string | undefined
}

/** Gives one attribute of the answer, or undefined where nothing shows it. */
export type Answer = (question: Question, attribute: string) => Value | undefined
