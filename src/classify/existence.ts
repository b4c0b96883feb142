import { fieldOf } from '../diff/spot.ts'
import { childOf, isEmpty, isObject } from '../values/json.ts'
import { attributeOf } from './attribute.ts'
import { keptBy } from './data-loss/destruction.ts'
import type { Examination } from './examination.ts'
import { after, before, code, paragraph, say } from './explain/sentence.ts'
import { judgementOf } from './judgement.ts'
import type { Attribute, Judgement, Sentence } from './model.ts'
import type { Scene } from './scene.ts'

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
export function attributesOf({ root }: Examination): Attribute[] {
  const isNew = isObject(root.after)
  const names = isObject(root.after) ? Object.keys(root.after).sort() : NAMES
  return names
    .filter((name) => !isEmpty(childOf(isNew ? root.after : root.before, name)))
    .map((name) => fieldOf(root, name))
    .filter(({ reading }) => !reading.first('mirror'))
    .map((spot) => attributeOf(spot, root, 'real', { rule: isNew ? 'created' : 'removed' }))
}

/** The object in a reader's words: its type, and its name if it has one that may be shown. */
export function describeObject({ resource }: Examination, attributes: Attribute[]): Sentence {
  const named = attributes.filter(({ path, secretFrom }) => secretFrom === undefined && NAMES.includes(String(path[0])))
  const [name] = named.sort((left, right) => NAMES.indexOf(String(left.path[0])) - NAMES.indexOf(String(right.path[0])))
  if (!name) return say`this ${code(resource.type)}`
  return say`the ${code(resource.type)} ${name.after === undefined ? before(name) : after(name)}`
}

function describeAction(examination: Examination, object: Sentence, scene: Scene): Sentence {
  const { action, resource } = examination
  if (action === 'create') {
    const hasVanished = scene.drift.get(resource.address)?.change.actions.includes('delete')
    return hasVanished
      ? say`Creates ${object} again, which undoes its deletion outside Terraform.`
      : say`Creates ${object}.`
  }
  if (action === 'forget') return say`Forgets ${object}: it stays alive, and Terraform no longer manages it.`
  if (action === 'create, forget' || action === 'forget, create')
    return say`Creates ${object} in place of the old one, which stays alive, and which Terraform no longer manages.`
  if (action !== 'delete')
    return say`Plans ${code(action)} for ${object}. No rule judges that action, so it counts as real.`
  const verb = keptBy(examination.root.reading.subject) ? 'Stops managing' : 'Destroys'
  if (resource.deposed) return say`${verb} ${object}, which an earlier replacement left behind.`
  return say`${verb} ${object}${DELETE_REASONS[resource.action_reason ?? ''] ?? ''}.`
}

/** Creates, deletes, forgets, and actions that we do not know: all real. */
export function judgeExistence(examination: Examination, scene: Scene): Judgement {
  const attributes = attributesOf(examination)
  const explanation = paragraph(describeAction(examination, describeObject(examination, attributes), scene))
  return judgementOf(examination, [], { verdict: 'real', explanation, attributes })
}
