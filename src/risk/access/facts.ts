import type { Statement } from './statement.ts'

/** The first few of some names, each in its parts. */
export interface Listed<Text> {
  readonly names: readonly (readonly Text[])[]
  readonly more: number
  readonly except: readonly (readonly Text[])[]
}

/** Someone may do more, or a Deny covers less. */
export interface AccessFact<Text> {
  readonly kind: 'access'
  readonly change: 'allowed' | 'undenied'
  readonly gives: Statement['gives']
  readonly who: Listed<Text>
  readonly isEveryone: boolean
  /** The principals are of an AWS account in which the plan has nothing. */
  readonly isForeign: boolean
  readonly what: Listed<Text>
  readonly on: Listed<Text>
  /** The keys of the conditions that hold it. */
  readonly conditions: readonly Text[]
  /** The key of a condition, if that alone is what changed. */
  readonly changedCondition?: Text
}

/** There is more of the same than is listed. */
export interface MoreAccessFact {
  readonly kind: 'more-access'
  readonly count: number
}

export interface RestrictionFact<Text> {
  readonly kind: 'restriction'
  readonly change: 'removed' | 'admits' | 'spares' | 'replaced'
  readonly attribute: Text
  readonly values: Listed<Text>
}
