import { structuredPatch } from 'diff'
import { aroundDifference, excerpt, shorten } from '../report/excerpt.ts'
import { isMock } from '../report/mock-name.ts'
import { isMask } from '../secrets/masks.ts'
import {
  isObject,
  isScalar,
  isWithinDepth,
  type Json,
  mayRound,
  parseJsonDocument,
  stableText,
} from '../values/json.ts'
import { formatPath } from '../values/path.ts'
import { referenceIn, UNNAMED_PLACEHOLDER } from '../values/placeholder.ts'

/** A line of a diff: `-` is the old value, `+` the new one. */
export interface DiffLine {
  sign: '-' | '+' | ' '
  text: string
}

const VALUE_LENGTH = 400
const REPLACED_LENGTH = 100
const MAX_DEPTH = 12
const MAX_EDITED_LINES = 200
/** How much of two long texts is compared on each side of where they differ. */
const MARGIN = 10_000

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`)
const isMultiline = (value: Json): value is string => typeof value === 'string' && value.trimEnd().includes('\n')

/** A provider fills a block with these. `{}` stays, since it often says something. */
const isFiller = (value: Json): boolean =>
  value === null || value === '' || (Array.isArray(value) && value.length === 0)

const UNKNOWN = /^\(known after apply(?:, from .+)?\)$/

/** A whole value that is a placeholder may be any function of its reference, so it only says where it comes from. */
export function withUnknownsNamed(value: Json): Json {
  if (Array.isArray(value)) return value.map(withUnknownsNamed)
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, withUnknownsNamed(one)]))
  if (typeof value !== 'string') return value
  const document = documentIn(value)
  if (document !== undefined && isWithinDepth(document, MAX_DEPTH)) return JSON.stringify(withUnknownsNamed(document))
  const text = value.replaceAll(UNNAMED_PLACEHOLDER, '(known after apply)')
  const reference = referenceIn(text)
  return reference ? `(known after apply, from ${reference})` : text
}

/** On one line, shortened around where it differs from `other`. */
export function oneLine(value: Json, other: Json = null): string {
  if (isMask(value) || isMock(value)) return String(value)
  if (typeof value === 'string' && UNKNOWN.test(value)) return shorten(value, VALUE_LENGTH)
  if (typeof value !== 'string') return excerpt(JSON.stringify(value), JSON.stringify(other), VALUE_LENGTH)
  return JSON.stringify(excerpt(value, typeof other === 'string' ? other : '', VALUE_LENGTH))
}

/** An old value beside an unknown. A long one that will stay as it is tells nothing. */
export function besideUnknown(value: Json, willStay: boolean): string[] {
  const line = oneLine(value)
  if (line.length <= REPLACED_LENGTH && documentIn(value) === undefined) return [line]
  return willStay ? ['(its current value)'] : layOut(value)
}

/** Not one with long numbers, which parsing would round. */
function documentIn(value: Json): Json | undefined {
  return typeof value !== 'string' || mayRound(value) ? undefined : parseJsonDocument(value)
}

/** A whole value, a part of it to a line. The first line follows the `=`. */
export function layOut(value: Json, depth = 0): string[] {
  if (depth > MAX_DEPTH) return ['…']
  const document = documentIn(value)
  if (document !== undefined) return layOut(document, depth + 1)
  if (isMultiline(value)) {
    return [
      '<<EOT',
      ...indent(
        value
          .trimEnd()
          .split('\n')
          .map((line) => shorten(line, VALUE_LENGTH)),
      ),
      'EOT',
    ]
  }
  if (Array.isArray(value)) {
    const [only] = value
    if (value.length === 1 && isObject(only)) return layOut(only, depth + 1)
    const inline = value.length <= 8 && value.every(isScalar) && `[${value.map((item) => oneLine(item)).join(', ')}]`
    if (inline && (value.length <= 1 || inline.length <= 40)) return [inline]
    return ['[', ...indent(value.flatMap((item) => layOut(item, depth + 1))), ']']
  }
  if (!isObject(value)) return [oneLine(value)]
  const entries = Object.entries(value)
  const telling = entries.filter(([, inner]) => !isFiller(inner))
  const lines = (telling.length > 0 ? telling : entries).flatMap(([key, inner]) => {
    const [first, ...rest] = layOut(inner, depth + 1)
    return [`${shorten(formatPath([key]).replace(/^\[|\]$/g, ''), VALUE_LENGTH)} = ${first}`, ...rest]
  })
  return lines.length > 0 ? ['{', ...indent(lines), '}'] : ['{}']
}

/** Two JSON documents in one layout, so that only their content can differ. */
export function inOneLayout(before: Json, after: Json): [string, string] | undefined {
  const [left, right] = [documentIn(before), documentIn(after)]
  if (left === undefined || right === undefined || !isWithinDepth(left, MAX_DEPTH) || !isWithinDepth(right, MAX_DEPTH))
    return undefined
  const write = (document: Json): string => `${JSON.stringify(JSON.parse(stableText(document)), null, 1)}\n`
  return [write(left), write(right)]
}

/** The lines that differ between two scripts or documents, unless one line is all that they have, or most lines differ. */
export function changedLines(before: Json, after: Json): DiffLine[] | undefined {
  if (!isMultiline(before) || !isMultiline(after)) return undefined
  // A last line break is worth a word only if just one side has it.
  const end = before.endsWith('\n') || after.endsWith('\n') ? '' : '\n'
  const [old, planned] = aroundDifference(before + end, after + end, MARGIN)
  const patch = structuredPatch('', '', old, planned, '', '', {
    context: 1,
    maxEditLength: MAX_EDITED_LINES,
  })
  return patch?.hunks.flatMap(({ lines }, hunk) => {
    const firstAdded = lines.findIndex((line) => line.startsWith('+'))
    const distance = firstAdded - lines.findIndex((line) => line.startsWith('-'))
    const shown = lines.map((line, at): DiffLine => {
      if (line.startsWith('\\')) return { sign: ' ', text: '(no line break at the end)' }
      const sign = line[0] as DiffLine['sign']
      const counterpart = sign === ' ' ? '' : (lines[sign === '-' ? at + distance : at - distance] ?? '')
      // White space at a line's end may be the whole change.
      const text = excerpt(line.slice(1), counterpart.slice(1), VALUE_LENGTH).replace(/ $/, '\\u0020')
      return { sign, text }
    })
    return hunk === 0 ? shown : [{ sign: ' ', text: '…' }, ...shown]
  })
}
