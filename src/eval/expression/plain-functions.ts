import { isUtf8 } from 'node:buffer'
import { createHash } from 'node:crypto'
import { posix } from 'node:path'
import { isSafeNumber, parse } from 'lossless-json'
import type { Json } from '../../values/json.ts'
import { asBoolean, asNumber, asText } from '../value/convert.ts'
import { BOOL, NUMBER, STRING, type ValueType } from '../value/type.ts'
import { byBytes } from '../value/value.ts'
import { NETWORK_FUNCTIONS } from './network-functions.ts'
import { allOf, hasNormalKeys, isExact, onText, type Plain } from './plain.ts'
import { regexall, replaceMatches } from './regex-functions.ts'
import { yamldecode, yamlencode } from './yaml-functions.ts'

/** Beyond ASCII, the engine's ideas of case, white space and characters are not JavaScript's. */
function onAscii(apply: (text: string) => Json): Plain {
  return onText((text) => (/^\p{ASCII}*$/u.test(text) ? apply(text) : undefined))
}

/** The engine counts a carriage return and the line feed after it as one character. */
function onCharacters(apply: (text: string) => Json): Plain {
  return (text) => (asText(text)?.includes('\r\n') ? undefined : onAscii(apply)(text))
}

function onNumbers(apply: (...numbers: number[]) => number): Plain {
  return (...operands) => {
    const numbers = allOf(operands, asNumber)
    return numbers?.length ? numbers.reduce((left, right) => apply(left, right), apply(numbers[0] ?? 0)) : undefined
  }
}

function onNumber(apply: (number: number) => number): Plain {
  return (operand) => {
    const number = asNumber(operand)
    return number === undefined ? undefined : apply(number) + 0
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
  if (from === undefined || count === undefined || ![from, count].every(Number.isSafeInteger)) return undefined
  if (from < 0 && (count === 0 || -from > (asText(text)?.length ?? 0))) return undefined
  return onCharacters((ascii) => ascii.slice(from).slice(0, count < 0 ? undefined : count))(text)
}

function range(...operands: Json[]): Json | undefined {
  const numbers = allOf(operands.length === 1 ? [0, ...operands] : operands, asNumber)
  const [start = 0, limit = 0, step = limit < start ? -1 : 1] = numbers ?? []
  const length = Math.ceil((limit - start) / step)
  if (
    !numbers?.every((number) => Number.isInteger(number) && Math.abs(number) < 2 ** 50) ||
    numbers.length > 3 ||
    (limit - start) * step < 0 ||
    !(length >= 0 && length <= 1024)
  )
    return undefined
  return Array.from({ length }, (_, at) => start + at * step)
}

function sum(list: Json): Json | undefined {
  const numbers = allOf(list, asNumber)
  const isSmall = numbers?.every((number) => isExact(number) && Math.abs(number) < 2 ** 31)
  const total = numbers?.reduce((left, right) => left + right, 0) ?? 0
  return numbers?.length && isSmall && isExact(total) ? total : undefined
}

/** The engine keeps numbers that a float would round, and may reject a key that is given twice. */
function jsondecode(text: string): Json | undefined {
  let isExact = true
  const readNumber = (digits: string): number => {
    isExact &&= isSafeNumber(digits)
    return Number(digits)
  }
  try {
    parse(text, undefined, readNumber)
    return isExact && !/"__proto__"/.test(text) && hasNormalKeys(JSON.parse(text)) ? JSON.parse(text) : undefined
  } catch {
    return undefined
  }
}

function replace(text: string, part: string, by: string): string | undefined {
  if (/^\/.*\/$/s.test(part)) return replaceMatches(text, part.slice(1, -1), by)
  return part === '' ? undefined : text.split(part).join(by)
}

function trim(text: string, cut: string): string {
  const characters = [...text]
  const isKept = (character: string): boolean => !cut.includes(character)
  return characters.slice(characters.findIndex(isKept), characters.findLastIndex(isKept) + 1).join('')
}

function urlencode(text: string): string {
  const escaped = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`
  return encodeURIComponent(text)
    .replace(/[!'()*]/g, escaped)
    .replaceAll('%20', '+')
}

/** The type of the members, for the functions that take a list and those that give one. */
export const LIST_PARAMETERS: Record<string, ValueType> = {
  alltrue: BOOL,
  anytrue: BOOL,
  compact: STRING,
  sort: STRING,
}
export const LIST_RESULTS: Record<string, ValueType> = {
  cidrsubnets: STRING,
  compact: STRING,
  range: NUMBER,
  sort: STRING,
  split: STRING,
}

/** Functions of wholly known values. */
export const PLAIN_FUNCTIONS: Record<string, Plain> = {
  ...NETWORK_FUNCTIONS,
  abs: onNumber(Math.abs),
  alltrue: (list) => allOf(list, asBoolean)?.every(Boolean),
  anytrue: (list) => allOf(list, asBoolean)?.some(Boolean),
  base64decode: onText(base64decode),
  base64encode: onText((text) => Buffer.from(text).toString('base64')),
  base64sha256: onText((text) => digest('sha256', 'base64', text)),
  base64sha512: onText((text) => digest('sha512', 'base64', text)),
  basename: onText((path) => posix.basename(path) || undefined),
  ceil: onNumber(Math.ceil),
  chomp: onText((text) => text.slice(0, text.split('').findLastIndex((each) => !'\r\n'.includes(each)) + 1)),
  compact: (list) => allOf(list, (item) => asText(item ?? ''))?.filter((text) => text !== ''),
  endswith: onText((text, suffix) => text.endsWith(suffix)),
  floor: onNumber(Math.floor),
  indent: onText((width, text) =>
    /^\d{1,3}$/.test(width) ? text.replaceAll('\n', `\n${' '.repeat(Number(width))}`) : undefined,
  ),
  jsondecode: onText(jsondecode),
  lower: onAscii((text) => text.toLowerCase()),
  max: onNumbers(Math.max),
  md5: onText((text) => digest('md5', 'hex', text)),
  min: onNumbers(Math.min),
  range,
  regex: onText((pattern, text) => regexall(pattern, text)?.[0]),
  regexall: onText(regexall),
  replace: onText(replace),
  sha1: onText((text) => digest('sha1', 'hex', text)),
  sha256: onText((text) => digest('sha256', 'hex', text)),
  sha512: onText((text) => digest('sha512', 'hex', text)),
  sort: (list) => allOf(list, asText)?.sort(byBytes),
  split: onText((separator, text) => (separator === '' ? [...text] : text.split(separator))),
  startswith: onText((text, prefix) => text.startsWith(prefix)),
  strcontains: onText((text, part) => text.includes(part)),
  strrev: onCharacters((text) => [...text].reverse().join('')),
  substr,
  sum,
  title: onAscii((text) => text.replace(/\b[a-z]/g, (letter) => letter.toUpperCase())),
  trim: onText(trim),
  trimprefix: onText((text, prefix) => (text.startsWith(prefix) ? text.slice(prefix.length) : text)),
  trimspace: onAscii((text) => text.trim()),
  trimsuffix: onText((text, suffix) => (text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text)),
  upper: onAscii((text) => text.toUpperCase()),
  urlencode: onText(urlencode),
  yamldecode: onText(yamldecode),
  yamlencode,
}
