import type { GitHub } from './github/client.ts'
import type { WorkflowEvent } from './github/event.ts'
import type { Target } from './github/target.ts'
import type { Inputs } from './inputs.ts'

/** What each step of one run of the Action needs to know. */
export interface Job {
  inputs: Inputs
  event: WorkflowEvent
  github: GitHub
  target: Target
  /** Where the inputs' paths start. */
  workspace: string
  /** Where the repository is checked out, and so where a report's paths start. */
  repositoryRoot: string
  /** A new folder of our own, which later steps can read. */
  folder: string
  /** Tells this step from others, in every run. */
  use: string
  /** Tells this run of the step from every other. */
  resultId: string
}
