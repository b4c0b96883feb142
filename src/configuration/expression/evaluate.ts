import { type Expression, type ExpressionOf, traversalOf } from '../../hcl/syntax.ts'
import { asBoolean, asText, concatenate, scalarIn } from '../value/convert.ts'
import { gapFrom, hidden, isError, listOf, mapOf, scalar, traced, type Value, wholeTrail } from '../value/value.ts'
import { evaluateCall } from './call.ts'
import type { Environment } from './environment.ts'
import { evaluateFor, evaluateSplat } from './loops.ts'
import { indexInto, operate, unifyWith } from './operators.ts'

function evaluateObject({ entries }: ExpressionOf<'object'>, environment: Environment): Value {
  const pairs = entries.map(({ key, value }) => [evaluate(key, environment), evaluate(value, environment)] as const)
  const named = pairs.flatMap(([key, value]) => {
    const name = asText(scalarIn(key))
    return name === undefined ? [] : [[name, value] as const]
  })
  if (named.length < pairs.length) return gapFrom(pairs.flat())
  return pairs.flat().find(isError) ?? mapOf(named, wholeTrail(pairs.map(([key]) => key)))
}

function evaluateConditional(conditional: ExpressionOf<'conditional'>, environment: Environment): Value {
  const condition = evaluate(conditional.condition, environment)
  const whenTrue = evaluate(conditional.whenTrue, environment)
  const whenFalse = evaluate(conditional.whenFalse, environment)
  const truth = asBoolean(scalarIn(condition))
  if (truth === undefined) return { ...gapFrom([condition, whenTrue, whenFalse]), isError: isError(condition) }
  return traced(truth ? unifyWith(whenTrue, whenFalse) : unifyWith(whenFalse, whenTrue), condition.trail)
}

/** Gives what the engine would, or else a gap: never a guess. */
export function evaluate(expression: Expression, environment: Environment): Value {
  const shared = expression.kind === 'literal' ? undefined : environment.shared?.(expression)
  if (shared) return shared
  const value = evaluateForm(expression, environment)
  return environment.watch ? environment.watch(expression, value) : value
}

function evaluateForm(expression: Expression, environment: Environment): Value {
  const each = (expressions: Expression[]): Value[] => expressions.map((inner) => evaluate(inner, environment))
  switch (expression.kind) {
    case 'literal':
      return scalar(typeof expression.value === 'string' ? expression.value.normalize() : expression.value)
    case 'template':
      return concatenate(each(expression.parts))
    case 'tuple': {
      const items = each(expression.items)
      return items.find(isError) ?? listOf(items)
    }
    case 'object':
      return evaluateObject(expression, environment)
    case 'variable':
      return environment.resolve(expression.name)
    case 'index': {
      const { root, keys } = traversalOf(expression)
      return each(keys).reduce(indexInto, evaluate(root, environment))
    }
    case 'splat':
      return evaluateSplat(expression, environment)
    case 'call':
      return evaluateCall(expression, each(expression.operands), environment)
    case 'operation':
      return operate(expression.operator, each(expression.operands))
    case 'conditional':
      return evaluateConditional(expression, environment)
    case 'for':
      return evaluateFor(expression, environment)
    case 'opaque':
      return hidden('a part of its expression cannot be read exactly')
  }
}
