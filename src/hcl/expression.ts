import { isSafeNumber } from 'lossless-json'
import { childrenOf, MalformedError, required, type SyntaxNode, textOf } from './grammar.ts'
import { type Expression, type ExpressionForm, type Loop, type ObjectItem, SPLAT_ITEM, spanning } from './syntax.ts'
import { readHeredoc, readQuoted } from './template.ts'

export const OPERATORS = new Set(['*', '/', '%', '+', '-', '>', '>=', '<', '<=', '==', '!=', '&&', '||'])

function readExpression(node: SyntaxNode, text: string): Expression {
  return readTerm(node.children, text)
}

export function expressionsIn(node: SyntaxNode, text: string): Expression[] {
  return childrenOf(node, 'expression').map((child) => readExpression(child, text))
}

export function readLoop(intro: SyntaxNode, text: string): Loop {
  const [valueName, keyName] = childrenOf(intro, 'identifier')
    .map((name) => textOf(name, text))
    .reverse()
  return { keyName, valueName: required(valueName), collection: required(expressionsIn(intro, text)[0]) }
}

/** The grammar lays a term out flat: a value, or an expression in brackets, and then its steps. */
function readTerm(nodes: SyntaxNode[], text: string): Expression {
  const first = required(nodes[0])
  if (first.type !== '(') return readSteps(readValue(first, text), nodes.slice(1), text)
  const brackets = { ...first, end: required(nodes[2]).end }
  return readSteps(spanning(brackets, readExpression(required(nodes[1]), text)), nodes.slice(3), text)
}

function readKey(step: SyntaxNode, text: string): Expression {
  const inner = required(step.children.at(-1))
  if (inner.type === 'new_index') return required(expressionsIn(inner, text)[0])
  const name = textOf(inner, text)
  return spanning(inner, { kind: 'literal', value: inner.type === 'legacy_index' ? Number(name.slice(1)) : name })
}

/** `[*]` takes in all the steps that follow it, and the older `.*` only those written with a dot. */
function splitSplat(splat: SyntaxNode, following: SyntaxNode[]): [within: SyntaxNode[], after: SyntaxNode[]] {
  const steps = [...splat.children.slice(1), ...following]
  const isOuter = (step: SyntaxNode): boolean => step.type === 'splat' || step.children[0]?.type === 'new_index'
  const end = splat.type === 'attr_splat' ? steps.findIndex(isOuter) : -1
  return end === -1 ? [steps, []] : [steps.slice(0, end), steps.slice(end)]
}

function readSteps(root: Expression, steps: SyntaxNode[], text: string): Expression {
  let target = root
  for (const [at, step] of steps.entries()) {
    if (step.type === 'splat') {
      const [within, after] = splitSplat(required(step.children[0]), steps.slice(at + 1))
      const each = readSteps(spanning(step, { kind: 'variable', name: SPLAT_ITEM }), within, text)
      return readSteps(spanning({ ...root, end: each.end }, { kind: 'splat', target, each }), after, text)
    }
    target = { kind: 'index', target, key: readKey(step, text), start: root.start, end: step.end, line: root.line }
  }
  return target
}

function readValue(node: SyntaxNode, text: string): Expression {
  switch (node.type) {
    case 'literal_value':
    case 'template_expr':
    case 'collection_value':
    case 'for_expr':
    case 'operation':
      return readValue(required(node.children[0]), text)
    default:
      return spanning(node, readForm(node, text))
  }
}

function readForm(node: SyntaxNode, text: string): ExpressionForm {
  switch (node.type) {
    case 'null_lit':
      return { kind: 'literal', value: null }
    case 'bool_lit':
      return { kind: 'literal', value: textOf(node, text) === 'true' }
    case 'numeric_lit':
      return readNumber(textOf(node, text))
    case 'string_lit':
    case 'quoted_template':
      return readQuoted(node, text)
    case 'heredoc_template':
      return readHeredoc(node, text)
    case 'variable_expr':
      return { kind: 'variable', name: textOf(node, text) }
    case 'tuple':
      return { kind: 'tuple', items: expressionsIn(node, text) }
    case 'object':
      return { kind: 'object', entries: childrenOf(node, 'object_elem').map((entry) => readEntry(entry, text)) }
    case 'function_call':
      return readCall(node, text)
    case 'unary_operation':
    case 'binary_operation':
      return readOperation(node, text)
    case 'conditional':
      return readConditional(node, text)
    case 'for_tuple_expr':
    case 'for_object_expr':
      return readFor(node, text)
    default:
      throw new MalformedError()
  }
}

export function readNumber(digits: string): ExpressionForm {
  return isSafeNumber(digits) ? { kind: 'literal', value: Number(digits) } : { kind: 'opaque' }
}

function readEntry(node: SyntaxNode, text: string): ObjectItem {
  const [key, value] = expressionsIn(node, text)
  const isBare = key?.kind === 'variable' && key.name === textOf(key, text)
  return { key: isBare ? spanning(key, { kind: 'literal', value: key.name }) : required(key), value: required(value) }
}

function readCall(node: SyntaxNode, text: string): ExpressionForm {
  const [list] = childrenOf(node, 'function_arguments')
  return {
    kind: 'call',
    name: textOf(required(node.children[0]), text),
    operands: list ? expressionsIn(list, text) : [],
    expandsLast: list?.children.at(-1)?.type === 'ellipsis',
  }
}

function readOperation({ children }: SyntaxNode, text: string): ExpressionForm {
  const at = children.findIndex(({ type }) => type === '!' || OPERATORS.has(type))
  const operator = required(children[at]).type
  const sides = [children.slice(0, at), children.slice(at + 1)].filter((side) => side.length > 0)
  const operands = sides.map((side) => readTerm(side, text))
  const negated = at === 0 && operator === '-' ? operands[0] : undefined
  if (negated?.kind === 'literal' && typeof negated.value === 'number') {
    return { kind: 'literal', value: -negated.value }
  }
  return { kind: 'operation', operator, operands }
}

/** The grammar groups `a ? b : c ? d : e` from the left, and HCL from the right. */
function readConditional(node: SyntaxNode, text: string, otherwise?: (last: Expression) => Expression): ExpressionForm {
  const [first, second, third] = childrenOf(node, 'expression')
  const whenTrue = readExpression(required(second), text)
  const last = readExpression(required(third), text)
  const whenFalse = otherwise?.(last) ?? last
  const choose = (condition: Expression): Expression =>
    spanning({ ...condition, end: whenFalse.end }, { kind: 'conditional', condition, whenTrue, whenFalse })
  const inner = required(first?.children[0])
  return inner.type === 'conditional'
    ? readConditional(inner, text, choose)
    : choose(readExpression(required(first), text))
}

function readFor(node: SyntaxNode, text: string): ExpressionForm {
  const [value, key] = expressionsIn(node, text).reverse()
  const [condition] = childrenOf(node, 'for_cond').flatMap((filter) => expressionsIn(filter, text))
  const loop = readLoop(required(childrenOf(node, 'for_intro')[0]), text)
  const groups = childrenOf(node, 'ellipsis').length > 0
  return { kind: 'for', ...loop, key, value: required(value), condition, groups }
}
