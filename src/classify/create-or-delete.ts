import { fieldOf } from '../diff/value-change.ts'
import { childOf, isEmpty, isObject } from '../values/json.ts'
import { attributeOf } from './attribute.ts'
import { keptBy } from './data-loss/destruction.ts'
import { after, before, code, paragraph, say } from './explain/sentence.ts'
import type { AttributeResult, Message, ResourceResult } from './model.ts'
import type { PlanContext } from './plan-context.ts'
import type { ResourceDiff } from './resource-diff.ts'
import { resultOf } from './result.ts'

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

const DELETE_REASONS: Record<string, string> = {
  delete_because_no_resource_config: ', as its block is gone from the configuration',
  delete_because_no_module: ', as its module is gone from the configuration',
  delete_because_wrong_repetition: ', as its block no longer repeats in the same way',
  delete_because_count_index: ', as its index is now past `count`',
  delete_because_each_key: ', as its key is no longer in `for_each`',
  delete_because_no_move_target: ', as it was moved to an address that is not configured',
  delete_because_enabled_false: ', as it is no longer enabled',
}

/** All that a new object is given; of one that goes, only what names it. */
export function attributesOf({ root }: ResourceDiff): AttributeResult[] {
  const isNew = isObject(root.after)
  const names = isObject(root.after) ? Object.keys(root.after).sort() : NAMES
  return names
    .filter((name) => !isEmpty(childOf(isNew ? root.after : root.before, name)))
    .map((name) => fieldOf(root, name))
    .filter(({ rules }) => !rules.first('mirror'))
    .map((valueChange) => attributeOf(valueChange, root, 'real', { rule: isNew ? 'created' : 'removed' }))
}

/** The object in a reader's words: its type, and its name if it has one that may be shown. */
export function describeObject({ resource }: ResourceDiff, attributes: AttributeResult[]): Message {
  const named = attributes.filter(({ path, secretFrom }) => secretFrom === undefined && NAMES.includes(String(path[0])))
  const [name] = named.sort((left, right) => NAMES.indexOf(String(left.path[0])) - NAMES.indexOf(String(right.path[0])))
  if (!name) return say`this ${code(resource.type)}`
  return say`the ${code(resource.type)} ${name.after === undefined ? before(name) : after(name)}`
}

function describeAction(resourceDiff: ResourceDiff, object: Message, context: PlanContext): Message {
  const { action, resource } = resourceDiff
  if (action === 'create') {
    const hasVanished = context.drift.get(resource.address)?.change.actions.includes('delete')
    return hasVanished
      ? say`Creates ${object} again, which undoes its deletion outside Terraform.`
      : say`Creates ${object}.`
  }
  if (action === 'forget') return say`Forgets ${object}: it stays alive, and Terraform no longer manages it.`
  if (action === 'create, forget' || action === 'forget, create')
    return say`Creates ${object} in place of the old one, which stays alive, and which Terraform no longer manages.`
  if (action !== 'delete')
    return say`Plans ${code(action)} for ${object}. No rule judges that action, so it counts as real.`
  const verb = keptBy(resourceDiff.root.rules.subject) ? 'Stops managing' : 'Destroys'
  if (resource.deposed) return say`${verb} ${object}, which an earlier replacement left behind.`
  return say`${verb} ${object}${DELETE_REASONS[resource.action_reason ?? ''] ?? ''}.`
}

/** Creates, deletes, forgets, and actions that we do not know: all real. */
export function classifyCreateOrDelete(resourceDiff: ResourceDiff, context: PlanContext): ResourceResult {
  const attributes = attributesOf(resourceDiff)
  const explanation = paragraph(describeAction(resourceDiff, describeObject(resourceDiff, attributes), context))
  return resultOf(resourceDiff, [], { verdict: 'real', explanation, attributes })
}
