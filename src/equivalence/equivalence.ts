import type { Json, Scalar } from '../values/json.ts'

/** Says whether two values mean the same. Where that may be asked is the catalogue's business. */
export interface Equivalence {
  id: string
  /** Completes "the two are …", as in "the same network". */
  means: string
  /** The specification that it follows. */
  source: string
  /**
   * One form for all spellings of a value; what does not parse has none, and equals nothing.
   * A document's form is its structure, which the diff then descends.
   */
  canonical(value: Scalar): Json | undefined
  /** The canonical structure in the author's own letter case: for showing a difference, never for finding one. */
  readable?(value: Scalar): Json | undefined
}
