import type { Plan } from '../../evidence/plan.ts'
import { hasMark, maskAt } from '../../values/mask.ts'
import { once } from '../../values/memoised.ts'
import type { Path, Step } from '../../values/path.ts'
import { NO_SOURCE } from '../expression/call.ts'
import { indexInto } from '../expression/operators.ts'
import type { Instance } from '../scope/instances.ts'
import type { World } from '../scope/module.ts'
import { dataValue } from '../scope/planned.ts'
import { oneOf, select } from '../scope/select.ts'
import { lazyValues } from '../value/lazy.ts'
import { settle, trailOf } from '../value/trail.ts'
import { flatten, hidden, isCollection, isError, isNull, scalar, traced, type Value } from '../value/value.ts'
import { ACCOUNT_FACTS, accountFact } from './account.ts'
import { googlePolicy } from './google-policy.ts'
import { localFile } from './local-file.ts'
import { lookup, openAnswer } from './lookup.ts'
import { policyDocument } from './policy-document.ts'
import { createPrecedents } from './precedents.ts'
import type { Answer, Question } from './question.ts'
import { createWaits } from './waits.ts'

interface Evidence {
  plan: Plan
  baseline?: Plan
  instances(): Map<string, Instance>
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
function createArguments(instance: Instance, body: Value, hasSource: boolean): (name: string) => Value {
  const configured = (path: Path): Value => oneOf(select(body, instance, path, hasSource))
  return lazyValues((name) => {
    const written = configured([name])
    const unknown = maskAt(instance.unknown, name)
    if (unknown === true || (hasMark(unknown) && hasSource && flatten(written).json !== undefined)) return written
    const planned = indexInto(dataValue(instance, configured), scalar(name))
    return isError(planned) ? scalar(null) : traced(planned, settle(flatten(written).trail))
  })
}

/** A deferred data source: its arguments as planned, and each part of its answer as far as anything shows it. */
function deferredValue(question: Question, body: Value): Value {
  const { instance } = question
  const planned = dataValue(instance)
  const waitsFor = once(() => question.waitsFor().flatMap(({ mode, address }) => (mode === 'managed' ? [address] : [])))
  const deferred = trailOf({ kind: 'deferred', address: instance.address, waitsFor })
  const attribute = lazyValues((name: string) => {
    const given = question.argument(name)
    const unknown = maskAt(instance.unknown, name)
    if (!hasMark(unknown)) return given
    if (unknown !== true || !isNull(given)) return traced(given, deferred)
    const answer = answerFor(instance.type)(question, name)
    return traced(answer ?? openAnswer(question, name, body), deferred)
  })
  if (!isCollection(planned)) return traced(planned, deferred)
  const get = (name: Step): Value | undefined => planned.members.get(name) && attribute(String(name))
  return { ...planned, members: { ...planned.members, get } }
}

export function createDeferredReader({ plan, baseline, instances, lookupArguments }: Evidence): World['readDeferred'] {
  const findWaits = createWaits(instances)
  const precedents = createPrecedents(plan, baseline, instances)
  return (instance, scope, address, key) => {
    const block = scope.resource(address)
    const body = block?.body(key) ?? hidden(NO_SOURCE)
    const question: Question = {
      instance,
      plan,
      precedents,
      argument: createArguments(instance, body, !!block?.definition.source),
      waitsFor: once(() => findWaits(scope, block, body)),
      lookupBy: lookupArguments(instance.type),
      readFile: scope.environment.readFile,
    }
    return deferredValue(question, body)
  }
}
