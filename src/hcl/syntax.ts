import type { Scalar } from '../values/json.ts'

/** Offsets index the JavaScript string that was parsed. Lines count from 1. */
export interface Span {
  start: number
  end: number
  line: number
}

export interface Body {
  attributes: Map<string, Attribute>
  blocks: Block[]
}

export interface Attribute extends Span {
  name: string
  value: Expression
}

/** Its closing brace is the last character of its span. */
export interface Block extends Span, Body {
  type: string
  labels: string[]
  /** The offset just past the opening brace. */
  bodyStart: number
}

export interface ObjectItem {
  key: Expression
  value: Expression
}

export interface Loop {
  keyName?: string
  valueName: string
  collection: Expression
}

/** The variable that stands for each element within a splat. No identifier can clash with it. */
export const SPLAT_ITEM = '*'

export type ExpressionForm =
  /** Also a string or heredoc that holds nothing but text. */
  | { kind: 'literal'; value: Scalar | null }
  | { kind: 'template'; parts: Expression[] }
  | { kind: 'tuple'; items: Expression[] }
  /** A bare key is a literal. */
  | { kind: 'object'; entries: ObjectItem[] }
  | { kind: 'variable'; name: string }
  /** Both `a.b` and `a["b"]`. */
  | { kind: 'index'; target: Expression; key: Expression }
  | { kind: 'splat'; target: Expression; each: Expression }
  | { kind: 'call'; name: string; operands: Expression[]; expandsLast: boolean }
  | { kind: 'operation'; operator: string; operands: Expression[] }
  | { kind: 'conditional'; condition: Expression; whenTrue: Expression; whenFalse: Expression }
  | ({ kind: 'for'; key?: Expression; value: Expression; condition?: Expression; groups: boolean } & Loop)
  /** What cannot be held exactly, such as a number that a float would round. */
  | { kind: 'opaque' }

export type Expression = Span & ExpressionForm
export type ExpressionOf<Kind extends ExpressionForm['kind']> = Extract<Expression, { kind: Kind }>

export function spanning(span: Span, form: ExpressionForm): Expression {
  // A spread that gains fields is several times slower, and this runs for every node.
  return Object.assign({}, form, { start: span.start, end: span.end, line: span.line })
}

/** Splits `a.b[c]` into `a` and its keys. */
export function traversalOf(expression: Expression): { root: Expression; keys: Expression[] } {
  const keys: Expression[] = []
  let root = expression
  for (; root.kind === 'index'; root = root.target) keys.push(root.key)
  return { root, keys: keys.reverse() }
}

/** The expressions directly within one. */
export function partsOf(expression: Expression): Expression[] {
  switch (expression.kind) {
    case 'template':
      return expression.parts
    case 'tuple':
      return expression.items
    case 'object':
      return expression.entries.flatMap(({ key, value }) => [key, value])
    case 'index':
      return [expression.target, expression.key]
    case 'splat':
      return [expression.target, expression.each]
    case 'call':
    case 'operation':
      return expression.operands
    case 'conditional':
      return [expression.condition, expression.whenTrue, expression.whenFalse]
    case 'for':
      return [expression.collection, expression.key, expression.value, expression.condition].filter((part) => !!part)
    default:
      return []
  }
}

/** The values of the attributes in a body and in all its blocks. */
export function expressionsOf({ attributes, blocks }: Body): Expression[] {
  return [...[...attributes.values()].map(({ value }) => value), ...blocks.flatMap(expressionsOf)]
}

/** An expression and all those within it. */
export function expressionsWithin(expression: Expression): Expression[] {
  const all = [expression]
  for (const each of all) for (const part of partsOf(each)) all.push(part)
  return all
}
