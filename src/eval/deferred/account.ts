import { ARN_PARTS } from '../../catalogue/template.ts'
import type { Plan } from '../../input/plan.ts'
import { childOf, isEmpty, isObject } from '../../values/json.ts'
import { weaklyMemoised } from '../../values/memoised.ts'
import { scalar } from '../value/value.ts'
import { earlierAnswer } from './lookup.ts'
import { soleProvider } from './providers.ts'
import type { Answer } from './question.ts'

/** Data sources that describe where the provider works, and those of their attributes that cannot move. */
export const ACCOUNT_FACTS = new Map([
  ['aws_partition', ['id', 'partition', 'dns_suffix', 'reverse_dns_prefix']],
  ['aws_caller_identity', ['id', 'account_id']],
  ['aws_region', ['id', 'name', 'region', 'description', 'endpoint']],
  ['aws_service_principal', ['id', 'name', 'suffix', 'region']],
  ['azurerm_client_config', ['tenant_id', 'subscription_id']],
  ['azurerm_subscription', ['id', 'tenant_id', 'subscription_id']],
  ['azuread_client_config', ['tenant_id']],
  ['google_client_config', ['project', 'region', 'zone']],
  ['google_project', ['id', 'number', 'project_id']],
])

/** The field of an ARN that holds each answer. */
const ARN_FIELDS = new Map([
  ['aws_partition', { at: ARN_PARTS.partition, attributes: ['id', 'partition'] }],
  ['aws_region', { at: ARN_PARTS.region, attributes: ['id', 'name', 'region'] }],
  ['aws_caller_identity', { at: ARN_PARTS.account, attributes: ['id', 'account_id'] }],
])

const DNS_SUFFIXES = new Map([
  ['aws', 'amazonaws.com'],
  ['aws-us-gov', 'amazonaws.com'],
  ['aws-cn', 'amazonaws.com.cn'],
])

/** What stands in each field of the ARNs of the plan's own objects. */
const arnFields = weaklyMemoised((plan: Plan): Set<string>[] => {
  const fields = Array.from({ length: 5 }, () => new Set<string>())
  for (const { mode, type, change } of plan.changes) {
    const arn = mode === 'managed' && type.startsWith('aws_') ? childOf(change.after, 'arn') : undefined
    if (typeof arn !== 'string' || !arn.startsWith('arn:')) continue
    for (const [at, field] of arn.split(':', fields.length).entries()) if (field) fields[at]?.add(field)
  }
  return fields
})

function agreedField(plan: Plan, at: number): string | undefined {
  const [only, other] = arnFields(plan)[at] ?? []
  return other ? undefined : only
}

const fromArns: Answer = ({ instance: { type, after }, plan }, attribute) => {
  const field = ARN_FIELDS.get(type)
  const hasArguments = isObject(after) && !Object.values(after).every(isEmpty)
  if (!field || hasArguments || (!soleProvider(plan, type) && type !== 'aws_partition')) return undefined
  const region = type === 'aws_region' ? soleProvider(plan, type)?.get('region') : undefined
  const found = region ?? agreedField(plan, field.at)
  const answer =
    attribute === 'dns_suffix' ? DNS_SUFFIXES.get(found ?? '') : field.attributes.includes(attribute) && found
  return answer ? scalar(answer) : undefined
}

export const accountFact: Answer = (question, attribute) => {
  if (!ACCOUNT_FACTS.get(question.instance.type)?.includes(attribute)) return undefined
  return fromArns(question, attribute) ?? earlierAnswer(question, attribute)
}
