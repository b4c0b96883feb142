import type { LineCounter } from 'yaml'
import { own, parseJson } from '../values/json.ts'
import { loadYaml } from '../values/parsers.cjs'
import { readNumber } from './expression.ts'
import { parseExpression, parseTemplate } from './index.ts'
import { type Block, type Body, type Expression, type ExpressionForm, type Span, spanning } from './syntax.ts'

/** JSON does not tell a block from an attribute, nor a template from an expression: the language's schema does. */
export interface JsonSchema {
  /** The types of nested block. */
  blocks?: Record<string, JsonSchema & { labels?: number }>
  /** The attributes whose strings are bare expressions. */
  expressions?: string[]
  /** Whether other strings are plain text, where they would be templates. */
  isLiteral?: boolean
}

type ReadString = (text: string) => ExpressionForm | undefined

interface Property {
  name: string
  key: unknown
  value: unknown
}

const asText: ReadString = (value) => ({ kind: 'literal', value })

function spanOf(node: unknown, lines: LineCounter): Span {
  const [start = 0, end = 0] = (loadYaml().isNode(node) && node.range) || []
  return { start, end, line: lines.linePos(start).line }
}

/** Where an object is expected, a list of objects may stand. */
function objectsIn(node: unknown): unknown[] {
  return (loadYaml().isSeq(node) ? node.items : [node]).filter(loadYaml().isMap)
}

function propertiesOf(node: unknown): Property[] {
  return loadYaml().isMap(node) ? node.items.map(({ key, value }) => ({ name: String(key), key, value })) : []
}

function readForm(node: unknown, readString: ReadString, lines: LineCounter): ExpressionForm | undefined {
  const read = (child: unknown): Expression => readValue(child, readString, lines)
  if (loadYaml().isSeq(node)) return { kind: 'tuple', items: node.items.map(read) }
  if (loadYaml().isMap(node)) {
    // These mean one thing in a block and another in a map, and this may be either.
    if (propertiesOf(node).some(({ name }) => name === 'dynamic' || name === '//')) return undefined
    return { kind: 'object', entries: node.items.map(({ key, value }) => ({ key: read(key), value: read(value) })) }
  }
  if (!loadYaml().isScalar(node)) return undefined
  if (typeof node.value === 'string') return readString(node.value)
  if (typeof node.value === 'number') return readNumber(node.source ?? '')
  return { kind: 'literal', value: typeof node.value === 'boolean' ? node.value : null }
}

function readValue(node: unknown, readString: ReadString, lines: LineCounter): Expression {
  return spanning(spanOf(node, lines), readForm(node, readString, lines) ?? { kind: 'opaque' })
}

function readBlocks(property: Property, schema: JsonSchema & { labels?: number }, lines: LineCounter): Block[] {
  let found = [{ ...property, labels: [] as string[] }]
  for (let level = 0; level < (schema.labels ?? 0); level++) {
    found = found.flatMap(({ value, labels }) =>
      objectsIn(value)
        .flatMap(propertiesOf)
        .map((inner) => ({ ...inner, labels: [...labels, inner.name] })),
    )
  }
  return found.flatMap(({ key, value, labels }) =>
    objectsIn(value).map((node) => {
      const { start, end } = spanOf(node, lines)
      const body = readBody(node, schema, lines)
      return { type: property.name, labels, ...spanOf(key, lines), end, bodyStart: start + 1, ...body }
    }),
  )
}

function readBody(node: unknown, schema: JsonSchema, lines: LineCounter): Body {
  const body: Body = { attributes: new Map(), blocks: [] }
  for (const property of objectsIn(node).flatMap(propertiesOf)) {
    const { name, key } = property
    const nested = own(schema.blocks, name)
    if (nested) body.blocks = body.blocks.concat(readBlocks(property, nested, lines))
    if (nested || name === '//') continue
    const readString = schema.expressions?.includes(name) ? parseExpression : schema.isLiteral ? asText : parseTemplate
    const value = readValue(property.value, readString, lines)
    body.attributes.set(name, { name, value, ...spanOf(key, lines), end: value.end })
  }
  return body
}

/** Reads HCL's JSON syntax. Spans are exact down to each JSON value, but mean nothing within a string. */
export function parseHclJson(text: string, schema: JsonSchema): Body | undefined {
  if (parseJson(text) === undefined) return undefined
  // JSON is YAML, whose parser keeps positions and repeated keys.
  const lineCounter = new (loadYaml().LineCounter)()
  const { contents, errors } = loadYaml().parseDocument(text, { lineCounter, schema: 'json', uniqueKeys: false })
  return errors.length === 0 && objectsIn(contents).length > 0 ? readBody(contents, schema, lineCounter) : undefined
}
