import type { Scalar } from './json.ts'

const ESCAPE = /\\(?:u([\da-fA-F]{4})|U([\da-fA-F]{8})|(.))/gs
const CONTROL: Record<string, string> = { n: '\n', r: '\r', t: '\t' }

/** In HCL, `$${` and `%%{` stand for the text that would start an interpolation or a directive. */
export function unescapeTags(text: string): string {
  return text.replace(/([$%])\1\{/g, '$1{')
}

/** What the backslashes in one of HCL's quoted strings stand for; undefined if one names no character. */
export function unescapeQuoted(text: string): string | undefined {
  let isValid = true
  const plain = text.replace(ESCAPE, (_, short, long, letter) => {
    if (letter) return CONTROL[letter] ?? letter
    const point = Number.parseInt(short ?? long, 16)
    isValid &&= point <= 0x10ffff
    return isValid ? String.fromCodePoint(point) : ''
  })
  return isValid ? plain : undefined
}

const ESCAPED: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '"': '\\"', '\\': '\\\\' }

export function escapeTemplate(text: string): string {
  return text.replace(/([$%])\{/g, '$1$1{')
}

/** A value in HCL's native syntax. */
export function writeScalar(value: Scalar): string {
  if (typeof value !== 'string') return String(value)
  const escaped = escapeTemplate(value).replace(
    /["\\\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (character) => ESCAPED[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
  return `"${escaped}"`
}
