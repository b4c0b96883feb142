import type { Json, JsonObject } from '../../values/json.ts'
import type { Member, Outline } from './outline.ts'

const KEY = /^\s*("[^"]*")\s*:/

/** A quarter of a plan, which repeats what `resource_changes` says. That it is there is all that matters. */
const UNREAD_KEY = 'planned_values'

function withWideNumbersQuoted(text: string, { start, end, wideNumbers }: Member): string {
  const cuts = [start, ...wideNumbers.flatMap((number) => [number.start, number.end])]
  return cuts.map((cut, at) => text.slice(cut, cuts[at + 1] ?? end)).join('"')
}

function parseMember(text: string): [string, Json] {
  const [head = '', quotedKey = ''] = KEY.exec(text) ?? []
  const key: string = JSON.parse(quotedKey)
  return [key, key === UNREAD_KEY ? {} : JSON.parse(text.slice(head.length))]
}

/** Undefined if it is not JSON. The parser's own message is dropped, because it quotes the text. */
export function parseObject(text: string, { members }: Outline): JsonObject | undefined {
  const texts = members.map((member) => withWideNumbersQuoted(text, member))
  if (texts.length === 1 && texts[0]?.trim() === '') return {}
  try {
    return Object.fromEntries(texts.map(parseMember))
  } catch {
    return undefined
  }
}
