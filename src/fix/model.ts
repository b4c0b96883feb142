import type { Plan } from '../input/plan.ts'
import type { Source, SourceFile } from '../input/source/model.ts'

/** A plan, and the source that it was made from. */
export interface FixContext {
  plan: Plan
  source: Source
}

export interface TextRange {
  start: number
  end: number
}

/** Replaces a range of a file. A part that is a range stands for the file's text there, with any splices within it. */
export interface Splice extends TextRange {
  file: SourceFile
  parts: (string | TextRange)[]
}

/** Replaces whole lines, `startLine` to `endLine`. With `endLine` one less than `startLine`, it inserts. */
export interface Edit {
  file: string
  startLine: number
  endLine: number
  oldLines: string[]
  newLines: string[]
}

/** Why no edit is safe: a sentence that quotes no value. */
export type NoFixReason = string

export const NOT_AS_WRITTEN =
  'The plan does not hold the value as it is written: the provider rewrites it, or the source has changed since.'
export const OTHER_STATES =
  'The move could be wrong in another workspace, or with other variables. Give `fix` the plan of each.'
export const DISAGREES = 'Another of the plans reads the same source, and does not call for this edit.'
export const SECRET = 'The value is a secret, or stands beside one.'

/** What becomes of one fix. There are no splices if the source already has it. */
export type FixOutcome = Splice[] | NoFixReason

/** What becomes of one finding. With both, the edits remove only a part of it. */
export interface FixResult {
  edits: Edit[]
  obstacle?: NoFixReason
  /** Where the edits are, if there are none here and nothing stands in their way. */
  editsIn?: 'source' | 'another-finding'
}
