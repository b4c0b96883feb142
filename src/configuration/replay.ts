import { isScalar, type Json } from '../values/json.ts'
import { weaklyMemoised } from '../values/memoised.ts'
import { findPolicyEdit } from './deferred/policy-edit.ts'
import type { Replay } from './model.ts'
import { compareWith } from './value/compare.ts'
import { readsAmong } from './value/reads.ts'
import { type Fact, factsOf, type Trail } from './value/trail.ts'
import { flatten, type Value } from './value/value.ts'

function reasonAmong(facts: Fact[], ...kinds: Fact['kind'][]): string | undefined {
  const fact = facts.find(({ kind }) => kinds.includes(kind))
  return fact && 'reason' in fact ? fact.reason : undefined
}

const summaryOf = weaklyMemoised((trail: Trail) => {
  const facts = factsOf(trail, { throughSettled: false })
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
  const { json, trail } = flatten(value)
  const { assumed, deferred, edit, obstacle, isPartial } = summaryOf(trail)
  if (json !== undefined && isUnknown && !trail.isUnknown) {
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
