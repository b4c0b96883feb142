import type { Plan } from '../../input/plan.ts'
import { memoised, once } from '../../values/memoised.ts'
import { hasMark, maskAt, type Path, type Step } from '../../values/path.ts'
import { NO_SOURCE } from '../expression/call.ts'
import { indexInto } from '../expression/operators.ts'
import type { BlockScope } from '../scope/block.ts'
import { type Instance, instancesWithin, isChanging } from '../scope/instances.ts'
import type { EvalContext, ModuleScope } from '../scope/module.ts'
import { dataValue } from '../scope/planned.ts'
import { listedReferences, referencesInBody } from '../scope/references.ts'
import { oneOf, select } from '../scope/select.ts'
import { lazyValues } from '../value/lazy.ts'
import { provenanceOf, readsOn, settle } from '../value/provenance.ts'
import { flatten, hidden, isCollection, isError, isNull, scalar, traced, type Value } from '../value/value.ts'
import { ACCOUNT_FACTS, accountFact } from './account.ts'
import { googlePolicy } from './google-policy.ts'
import { localFile } from './local-file.ts'
import { createPrecedents, lookup, openAnswer } from './lookup.ts'
import { policyDocument } from './policy-document.ts'
import type { Answer, Question } from './question.ts'

/** The changed resources that a reference names. The engine waits for a whole block, whichever instance is named. */
const changesNamed = (scope: ModuleScope): ((block: string) => Instance[]) =>
  memoised((block: string): Instance[] => {
    const module = scope.instance()
    const instances = block.startsWith('module.')
      ? [...(module?.calls.get(block.slice('module.'.length))?.values() ?? [])].flatMap(instancesWithin)
      : [...(module?.resources.get(block)?.values() ?? [])]
    return instances.filter(isChanging)
  })

type FindWaits = (scope: ModuleScope, block: BlockScope | undefined, body: Value) => Instance[]

/** A data source waits for what it refers to, and for the `depends_on` of its block and of the modules around it. */
function createWaits(instances: () => Map<string, Instance>): FindWaits {
  const changesIn = memoised(changesNamed)
  const named = (scope: ModuleScope, references: Step[][]): Instance[] =>
    [...new Set(references.map((steps) => steps.slice(0, steps[0] === 'data' ? 3 : 2).join('.')))].flatMap(
      changesIn(scope),
    )

  function declared(scope: ModuleScope, block: BlockScope | undefined): Instance[] {
    const listed = listedReferences(block?.definition.attributes.get('depends_on')?.value).map(({ steps }) => steps)
    const { caller } = scope
    return [...named(scope, listed), ...(caller ? declared(caller.scope, caller.scope.call(caller.name)) : [])]
  }

  /** Of the blocks that it refers to, the very instances that it reads, if any of those changes. */
  function referenced(scope: ModuleScope, block: BlockScope, body: Value): Instance[] {
    const references = referencesInBody(block.definition).filter(([root]) => root !== 'module' && root !== 'data')
    const direct = named(scope, references)
    const reads = direct.length > 1 ? readsOn(flatten(body).provenance) : []
    const changed = reads.flatMap(({ address }) => instances().get(address) ?? []).filter(isChanging)
    return changed.length > 0 ? changed : direct
  }

  return (scope, block, body) => [
    ...new Set([...declared(scope, block), ...(block ? referenced(scope, block, body) : [])]),
  ]
}

interface DeferredSources {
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
    return isError(planned) ? scalar(null) : traced(planned, settle(flatten(written).provenance))
  })
}

/** A deferred data source: its arguments as planned, and each part of its answer as far as anything shows it. */
function deferredValue(question: Question, body: Value): Value {
  const { instance } = question
  const planned = dataValue(instance)
  const waitsFor = once(() => question.waitsFor().flatMap(({ mode, address }) => (mode === 'managed' ? [address] : [])))
  const deferred = provenanceOf({ kind: 'deferred', address: instance.address, waitsFor })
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

export function createDeferredReader({
  plan,
  baseline,
  instances,
  lookupArguments,
}: DeferredSources): EvalContext['readDeferred'] {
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
