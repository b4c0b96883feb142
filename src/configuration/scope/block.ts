import { type Expression, traversalOf } from '../../hcl/syntax.ts'
import type { Step } from '../../values/path.ts'
import { UNSEEN } from '../expression/call.ts'
import { type Environment, withNames } from '../expression/environment.ts'
import { evaluate } from '../expression/evaluate.ts'
import { indexInto } from '../expression/operators.ts'
import { cached, once } from '../value/cache.ts'
import { lazyValues } from '../value/lazy.ts'
import { NO_TRAIL } from '../value/trail.ts'
import { type Collection, gapFrom, isError, isList, scalar, type Value } from '../value/value.ts'
import { bodyValue, resourceArguments } from './body.ts'
import type { Definition } from './definitions.ts'
import { stepsOf, variesByInstance } from './references.ts'

/** A resource block or a module call, within one module instance. */
export interface BlockScope {
  definition: Definition
  /** The value of `count` or `for_each`. */
  repetition(): { by: 'count' | 'for_each'; value: () => Value } | undefined
  environment(key: Step | undefined): Environment
  /** What it sets for one instance. */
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

export function createBlockScope(definition: Definition | undefined, outer: Environment): BlockScope | undefined {
  if (!definition) return undefined
  const shared = lazyValues((expression: Expression) => evaluate(expression, outer))
  const names = once(() => resourceArguments(definition))

  const repetition: BlockScope['repetition'] = () => {
    const by = definition.attributes.has('count') ? 'count' : 'for_each'
    const expression = definition.attributes.get(by)?.value
    return expression && { by, value: () => shared(expression) }
  }

  function eachValue(key: Step): Value | undefined {
    const collection = repetition()?.value()
    if (collection?.kind === 'gap') return gapFrom([collection])
    return isList(collection) ? scalar(key, collection.trail) : collection && indexInto(collection, scalar(key))
  }

  function environment(key: Step | undefined): Environment {
    if (key === undefined) return outer
    const get = (name: Step): Value | undefined => (name === 'value' ? eachValue(key) : scalar(key))
    const members = { keys: () => ['key', 'value'], get, extent: NO_TRAIL }
    const current: Value = { kind: 'map', trail: NO_TRAIL, members }
    return {
      ...withNames(outer, (name) => (name === 'each' || name === 'count' ? current : undefined)),
      shared: (expression) => (variesByInstance(expression) ? undefined : shared(expression)),
    }
  }

  const body = cached((key: Step | undefined) => {
    const inner = environment(key)
    return bodyValue(definition, inner, names(), (expression) => evaluate(narrowToKey(expression, key, inner), inner))
  })
  return { definition, repetition, environment, body }
}
