import type { Entry } from '../../catalogue/entry.ts'
import type { LikenessWay } from '../../history/alike.ts'
import type { AttributeResult } from '../model.ts'

/**
 * What a real difference has in common with noise. Besides the ways in which two values are alike:
 * - `short-form`: one value is a path, an ARN or a version, and the other is a part of it;
 * - `name-or-id`: one value is an id, and the other a name;
 * - `other-field`: a value goes from one field to the one beside it;
 * - `zero`: unset on one side, and `false`, `0` or empty on the other;
 * - `not-in-state`: the state lacks a configured value, which forces replacement;
 * - `empty-block`: a block that holds nothing comes or goes;
 * - `not-configured`: the configuration does not set it;
 * - `computed`: the provider computes it, and the update shows nothing else.
 */
export type LooksLike =
  | LikenessWay
  | 'short-form'
  | 'name-or-id'
  | 'other-field'
  | 'zero'
  | 'not-in-state'
  | 'empty-block'
  | 'not-configured'
  | 'computed'

type Unnamed<One> = One extends unknown ? Omit<One, 'id' | 'types'> : never

/** A catalogue entry for the type of the resource in hand. It holds no value but those of its attribute. */
export type DraftEntry = Unnamed<Entry>

export interface Hint<Attribute = AttributeResult> {
  readonly attribute: Attribute
  /** The most telling last. */
  readonly looksLike: readonly LooksLike[]
}

/** Why a real change may be noise after all. It proves nothing, and changes no verdict. */
export interface Hints<Attribute = AttributeResult> {
  readonly each: readonly Hint<Attribute>[]
  /** The differences that were looked at, with or without a hint. */
  readonly basis: readonly Attribute[]
  /** Every difference that makes the change real has a hint. */
  readonly isWhole: boolean
  /** With these in the catalogue, none of those differences is real. Empty if no such entries were found. */
  readonly entries: readonly DraftEntry[]
}
