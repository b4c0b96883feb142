import type { AttributeDiff, RuleMatch } from '../diff/value-change.ts'
import type { ResourceChange } from '../input/plan.ts'
import type { AttributeResult, Message, ResourceResult } from './model.ts'

/**
 * What one difference amounts to, from the least to the most:
 * - `incidental`: the provider's own, and as meaningful as the rest of the change;
 * - `noise`: the same value, or an unknown that comes back;
 * - `renewed`: new only because of a spurious replacement;
 * - `fault`: has the signature of a known provider fault;
 * - `unproven`: an unknown that nothing real feeds, but that the files cannot show to come back.
 */
const SIGNIFICANCES = ['incidental', 'noise', 'renewed', 'fault', 'unproven', 'real'] as const

export type Significance = (typeof SIGNIFICANCES)[number]

export function worstOf(significances: Significance[]): Significance {
  return SIGNIFICANCES.findLast((significance) => significances.includes(significance)) ?? 'incidental'
}

export interface ClassifiedDiff {
  difference: AttributeDiff
  attribute: AttributeResult
  significance: Significance
  reason: RuleMatch
  /** The resources that it follows from. */
  causes: string[]
  /** For an unknown: a clause on where it comes from. */
  origin?: Message
  /** For an unknown that was worked out: how it would differ. */
  edits?: AttributeResult[]
  /** For an unknown: its expression is shown to be the one that gave the old value. */
  isUnedited?: boolean
  /** Something was taken on trust. */
  isLikely?: boolean
}

/** A verdict, with what the resources that read this one need to know. */
export interface Ruling {
  result: ResourceResult
  classified: ClassifiedDiff[]
  /** All of an update's differences: those that only repeat another are not weighed. */
  differences?: AttributeDiff[]
  /** What the values that the provider computes anew amount to. */
  computed: Significance
  /** The destroyed object that this address creates again. */
  movedFrom?: ResourceChange
}
