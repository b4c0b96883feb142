import { isUtf8 } from 'node:buffer'
import { createHash } from 'node:crypto'
import { isEqual, type Json, stableText } from '../../values/json.ts'
import { asBoolean, asNumber, asText, parseJson } from '../value/convert.ts'
import { byBytes } from '../value/value.ts'

/** Undefined where the result would not be exact. */
type Plain = (...operands: Json[]) => Json | undefined

function allOf<Item>(list: Json | undefined, convert: (json: Json) => Item | undefined): Item[] | undefined {
  const items = Array.isArray(list) ? list.map(convert) : undefined
  return items?.every((item) => item !== undefined) ? items : undefined
}

function onText(apply: (...texts: string[]) => Json | undefined): Plain {
  return (...operands) => {
    const texts = allOf(operands, asText)
    return texts?.length === apply.length ? apply(...texts) : undefined
  }
}

/** Beyond ASCII, the engine's ideas of case, white space and characters are not JavaScript's. */
function onAscii(apply: (text: string) => Json): Plain {
  return onText((text) => (/^\p{ASCII}*$/u.test(text) ? apply(text) : undefined))
}

function onNumbers(apply: (...numbers: number[]) => number): Plain {
  return (...operands) => {
    const numbers = allOf(operands, asNumber)
    return numbers?.length ? numbers.reduce((left, right) => apply(left, right), apply(numbers[0] ?? 0)) : undefined
  }
}

export function digest(algorithm: string, encoding: 'hex' | 'base64', text: string): string {
  return createHash(algorithm).update(text).digest(encoding)
}

function base64decode(text: string): string | undefined {
  const bytes = Buffer.from(text, 'base64')
  return bytes.toString('base64') === text && isUtf8(bytes) ? bytes.toString() : undefined
}

function substr(text: Json, offset: Json, length: Json): Json | undefined {
  const [from, count] = allOf([offset, length], asNumber) ?? []
  if (from === undefined || count === undefined) return undefined
  return onAscii((ascii) => ascii.slice(from).slice(0, count < 0 ? undefined : count))(text)
}

function range(...operands: Json[]): Json | undefined {
  const numbers = allOf(operands.length === 1 ? [0, ...operands] : operands, asNumber)
  const [start = 0, limit = 0, step = limit < start ? -1 : 1] = numbers ?? []
  const length = Math.ceil((limit - start) / step)
  if (!numbers?.every(Number.isSafeInteger) || !(length >= 0 && length <= 1024)) return undefined
  return Array.from({ length }, (_, at) => start + at * step)
}

function slice(list: Json, start: Json, end: Json): Json | undefined {
  const [from = -1, to = -1] = allOf([start, end], asNumber) ?? []
  return Array.isArray(list) && from >= 0 && from <= to && to <= list.length ? list.slice(from, to) : undefined
}

function zipmap(names: Json, values: Json): Json | undefined {
  const keys = allOf(names, asText)
  if (!Array.isArray(values) || keys?.length !== values.length) return undefined
  return Object.fromEntries(keys.map((key, at) => [key, values[at] ?? null]))
}

function distinct(list: Json): Json | undefined {
  if (!Array.isArray(list) || new Set(list.map((item) => typeof item)).size > 1) return undefined
  return [...new Map(list.map((item) => [stableText(item), item])).values()]
}

/** Functions of wholly known values. */
export const PLAIN_FUNCTIONS: Record<string, Plain> = {
  alltrue: (list) => allOf(list, asBoolean)?.every(Boolean),
  anytrue: (list) => allOf(list, asBoolean)?.some(Boolean),
  base64decode: onText(base64decode),
  base64encode: onText((text) => Buffer.from(text).toString('base64')),
  base64sha256: onText((text) => digest('sha256', 'base64', text)),
  chomp: onText((text) => text.slice(0, text.split('').findLastIndex((each) => !'\r\n'.includes(each)) + 1)),
  compact: (list) => allOf(list, (item) => asText(item ?? ''))?.filter((text) => text !== ''),
  contains: (list, value) => (Array.isArray(list) ? list.some((item) => isEqual(item, value)) : undefined),
  distinct,
  endswith: onText((text, suffix) => text.endsWith(suffix)),
  // A float would round a long number.
  jsondecode: onText((text) =>
    /[:,[]-?[\d.]{16}|^-?[\d.]{16}/.test(text.replace(/\s+/g, '')) ? undefined : parseJson(text),
  ),
  lower: onAscii((text) => text.toLowerCase()),
  max: onNumbers(Math.max),
  md5: onText((text) => digest('md5', 'hex', text)),
  min: onNumbers(Math.min),
  range,
  // Between slashes stands a regular expression, in another dialect.
  replace: onText((text, part, by) => (/^\/.*\/$|^$/s.test(part) ? undefined : text.split(part).join(by))),
  reverse: (list) => (Array.isArray(list) ? list.toReversed() : undefined),
  sha1: onText((text) => digest('sha1', 'hex', text)),
  sha256: onText((text) => digest('sha256', 'hex', text)),
  sha512: onText((text) => digest('sha512', 'hex', text)),
  slice,
  sort: (list) => allOf(list, asText)?.sort(byBytes),
  split: onText((separator, text) => (separator === '' ? [...text] : text.split(separator))),
  startswith: onText((text, prefix) => text.startsWith(prefix)),
  strcontains: onText((text, part) => text.includes(part)),
  substr,
  trimprefix: onText((text, prefix) => (text.startsWith(prefix) ? text.slice(prefix.length) : text)),
  trimspace: onAscii((text) => text.trim()),
  trimsuffix: onText((text, suffix) => (text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text)),
  upper: onAscii((text) => text.toUpperCase()),
  zipmap,
}
