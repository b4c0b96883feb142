import { isEqual, type Json, type Scalar } from '../../values/json.ts'
import { asBoolean, asNumber, asText, scalarIn, unify } from '../value/convert.ts'
import { joinTrails } from '../value/trail.ts'
import {
  entriesOf,
  failure,
  flatten,
  gap,
  gapFrom,
  isCollection,
  isMap,
  isNull,
  itemsOf,
  memberOf,
  outlineOf,
  scalar,
  traced,
  type Value,
  wholeTrail,
  withItems,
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
  const [left, right] = (operands.length === 1 ? [0, ...operands] : operands).map(asNumber)
  if (left === undefined || right === undefined) return undefined
  const result = NUMERIC[operator]?.(left, right)
  if (typeof result !== 'number') return result
  const numbers = [left, right, result]
  // Beside a large number, a fraction is rounded away.
  return numbers.every(Number.isSafeInteger) || numbers.every((one) => isExact(one) && Math.abs(one) < 2 ** 31)
    ? result
    : undefined
}

function combine(operator: string, operands: (Json | undefined)[]): Scalar | undefined {
  if (Object.hasOwn(NUMERIC, operator)) return calculate(operator, operands)
  if (operator === '==' || operator === '!=') {
    const areEqual = isEqual(operands[0], operands[1])
    // Collections that look alike may differ in type, as a list does from a tuple.
    return areEqual && typeof operands[0] === 'object' && operands[0] ? undefined : areEqual === (operator === '==')
  }
  const truths = operands.map(asBoolean)
  if (truths.includes(undefined)) return undefined
  return operator === '!' ? !truths[0] : operator === '&&' ? truths.every(Boolean) : truths.some(Boolean)
}

export function operate(operator: string, operands: Value[]): Value {
  if ((operator === '==' || operator === '!=') && operands.some(isNull) && operands.some(isCollection)) {
    return scalar(operator === '!=', joinTrails(operands.map(outlineOf)))
  }
  const jsons = operands.map((operand) => flatten(operand).json)
  // Whether `&&` and `||` pass over an error depends on the engine's version.
  if (jsons.includes(undefined)) return { ...gapFrom(operands), ...(/[&|]/.test(operator) && { isError: false }) }
  const result = combine(operator, jsons)
  if (result === undefined) return gap(`its \`${operator}\` cannot be worked out exactly`, operands)
  return scalar(result, wholeTrail(operands))
}

export function indexInto(target: Value, key: Value): Value {
  if (target.kind === 'gap' || key.kind === 'gap') return gapFrom([target, key])
  if (!isCollection(target) || target.kind === 'set') return failure(target.trail, key.trail)
  const step = isMap(target) ? asText(scalarIn(key)) : asNumber(scalarIn(key))
  const member = step === undefined ? undefined : memberOf(target, step)
  if (member) return traced(member, key.trail)
  if (target.kind === 'block') return gap('it reads an argument that is not written', [target, key])
  return failure(outlineOf(target), key.trail)
}

/** Both results of a conditional take one type, so the one not chosen can turn numbers into text. */
export function unifyWith(chosen: Value, other: Value | undefined): Value {
  if (chosen.kind === 'scalar') return unify([chosen], other ? [other] : [])[0] ?? chosen
  // What comes from the plan has its types already.
  if (!isCollection(chosen) || !isCollection(other) || chosen.members.extent.fact) return chosen
  const entries = entriesOf(chosen)
  const isSameShape = entries.map(([key]) => key).join() === other.members.keys().join()
  const items = entries.map(([key, item]) => (isSameShape ? unifyWith(item, other.members.get(key)) : item))
  return withItems(chosen, isSameShape || items.some(isCollection) ? items : unify(items, itemsOf(other)))
}
