import { shorten } from '../report/excerpt.ts'
import type { Finding } from '../report/schema.ts'
import { writeLine } from './diff-lines.ts'
import { defuse } from './plain.ts'
import { spansOf } from './spans.ts'
import type { Line } from './value-lines.ts'

export interface TextOptions {
  colour?: boolean
}

const STYLES = { bold: [1, 22], dim: [2, 22], red: [31, 39], green: [32, 39], yellow: [33, 39], cyan: [36, 39] }
const SIGN_STYLES = { '-': 'red', '+': 'green', ' ': 'dim' } as const
const SENTENCE_LENGTH = 4000

export type Style = keyof typeof STYLES

/** All text passes through here on its way to a terminal or a log, and is defused before it is coloured. */
export interface Pen {
  paint: (style: Style, text: string) => string
  sentence: (text: string) => string
  diff: (lines: readonly Line[]) => string[]
}

export function createPen({ colour = false }: TextOptions): Pen {
  const paint: Pen['paint'] = (style, text) => {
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

export const linkLines = (links: readonly string[] | undefined, pen: Pen): string[] =>
  (links ?? []).filter((link) => link.startsWith('https://')).map((link) => pen.paint('dim', link))
