import type { Plan } from '../../input/plan.ts'
import { plannedBlock } from '../../input/source/locate.ts'
import { groupBy } from '../../values/collections.ts'
import { childOf, isEmpty, isObject, type Json, type JsonObject, stableText } from '../../values/json.ts'
import { memoised, once } from '../../values/memoised.ts'
import { indexInto } from '../expression/operators.ts'
import { fromState, type Instance } from '../scope/instances.ts'
import { dataValue, managedValue } from '../scope/planned.ts'
import { provenanceOf } from '../value/provenance.ts'
import {
  flatten,
  isError,
  scalar,
  traced,
  unevaluated,
  type Value,
  type ValueComparison,
  wholeProvenance,
} from '../value/value.ts'
import { providerSettings, soleProvider } from './providers.ts'
import type { Answer, Question } from './question.ts'

/** Objects that hold the arguments which a deferred data source is given, and so may show its answer. */
export interface Precedents {
  /** Resources and read data sources of its type, under the same provider configuration. */
  peers(instance: Instance, given: JsonObject): Instance[]
  /** The same data source, as the baseline read it. */
  inBaseline(instance: Instance, given: JsonObject): Instance | undefined
}

/** With no arguments to compare, only another block that has none asks the same question. */
function fingerprint({ address, mode, after }: Instance, names: string[], plan: Plan): string {
  if (names.length > 0) return stableText(names.map((name) => childOf(after, name) ?? null))
  const block = mode === 'data' ? plannedBlock(plan, address) : undefined
  return block && isEmpty(block.expressions) ? stableText([]) : ''
}

export function createPrecedents(
  plan: Plan,
  baseline: Plan | undefined,
  instances: () => Map<string, Instance>,
): Precedents {
  const providerOf = ({ type, address }: Instance): string | undefined =>
    soleProvider(plan, type) ? '' : plannedBlock(plan, address)?.provider_config_key

  const indexOf = memoised((type: string) =>
    memoised((names: string) => {
      const peers = [...instances().values()].filter((peer) => peer.type === type && !peer.actions.includes('read'))
      const keys = names.split(' ').filter(Boolean)
      return groupBy(peers, (peer) => `${providerOf(peer)} ${fingerprint(peer, keys, plan)}`)
    }),
  )
  const baselineState = once(() => {
    const isComparable = baseline && providerSettings(baseline) === providerSettings(plan)
    return new Map(isComparable ? baseline.state.map((object) => [object.address, object]) : [])
  })

  return {
    peers(instance, given) {
      const provider = providerOf(instance)
      const index = indexOf(instance.type)(Object.keys(given).join(' '))
      return (provider !== undefined && index.get(`${provider} ${stableText(Object.values(given))}`)) || []
    },
    inBaseline({ address }, given) {
      const object = baselineState().get(address)
      if (!object || !baseline) return undefined
      const isSameProvider =
        plannedBlock(baseline, address)?.provider_config_key === plannedBlock(plan, address)?.provider_config_key
      const isSameQuestion =
        fingerprint(fromState(object), Object.keys(given), baseline) === stableText(Object.values(given))
      return isSameProvider && isSameQuestion ? fromState(object) : undefined
    },
  }
}

/** What lasts as long as an object does. The rest of an answer, such as its tags, can move during the apply. */
const LASTING =
  /^(?:id|arn|self_link|name|email|email_address|member|location|cidr_block|availability_zone|dns_name|(?:unique|vpc|zone|hosted_zone|key)_id|(?:repository_)?url|bucket_(?:regional_)?domain_name)$/

/** How each kind of identifier starts, where it spells out what it names. */
const SPELLED_OUT = new Map([
  ['id', /^(?:\/subscriptions|projects)\//],
  ['arn', /^arn:/],
  ['self_link', /^https:/],
])

/** In an identifier, these come before a name that a lookup may leave to its provider. */
const SCOPES = new Set(['projects', 'regions', 'zones', 'locations'])

function attributeOf(instance: Instance | undefined, attribute: string): Value | undefined {
  const object = instance && (instance.mode === 'managed' ? managedValue(instance) : dataValue(instance))
  const value = object && indexInto(object, scalar(attribute))
  return isError(value) ? undefined : value
}

/** The arguments that are set, or undefined if any is not known. */
function givenArguments({ instance, argument }: Question): JsonObject | undefined {
  const names = [instance.after, instance.unknown].flatMap((side) => (isObject(side) ? Object.keys(side) : []))
  const entries = [...new Set(names)].sort().map((name) => [name, flatten(argument(name)).json] as const)
  if (entries.some(([, json]) => json === undefined)) return undefined
  return Object.fromEntries(
    entries.flatMap(([name, json = null]) => (isEmpty(json) || name === 'timeouts' ? [] : [[name, json]])),
  )
}

function dependingOn(given: JsonObject, { argument }: Question, value: Value | undefined): Value | undefined {
  return value && traced(value, wholeProvenance(Object.keys(given).map(argument)))
}

/** What the same question was told, in this plan or in the baseline. */
export const earlierAnswer: Answer = (question, attribute) => {
  const { instance, precedents } = question
  const given = givenArguments(question)
  if (!given) return undefined
  const twin = precedents.peers(instance, given).find(({ mode }) => mode === 'data')
  return dependingOn(given, question, attributeOf(twin ?? precedents.inBaseline(instance, given), attribute))
}

/** An identifier such as `…/virtualNetworks/NAME` ends in the kind of object and its name, and holds the other arguments. */
function compareIdentifier(old: string, type: string, given: JsonObject, providerSettings: string[]): ValueComparison {
  const segments = old.toLowerCase().split(/[/:]/)
  const kind = type.slice(type.lastIndexOf('_') + 1).replace(/y$/, '')
  const names = Object.values(given).map((json) => String(json).toLowerCase())
  if (!segments.at(-2)?.includes(kind) || typeof given.name !== 'string' || /[/:]/.test(names.join())) return undefined
  if (segments.at(-1) !== given.name.toLowerCase() || !names.every((name) => segments.includes(name))) {
    return { edit: 'it looks up another object than the old value names' }
  }
  const known = new Set([...names, ...providerSettings])
  return segments.every((segment, at) => !SCOPES.has(segments[at - 1] ?? '') || known.has(segment)) ? 'same' : undefined
}

function spelledOutAnswer(
  { plan, instance: { type } }: Question,
  attribute: string,
  given: JsonObject,
): Value | undefined {
  const provider = soleProvider(plan, type)
  const pattern = SPELLED_OUT.get(attribute)
  if (!provider || !pattern) return undefined
  const compare = (old: Json): ValueComparison =>
    typeof old === 'string' && pattern.test(old)
      ? compareIdentifier(old, type, given, [...provider.values()])
      : undefined
  return { ...unevaluated('nothing shows what its lookup will find'), isNeverNull: true, compare }
}

/** A data source that names one object: it is managed here, or was read before, or the old value spells it out. */
export const lookup: Answer = (question, attribute) => {
  const { instance, lookupBy, precedents } = question
  const given = lookupBy && LASTING.test(attribute) ? givenArguments(question) : undefined
  if (!given || !(isEmpty(given) || lookupBy?.some((name) => Object.hasOwn(given, name)))) return undefined
  const [managed, other] = precedents.peers(instance, given).filter(({ mode }) => mode === 'managed')
  if (managed) return other ? undefined : dependingOn(given, question, attributeOf(managed, attribute))
  if (question.waitsFor().some(({ type, actions }) => type === instance.type && actions.includes('create')))
    return undefined
  return (
    earlierAnswer(question, attribute) ?? dependingOn(given, question, spelledOutAnswer(question, attribute, given))
  )
}

/** An answer that nothing shows. If the object asked about is managed here, what becomes of it feeds the answer. */
export function openAnswer(question: Question, attribute: string, body: Value): Value {
  const { instance, precedents } = question
  const given = givenArguments(question)
  const peers = given && !isEmpty(given) ? precedents.peers(instance, given) : []
  const feeds = peers
    .filter(({ mode }) => mode === 'managed')
    .map(({ address }) => provenanceOf({ kind: 'assumed', read: { address, path: [attribute] } }))
  return traced(unevaluated(`nothing shows what \`${instance.type}\` will answer`, [body]), ...feeds)
}
