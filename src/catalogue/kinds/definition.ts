import type * as z from 'zod'
import type { FieldTypes } from '../field-types.ts'

/** How the entries of a kind are matched. Most kinds take one of the four sets below. */
interface Matching {
  /**
   * Whether an entry with `versions` or `fixedIn` applies only when every version that the provider may have is within
   * them. With `if-fixed`, that is so only for an entry with `fixedIn`.
   */
  needsKnownVersion: boolean | 'if-fixed'
  /** Whether an entry stops applying at its `fixedIn`. */
  endsWhenFixed: boolean
  /** Whether `when` must hold both before and after the change, or on either side. */
  conditionsOn: 'both' | 'either'
  /** Whether a broad entry matches a key that the user chose, as in a map. */
  matchesUserKeys: boolean
  /** Whether it can make a difference noise. An entry that names an attribute then overrides the broad ones. */
  makesNoise: boolean
}

/** Leaves something out of the report, so a doubt counts against it. */
export const HIDES = {
  needsKnownVersion: true,
  endsWhenFixed: true,
  conditionsOn: 'both',
  matchesUserKeys: false,
  makesNoise: false,
} as const satisfies Matching

/** Says that two values mean the same. */
export const MAKES_NOISE = { ...HIDES, makesNoise: true } as const satisfies Matching

/** Explains or warns, which does no harm in the wrong version. */
export const WARNS = { ...HIDES, needsKnownVersion: false } as const satisfies Matching

/** Keeps a secret hidden or a change in sight, so a doubt counts for it. */
export const PROTECTS = {
  needsKnownVersion: false,
  endsWhenFixed: false,
  conditionsOn: 'either',
  matchesUserKeys: true,
  makesNoise: false,
} as const satisfies Matching

/** A kind of entry on an attribute. With `verbatim-parent`, it is on the object that holds the attribute. */
export type Closer = 'ordered' | 'presence' | 'verbatim' | 'verbatim-parent'

export type Wording =
  /** Completes "the two values are …". */
  | { same: string }
  /** A clause on one difference. `{value}` is the side that is not empty; there are also `{path}` and `{after}`. */
  | { clause: string }
  /** Completes "the provider … this attribute". It puts the entry among the faults in docs/known.md. */
  | { fault: string }

export interface KindDefinition extends Matching {
  /** Whether an entry is about attributes, and so has `paths`, or about the whole resource. */
  scope: 'attribute' | 'resource'
  /** The schema of its own fields. It is a function so that zod loads only when there is a config file to check. */
  fields(types: FieldTypes): z.ZodRawShape
  /** Optional fields of which an entry must have one. */
  needsOneOf?: readonly string[]
  /** What turns its broad entries off at an attribute. */
  closedBy: readonly Closer[]
  /** Whether a match shows that the service parses the value, which is then no free text. */
  provesParsed: boolean
  /** How `fix` ends the noise: by writing the value as the state has it, or by writing the default out. */
  fix: 'respell' | 'default' | null
  /** Null for a kind that the report does not put in words of its own. */
  wording: Wording | null
  /** Its section of docs/kinds.md, which `npm run known` writes. */
  doc: {
    says: string
    /** A sentence on each of its own fields. */
    fields?: Record<string, string>
    /** The id of the built-in entry that is shown, with the examples that it accepts and refuses. */
    example: string
  }
}

/** For a kind that has no bearing on how two values are compared. */
export const NOT_COMPARED = { closedBy: [], provesParsed: false, fix: null } as const
