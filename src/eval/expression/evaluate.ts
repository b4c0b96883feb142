import { type Expression, type ExpressionOf, traversalOf } from '../../hcl/syntax.ts'
import { asText, concatenate, scalarIn } from '../value/convert.ts'
import { DYNAMIC, STRING } from '../value/type.ts'
import {
  exactScalar,
  flatten,
  hidden,
  isError,
  listOf,
  mapOf,
  unevaluated,
  unevaluatedFrom,
  type Value,
  wholeProvenance,
} from '../value/value.ts'
import { evaluateCall } from './call.ts'
import { evaluateConditional } from './conditional.ts'
import type { Environment } from './environment.ts'
import { evaluateFor, evaluateSplat } from './loops.ts'
import { indexInto, operate } from './operators.ts'

export const MAY_BE_SET = 'the plan does not tell a set from a list'

/** An unevaluated value may be an error, which fails the whole expression. So a result that leaves out its parts' unevaluated parts is an unevaluated value too. */
export function guarded(parts: Value[], result: Value): Value {
  const doubtful = parts.filter((part) => part.kind === 'unevaluated' || part.mayFail)
  if (result.kind === 'unevaluated' || doubtful.length === 0) return result
  return flatten(result).json === undefined
    ? { ...result, mayFail: true }
    : { ...unevaluatedFrom([...doubtful, result]), isError: false }
}

function evaluateObject({ entries }: ExpressionOf<'object'>, environment: Environment): Value {
  const pairs = entries.map(({ key, value }) => [evaluate(key, environment), evaluate(value, environment)] as const)
  const named = pairs.flatMap(([key, value]) => {
    const name = asText(scalarIn(key))
    return name === undefined ? [] : [[name, value] as const]
  })
  if (named.length < pairs.length) return unevaluatedFrom(pairs.flat())
  return pairs.flat().find(isError) ?? guarded(pairs.flat(), mapOf(named, wholeProvenance(pairs.map(([key]) => key))))
}

function evaluateIndex(expression: Expression, environment: Environment): Value {
  const { root, keys } = traversalOf(expression)
  const start = evaluate(root, environment)
  const steps = keys.map((key) => evaluate(key, environment))
  const step = (target: Value, key: Value): Value => {
    const member = indexInto(target, key)
    return environment.isTried && target.kind === 'sequence' && !isError(member)
      ? unevaluated(MAY_BE_SET, [member])
      : member
  }
  return guarded([start, ...steps], referredTo(steps.reduce(step, start)))
}

/** What a reference names was worked out elsewhere, so an unevaluated value within it cannot fail this expression. */
function referredTo(value: Value): Value {
  return value.mayFail ? { ...value, mayFail: false } : value
}

/** A part that fails still has a type, to which a conditional converts its other result. */
function typedAs({ kind }: Expression, value: Value): Value {
  if (value.kind !== 'unevaluated') return value
  if (kind === 'template') return { ...value, type: STRING }
  // A call that fails has no type, so one that may fail has an unknown one.
  if (kind === 'call') return { ...value, type: value.isError ? DYNAMIC : undefined }
  return value.isError && kind !== 'index' ? { ...value, type: undefined } : value
}

/** Gives what the engine would, or else an unevaluated value: never a guess. */
export function evaluate(expression: Expression, environment: Environment): Value {
  const shared = expression.kind === 'literal' ? undefined : environment.shared?.(expression, environment.isTried)
  if (shared) return shared
  const value = typedAs(expression, evaluateForm(expression, environment))
  return environment.watch ? environment.watch(expression, value) : value
}

function evaluateForm(expression: Expression, environment: Environment): Value {
  const each = (expressions: Expression[]): Value[] => expressions.map((inner) => evaluate(inner, environment))
  switch (expression.kind) {
    case 'literal':
      return exactScalar(expression.value)
    case 'template':
      return concatenate(each(expression.parts))
    case 'tuple': {
      const items = each(expression.items)
      return items.find(isError) ?? guarded(items, listOf(items))
    }
    case 'object':
      return evaluateObject(expression, environment)
    case 'variable':
      return referredTo(environment.resolve(expression.name))
    case 'index':
      return evaluateIndex(expression, environment)
    case 'splat':
      return evaluateSplat(expression, environment)
    case 'call':
      return evaluateCall(expression, environment)
    case 'operation': {
      const operands = each(expression.operands)
      return guarded(operands, operate(expression.operator, operands))
    }
    case 'conditional':
      return evaluateConditional(expression, environment)
    case 'for':
      return evaluateFor(expression, environment)
    case 'opaque':
      return hidden('a part of its expression cannot be read exactly')
  }
}
