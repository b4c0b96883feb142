import type { Json, JsonObject } from '../../values/json.ts'
import type { Member, Outline } from './outline.ts'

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
