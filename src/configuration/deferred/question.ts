import type { Plan } from '../../evidence/plan.ts'
import type { Instance } from '../scope/instances.ts'
import type { Value } from '../value/value.ts'

/** What a deferred data source will be asked, and all that may show its answer. */
export interface Question {
  instance: Instance
  /** With old values in place of unknowns. Null if it is not set. */
  argument(name: string): Value
  /** The changed resources that defer it. */
  waitsFor(): Instance[]
  /** The arguments that fix its answer, if it is a lookup. */
  lookupBy?: readonly string[]
  /** Whether its provider has one configuration, so that every object of that provider is in the same account. */
  hasOneProvider: boolean
  /** Objects of its type that are no deferred data source, and share its provider's configuration. */
  peers(): Instance[]
  /** Whether a peer's block sets no argument. */
  isUnconfigured(peer: Instance): boolean
  /** The same data source, where the baseline could read it. */
  baseline(): Instance | undefined
  plan: Plan
  readFile(path: string): string | undefined
}

/** Gives one attribute of the answer, or undefined where nothing shows it. */
export type Answer = (question: Question, attribute: string) => Value | undefined
