import type { AttributeRules } from '../diff/attribute-rules.ts'
import type { ResourceChange } from '../input/plan.ts'
import type { Location } from '../input/source/model.ts'
import type { Diagnostic } from '../input/stack.ts'
import type { Json } from '../values/json.ts'
import type { Path } from '../values/path.ts'

// Everything here may hold secrets. It leaves the process only through report/.

export type Verdict = 'real' | 'noise' | 'spurious-replacement' | 'ignored-drift'

/** The rule behind an attribute's verdict. */
export interface Rule {
  /** A kind or an equivalence: `default`, `host-route`, `comes-back`; `changed` where nothing excuses the difference. */
  id: string
  /** The catalogue entry that let the rule apply. */
  entry?: string
  source?: string
}

export interface AttributeResult {
  /** Goes on into a parsed document. */
  path: Path
  /** Undefined where the key or the member is absent. For drift, `before` is what was wanted and `after` is what is live. */
  before: Json | undefined
  after: Json | undefined
  /** `after` is known only after apply. */
  unknown: boolean
  /** The value is secret, and so is all of `path` past this many steps. A secret within a value counts for all of it. */
  secretFrom?: number
  /** How many steps of `path` lead to the string that was parsed, if it goes on into a document. */
  documentAt?: number
  /** The two strings that were parsed, if the plan changes the one to the other. */
  documents?: { before: Json | undefined; after: Json | undefined }
  /** The side that was worked out from the configuration, and is no value of the plan's. */
  workedOut?: 'before' | 'after'
  /** How the service reads the field. */
  rules?: AttributeRules
  verdict: 'real' | 'noise' | 'ignored-drift'
  rule: Rule
  forcesReplacement: boolean
}

/** A string is the product's own text, in which backticks set off code. Users' text comes only in the other forms. */
export type Phrase =
  string | { code: string } | { pathOf: AttributeResult } | { quote: AttributeResult; side: 'before' | 'after' }

/** Values are held apart from the words, so that the report can mask them. */
export type Message = readonly Phrase[]

/** What would remove a finding for good. */
export type Fix =
  | { kind: 'move'; from: string; to: string; isUnproven?: boolean }
  /** An index shift: the object at `from` belongs at `to`, but the engine refuses that move until the instances have keys. */
  | { kind: 'shift'; from: string; to: string; isUnproven?: boolean }
  /** Write `attribute.before`, the spelling that the service keeps, where `attribute.after` is set. */
  | { kind: 'respell'; attribute: AttributeResult }
  /** Set `attribute.before`, the service's default, which the configuration leaves out. */
  | { kind: 'default'; attribute: AttributeResult }

export type ValueFix = Extract<Fix, { attribute: unknown }>

export interface ResourceResult {
  resource: ResourceChange
  /** `create`, `update`, `delete`, `replace`, `forget`, `drift`, or the engine's words for one that we do not know. */
  action: string
  verdict: Verdict
  confidence: 'proven' | 'likely'
  explanation: Message
  attributes: AttributeResult[]
  fix?: Message
  fixes: Fix[]
  causedBy: string[]
  links: string[]
  location?: Location
  /** For a replacement. */
  createsFirst?: boolean
  holdsData?: boolean
  /** The plan deletes or replaces it, and the provider leaves the old object alive. */
  kept?: boolean
  guardsAccess?: boolean
  tagsOnly?: boolean
  inBaseline?: boolean
  /** It destroys, and may be spurious: its evidence or a rule failed, or `always-real` overruled that verdict. It blocks. */
  unjudged?: boolean
}

export interface RawWarning {
  code: 'blind-spot' | 'apply-risk' | 'not-observed'
  address: string
  message: Message
  links: string[]
  location?: Location
}

/** An error of the log, with what the catalogue knows of it. */
export interface RawError {
  diagnostic: Diagnostic
  location?: Location
  advice?: string
  links: string[]
}

export interface Classification {
  results: ResourceResult[]
  warnings: RawWarning[]
  /** Values in the state that the catalogue knows to be secret, and the engine does not mark. */
  secrets?: string[]
  failures: RawError[]
  /** What could not be read or judged. Quotes no value. */
  problems: string[]
}
