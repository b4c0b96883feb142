import { expressionsIn } from './expression.ts'
import { childrenOf, MalformedError, parseNodes, required, type SyntaxNode, textOf } from './grammar.ts'
import { type Block, type Body, type Expression, spanning } from './syntax.ts'
import { readHeredoc, readQuoted } from './template.ts'

export * from './syntax.ts'

function readLabel(node: SyntaxNode, text: string): string {
  if (node.type === 'identifier') return textOf(node, text)
  const label = readQuoted(node, text)
  return String(required(label.kind === 'literal' ? label.value : undefined))
}

function readBlock(node: SyntaxNode, text: string): Block {
  const opening = node.children.findIndex(({ type }) => type === 'block_start')
  const [type, ...labels] = node.children.slice(0, opening).map((label) => readLabel(label, text))
  const { start, end, line } = node
  const bodyStart = required(node.children[opening]).end
  return { type: required(type), labels, start, end, line, bodyStart, ...readBody(node, text) }
}

function readBody(parent: SyntaxNode, text: string): Body {
  const body: Body = { attributes: new Map(), blocks: [] }
  for (const node of childrenOf(parent, 'body')[0]?.children ?? []) {
    if (node.type === 'block') {
      body.blocks.push(readBlock(node, text))
      continue
    }
    const name = textOf(required(node.children[0]), text)
    // The grammar takes `1x` for a number and then a name.
    if (body.attributes.has(name) || /\w/.test(text.charAt(node.end))) throw new MalformedError()
    const { start, end, line } = node
    body.attributes.set(name, { name, value: required(expressionsIn(node, text)[0]), start, end, line })
  }
  return body
}

function unlessMalformed<Parsed>(read: () => Parsed): Parsed | undefined {
  try {
    return read()
  } catch (error) {
    if (error instanceof MalformedError) return undefined
    throw error
  }
}

/** Undefined for text that is not HCL's native syntax. */
export function parseHcl(text: string): Body | undefined {
  return unlessMalformed(() => {
    const root = parseNodes(text)
    return childrenOf(root, 'object').length > 0 ? undefined : readBody(root, text)
  })
}

/** One expression on its own. Its spans mean nothing to the caller. */
export function parseExpression(text: string): Expression | undefined {
  return parseHcl(`value = (${text}\n)`)?.attributes.get('value')?.value
}

/** A template with nothing around it, as in a template file or a string in JSON. Its spans mean nothing to the caller. */
export function parseTemplate(template: string): Expression | undefined {
  if (!/[$%]\{/.test(template)) return { kind: 'literal', value: template, start: 0, end: template.length, line: 1 }
  const closing = '\nEND_OF_BARE_TEMPLATE'
  const text = `value = <<${closing.trim()}\n${template}${closing}`
  return unlessMalformed(() => {
    let node = parseNodes(text)
    while (node.type !== 'heredoc_template') node = required(node.children.at(-1))
    return spanning(node, readHeredoc(node, text, text.length - closing.length))
  })
}
