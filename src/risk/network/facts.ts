/** The first few of many. */
export interface Few<Item> {
  readonly first: readonly Item[]
  readonly more: number
}

/** Traffic that gets in, and did not before. */
export interface OpeningFact<Text> {
  readonly kind: 'opening'
  readonly to: 'everyone' | 'everyone-ipv6' | 'some' | 'undenied'
  /** Empty where it is everyone. */
  readonly sources: Few<Text>
  /** Absent where the rules have no ports, as in an allow list. A service without a protocol is for all of them. */
  readonly services?: Few<{ readonly protocol?: Text; readonly ports?: Few<Text> }>
}

/** Stands for the openings of one resource that are too many to name. */
export interface MoreOpeningsFact {
  readonly kind: 'more-openings'
  readonly count: number
}
