import { type ExpressionOf, traversalOf } from '../../hcl/syntax.ts'
import { convertTo } from '../value/constraint.ts'
import { asBoolean, MISTYPED, scalarIn } from '../value/convert.ts'
import { DYNAMIC, isPrimitive, isSameType, typeOf, UNKNOWN, unifyTypes } from '../value/type.ts'
import {
  isCollection,
  isError,
  isMap,
  isNull,
  itemsOf,
  traced,
  unevaluated,
  unevaluatedFrom,
  type Value,
} from '../value/value.ts'
import type { Environment } from './environment.ts'
import { evaluate, guarded } from './evaluate.ts'

/** Beside `[]` or `{}`, primitives of one type stay as they are, whichever kind of collection the plan holds them in. */
function isBesideEmpty(planned: Value, empty: Value): boolean {
  if (!isCollection(planned) || !isCollection(empty) || isMap(planned) !== isMap(empty)) return false
  if (planned.type?.kind !== 'unknown' || empty.type || empty.members.keys().length > 0) return false
  const types = itemsOf(planned).map(typeOf)
  return types.every((type) => isPrimitive(type) && isSameType(type, types[0] ?? type))
}

/** Both results take one type, so the one not chosen can turn a number into text, or a tuple into a set. */
function unifyWith(chosen: Value, other: Value): Value | undefined {
  if (isError(chosen)) return chosen
  const otherType = typeOf(other)
  if (otherType.kind === 'dynamic') return chosen
  if (isNull(chosen) && isSameType(typeOf(chosen), DYNAMIC)) {
    // The engine does not convert a null that is marked.
    return { ...chosen, type: chosen.provenance.isSecret ? UNKNOWN : otherType }
  }
  if (isBesideEmpty(chosen, other)) return chosen
  if (isBesideEmpty(other, chosen) && isCollection(other) && isCollection(chosen))
    return { ...chosen, kind: other.kind, type: UNKNOWN }
  const type = unifyTypes([typeOf(chosen), otherType])
  if (chosen.kind === 'unevaluated') return { ...chosen, type }
  return type && convertTo(chosen, type)
}

export function evaluateConditional(conditional: ExpressionOf<'conditional'>, environment: Environment): Value {
  const condition = evaluate(conditional.condition, environment)
  const whenTrue = evaluate(conditional.whenTrue, environment)
  const whenFalse = evaluate(conditional.whenFalse, environment)
  const truth = asBoolean(scalarIn(condition))
  if (truth === undefined) return { ...unevaluatedFrom([condition, whenTrue, whenFalse]), isError: isError(condition) }
  const [chosen, other] = truth ? [whenTrue, whenFalse] : [whenFalse, whenTrue]
  // Text stays text beside any type that the engine accepts, and it has checked that of a reference.
  const isChecked =
    !environment.isTried && traversalOf(truth ? conditional.whenFalse : conditional.whenTrue).root.kind === 'variable'
  const staysText =
    isChecked && typeof scalarIn(chosen) === 'string' && !isCollection(other) && typeOf(other).kind === 'unknown'
  const result = staysText ? chosen : (unifyWith(chosen, other) ?? unevaluated(MISTYPED, [chosen, other]))
  return guarded([chosen], traced(result, condition.provenance))
}
