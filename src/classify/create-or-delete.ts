import { fieldOf } from '../diff/value-change.ts'
import { childOf, isEmpty, isObject } from '../values/json.ts'
import type { AttributeResult, ResourceResult } from './model.ts'
import type { PlanContext } from './plan-context.ts'
import type { CreateOrDeleteReason } from './reasons.ts'
import type { ResourceDiff } from './resource-diff.ts'
import { attributeOf, resultOf } from './result.ts'

/** The attributes that most often say which object this is, the likeliest first. */
const NAMES = [
  'name',
  'bucket',
  'identifier',
  'cluster_identifier',
  'function_name',
  'display_name',
  'filename',
  'family',
  'id',
]

/** All that a new object is given; of one that goes, only what names it. */
export function attributesOf(resourceDiff: ResourceDiff): AttributeResult[] {
  const { root } = resourceDiff
  const isNew = isObject(root.after)
  const names = isObject(root.after) ? Object.keys(root.after).sort() : NAMES
  return names
    .filter((name) => !isEmpty(childOf(isNew ? root.after : root.before, name)))
    .map((name) => fieldOf(root, name))
    .filter(({ rules }) => !rules.first('mirror'))
    .map((valueChange) => attributeOf(valueChange, resourceDiff, 'real', { rule: isNew ? 'created' : 'removed' }))
}

/** Those that may name the object, the likeliest first. */
export function namesAmong(attributes: readonly AttributeResult[]): AttributeResult[] {
  const rankOf = ({ path }: AttributeResult): number => NAMES.indexOf(String(path[0]))
  return attributes.filter((one) => rankOf(one) >= 0).sort((left, right) => rankOf(left) - rankOf(right))
}

function kindOf({ action, resource }: ResourceDiff, context: PlanContext): CreateOrDeleteReason['kind'] {
  if (action === 'create')
    return context.drift.get(resource.address)?.change.actions.includes('delete') ? 'create-again' : 'create'
  if (action === 'create, forget' || action === 'forget, create') return 'create-and-forget'
  return action === 'forget' || action === 'delete' ? action : 'unknown-action'
}

/** Creates, deletes, forgets, and actions that we do not know: all real. */
export function classifyCreateOrDelete(resourceDiff: ResourceDiff, context: PlanContext): ResourceResult {
  const isUnset = ({ rule, path }: AttributeResult): boolean =>
    rule === 'created' && resourceDiff.declaration?.isSet(path) === false
  const attributes = attributesOf(resourceDiff).map((one) => (isUnset(one) ? { ...one, isProviderDefault: true } : one))
  const reason = {
    kind: kindOf(resourceDiff, context),
    names: namesAmong(attributes),
    actionReason: resourceDiff.resource.action_reason,
  }
  return resultOf(resourceDiff, attributes, { verdict: 'real', reason })
}
