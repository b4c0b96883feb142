import type { SourceFile } from '../../input/source/model.ts'
import type { Splice } from '../model.ts'

export function insertion(file: SourceFile, offset: number, text: string): Splice {
  return { file, start: offset, end: offset, parts: [text] }
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1
}

/** The offset of the line's `\n` or `\r\n`. */
export function lineEnd(text: string, offset: number): number {
  const lineBreak = /\r?\n|$/g
  lineBreak.lastIndex = offset
  return lineBreak.exec(text)?.index ?? text.length
}

export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? ''
}

/** The start of the line, or of the comments directly above it, which belong to it. */
export function startWithComments(text: string, offset: number): number {
  let start = lineStart(text, offset)
  while (start > 0) {
    const above = text.slice(lineStart(text, start - 1), start)
    const opening = above.trimEnd().endsWith('*/') ? text.lastIndexOf('/*', start) : start - 1
    const from = lineStart(text, Math.max(opening, 0))
    if (!/^[ \t]*(?:#|\/[/*])/.test(text.slice(from, start))) break
    start = from
  }
  return start
}
