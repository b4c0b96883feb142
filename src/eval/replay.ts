import type { ResourceChange } from '../input/plan.ts'
import { isEqual, isScalar, type Json } from '../values/json.ts'
import { weaklyMemoised } from '../values/memoised.ts'
import { type Path, valueAt } from '../values/path.ts'
import { findPolicyEdit } from './deferred/policy-edit.ts'
import type { Replay } from './model.ts'
import { compareWith } from './value/compare.ts'
import { type Fact, factsOf, type Provenance, readsAmong } from './value/provenance.ts'
import { flatten, type Value } from './value/value.ts'

function reasonAmong(facts: Fact[], ...kinds: Fact['kind'][]): string | undefined {
  const fact = facts.find(({ kind }) => kinds.includes(kind))
  return fact && 'reason' in fact ? fact.reason : undefined
}

const summaryOf = weaklyMemoised((provenance: Provenance) => {
  const facts = factsOf(provenance, { throughSettled: false })
  return {
    assumed: readsAmong(facts, 'assumed'),
    deferred: facts.flatMap((fact) =>
      fact.kind === 'deferred' ? [{ address: fact.address, waitsFor: fact.waitsFor() }] : [],
    ),
    edit: reasonAmong(facts, 'edit'),
    obstacle: reasonAmong(facts, 'obstacle', 'hidden'),
    isPartial: facts.some(({ kind }) => kind === 'hidden'),
  }
})

/** `isUnknown` is what the plan says of the value. */
export function replayValue(value: Value, old: Json | undefined, isUnknown: boolean): Replay {
  const { json, provenance } = flatten(value)
  const { assumed, deferred, edit, obstacle, isPartial } = summaryOf(provenance)
  if (json !== undefined && isUnknown && !provenance.isUnknown) {
    return { assumed, deferred, obstacle: 'its source does not show why it is unknown', isPartial: true }
  }
  if (json !== undefined) return { assumed, deferred, value: json }
  const comparison = old === undefined ? undefined : compareWith(value, old)
  if (comparison === 'same' && !edit) return { assumed, deferred, value: old }
  const policyEdit = value.policy && isScalar(old) ? findPolicyEdit(value.policy, old) : undefined
  const found = edit ?? (typeof comparison === 'object' ? comparison.edit : policyEdit)
  if (found) return { assumed, deferred, edit: found }
  return {
    assumed,
    deferred,
    obstacle: obstacle ?? 'its expression cannot be worked out',
    ...(isPartial && { isPartial }),
  }
}

/**
 * `terraform_data` stores a value's type, and changes when a list becomes a set or an object a map. The plan does not
 * show the old type, so only a primitive that stands alone is known to come back as it was.
 */
export function withoutUnseenType(replay: Replay, { type, change }: ResourceChange, path: Path): Replay {
  const { value, ...rest } = replay
  if (type !== 'terraform_data' || value === undefined || (path.length === 1 && isScalar(value))) return replay
  const isAlike = isEqual(value, valueAt(change.before, path))
  return isAlike ? { ...rest, obstacle: 'the plan does not show whether its type stays the same' } : replay
}
