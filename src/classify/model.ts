import type { Entry } from '../catalogue/entry.ts'
import type { AttributeRules } from '../diff/attribute-rules.ts'
import type { UnappliedEntry } from '../diff/unapplied.ts'
import type { AttributeDiff, ValueChange } from '../diff/value-change.ts'
import type { ResourceChange } from '../input/plan.ts'
import type { Location } from '../input/source/model.ts'
import type { Diagnostic } from '../input/stack.ts'
import type { Risk } from '../risk/model.ts'
import type { Json } from '../values/json.ts'
import type { Path } from '../values/path.ts'
import type { Hints } from './hints/model.ts'
import type { CameBack, HistoryDoubt } from './history/model.ts'
import type { Problem, ResultReason, UnknownOrigin, WarningReason } from './reasons.ts'

// Everything here may hold secrets. It leaves the process only through secrets/redact.ts.

export type Verdict = 'real' | 'noise' | 'spurious-replacement' | 'ignored-drift'

/**
 * What one difference amounts to, from the least to the most:
 * - `incidental`: the provider's own, and as meaningful as the rest of the change;
 * - `noise`: the same value, or an unknown that comes back;
 * - `renewed`: new only because of a spurious replacement;
 * - `fault`: has the signature of a known provider fault, or forces a replacement that the history shows to be futile;
 * - `unproven`: an unknown that nothing real feeds, but that the files cannot show to come back; or two values
 *   that are most likely the same.
 */
const SIGNIFICANCES = ['incidental', 'noise', 'renewed', 'fault', 'unproven', 'real'] as const

export type Significance = (typeof SIGNIFICANCES)[number]

export function worstOf(significances: readonly Significance[]): Significance {
  return SIGNIFICANCES.findLast((significance) => significances.includes(significance)) ?? 'incidental'
}

/** One difference, classified. */
export interface AttributeResult {
  readonly resource: ResourceChange
  /** The comparison of the whole resource, and the difference that it found here. They hold the sensitive marks. */
  readonly root: ValueChange
  readonly difference: AttributeDiff
  /** Goes on into a parsed document. */
  readonly path: Path
  /** Undefined where the key or the member is absent. For drift, `before` is what was wanted and `after` is what is live. */
  readonly before: Json | undefined
  readonly after: Json | undefined
  /** `after` is known only after apply. */
  readonly unknown: boolean
  /** How many steps of `path` lead to the string that was parsed, if it goes on into a document. */
  readonly documentAt?: number
  /** The two strings that were parsed, if the plan changes the one to the other. */
  readonly documents?: { readonly before: Json | undefined; readonly after: Json | undefined }
  /** The side that was worked out from the configuration, and is no value of the plan's. */
  readonly workedOut?: 'before' | 'after'
  /** How the service reads the field. */
  readonly rules?: AttributeRules
  readonly significance: Significance
  readonly verdict: 'real' | 'noise' | 'ignored-drift'
  /** A kind or an equivalence: `default`, `host-route`, `comes-back`; `changed` where no rule makes the sides equal. */
  readonly rule: string
  /** The catalogue entry that let the rule apply. */
  readonly entry?: Entry
  readonly forcesReplacement: boolean
  /** Only with `--explain`: the entries that nearly made it noise. */
  readonly unapplied?: readonly UnappliedEntry[]
  /** For an unknown that the user's own expression gives. */
  readonly trace?: UnknownTrace
  /** For a create: the configuration does not set it. */
  readonly isProviderDefault?: boolean
  readonly cameBack?: CameBack
}

/** What following an unknown back through the configuration showed. */
export interface UnknownTrace {
  readonly origin: UnknownOrigin
  /** The resources that it follows from. */
  readonly causedBy: readonly string[]
  /** If it was worked out: how it would differ from the old value. */
  readonly edits: readonly AttributeResult[]
  /** Its expression is shown to be the one that gave the old value. */
  readonly isUnedited: boolean
  /** It was not worked out, so something was taken on trust. */
  readonly isLikely: boolean
}

/** `shift`: the object at `from` belongs at `to`, but the engine refuses that move until the instances have keys. */
export interface MoveFix<Text = string> {
  readonly kind: 'move' | 'shift'
  readonly from: Text
  readonly to: Text
  /** The renamed module that the object is part of. One `moved` block then takes all of it. */
  readonly module?: { readonly from: Text; readonly to: Text }
  readonly isUnproven?: boolean
}

/** Write `attribute.before`: the spelling that the service keeps, or the default that the configuration leaves out. */
export interface ValueFix<Attribute = AttributeResult> {
  readonly kind: 'respell' | 'default'
  readonly attribute: Attribute
}

/** What would remove a finding for good. */
export type Fix = MoveFix | ValueFix

/** The part of a result that holds no text of the user's, and so passes the redact stage as it is. */
export interface ResultFacts {
  /** `create`, `update`, `delete`, `replace`, `forget`, `drift`, or the engine's words for one that we do not know. */
  readonly action: string
  readonly verdict: Verdict
  readonly confidence: 'proven' | 'likely'
  readonly links: readonly string[]
  readonly location?: Location
  /** For a replacement. */
  readonly createsFirst?: boolean
  readonly holdsData?: boolean
  /** The plan deletes or replaces it, and by this entry the provider leaves the old object alive. */
  readonly keptBy?: Entry
  readonly kept?: boolean
  readonly guardsAccess?: boolean
  readonly tagsOnly?: boolean
  readonly inBaseline?: boolean
  /** It is real, and all that is real in it came back after an apply. */
  readonly recurs?: boolean
  readonly historyDoubt?: HistoryDoubt
  /** For an update: this run's refresh found a change in an attribute that it updates. */
  readonly hasDrifted?: boolean
  /** It is real only because the config file lists it under `always-real`. */
  readonly isAlwaysReal?: boolean
  /** It destroys, and may be spurious: its evidence or a rule failed, or `always-real` overruled that verdict. It blocks. */
  readonly unjudged?: boolean
  readonly accepted?: { readonly reason: string; readonly until?: string }
  /** The patterns under which the config file accepts any value of this resource. */
  readonly acceptedPaths?: readonly string[]
}

/** A risk, with the entry of the config file that names it. */
export type AcceptedRisk = Risk & Pick<ResultFacts, 'accepted'>

/** The verdict on one planned change, or on one resource's drift. */
export interface ResourceResult extends ResultFacts {
  readonly resource: ResourceChange
  readonly reason: ResultReason
  /** Those that the report lists. */
  readonly attributes: readonly AttributeResult[]
  readonly fixes: readonly Fix[]
  readonly causedBy: readonly string[]
  /** The most urgent first. */
  readonly risks?: readonly AcceptedRisk[]
  readonly hints?: Hints
  /** What the configuration shows of its unknown values, with a placeholder for each unknown part. */
  readonly partlyKnown?: readonly AttributeResult[]
  readonly contexts?: readonly RuleContext[]
  readonly downstream?: Downstream
}

/** The unchanged fields of a rule or a statement in which something changes. Each has its value in `before`. */
export interface RuleContext {
  readonly changed: AttributeResult
  readonly fields: readonly AttributeResult[]
}

/** What the classification of other resources needs to know of an update, a replacement or a rename. It is not reported. */
export interface Downstream {
  /** Every difference that was classified, listed in the report or not. */
  readonly attributes: readonly AttributeResult[]
  /** Those, and the ones that only repeat another, as `tags_all` does. */
  readonly differences: readonly AttributeDiff[]
  /** What the values that the provider computes anew amount to. */
  readonly computed: Significance
  /** The destroyed object that this address creates again. */
  readonly movedFrom?: ResourceChange
}

export interface RawWarning {
  readonly reason: WarningReason
  readonly address?: string
  readonly links?: readonly string[]
  readonly location?: Location
}

/** An error of the log, with the catalogue's entries for it. */
export interface RawError {
  readonly diagnostic: Diagnostic
  readonly location?: Location
  readonly entries: readonly Entry[]
  readonly links: readonly string[]
}

export interface Classification {
  readonly results: readonly ResourceResult[]
  readonly warnings: readonly RawWarning[]
  readonly failures: readonly RawError[]
  readonly problems: readonly Problem[]
}
