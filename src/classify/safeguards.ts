import { AttributeRules } from '../diff/attribute-rules.ts'
import type { ValueChange } from '../diff/value-change.ts'

/** Whether an attribute guards access, protects the object, or lists what other resources manage. No guess excuses those. */
export function isSafeguard({ path, rules }: ValueChange): boolean {
  if (rules.covering('guard') ?? rules.covering('echo')) return true
  const { subject } = rules
  return AttributeRules.of(subject, subject.facts.rootWithSettings()).at(path).covering('setting') !== undefined
}
