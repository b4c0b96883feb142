import type { Plan } from '../../evidence/plan.ts'
import { blockAddress } from '../../evidence/source/locate.ts'
import { type Address, parseAddress } from '../../values/address.ts'
import { hasMark, maskAt } from '../../values/mask.ts'
import type { Path, Step } from '../../values/path.ts'
import { NO_SOURCE } from '../expression/call.ts'
import { indexInto } from '../expression/operators.ts'
import type { BlockScope } from '../scope/block.ts'
import { resourceArguments } from '../scope/body.ts'
import { fromState, type Instance, isChanging } from '../scope/instances.ts'
import type { ModuleScope, World } from '../scope/module.ts'
import { dataValue } from '../scope/planned.ts'
import { oneOf, select } from '../scope/select.ts'
import { cached, lazyValues, once } from '../value/lazy.ts'
import { factsOf, NO_TRAIL, settle, trailOf } from '../value/trail.ts'
import { flatten, gap, hidden, isCollection, isError, isNull, scalar, traced, type Value } from '../value/value.ts'
import { ACCOUNT_FACTS, accountFact } from './account.ts'
import { googlePolicy } from './google-policy.ts'
import { localFile } from './local-file.ts'
import { lookup } from './lookup.ts'
import { policyDocument } from './policy-document.ts'
import type { Answer, Question } from './question.ts'
import { createWaits } from './waits.ts'

export interface Evidence {
  plan: Plan
  baseline?: Plan
  instances(): Map<string, Instance>
  scopeOf(address: Address): ModuleScope
  lookupArguments(dataType: string): readonly string[] | undefined
}

const ANSWERS = new Map<string, Answer>([
  ['aws_iam_policy_document', policyDocument],
  ['google_iam_policy', googlePolicy],
  ['local_file', localFile],
])

function answerFor(type: string): Answer {
  return ANSWERS.get(type) ?? (ACCOUNT_FACTS.has(type) ? accountFact : lookup)
}

/** An argument as planned, with each unknown part worked out from the configuration. */
function createArguments(
  instance: Instance,
  block: BlockScope | undefined,
  key: Step | undefined,
): (name: string) => Value {
  const configured = (path: Path): Value =>
    block ? oneOf(select(block.body(key), instance, path, !!block.definition.source)) : hidden(NO_SOURCE)
  return lazyValues((name) => {
    const written = configured([name])
    const unknown = maskAt(instance.unknown, name)
    if (unknown === true || (hasMark(unknown) && block?.definition.source && flatten(written).json !== undefined))
      return written
    const planned = indexInto(dataValue(instance, configured), scalar(name))
    return isError(planned) ? scalar(null) : traced(planned, settle(flatten(written).trail))
  })
}

export function createDeferredReader(evidence: Evidence): World['readDeferred'] {
  const { plan, instances } = evidence
  const waits = createWaits()
  const baseline = once(() => new Map(evidence.baseline?.state.map((object) => [object.address, object])))
  const ofType = cached((type: string) =>
    [...instances().values()].filter((each) => each.type === type && !each.actions.includes('read')),
  )
  const hasOneProvider = cached(
    (name: string) =>
      Object.entries(plan.providers).filter(([, each]) => each.name === name && each.expressions).length <= 1,
  )
  const declare = ({ address }: Instance): { providerKey?: string; block?: BlockScope } => {
    const parsed = parseAddress(address)
    const scope = parsed && evidence.scopeOf(parsed)
    return parsed && scope
      ? { providerKey: scope.definition.providerKey(blockAddress(parsed)), block: scope.resource(blockAddress(parsed)) }
      : {}
  }

  function ask(instance: Instance, scope: ModuleScope, address: string, key: Step | undefined): Question {
    const block = scope.resource(address)
    const isAlone = hasOneProvider(instance.type.split('_')[0] ?? '')
    const providerKey = scope.definition.providerKey(address)
    const waitsFor = once(() => {
      const facts = block ? factsOf(flatten(block.body(key)).trail, { throughSettled: true }) : []
      const read = facts
        .flatMap((fact) => (fact.kind === 'read' ? (instances().get(fact.read.address) ?? []) : []))
        .filter(isChanging)
      return [
        ...new Set([...waits.declared(scope, block), ...(read.length > 0 ? read : waits.referenced(scope, block))]),
      ]
    })
    return {
      instance,
      plan,
      argument: createArguments(instance, block, key),
      waitsFor,
      lookupBy: evidence.lookupArguments(instance.type),
      hasOneProvider: isAlone,
      peers: () =>
        ofType(instance.type).filter((peer) => isAlone || (providerKey && declare(peer).providerKey === providerKey)),
      isUnconfigured(peer) {
        const definition = declare(peer).block?.definition
        return definition !== undefined && resourceArguments(definition).length === 0
      },
      baseline() {
        const object = baseline().get(instance.address)
        return object && fromState(object)
      },
      readFile: scope.environment.readFile,
    }
  }

  return (instance, scope, address, key) => {
    const question = once(() => ask(instance, scope, address, key))
    const planned = dataValue(instance)
    if (!isCollection(planned)) return gap('a data source that it reads is not known')
    const waitsFor = once(() =>
      question()
        .waitsFor()
        .map((each) => each.address),
    )
    const deferred = trailOf({ kind: 'deferred', address: instance.address, waitsFor })
    const attribute = lazyValues((name: string) => {
      const given = question().argument(name)
      const unknown = maskAt(instance.unknown, name)
      if (!hasMark(unknown)) return given
      if (unknown !== true || !isNull(given)) return traced(given, deferred)
      const body = scope.resource(address)?.body(key)
      const answer = answerFor(instance.type)(question(), name)
      return traced(answer ?? gap(`the answer of \`${instance.type}\` can move`, body ? [body] : []), deferred)
    })
    const get = (name: Step): Value | undefined => planned.members.get(name) && attribute(String(name))
    return { ...planned, members: { keys: planned.members.keys, get, extent: NO_TRAIL } }
  }
}
