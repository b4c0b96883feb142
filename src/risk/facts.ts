import type { AccessFact, MoreAccessFact, RestrictionFact } from './access/facts.ts'
import type { MoreOpeningsFact, OpeningFact } from './network/facts.ts'
import type { ProtectionFact, SettingFact } from './settings/facts.ts'

// What a risk's message is written from. Give the type `Text` to all that comes from a plan, numbers included.

/** Too large to compare, or unreadable. */
export interface UncomparedFact {
  readonly kind: 'uncompared'
  readonly what: 'policy' | 'grant' | 'rules'
  readonly why: 'too-large' | 'unreadable' | 'unknown'
}

export type RiskFact<Text> =
  | UncomparedFact
  | AccessFact<Text>
  | MoreAccessFact
  | RestrictionFact<Text>
  | OpeningFact<Text>
  | MoreOpeningsFact
  | SettingFact<Text>
  | ProtectionFact<Text>
