import { childOf, isObject, type Json, stableText, withoutEmpty } from '../../values/json.ts'
import { partialOf } from '../value/partial.ts'
import { byBytes, flatten, mapOf, scalar } from '../value/value.ts'
import { listAt } from './policy-document.ts'
import type { Answer } from './question.ts'

/** Bindings of one role under one condition are merged, and all is sorted. */
function renderBindings(blocks: Json[]): Json[] {
  const bindings = new Map<string, { condition: Json; members: string[]; role: string }>()
  for (const block of blocks) {
    const [given] = listAt(block, 'condition')
    const condition = withoutEmpty(
      Object.fromEntries(['description', 'expression', 'title'].map((key) => [key, childOf(given, key)])),
    )
    const role = String(childOf(block, 'role'))
    const key = `${role} ${given ? stableText(condition) : ''}`
    const members = new Set([...(bindings.get(key)?.members ?? []), ...listAt(block, 'members').map(String)])
    bindings.set(key, { condition, members: [...members].sort(byBytes), role })
  }
  return [...bindings].sort(([left], [right]) => byBytes(left, right)).map(([, binding]) => withoutEmpty(binding))
}

function renderAuditConfig(block: Json): Json {
  const auditLogConfigs = listAt(block, 'audit_log_configs').map((log) =>
    withoutEmpty({ exemptedMembers: childOf(log, 'exempted_members'), logType: childOf(log, 'log_type') }),
  )
  return withoutEmpty({ auditLogConfigs, service: childOf(block, 'service') })
}

function renderGooglePolicy(given: Json): string | undefined {
  const bindings = listAt(given, 'binding')
  if (!bindings.every(isObject)) return undefined
  const auditConfigs = listAt(given, 'audit_config').map(renderAuditConfig)
  return JSON.stringify(withoutEmpty({ auditConfigs, bindings: renderBindings(bindings) }))
}

/** `google_iam_policy` calls no API: its answer is its arguments, written as JSON. */
export const googlePolicy: Answer = ({ argument }, attribute) => {
  if (attribute !== 'policy_data') return undefined
  const given = mapOf(['binding', 'audit_config'].map((name) => [name, argument(name)]))
  const { json, provenance } = flatten(given)
  const text = json === undefined ? undefined : renderGooglePolicy(json)
  if (text !== undefined) return scalar(text, provenance)
  return { kind: 'unevaluated', provenance, isNeverNull: true, partial: () => renderGooglePolicy(partialOf(given)) }
}
