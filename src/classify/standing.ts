import type { Difference, Excuse } from '../diff/spot.ts'
import type { ResourceChange } from '../evidence/plan.ts'
import type { Attribute, Judgement, Sentence } from './model.ts'

/**
 * What one difference amounts to, from the least to the most:
 * - `incidental`: the provider's own, and as meaningful as the rest of the change;
 * - `noise`: the same value, or an unknown that comes back;
 * - `renewed`: new only because of a spurious replacement;
 * - `fault`: has the signature of a known provider fault;
 * - `unproven`: an unknown that nothing real feeds, but that the files cannot show to come back.
 */
const STANDINGS = ['incidental', 'noise', 'renewed', 'fault', 'unproven', 'real'] as const

export type Standing = (typeof STANDINGS)[number]

export function worstOf(standings: Standing[]): Standing {
  return STANDINGS.findLast((standing) => standings.includes(standing)) ?? 'incidental'
}

export interface Weighed {
  difference: Difference
  attribute: Attribute
  standing: Standing
  reason: Excuse
  /** The resources that it follows from. */
  causes: string[]
  /** For an unknown: a clause on where it comes from. */
  origin?: Sentence
  /** For an unknown that was worked out: how it would differ. */
  edits?: Attribute[]
  /** For an unknown: its expression is shown to be the one that gave the old value. */
  isUnedited?: boolean
  /** Something was taken on trust. */
  isLikely?: boolean
}

/** A verdict, with what the resources that read this one need to know. */
export interface Ruling {
  judgement: Judgement
  weighed: Weighed[]
  /** All of an update's differences: those that only repeat another are not weighed. */
  differences?: Difference[]
  /** What the values that the provider computes anew amount to. */
  computed: Standing
  /** The destroyed object that this address creates again. */
  formerSelf?: ResourceChange
}
