import type { Json } from '../values/json.ts'
import type { Body, Expression } from './syntax.ts'

/** The value of an expression that is made of literals alone. */
export function literalOf(expression: Expression | undefined): Json | undefined {
  if (expression?.kind === 'literal') return expression.value
  if (expression?.kind === 'tuple') {
    const items = expression.items.map(literalOf)
    return items.every((item) => item !== undefined) ? items : undefined
  }
  if (expression?.kind !== 'object') return undefined
  const entries = expression.entries.map(({ key, value }) => [literalOf(key), literalOf(value)])
  return entries.flat().includes(undefined) ? undefined : Object.fromEntries(entries)
}

export function textAt(body: Body, name: string): string | undefined {
  const value = literalOf(body.attributes.get(name)?.value)
  return typeof value === 'string' ? value : undefined
}

export function isSwitchedOn(body: Body, name: string): boolean {
  return String(literalOf(body.attributes.get(name)?.value)) === 'true'
}
