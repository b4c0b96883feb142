import type { Element, Node } from '@xmldom/xmldom'
import type { Json } from '../values/json.ts'
import { loadXml } from '../values/parsers.cjs'
import { deeper, fromDocument, LONGEST_MARKUP, refuse } from './document.ts'
import type { Equivalence } from './equivalence.ts'

// Azure API Management lets C# stand unescaped in a policy, as a whole attribute or a whole text.
// https://learn.microsoft.com/azure/api-management/api-management-policy-expressions

const OPENING = /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|(?:=["']|>\s*)(@[({])/gs
const CSHARP_TOKEN = /@"(?:[^"]|"")*"?|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\]|\\.)'|\/\/.*|[(){}]/g

function endOfExpression(text: string, start: number): number {
  let depth = 0
  CSHARP_TOKEN.lastIndex = start
  for (let token = CSHARP_TOKEN.exec(text); token; token = CSHARP_TOKEN.exec(text)) {
    if (token[0] === '(' || token[0] === '{') depth++
    if ((token[0] === ')' || token[0] === '}') && --depth === 0) return CSHARP_TOKEN.lastIndex
  }
  return refuse('an expression never ends')
}

/** Makes such a policy well-formed. */
function escapeExpressions(text: string): string {
  let escaped = ''
  let done = 0
  OPENING.lastIndex = 0
  for (let opening = OPENING.exec(text); opening; opening = OPENING.exec(text)) {
    if (!opening[1]) continue
    const start = OPENING.lastIndex - opening[1].length
    const end = endOfExpression(text, start)
    escaped +=
      text.slice(done, start) + text.slice(start, end).replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`)
    done = OPENING.lastIndex = end
  }
  return escaped + text.slice(done)
}

/** The sections of an API Management policy hold only elements, even when they hold none. */
const SECTIONS = new Set(['inbound', 'backend', 'outbound', 'on-error'])

/** The parser takes quadratic time over nested declarations. */
const MOST_NAMESPACES = 1000

function isElement(node: Node): node is Element {
  return node.nodeType === node.ELEMENT_NODE
}

/** Elements and runs of text, in order. Comments and the XML declaration say nothing. */
function readContent(parent: Node, depth: number): Json[] {
  const content: Json[] = []
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (isElement(node)) content.push(readElement(node, depth))
    else if (node.nodeType === node.TEXT_NODE || node.nodeType === node.CDATA_SECTION_NODE) {
      content.push(`${typeof content.at(-1) === 'string' ? content.pop() : ''}${node.nodeValue}`)
    } else if (node.nodeType !== node.COMMENT_NODE && node.nodeName !== 'xml') refuse('a DTD or an instruction')
  }
  const elements = content.filter((part) => typeof part !== 'string')
  const hasText = content.some((part) => typeof part === 'string' && /[^ \t\r\n]/.test(part))
  return !hasText && (elements.length > 0 || SECTIONS.has(parent.nodeName)) ? elements : content
}

/** In an attribute a line break is a space to XML, but it still ends a `//` comment in the code that stands there. */
function withLineEnds(text: string, afterComment: string, otherwise: string): string {
  const lines = text.split(/\r\n?|\n/)
  const endOf = (line: string): string => (/(?<!:)\/\//.test(line) ? afterComment : otherwise)
  return lines.map((line, at) => (at === lines.length - 1 ? line : line + endOf(line))).join('')
}

/** API Management returns an expression's line breaks escaped. In C# they are spaces, but for comments and `@"…"`. */
function withBreaksAsSpaces(value: string): string {
  return /^@[({]/.test(value) && !/@\$?"|"""/.test(value) ? withLineEnds(value, '\n', ' ') : value
}

/** `<a b="c">d</a>` is `{a: {"@b": "c", content: ["d"]}}`. */
function readElement(element: Element, depth: number): Json {
  if (element.getAttribute('xml:space') === 'preserve') refuse('its white space matters')
  const attributes = Array.from(element.attributes, ({ name, value }) => [`@${name}`, withBreaksAsSpaces(value)])
  // An element is three levels of the structure.
  const content = readContent(element, deeper(depth + 2))
  return { [element.tagName]: { ...Object.fromEntries(attributes), content } }
}

function readXml(text: string): Json | undefined {
  if (text.split('xmlns').length > MOST_NAMESPACES) refuse('too many namespaces')
  const parser = new (loadXml().DOMParser)({
    locator: false,
    normalizeLineEndings: (source) => withLineEnds(source, '&#10;', '\n'),
    onError: (_level, message) => refuse(message),
  })
  return readContent(parser.parseFromString(text.trim(), 'text/xml'), 0)[0]
}

const wellFormed = fromDocument(readXml, LONGEST_MARKUP)
const withExpressions = fromDocument((text) => readXml(escapeExpressions(text)), LONGEST_MARKUP)

export const xml: Equivalence = {
  id: 'xml',
  means: 'the same XML document',
  source: 'https://www.w3.org/TR/xml/',
  canonical: (value) => wellFormed(value) ?? withExpressions(value),
}
