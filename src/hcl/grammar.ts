import { readFileSync } from 'node:fs'
import grammarAddress from '@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-terraform.wasm'
import { Language, Parser, type TreeCursor } from 'web-tree-sitter'
import runtimeAddress from 'web-tree-sitter/web-tree-sitter.wasm'
import type { Span } from './syntax.ts'

/** A node of the grammar's own tree, copied out of WebAssembly's memory. */
export interface SyntaxNode extends Span {
  type: string
  children: SyntaxNode[]
}

/** Thrown while reading a tree that the grammar allows and HCL does not. */
export class MalformedError extends Error {}

/** Three nodes make one level of nested values, so this allows for more than 200 of those. */
const MAX_DEPTH = 1000

/** The grammar wants a point before an exponent. Text is read by its offsets, so it is shown other digits. */
const BARE_EXPONENT = /(?<![\w.]|\w-)\d+[eE][+-]?\d+\b/g

const readAsset = (address: string): Buffer => readFileSync(new URL(address, import.meta.url))

await Parser.init({ wasmBinary: readAsset(runtimeAddress) })
const parser = new Parser().setLanguage(await Language.load(readAsset(grammarAddress)))

/** Gives the line of each offset, as long as they are asked for in order. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1
  let lineEnd = text.indexOf('\n')
  return (offset) => {
    for (; lineEnd !== -1 && lineEnd < offset; lineEnd = text.indexOf('\n', lineEnd + 1)) line++
    return line
  }
}

function copyNode(cursor: TreeCursor, lineAt: (offset: number) => number, depth: number): SyntaxNode {
  if (depth > MAX_DEPTH) throw new MalformedError()
  const start = cursor.startIndex
  const node: SyntaxNode = { type: cursor.nodeType, start, end: cursor.endIndex, line: lineAt(start), children: [] }
  // A string's text is read by its offsets. Within it, each character is a hidden node that the cursor would visit.
  if (node.type === 'string_lit' || node.type === 'template_literal' || !cursor.gotoFirstChild()) return node
  do {
    const child = copyNode(cursor, lineAt, depth + 1)
    if (child.type !== 'comment') node.children.push(child)
  } while (cursor.gotoNextSibling())
  cursor.gotoParent()
  return node
}

export function parseNodes(text: string): SyntaxNode {
  // The grammar ends a heredoc only at a line break.
  const tree = parser.parse(`${text.replace(BARE_EXPONENT, (number) => '1'.repeat(number.length))}\n`)
  if (!tree) throw new MalformedError()
  const cursor = tree.walk()
  try {
    if (tree.rootNode.hasError) throw new MalformedError()
    return copyNode(cursor, lineCounter(text), 0)
  } finally {
    cursor.delete()
    tree.delete()
  }
}

export function childrenOf(node: SyntaxNode, type: string): SyntaxNode[] {
  return node.children.filter((child) => child.type === type)
}

export function required<Found>(found: Found | undefined): Found {
  if (found === undefined) throw new MalformedError()
  return found
}

export function textOf(node: Span, text: string): string {
  return text.slice(node.start, node.end)
}
