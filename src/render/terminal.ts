import { shorten } from '../report/excerpt.ts'
import type { Finding } from '../report/schema.ts'
import { writeLine } from './diff-lines.ts'
import { spansOf } from './spans.ts'
import type { DiffLine } from './value-lines.ts'

const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]|(?! )\p{Zs}/gu
const NAMED: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }
const COMMANDS =
  /::(?=(?:error|warning|notice|debug|group|endgroup|echo|stop-commands|save-state|(?:add|set|remove)-[a-z]{1,12})(?: |::))/gi

function escaped(character: string): string {
  const point = character.codePointAt(0) ?? 0
  const digits = point.toString(16)
  return NAMED[character] ?? (point > 0xffff ? `\\U${digits.padStart(8, '0')}` : `\\u${digits.padStart(4, '0')}`)
}

/** The runner obeys `::name::` at the start of a line, and `##[name]` anywhere in it. */
function withoutCommands(line: string): string {
  return line
    .replace(/^( *)::/, '$1:\\u003a')
    .replace(COMMANDS, ':\\u003a')
    .replaceAll('##[', '#\\u0023[')
}

/** One line that shows all of its characters, and that neither a terminal nor the Actions runner will act on. */
export function defuse(text: string): string {
  if (!/[^ -~]|::|##\[/.test(text)) return text
  return withoutCommands(text.replace(INVISIBLE, escaped))
}

export interface TextOptions {
  colour?: boolean
}

const STYLES = { bold: [1, 22], dim: [2, 22], red: [31, 39], green: [32, 39], yellow: [33, 39], cyan: [36, 39] }
const SIGN_STYLES = { '-': 'red', '+': 'green', ' ': 'dim' } as const
const SENTENCE_LENGTH = 4000

export type Style = keyof typeof STYLES

/** All text passes through here on its way to a terminal or a log, and is defused before it is coloured. */
export interface Terminal {
  paint: (style: Style, text: string) => string
  sentence: (text: string) => string
  diff: (lines: readonly DiffLine[]) => string[]
}

export function createTerminal({ colour = false }: TextOptions): Terminal {
  const paint: Terminal['paint'] = (style, text) => {
    const [on, off] = STYLES[style]
    return colour && text ? `\x1b[${on}m${defuse(text)}\x1b[${off}m` : defuse(text)
  }
  return {
    paint,
    sentence(original) {
      const text = shorten(original, SENTENCE_LENGTH)
      if (!colour) return defuse(text)
      return spansOf(text)
        .map((span) => (span.isCode ? paint('cyan', span.text) : defuse(span.text)))
        .join('')
    },
    diff: (lines) => lines.map((line) => paint(SIGN_STYLES[line.sign], writeLine(line))),
  }
}

export const indented = (lines: readonly string[], by = 2): string[] =>
  lines.map((line) => line && ' '.repeat(by) + line)
export const present = (lines: readonly (string | false | undefined)[]): string[] =>
  lines.filter((line): line is string => Boolean(line))
export const fileAndLine = (location: Finding['location']): string | undefined =>
  location && `${location.file}:${location.line}`

export const linkLines = (links: readonly string[] | undefined, pen: Terminal): string[] =>
  (links ?? []).filter((link) => link.startsWith('https://')).map((link) => pen.paint('dim', link))
