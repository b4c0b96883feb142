import type { Json } from '../values/json.ts'
import { deeper, exactNumber, fromDocument, literal, refuse } from './document.ts'
import type { Equivalence } from './equivalence.ts'

const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g
const STRING_OR_NUMBER = new RegExp(`${STRING.source}|-?\\d[\\d.eE+-]*`, 'g')
const MAY_ROUND = /[\d.]{16}|\d[eE]/
const MAY_SPELL_MARK = /\)"|\\u0029"/

function countKeys(value: Json, depth: number): number {
  if (typeof value !== 'object' || value === null) return 0
  const below = deeper(depth)
  let count = 0
  if (Array.isArray(value)) for (const member of value) count += countKeys(member, below)
  else for (const key in value) count += 1 + countKeys(value[key] as Json, below)
  return count
}

function countColons(text: string): number {
  let count = 0
  for (let at = text.indexOf(':'); at >= 0; at = text.indexOf(':', at + 1)) count++
  return count
}

function exactToken(token: string): string {
  return JSON.stringify(token.startsWith('"') ? literal(JSON.parse(token)) : exactNumber(token))
}

/** `JSON.parse`, but for the two differences that it would hide: a repeated key and a rounded number. */
export function readJson(text: string): Json {
  const value: Json = JSON.parse(text)
  if (typeof value !== 'object' || value === null) refuse('not an object or an array')
  const syntax = text.replace(STRING, '')
  if (countKeys(value, 0) !== countColons(syntax)) refuse('a key is repeated')
  const isPlain = !MAY_ROUND.test(syntax) && !MAY_SPELL_MARK.test(text)
  return isPlain ? value : JSON.parse(text.replace(STRING_OR_NUMBER, exactToken))
}

export const json: Equivalence = {
  id: 'json',
  means: 'the same JSON document',
  source: 'https://www.rfc-editor.org/rfc/rfc8259',
  canonical: fromDocument(readJson),
}
