import type { LikenessWay } from '../../history/alike.ts'

/**
 * Why applying does not remove a difference, as far as the plans show:
 * - `rewritten`: the apply set the value, and something wrote the object again;
 * - `reverted`: the state held the value and a refresh did not, which may be either that or the next;
 * - `not-taken`: the provider read the old value straight after writing;
 * - `not-cleared`: the same, where the configuration gives no value.
 */
export type NeverAppliesCause = 'rewritten' | 'reverted' | 'not-taken' | 'not-cleared'

/** What the history shows of one attribute's difference. It holds no text of the user's. */
export interface CameBack {
  /** After how many applies running. */
  readonly applies: number
  /** The last plan that was applied held this same difference. */
  readonly isProven: boolean
  /** How its values differ, if they are spellings of one value. */
  readonly ways?: readonly LikenessWay[]
  readonly neverApplies?: NeverAppliesCause
}

/** Why what came back before may not come back this time. */
export type HistoryDoubt = 'changed-dependency' | 'provider-version'
