import type { Entry } from '../catalogue/entry.ts'
import type { NeverAppliesCause } from './history/model.ts'
import type { AttributeResult, MoveFix, Significance, Verdict } from './model.ts'

// Why a result or a warning is what it is. report/explain/ puts each into words.
// Give the type `Text` to anything that comes from the user's files: the redact stage must then mask it, or it does not compile.

/** The resources that something follows from. */
export interface Causes<Text = string> {
  readonly addresses: readonly Text[]
  /** If there is only one: what happens to it. */
  readonly only?: { readonly action: string; readonly verdict: Verdict }
}

/** Where an unknown value comes from. */
export interface UnknownOrigin<Text = string> {
  readonly causes: Causes<Text>
  /** The data sources on the way that are read during apply, and the resources that they wait for. */
  readonly deferred: readonly Text[]
  readonly waitsFor: readonly Text[]
  /** The evaluator's clauses, as in `Replay`. They quote no value, and nothing branches on their words. */
  readonly edit?: string
  readonly obstacle?: string
}

/** A reason for a replacement apart from its attributes. */
export type ReplaceReason<Text = string> =
  | { readonly kind: 'tainted' | 'requested' | 'unknown-trigger' }
  | { readonly kind: 'triggered'; readonly causes: Causes<Text>; readonly significance: Significance }
  | { readonly kind: 'other'; readonly actionReason: Text }

export interface ReplacementReason<Text = string, Attribute = AttributeResult> {
  readonly kind: 'replace'
  readonly isSpurious: boolean
  readonly replaceReason?: ReplaceReason<Text>
  readonly forcing: readonly Attribute[]
  /** The differences that mean something, and do not force it. */
  readonly others: readonly Attribute[]
  /** The attributes that force it, but show no difference. */
  readonly unseen: readonly Text[]
  /** The engine named no path, so every difference counts as forcing. */
  readonly isGuessed: boolean
  /** A fault's entry holds for some versions of the provider, and this one is not known to be among them. */
  readonly isVersionInDoubt: boolean
  readonly undoesDrift: boolean
}

/** One object that is destroyed at one address and created at another. */
export interface RenamedObject<Text = string, Attribute = AttributeResult> {
  readonly from: Text
  readonly to: Text
  /** The attributes that may name it, the likeliest first. */
  readonly names: readonly Attribute[]
  readonly way: 'move' | 'shift' | 'change-of-type'
  readonly module?: MoveFix<Text>['module']
  /** A `moved` block for it could be wrong in another workspace. */
  readonly dependsOnVariables: boolean
  readonly successors: readonly Entry[]
}

export interface RenameReason<Text = string, Attribute = AttributeResult> {
  readonly kind: 'rename'
  /** Where this address's old object goes, and where its new one comes from. It has at least one of them. */
  readonly departure?: RenamedObject<Text, Attribute>
  readonly arrival?: RenamedObject<Text, Attribute>
  readonly isAmbiguous: boolean
  readonly doubt?: 'unnamed' | 'provider-configuration'
}

export interface CreateOrDeleteReason<Text = string, Attribute = AttributeResult> {
  readonly kind: 'create' | 'create-again' | 'forget' | 'create-and-forget' | 'delete' | 'unknown-action'
  /** The attributes that may name the object, the likeliest first. */
  readonly names: readonly Attribute[]
  /** The engine's `action_reason`, which is looked up and never quoted. */
  readonly actionReason?: string
  /** For a delete: the object of its type and name that the plan creates, the names of both, and the attributes that differ. */
  readonly namesake?: {
    readonly address: Text
    readonly names: readonly Attribute[]
    readonly differsIn: readonly Text[]
  }
}

export type WhyUnreverted =
  | 'ignore-changes'
  | 'not-configured'
  | 'suppressed'
  | 'not-read'
  | 'refresh-only'
  | 'untold'
  | 'ignore-tags'
  | 'overwritten'
  | 'left-over'
  | 'block-removed'

/** The drifted attributes that the plan leaves for one reason. */
export interface DriftGroup<Text = string, Attribute = AttributeResult> {
  readonly attributes: readonly Attribute[]
  readonly why: WhyUnreverted
  /** Where the wanted value comes from. */
  readonly against: 'state' | 'configuration'
  /** The file and line of the `ignore_changes`. */
  readonly ignoredAt?: Text
  /** The attribute lists what other resources would manage. */
  readonly isEcho: boolean
}

export type ResultReason<Text = string, Attribute = AttributeResult> =
  | CreateOrDeleteReason<Text, Attribute>
  | ReplacementReason<Text, Attribute>
  | RenameReason<Text, Attribute>
  | { readonly kind: 'noise'; readonly noise: readonly Attribute[] }
  | {
      readonly kind: 'update'
      readonly changes: readonly Attribute[]
      readonly noise: readonly Attribute[]
      readonly undoesDrift: boolean
    }
  /** An update that shows no difference. `entries` are the known faults that look like it. */
  | { readonly kind: 'unseen-update'; readonly entries: readonly Entry[] }
  | { readonly kind: 'write-only'; readonly argument: Text }
  | { readonly kind: 'invokes-actions'; readonly actions: readonly Text[] }
  | { readonly kind: 'drift'; readonly groups: readonly DriftGroup<Text, Attribute>[] }
  | { readonly kind: 'deleted-outside' | 'rule-failed' }

/** `code` is the warning's code in the report. */
export type WarningReason<Text = string, Attribute = AttributeResult> =
  /** `rivals` are the resources, or their types, that manage the same thing. */
  | {
      readonly code: 'never-applies'
      readonly cause: NeverAppliesCause
      readonly attributes: readonly Attribute[]
      readonly rivals: readonly Text[]
    }
  | { readonly code: 'apply-risk'; readonly values: readonly Text[]; readonly entries: readonly Entry[] }
  | {
      readonly code: 'blind-spot'
      readonly paths: readonly Text[]
      readonly entries: readonly Entry[]
      readonly isVersionCertain: boolean
      /** A fresh reading would show at least one of the paths. */
      readonly isReadable: boolean
    }
  /** `why` is looked up in `input/not-observed.ts`, and never quoted. */
  | { readonly code: 'not-observed'; readonly why: string }
  | { readonly code: 'incomplete-plan' | 'destroy-plan' }
  | { readonly code: 'stale-plan'; readonly against: 'log' | 'source'; readonly contradiction: Text }
  /** `pattern` and `until` are the config file's. */
  | { readonly code: 'acceptance-expired' | 'destroy-not-accepted'; readonly pattern: string; readonly until?: string }

export type GuardedStep =
  | 'change'
  | 'drift'
  | 'renames'
  | 'baseline'
  | 'history'
  | 'risks'
  | 'hints'
  | 'details'
  | 'apply-risks'
  | 'unmarked-secrets'
  | 'edits'

/** What could not be read or classified. */
export type Problem<Text = string> =
  | { readonly kind: 'unread-source' | 'unread-history'; readonly message: Text }
  | { readonly kind: 'missing-blocks'; readonly count: number; readonly example: Text }
  | { readonly kind: 'rule-failed'; readonly step: GuardedStep; readonly address?: Text; readonly errorName: string }
