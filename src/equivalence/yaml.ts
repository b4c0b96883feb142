import type { CST, ParsedNode, Scalar, YAMLMap } from 'yaml'
import { isObject, type Json, type JsonObject } from '../values/json.ts'
import { loadYaml } from '../values/parsers.cjs'
import { deeper, exactNumber, fromDocument, LONGEST_MARKUP, literal, marked, refuse } from './document.ts'
import type { Equivalence } from './equivalence.ts'

const NULL = /^(?:|~|null|Null|NULL)$/
const TRUE = /^(?:true|True|TRUE|y|Y|yes|Yes|YES|on|On|ON)$/
const FALSE = /^(?:false|False|FALSE|n|N|no|No|NO|off|Off|OFF)$/
const NOT_FINITE = /^[+-]?\.(?:inf|nan)$/i
const RADIX = /^([+-]?)0(x[\da-f]+|b[01]+|o?[0-7]+)$/i
const FLOAT = /^[+-]?(?:\.\d+|\d+(?:\.\d*)?)(?:e[+-]?\d+)?$/i

/** An unquoted scalar by YAML 1.1, as go-yaml reads it for Helm: `no` is false, and `0644` is 420. */
function readAsHelm(text: string): Json {
  if (NULL.test(text)) return null
  if (TRUE.test(text) || FALSE.test(text)) return TRUE.test(text)
  if (NOT_FINITE.test(text)) refuse('JSON has no such number')
  const digits = /^[\d+-]/.test(text) ? text.replaceAll('_', '') : text
  const [, sign, radix] = RADIX.exec(digits) ?? []
  if (radix) return exactNumber(`${sign}${BigInt(/^\d/.test(radix) ? `0o${radix}` : `0${radix}`)}`)
  return FLOAT.test(digits) ? exactNumber(digits) : literal(text)
}

const AGREED = /^(?:|~|null|true|false|-?(?:0|[1-9]\d*)(?:\.\d*[1-9])?)$/i
const TIME = /^(?:[+-]?\d[\d_]*(?::[0-5]?\d)+(?:\.\d*)?$|\d{4}-\d\d?-\d\d?(?:$|[Tt ]))/

/** An unquoted scalar for a reader that we do not know. What readers differ on (`no`, `0644`, `1.0`) equals only itself. */
function readAsAnyone(text: string): Json {
  if (NOT_FINITE.test(text) || TIME.test(text)) return marked(text, 'unquoted')
  const value = readAsHelm(text)
  return AGREED.test(text) || value === literal(text) ? value : marked(text, 'unquoted')
}

const STRING_TAG = 'tag:yaml.org,2002:str'

/** How many values aliases may add to a document, so that a few lines cannot unfold into billions. */
const MOST_REPEATED = 100_000

interface YamlReader {
  library: ReturnType<typeof loadYaml>
  readPlain(text: string): Json
  anchors: Map<string, Json>
  repeated: number
}

function repeat(value: Json, reader: YamlReader, depth: number): Json {
  if (++reader.repeated > MOST_REPEATED) refuse('too many aliases')
  if (typeof value === 'string') reader.repeated += value.length / 100
  if (typeof value !== 'object' || value === null) return value
  for (const member of Object.values(value)) repeat(member, reader, deeper(depth))
  return value
}

function readScalar({ type, tag, source }: Scalar.Parsed, reader: YamlReader): Json {
  return type === 'PLAIN' && !tag ? reader.readPlain(source) : literal(source)
}

/** Parsers disagree on a repeated key, and on a `<<` that follows a key which it also holds. */
function readMap(map: YAMLMap.Parsed, reader: YamlReader, depth: number): JsonObject {
  const members = new Map<string, Json>()
  const written = new Set<string>()
  for (const pair of map.items) {
    const key = readNode(pair.key, reader, depth)
    const value = readNode(pair.value, reader, depth)
    if (typeof key === 'object' || written.has(String(key))) refuse('a key is repeated, or is no scalar')
    written.add(String(key))
    if (key !== '<<' || !reader.library.isScalar(pair.key) || pair.key.type !== 'PLAIN') {
      members.set(String(key), value)
      continue
    }
    for (const base of [value].flat().reverse()) {
      for (const [name, member] of Object.entries(isObject(base) ? base : refuse('only maps merge'))) {
        members.set(name, written.has(name) ? refuse('a merge follows its own key') : member)
      }
    }
  }
  return Object.fromEntries(members)
}

function readNode(node: ParsedNode | null, reader: YamlReader, depth: number): Json {
  const { isAlias, isMap, isSeq } = reader.library
  if (node === null) return null
  if (isAlias(node)) {
    const target = reader.anchors.get(node.source)
    return target === undefined ? refuse('an alias has no anchor') : repeat(target, reader, depth)
  }
  // An anchor of the same name within this node comes later, and so takes its place.
  if (node.anchor) reader.anchors.delete(node.anchor)
  let value: Json
  if (isMap(node)) value = readMap(node, reader, deeper(depth))
  else if (isSeq(node)) value = node.items.map((item) => readNode(item, reader, deeper(depth)))
  else value = readScalar(node, reader)
  if (node.tag && node.tag !== STRING_TAG) value = { [marked(node.tag, 'tag')]: value }
  if (node.anchor && !reader.anchors.has(node.anchor)) reader.anchors.set(node.anchor, value)
  return value
}

/** The library composes by recursion, and V8 aborts the whole process if the stack ends within a regular expression. */
function* shallowTokens(text: string, { Lexer, Parser }: YamlReader['library']): Generator<CST.Token> {
  const parser = new Parser()
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme)
    deeper(parser.stack.length - 3)
  }
  yield* parser.end()
}

/** The documents of a stream, without the empty ones. The library only parses: its own values would be rounded. */
function readStream(text: string, readPlain: YamlReader['readPlain']): Json[] {
  const reader: YamlReader = { library: loadYaml(), readPlain, anchors: new Map(), repeated: 0 }
  // The library's check for repeated keys takes quadratic time.
  const composer = new reader.library.Composer({ schema: 'failsafe', uniqueKeys: false })
  return [...composer.compose(shallowTokens(text, reader.library))]
    .map(({ errors, contents }) => (errors.length > 0 ? refuse('not YAML') : readNode(contents, reader, 0)))
    .filter((document) => document !== null)
}

export const yaml: Equivalence = {
  id: 'yaml',
  means: 'the same YAML document',
  source: 'https://yaml.org/spec/1.2.2/',
  canonical: fromDocument((text) => {
    const documents = readStream(text, readAsAnyone)
    if (documents.some((document) => typeof document !== 'object')) refuse('any text is a YAML scalar')
    // The last member tells several documents from one that is a list.
    return documents.length > 1 ? [...documents, marked('...', 'stream')] : documents[0]
  }, LONGEST_MARKUP),
}

export const helmValues: Equivalence = {
  id: 'helm-values',
  means: 'the same Helm values',
  source: 'https://helm.sh/docs/chart_template_guide/yaml_techniques/',
  canonical: fromDocument((text) => {
    const [values = {}, ...others] = readStream(text, readAsHelm)
    // Some releases of Helm merge further documents, and others stop at the first, even if it is empty.
    const isAlone = others.length === 0 && (text.match(/^---/gm) ?? []).length < 2
    return isObject(values) && isAlone ? values : undefined
  }, LONGEST_MARKUP),
}
