import { isEqual, type Json, type Scalar } from '../../values/json.ts'
import { asBoolean, asNumber, asText, MISTYPED, scalarIn } from '../value/convert.ts'
import { joinProvenance } from '../value/provenance.ts'
import { holdsKind, isSameType, typeOf } from '../value/type.ts'
import {
  exactScalar,
  failure,
  flatten,
  isCollection,
  isError,
  isMap,
  isNull,
  memberOf,
  outlineOf,
  scalar,
  traced,
  unevaluated,
  unevaluatedFrom,
  type Value,
  wholeProvenance,
} from '../value/value.ts'
import { isExact } from './plain.ts'

const NUMERIC: Record<string, (left: number, right: number) => Scalar> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '%': (left, right) => left % right,
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
}

function calculate(operator: string, operands: (Json | undefined)[]): Scalar | undefined {
  const [left, right] = operands.map(asNumber)
  if (operands.length === 1) return left === undefined ? undefined : -left
  if (left === undefined || right === undefined) return undefined
  const result = NUMERIC[operator]?.(left, right)
  if (typeof result !== 'number') return result
  if (operator === '/' && Number.isInteger(result) && left % right !== 0) return undefined
  const numbers = [left, right, result]
  // Beside a large number, a fraction is rounded away.
  return numbers.every(Number.isSafeInteger) || numbers.every((one) => isExact(one) && Math.abs(one) < 2 ** 31)
    ? result
    : undefined
}

/** Collections that look alike may differ in type, as a list does from a tuple. */
export function areEqual(left: Value, right: Value): boolean | undefined {
  const [one, other] = [flatten(left).json, flatten(right).json]
  if (one === undefined || other === undefined) return undefined
  if (!isEqual(one, other)) return false
  if (!isCollection(left)) return true
  const types = [typeOf(left), typeOf(right)] as const
  return types.some((type) => holdsKind(type, 'unknown', 'dynamic')) ? undefined : isSameType(...types)
}

function combine(operator: string, values: Value[]): Scalar | undefined {
  const operands = values.map(scalarIn)
  if (Object.hasOwn(NUMERIC, operator)) return calculate(operator, operands)
  const [left, right] = values
  if (left && right && (operator === '==' || operator === '!=')) {
    const answer = areEqual(left, right)
    return answer === undefined ? undefined : answer === (operator === '==')
  }
  const truths = operands.map(asBoolean)
  if (truths.includes(undefined)) return undefined
  return operator === '!' ? !truths[0] : operator === '&&' ? truths.every(Boolean) : truths.some(Boolean)
}

export function operate(operator: string, operands: Value[]): Value {
  if ((operator === '==' || operator === '!=') && operands.some(isNull) && operands.some(isCollection)) {
    return scalar(operator === '!=', joinProvenance(operands.map(outlineOf)))
  }
  const jsons = operands.map((operand) => flatten(operand).json)
  // Whether `&&` and `||` pass over an error depends on the engine's version.
  if (jsons.includes(undefined))
    return { ...unevaluatedFrom(operands), ...(/[&|]/.test(operator) && { isError: false }) }
  const result = combine(operator, operands)
  if (result === undefined) return unevaluated(`its \`${operator}\` cannot be worked out exactly`, operands)
  return exactScalar(result, wholeProvenance(operands))
}

export function indexInto(target: Value, key: Value): Value {
  if (isError(target) && target.type?.kind === 'dynamic') return traced(target, key.provenance)
  if (target.kind === 'unevaluated' || key.kind === 'unevaluated') return unevaluatedFrom([target, key])
  if (!isCollection(target) || target.kind === 'set') return failure(target.provenance, key.provenance)
  const step = isMap(target) ? asText(scalarIn(key)) : asNumber(scalarIn(key))
  const isName = !isMap(target) && /^(?!inf$)[a-z_][\w-]*$/i.test(asText(scalarIn(key)) ?? '')
  if (step === undefined ? !isName : typeof step === 'number' && !Number.isInteger(step))
    return unevaluated(MISTYPED, [key, target])
  const member = step === undefined ? undefined : memberOf(target, step)
  if (member) return traced(member, key.provenance)
  if (target.kind === 'block') return unevaluated('it reads an argument that is not written', [target, key])
  return failure(outlineOf(target), key.provenance)
}
