import type { HistoryReading } from '../history/format.ts'
import type { Plan } from './plan.ts'
import type { Source } from './source/model.ts'
import type { Unit } from './terragrunt/unit.ts'

/** An error in a plan's log. */
export interface Diagnostic {
  title: string
  /** May quote secrets: it is matched against known faults, and never published. */
  detail: string
  /** The message of a failed condition, which the engine keeps secrets out of. */
  conditionMessage?: string
  /** The texts that the error shows beside its source line, each with the reference that gives it. Never published. */
  quoted?: { name: string; text: string }[]
  address?: string
  /** The attribute path that the error names. */
  path?: string
  /** Relative to the root module. */
  file?: string
  line?: number
  /** The Terragrunt unit that printed it. */
  unit?: string
}

/** A log's line "Plan: 1 to add, 0 to change, 0 to destroy", or "No changes". */
export interface PlanSummary {
  add: number
  change: number
  destroy: number
  /** The addresses of the changes above that line, without instance keys. */
  blocks: string[]
  /** Whether the engine warned of `-target` or `-exclude`. */
  isTargeted: boolean
  /** The Terragrunt unit that printed it. */
  unit?: string
}

/** A warning of the engine's or a provider's in a plan's log. */
export type LoggedWarning = Pick<Diagnostic, 'title' | 'address' | 'unit'>

export interface PlanLog {
  errors: Diagnostic[]
  warnings: LoggedWarning[]
  summaries: PlanSummary[]
}

/** All that is known of one run of `plan`. */
export interface Stack {
  name: string
  /** Absent when planning failed before it saved one. */
  plan?: Plan
  /** The log's errors; absent without a log. */
  errors?: Diagnostic[]
  warnings?: LoggedWarning[]
  /** What the log says was planned, once for each run that it holds. */
  summaries?: PlanSummary[]
  source?: Source
  /** The Terragrunt unit that was planned. */
  unit?: Unit
  /** The lock file's versions, where the source gives none. */
  lockedVersions?: Source['lockedVersions']
  baseline?: Plan
  observed?: Plan
  history?: HistoryReading
}
