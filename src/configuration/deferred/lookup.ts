import { childOf, isEmpty, isEqual, isObject, type Json } from '../../values/json.ts'
import { indexInto } from '../expression/operators.ts'
import type { Instance } from '../scope/instances.ts'
import { dataValue, managedValue } from '../scope/planned.ts'
import { type Comparison, flatten, gap, isError, scalar, traced, type Value, wholeTrail } from '../value/value.ts'
import type { Answer, Question } from './question.ts'

/** What names an object, and so lasts as long as it does. */
const IDENTITY = new Set(['id', 'arn', 'self_link'])

function attributeOf(instance: Instance | undefined, attribute: string): Value | undefined {
  const object = instance && (instance.mode === 'managed' ? managedValue(instance) : dataValue(instance))
  const value = object && indexInto(object, scalar(attribute))
  return isError(value) ? undefined : value
}

/** The arguments that are set, or undefined if any is not known. */
function givenArguments({ instance, argument }: Question): Map<string, Json> | undefined {
  const names = [instance.after, instance.unknown].flatMap((side) => (isObject(side) ? Object.keys(side) : []))
  const given = new Map<string, Json>()
  for (const name of new Set(names)) {
    const { json } = flatten(argument(name))
    if (json === undefined) return undefined
    if (!isEmpty(json) && name !== 'timeouts') given.set(name, json)
  }
  return given
}

function holds({ after }: Instance, given: Map<string, Json>): boolean {
  return [...given].every(([name, json]) => isEqual(childOf(after, name), json))
}

/** What the same question was told, in this plan or in the baseline. */
export const earlierAnswer: Answer = (question, attribute) => {
  const given = givenArguments(question)
  if (!given) return undefined
  const peers = question.peers().filter((peer) => peer.mode === 'data' && holds(peer, given))
  // With no arguments, an answer that another data source had to ask for would match too.
  const isAlike = (peer: Instance): boolean => given.size > 0 || question.isUnconfigured(peer)
  const baseline = question.baseline()
  return attributeOf(peers.find(isAlike) ?? (baseline && holds(baseline, given) ? baseline : undefined), attribute)
}

/** An id such as `…/virtualNetworks/NAME` or `arn:…:role/NAME` spells out the kind of object and what it is looked up by. */
function compareId(type: string, names: string[], old: Json): Comparison {
  const segments = typeof old === 'string' ? old.toLowerCase().split(/[/:]/) : []
  const kind = type.slice(type.lastIndexOf('_') + 1).replace(/y$/, '')
  if (!segments.at(-2)?.includes(kind)) return undefined
  const wanted = names.map((name) => name.toLowerCase())
  if (wanted.some((name) => /[/:]/.test(name))) return undefined
  // The first argument is the object's own name.
  const isSame = segments.at(-1) === wanted[0] && wanted.slice(1).every((name) => segments.slice(0, -1).includes(name))
  return isSame ? 'same' : { edit: 'it looks up another object than the old value names' }
}

export const lookup: Answer = (question, attribute) => {
  const { instance, lookupBy, argument } = question
  const given = lookupBy && IDENTITY.has(attribute) ? givenArguments(question) : undefined
  if (!lookupBy || !given || !lookupBy.every((name) => given.has(name))) return undefined
  const operands = [...given.keys()].map(argument)
  const [managed, other] = question.peers().filter((peer) => peer.mode === 'managed' && holds(peer, given))
  const isMakingOne = question
    .waitsFor()
    .some(({ type, actions }) => type === instance.type && actions.includes('create'))
  if (other || (!managed && isMakingOne)) return undefined
  const found = attributeOf(managed, attribute) ?? earlierAnswer(question, attribute)
  if (found) return traced(found, wholeTrail(operands))
  if (!question.hasOneProvider) return undefined
  const names = [...given]
    .sort(([left], [right]) => Number(right === 'name') - Number(left === 'name'))
    .map(([, json]) => String(json))
  const compare = (old: Json): Comparison => compareId(instance.type, names, old)
  return { ...gap('nothing shows what its lookup will find', operands), isNeverNull: true, compare }
}
