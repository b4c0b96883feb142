import { isObject, type Json } from '../../values/json.ts'
import { loadYaml } from '../../values/parsers.cjs'
import { asText } from '../value/convert.ts'
import { byBytes } from '../value/value.ts'
import { hasNormalKeys } from './plain.ts'

/** Past this column the engine folds quoted text at a space. */
const WIDTH = 80

const isNested = (json: Json): boolean => typeof json === 'object' && json !== null && Object.keys(json).length > 0

/** Undefined for what the engine would escape, or give an indentation mark. */
function scalarLines(json: Json): string[] | undefined {
  if (typeof json !== 'string') return typeof json === 'number' && !asText(json) ? undefined : [JSON.stringify(json)]
  if (/[^\n -~]/.test(json)) return undefined
  if (!json.includes('\n')) return [JSON.stringify(json)]
  if (/^[ \n]| \n| $|\n\n$/.test(json)) return undefined
  return [json.endsWith('\n') ? '|' : '|-', ...json.replace(/\n$/, '').split('\n')]
}

function linesOf(json: Json): string[] | undefined {
  if (!isNested(json)) return scalarLines(json)
  const entries = Object.entries(json as Record<string, Json>)
  const lines: string[] = []
  for (const [key, member] of isObject(json) ? entries.sort(([left], [right]) => byBytes(left, right)) : entries) {
    const inner = linesOf(member)
    if (!inner || !/^[ -~]{1,100}$/.test(key)) return undefined
    const label = isObject(json) ? `${JSON.stringify(key)}:` : '-'
    const isBelow = isObject(json) && isNested(member)
    lines.push(isBelow ? label : `${label} ${inner.shift()}`)
    const indent = isBelow && Array.isArray(member) ? '' : '  '
    for (const line of inner) lines.push(line && indent + line)
  }
  return lines
}

/** The engine's own layout: every string quoted, keys in order, and a list level with its key. */
export function yamlencode(json: Json): string | undefined {
  const lines = isNested(json) ? linesOf(json) : undefined
  const mayFold = (line: string): boolean => line.endsWith('"') && line.includes(' ', WIDTH)
  return !lines || lines.some(mayFold) ? undefined : `${lines.join('\n')}\n`
}

/** Unquoted scalars on which YAML's versions differ: `no`, `0644`, `1_000`, dates. And numbers that a float would round. */
const DISPUTED = /^(?:y|n|yes|no|on|off|<<|[+-]?[\d._][\w.:+-]*|\d{4}-\d\d?-\d\d?\s.*)$/is
const PLAIN_NUMBER = /^-?(?:0|[1-9]\d{0,8})(?:\.\d{1,6})?$/

/** The engine's parser is of YAML 1.1, with other line breaks, and other rules for tabs, directives and escapes. */
const DISPUTED_TEXT = /[^\n\r -~\u00a1-\u2027\u202a-\ud7ff]|\r(?!\n)|^%|^\.\.\.|\\[^n"\\t]/m

export function yamldecode(text: string): Json | undefined {
  if (DISPUTED_TEXT.test(text)) return undefined
  const { isAlias, isScalar, parseDocument, visit } = loadYaml()
  const document = parseDocument(text)
  let isAgreed = document.errors.length === 0 && document.contents !== null
  visit(document, {
    Node(place, node, parents) {
      const source = isScalar(node) && node.type === 'PLAIN' ? String(node.source) : ''
      const isOddKey = place === 'key' && !(isScalar(node) && typeof node.value === 'string')
      const isInFlow = parents.some((parent) => 'flow' in parent && parent.flow)
      const isEmpty = isScalar(node) && node.type === 'PLAIN' && source === ''
      if ((isInFlow && (isEmpty || /[:?]/.test(source))) || (isEmpty && parents.length === 1)) isAgreed = false
      // The parsers differ on a block of text that the end of the input cuts short.
      if (isScalar(node) && node.type?.startsWith('BLOCK') && !text.endsWith('\n')) isAgreed = false
      if (node.tag || node.anchor || isAlias(node) || isOddKey || (DISPUTED.test(source) && !PLAIN_NUMBER.test(source)))
        isAgreed = false
    },
  })
  const json: Json | undefined = isAgreed ? document.toJS() : undefined
  return json !== undefined && hasNormalKeys(json) ? json : undefined
}
