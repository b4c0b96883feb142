import type { Entry } from '../catalogue/entry.ts'
import type { RiskCode } from '../risk/codes.ts'

/** A finding that stays in the report, but no longer blocks. */
export interface Acceptance {
  /** Matches an address or a type; `*` stands for any text, and nothing else is special. */
  address: string
  /** If given, it holds only in the stacks whose name matches, as an address does. */
  stack?: string
  verdict?: 'real' | 'spurious-replacement' | 'ignored-drift'
  /** If given, all that the finding changes in meaning must lie under these attribute paths. */
  paths?: string[]
  /** Whether it covers a delete or a replacement. */
  destroy?: boolean
  /** If given, the entry accepts these risks of the finding, and not the finding. */
  risks?: RiskCode[]
  reason: string
  /** The last day on which it holds, as YYYY-MM-DD, in UTC. */
  until?: string
  /** Whether that day had passed when the file was read. */
  hasExpired: boolean
}

export interface Config {
  catalogue: Entry[]
  /** Ids of built-in entries. */
  disable: string[]
  /** Patterns for addresses or types, as in `Acceptance.address`. */
  alwaysReal: string[]
  mask: RegExp[]
  /** `hide` shows paths, and no values. */
  values: 'show' | 'hide'
  accept: Acceptance[]
  /** Not in the file: the caller asks which entries nearly applied. */
  explains?: boolean
}

export const DEFAULT_CONFIG: Config = {
  catalogue: [],
  disable: [],
  alwaysReal: [],
  mask: [],
  values: 'show',
  accept: [],
}
