import { unescapeQuoted, unescapeTags } from '../values/escapes.ts'
import { expressionsIn, readLoop } from './expression.ts'
import { childrenOf, MalformedError, required, type SyntaxNode } from './grammar.ts'
import { type Expression, type ExpressionForm, type Span, spanning } from './syntax.ts'

/** Text, at most a line of it, or else an interpolation or one tag of a directive. */
type Token = string | SyntaxNode

const NESTING = new Set(['template_directive', 'template_if', 'template_for'])
/** Where the grammar and HCL disagree on whether an interpolation starts. */
const MISREAD = /(?<!\$)\$\{|(?<!%)%\{|\$\$\$\{|%%%\{/

// The engine's white space is Unicode's, and JavaScript's is not quite.
const trimStart = (text: string): string => text.replace(/^\p{White_Space}+/u, '')
const trimEnd = (text: string): string => text.replace(/(?<!\p{White_Space})\p{White_Space}+$/u, '')

function tagsIn(node: SyntaxNode): SyntaxNode[] {
  return node.children.flatMap((child) => {
    if (NESTING.has(child.type)) return tagsIn(child)
    return child.type.startsWith('template_') && child.type !== 'template_literal' ? [child] : []
  })
}

/** The grammar drops white space, so the text is what lies between the tags. */
function tokenise(tags: SyntaxNode[], text: string, start: number, end: number): Token[] | undefined {
  const tokens: Token[] = []
  let from = start
  for (const tag of [...tags, undefined]) {
    const raw = text.slice(from, tag?.start ?? end)
    if (MISREAD.test(raw) || (tag && raw.endsWith(text.charAt(tag.start)))) return undefined
    for (const line of unescapeTags(raw).match(/[^\n]*\n|[^\n]+/g) ?? []) tokens.push(line)
    if (tag) tokens.push(tag)
    from = tag?.end ?? end
  }
  return tokens
}

/** A `~` strips the white space beside it, but no further than one line. */
function applyStripMarkers(tokens: Token[]): Token[] {
  const strips = (tag: Token | undefined, at: number): boolean =>
    typeof tag === 'object' && tag.children.at(at)?.type === 'strip_marker'
  return tokens.map((token, at) => {
    if (typeof token !== 'string') return token
    const rest = strips(tokens[at - 1], -2) ? trimStart(token) : token
    return strips(tokens[at + 1], 1) ? trimEnd(rest) : rest
  })
}

/** `<<-` removes the indentation that all lines share. Blank lines neither count nor change. */
function removeIndentation(tokens: Token[]): Token[] {
  const indents = tokens.map((token, at) => {
    const previous = tokens[at - 1] ?? '\n'
    if (typeof previous !== 'string' || !previous.endsWith('\n')) return undefined
    if (typeof token !== 'string') return 0
    const rest = trimStart(token)
    return rest === '' && token.endsWith('\n') ? undefined : token.length - rest.length
  })
  const shared = indents.reduce((least: number, indent) => Math.min(least, indent ?? least), Infinity)
  return tokens.map((token, at) =>
    typeof token === 'string' && indents[at] !== undefined ? token.slice(shared) : token,
  )
}

/** Takes tokens from the end of `pending`, up to the tag that closes the directive in hand. */
function readParts(pending: Token[], span: Span, text: string): Expression & { closedBy?: string } {
  const parts: Expression[] = []
  let token = pending.pop()
  for (; token !== undefined; token = pending.pop()) {
    if (typeof token === 'object' && /_end$|_else_/.test(token.type)) break
    const last = parts.at(-1)
    if (typeof token === 'object') parts.push(readTag(token, pending, text))
    else if (last?.kind === 'literal' && typeof last.value === 'string') last.value += token
    else parts.push(spanning(span, { kind: 'literal', value: token }))
  }
  return { ...spanning(span, { kind: 'template', parts }), closedBy: token?.type }
}

/** A directive is held as the expression that means the same. */
function readTag(tag: SyntaxNode, pending: Token[], text: string): Expression {
  if (tag.type === 'template_interpolation') return required(expressionsIn(tag, text)[0])
  const empty = spanning(tag, { kind: 'literal', value: '' })
  const body = readParts(pending, tag, text)
  if (tag.type === 'template_for_start') {
    const pieces = spanning(tag, { kind: 'for', ...readLoop(tag, text), value: body, groups: false })
    return spanning(tag, { kind: 'call', name: 'join', operands: [empty, pieces], expandsLast: false })
  }
  const condition = required(expressionsIn(tag, text)[0])
  const whenFalse = body.closedBy === 'template_else_intro' ? readParts(pending, tag, text) : empty
  return spanning(tag, { kind: 'conditional', condition, whenTrue: body, whenFalse })
}

function assemble(tokens: Token[] | undefined, span: Span, text: string): ExpressionForm {
  if (!tokens) return { kind: 'opaque' }
  if (tokens.every((token) => typeof token === 'string')) return { kind: 'literal', value: tokens.join('') }
  const [only] = tokens
  // A lone interpolation keeps its value's type.
  if (tokens.length === 1 && typeof only === 'object') return readTag(only, [], text)
  return readParts(tokens.toReversed(), span, text)
}

export function readQuoted(node: SyntaxNode, text: string): ExpressionForm {
  const tokens = tokenise(tagsIn(node), text, node.start + 1, node.end - 1)
  if (tokens?.some((token) => typeof token === 'string' && token.endsWith('\n'))) throw new MalformedError()
  const unescaped = tokens?.map((token) => (typeof token === 'string' ? required(unescapeQuoted(token)) : token))
  return assemble(unescaped && applyStripMarkers(unescaped), node, text)
}

/** `end` cuts the text short of the closing line. */
export function readHeredoc(node: SyntaxNode, text: string, end?: number): ExpressionForm {
  const [opening, closing] = childrenOf(node, 'heredoc_identifier')
  const start = text.indexOf('\n', required(opening).end) + 1
  const tokens = tokenise(tagsIn(node), text, start, end ?? text.lastIndexOf('\n', required(closing).start) + 1)
  const stripped = tokens && applyStripMarkers(tokens)
  return assemble(stripped && text.startsWith('<<-', node.start) ? removeIndentation(stripped) : stripped, node, text)
}
