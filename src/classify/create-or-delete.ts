import { patternKeys } from '../catalogue/trie.ts'
import { fieldOf, type ValueChange } from '../diff/value-change.ts'
import { parseAddress } from '../values/address.ts'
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

type RootedResource = Pick<ResourceDiff, 'resource' | 'root'>

/** What an attribute adds to those that it repeats, as `tags_all` adds the provider's default tags to `tags`. */
function withoutRepeated(field: ValueChange, root: ValueChange): ValueChange[] {
  const originals = field.rules.first('mirror')?.of.map((name) => childOf(root.after, patternKeys(name)[0] ?? ''))
  const given = originals?.filter((value) => !isEmpty(value))
  if (!given) return [field]
  if (!isObject(field.after)) return given.length > 0 ? [] : [field]
  if (!given.every(isObject)) return []
  const added = Object.keys(field.after).filter((key) => given.every((value) => childOf(value, key) === undefined))
  return added
    .sort()
    .map((key) => fieldOf(field, key))
    .filter(({ after }) => after !== null)
}

/** What names the object as it is now. */
export function namingAttributes(subject: RootedResource): AttributeResult[] {
  const old = { ...subject.root, after: null, unknown: undefined }
  return NAMES.filter((name) => !isEmpty(childOf(old.before, name)))
    .map((name) => fieldOf(old, name))
    .filter(({ rules }) => !rules.first('mirror'))
    .map((field) => attributeOf(field, subject, 'real', { rule: 'removed' }))
}

/** All that a new object is given; of one that goes, only what names it. */
export function attributesOf(subject: RootedResource): AttributeResult[] {
  const { root } = subject
  if (!isObject(root.after)) return namingAttributes(subject)
  return Object.keys(root.after)
    .sort()
    .filter((name) => !isEmpty(childOf(root.after, name)))
    .flatMap((name) => withoutRepeated(fieldOf(root, name), root))
    .map((field) => attributeOf(field, subject, 'real', { rule: 'created' }))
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

/** Where a module's call is gone, the engine says of each resource in it that its block is. */
function actionReasonOf({ resource }: ResourceDiff, { configuration }: PlanContext): string | undefined {
  const { action_reason: given, address } = resource
  const modules = given === 'delete_because_no_resource_config' ? parseAddress(address)?.modules : undefined
  return modules?.length && !configuration.isCalled(modules, true) ? 'delete_because_no_module' : given
}

/** Creates, deletes, forgets, and actions that we do not know: all real. */
export function classifyCreateOrDelete(resourceDiff: ResourceDiff, context: PlanContext): ResourceResult {
  const { declaration } = resourceDiff
  // An expression of which the plan gives only the references is never known to be null, so it need not be evaluated.
  const isUnseen = (name: string): boolean =>
    !!declaration?.attributeNames().includes(name) && !declaration.visibleNames().includes(name)
  const isUnset = ({ rule, path }: AttributeResult): boolean =>
    rule === 'created' && !isUnseen(String(path[0])) && declaration?.isSet(path) === false
  const attributes = attributesOf(resourceDiff).map((one) => (isUnset(one) ? { ...one, isProviderDefault: true } : one))
  const reason = {
    kind: kindOf(resourceDiff, context),
    names: namesAmong(attributes),
    actionReason: actionReasonOf(resourceDiff, context),
  }
  return resultOf(resourceDiff, attributes, { verdict: 'real', reason })
}
