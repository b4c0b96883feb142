import { type Expression, traversalOf } from '../../hcl/syntax.ts'
import { once } from '../../values/memoised.ts'
import type { Step } from '../../values/path.ts'
import { NO_SOURCE, UNSEEN } from '../expression/call.ts'
import { type Environment, withNames } from '../expression/environment.ts'
import { evaluate } from '../expression/evaluate.ts'
import { indexInto } from '../expression/operators.ts'
import { scalarIn } from '../value/convert.ts'
import { lazyValues } from '../value/lazy.ts'
import { NO_PROVENANCE } from '../value/provenance.ts'
import { type Collection, hidden, isError, isList, itemsOf, mapOf, scalar, type Value } from '../value/value.ts'
import { bodyValue, resourceArguments } from './body.ts'
import type { Definition } from './definitions.ts'
import { stepsOf, variesByInstance } from './references.ts'

/** A resource block or a module call, within one module instance. */
export interface BlockScope {
  definition: Definition
  /** The value of `count` or `for_each`. */
  repetition(): { by: 'count' | 'for_each'; value: () => Value } | undefined
  environment(key: Step | undefined): Environment
  /** What it sets for one instance. Each call starts afresh. */
  body(key: Step | undefined): Collection
}

/** With no source, `a[each.key].id` shows as `a` and `each.key`. Taking it for all of `a` would tie every pair of instances. */
function narrowToKey(expression: Expression, key: Step | undefined, environment: Environment): Expression {
  if (expression.kind !== 'call' || expression.name !== UNSEEN) return expression
  if (key === undefined || !variesByInstance(expression)) return expression
  const operands = expression.operands.map((target): Expression => {
    const steps = stepsOf(target)
    const isWholeBlock =
      steps.length === (steps[0] === 'data' ? 3 : 2) && !['var', 'local', 'each'].includes(String(steps[0]))
    if (!isWholeBlock || isError(indexInto(evaluate(target, environment), scalar(key)))) return target
    return { ...target, kind: 'index', target, key: { ...traversalOf(target).root, kind: 'literal', value: key } }
  })
  return { ...expression, operands }
}

export function isRepeated(definition: Definition | undefined): boolean {
  return !!definition && (definition.attributes.has('count') || definition.attributes.has('for_each'))
}

export function createBlockScope(definition: Definition | undefined, outer: Environment): BlockScope | undefined {
  if (!definition) return undefined
  const shared = lazyValues((expression: Expression) => evaluate(expression, outer))
  const sharedInTry = lazyValues((expression: Expression) => evaluate(expression, { ...outer, isTried: true }))

  const repetition: BlockScope['repetition'] = () => {
    const by = definition.attributes.has('count') ? 'count' : 'for_each'
    const expression = definition.attributes.get(by)?.value
    return expression && { by, value: () => shared(expression) }
  }

  /** The members of a set are their own keys. */
  const eachValues = once(() => {
    const collection = repetition()?.value() ?? hidden(NO_SOURCE)
    return isList(collection) ? mapOf(itemsOf(collection).map((item) => [String(scalarIn(item)), item])) : collection
  })

  function environment(key: Step | undefined): Environment {
    if (key === undefined) return outer
    const get = (name: Step): Value => (name === 'value' ? indexInto(eachValues(), scalar(key)) : scalar(key))
    const members = { keys: () => ['key', 'value'], get, extent: NO_PROVENANCE }
    const current: Value = { kind: 'map', provenance: NO_PROVENANCE, members }
    return {
      ...withNames(outer, (name) => (name === 'each' || name === 'count' ? current : undefined)),
      shared: (expression, isTried) =>
        variesByInstance(expression) ? undefined : (isTried ? sharedInTry : shared)(expression),
    }
  }

  const body = (key: Step | undefined): Collection => {
    const inner = environment(key)
    const evaluateAttribute = (expression: Expression): Value => evaluate(narrowToKey(expression, key, inner), inner)
    return bodyValue(definition, inner, resourceArguments(definition), evaluateAttribute)
  }
  return { definition, repetition, environment, body }
}
