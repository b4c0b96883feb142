import { literalOf } from '../../hcl/literal.ts'
import type { Expression, ExpressionOf } from '../../hcl/syntax.ts'
import { weaklyMemoised } from '../../values/memoised.ts'
import { convertTo } from '../value/constraint.ts'
import { MISTYPED } from '../value/convert.ts'
import { DYNAMIC, type ValueType } from '../value/type.ts'
import { fromJson, scalar, unevaluated, type Value } from '../value/value.ts'

function readObject({ entries }: ExpressionOf<'object'>): ValueType | undefined {
  const members = new Map<string, ValueType>()
  const defaults = new Map<string, Value>()
  for (const { key, value } of entries) {
    const name = String(literalOf(key))
    const isOptional = value.kind === 'call' && value.name === 'optional'
    const [written, fallback] = isOptional ? value.operands : [value]
    const type = written && readConstraint(written)
    if (!type) return undefined
    members.set(name, type)
    const json = literalOf(fallback)
    const given = json === undefined ? unevaluated('a default is not a literal') : fromJson(json)
    if (isOptional) defaults.set(name, fallback ? given : scalar(null))
  }
  return { kind: 'object', members, defaults }
}

const readConstraint = weaklyMemoised((type: Expression): ValueType | undefined => {
  // 0.12 still takes a type's name in quotes.
  const kind = type.kind === 'call' || type.kind === 'variable' ? type.name : String(literalOf(type))
  const inner = type.kind === 'call' ? type.operands[0] : undefined
  if (kind === 'string' || kind === 'number' || kind === 'bool') return { kind }
  if (kind === 'any') return DYNAMIC
  if (kind === 'list' || kind === 'set' || kind === 'map') {
    const element = inner ? readConstraint(inner) : DYNAMIC
    return element && { kind, element }
  }
  if (kind === 'object' && inner?.kind === 'object') return readObject(inner)
  if (kind !== 'tuple' || inner?.kind !== 'tuple') return undefined
  const members = inner.items.map((item) => readConstraint(item))
  return members.every((member) => member !== undefined) ? { kind, members: new Map(members.entries()) } : undefined
})

/** Converts a value to a variable's type constraint. */
export function convertType(value: Value, constraint: Expression | undefined): Value {
  if (!constraint) return value
  const type = readConstraint(constraint)
  return (
    (type && (convertTo(value, type) ?? convertTo(unevaluated(MISTYPED, [value]), type))) ??
    unevaluated(MISTYPED, [value])
  )
}
