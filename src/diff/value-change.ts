import type { Entry } from '../catalogue/entry.ts'
import { childOf } from '../values/json.ts'
import { type Mask, maskAt, type Path, type Step } from '../values/path.ts'
import type { AttributeRules } from './attribute-rules.ts'
import type { Sides } from './resource-context.ts'

/** One place in a resource: both values, their marks, and how the service reads them. They descend together. */
export interface ValueChange extends Sides {
  path: Path
  unknown: Mask
  beforeSensitive: Mask
  afterSensitive: Mask
  rules: AttributeRules
  /** The length of the path at which a mark, or the catalogue, made all below it secret. */
  secretFrom?: number
  /** The length of the path to the string that was parsed. */
  documentAt?: number
}

/** Why two values that differ mean the same. */
export interface RuleMatch {
  rule: string
  entry?: Entry
}

export interface AttributeDiff extends ValueChange {
  ruleMatch?: RuleMatch
  /** The list has the same members, in another order. */
  reordered?: boolean
}

export function isReal(difference: AttributeDiff): boolean {
  return !difference.ruleMatch && difference.unknown !== true
}

/** One step down, which may differ by side. */
function spotBelow(valueChange: ValueChange, from: Step, to: Step, rules: AttributeRules): AttributeDiff {
  const beforeSensitive = maskAt(valueChange.beforeSensitive, from)
  const afterSensitive = maskAt(valueChange.afterSensitive, to)
  const isSecret = beforeSensitive === true || afterSensitive === true || rules.first('secret')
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
    // V8 takes thirty times as long over a copy that gains a field, so these are there from the start.
    ruleMatch: undefined,
    reordered: undefined,
  }
}

export function fieldOf(valueChange: ValueChange, key: string): ValueChange {
  return spotBelow(valueChange, key, key, valueChange.rules.child(key, valueChange))
}

/** A member of a list, by its index on each side; -1 where that side lacks it. */
export function memberOf(valueChange: ValueChange, from: number, to: number): ValueChange {
  return spotBelow(valueChange, from, to, valueChange.rules)
}
