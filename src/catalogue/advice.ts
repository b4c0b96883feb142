import { isScalar, type Json, parseJsonDocument, stableText } from '../values/json.ts'

export const ADVISED_FORMS = ['jsonencode', 'sorted', 'trimmed', 'lower-case'] as const

const textsIn = (value: Json): string[] => [value].flat().filter(isScalar).map(String)

/** `jsonencode` sorts keys, adds no white space, and escapes these three. */
function isEncoded(value: Json): boolean {
  const document = typeof value === 'string' ? parseJsonDocument(value) : undefined
  const escaped = (character: string): string => `\\u00${character.charCodeAt(0).toString(16)}`
  return document !== undefined && stableText(document).replace(/[<>&]/g, escaped) === value
}

function isSorted(value: Json): boolean {
  const members = typeof value === 'string' ? value.split(',') : textsIn(value)
  return members.every((member, at) => (members[at - 1] ?? '') <= member)
}

/** Whether a configured value is already in the form that an entry's advice asks for. */
export const HAS_FORM: Record<(typeof ADVISED_FORMS)[number], (value: Json) => boolean> = {
  jsonencode: isEncoded,
  sorted: isSorted,
  trimmed: (value) => textsIn(value).every((text) => text === text.trim()),
  'lower-case': (value) => textsIn(value).every((text) => text === text.toLowerCase()),
}
