import type { Entry } from '../catalogue/entry.ts'
import { isWhollySecret } from '../secrets/marks.ts'
import { childOf } from '../values/json.ts'
import { type Mask, maskAt, type Path, type Step } from '../values/path.ts'
import type { AttributeRules } from './attribute-rules.ts'
import type { Sides } from './resource-context.ts'

/** One place in a resource: both values, their marks, and how the service reads them. They descend together. */
export interface ValueChange extends Sides {
  readonly path: Path
  readonly unknown: Mask
  readonly beforeSensitive: Mask
  readonly afterSensitive: Mask
  readonly rules: AttributeRules
  /** The length of the path at which a mark, or the catalogue, made all below it secret. */
  readonly secretFrom?: number
  /** The length of the path to the string that was parsed. */
  readonly documentAt?: number
  /** The nearest object above it. */
  readonly holder?: ValueChange
}

/** Why two values that differ mean the same. */
export interface RuleMatch {
  readonly rule: string
  readonly entry?: Entry
}

/** A rule that matches for certain, or only most likely. */
export interface RuleGuess extends RuleMatch {
  readonly isLikely?: boolean
}

export interface AttributeDiff extends ValueChange {
  readonly ruleMatch?: RuleMatch
  /** The list has the same members, in another order. */
  readonly reordered?: boolean
}

export function isReal(difference: AttributeDiff): boolean {
  return !difference.ruleMatch && difference.unknown !== true
}

/** One step down, which may differ by side. */
function below(valueChange: ValueChange, from: Step, to: Step, rules: AttributeRules): ValueChange {
  const beforeSensitive = maskAt(valueChange.beforeSensitive, from)
  const afterSensitive = maskAt(valueChange.afterSensitive, to)
  const isSecret = isWhollySecret(beforeSensitive, afterSensitive, rules)
  return {
    path: [...valueChange.path, to === -1 ? from : to],
    before: childOf(valueChange.before, from),
    after: childOf(valueChange.after, to),
    unknown: maskAt(valueChange.unknown, to),
    beforeSensitive,
    afterSensitive,
    rules,
    secretFrom: valueChange.secretFrom ?? (isSecret ? valueChange.path.length + 1 : undefined),
    documentAt: valueChange.documentAt,
    holder: typeof to === 'string' ? valueChange : valueChange.holder,
  }
}

export function fieldOf(valueChange: ValueChange, key: string): ValueChange {
  return below(valueChange, key, key, valueChange.rules.child(key, valueChange))
}

/** A member of a list, by its index on each side; -1 where that side lacks it. */
export function memberOf(valueChange: ValueChange, from: number, to: number): ValueChange {
  return below(valueChange, from, to, valueChange.rules)
}
