import type { ApplyResult } from './operations.ts'

/** One planned change, and what became of it. Its address is masked, and it holds no value. */
export interface ResourceOutcome {
  address: string
  deposed?: string
  /** `create`, `update`, `delete` or `replace`. */
  action: string
  /** `destroyed`: a replacement did not make the new object. `unchanged`: an update turned out to change nothing. */
  result: ApplyResult
  seconds?: number
  /** The next plan shows what was just applied: at these paths, for this many applies running. Masked paths are left out. */
  cameBack?: { paths: string[]; applies: number }
  /** The next plan changes the resource again, in some other way. */
  plannedAgain?: boolean
  /** The next plan leaves the resource out, as a targeted or failed one does, so it may have come back unseen. */
  notReplanned?: boolean
}

/** What an apply did. It is safe to publish: the log's own text is left out, since errors quote secrets. */
export interface ApplyOutcome {
  /** The stack's name. */
  name: string
  /** `failed` also where the log ends before the apply does. `not-started` is for one of several stacks that has no log. */
  status: 'complete' | 'failed' | 'not-started'
  /** How many errors the log shows. */
  errorCount: number
  resources: ResourceOutcome[]
  /** Whether a plan made after the apply was read. */
  replanned: boolean
  /** Sentences on what was not learnt, and why. */
  warnings: string[]
}
