import { isSafeNumber } from 'lossless-json'
import type { Json, JsonObject } from '../values/json.ts'
import { checkNesting } from './limits.ts'

export interface JsonSpan {
  start: number
  end: number
}

/** One `"key": value` of the outermost object. */
export interface Member extends JsonSpan {
  /** The numbers in it that a 64-bit float cannot be trusted with. */
  wideNumbers: JsonSpan[]
  /** Where its first list or object ends. */
  valueEnd?: number
}

export interface Outline {
  members: Member[]
  end: number
}

const QUOTE = 0x22
const COMMA = 0x2c
const MINUS = 0x2d
const ZERO = 0x30
const NINE = 0x39
const OPEN_BRACKET = 0x5b
const BACKSLASH = 0x5c
const CLOSE_BRACKET = 0x5d
const OPEN_BRACE = 0x7b
const CLOSE_BRACE = 0x7d

const NUMBER = /-?\d*(?:\.\d+)?(?:e[+-]?\d+)?/iy

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0
    while (text.charCodeAt(at - backslashes - 1) === BACKSLASH) backslashes++
    if (backslashes % 2 === 0) return at
  }
  return text.length
}

function endOfNumber(text: string, start: number): number {
  NUMBER.lastIndex = start
  NUMBER.test(text)
  return NUMBER.lastIndex
}

/**
 * Finds the parts of the object that opens at `opening`; undefined if it never closes. This one pass learns what
 * `JSON.parse` cannot say (depth, rounding, where the object ends), and leaves the grammar to it.
 */
export function outlineObject(text: string, opening: number, fileName: string): Outline | undefined {
  const members: Member[] = []
  let start = opening + 1
  let wideNumbers: JsonSpan[] = []
  let valueEnd: number | undefined
  let depth = 1
  let deepest = 1
  // This runs for every token of the file, so the usual string and the usual bracket cost no call.
  for (let at = start, { length } = text; at < length; at++) {
    const code = text.charCodeAt(at)
    if (code === QUOTE) {
      const next = text.indexOf('"', at + 1)
      at = next < 0 || text.charCodeAt(next - 1) === BACKSLASH ? closingQuote(text, at) : next
    } else if (code === OPEN_BRACE || code === OPEN_BRACKET) {
      if (++depth > deepest) checkNesting(++deepest, fileName)
    } else if (depth === 1 && (code === COMMA || code === CLOSE_BRACE)) {
      members.push({ start, end: at, wideNumbers, valueEnd })
      if (code === CLOSE_BRACE) return { members, end: at + 1 }
      start = at + 1
      wideNumbers = []
      valueEnd = undefined
    } else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) {
      if (--depth === 1) valueEnd ??= at + 1
    } else if (code === MINUS || (code >= ZERO && code <= NINE)) {
      const end = endOfNumber(text, at)
      if (end - at > 2 && !isSafeNumber(text.slice(at, end))) wideNumbers.push({ start: at, end })
      at = end - 1
    }
  }
  return undefined
}

const KEY = /^\s*("[^"]*")\s*:/

/** Over a quarter of a plan, which repeats what the rest says. That they are there is all that matters. */
const UNREAD_KEYS = ['planned_values', 'relevant_attributes']

function withWideNumbersQuoted(text: string, { start, end, wideNumbers }: Member): string {
  const cuts = [start, ...wideNumbers.flatMap((number) => [number.start, number.end])]
  return cuts.map((cut, at) => text.slice(cut, cuts[at + 1] ?? end)).join('"')
}

function parseMember(text: string, member: Member): [string, Json] {
  const { start, end, valueEnd = start } = member
  const [head = '', quotedKey = ''] = KEY.exec(text.slice(start, end)) ?? []
  const key: string = JSON.parse(quotedKey)
  // After a lost comma, the member would take the next one with it, unread.
  if (UNREAD_KEYS.includes(key) && text.slice(valueEnd, end).trim() === '') return [key, {}]
  return [key, JSON.parse(withWideNumbersQuoted(text, member).slice(head.length))]
}

/** Undefined if it is not JSON. The parser's own message is dropped, because it quotes the text. */
export function parseObject(text: string, { members }: Outline): JsonObject | undefined {
  const [first, second] = members
  if (!second && text.slice(first?.start, first?.end).trim() === '') return {}
  try {
    return Object.fromEntries(members.map((member) => parseMember(text, member)))
  } catch {
    return undefined
  }
}
