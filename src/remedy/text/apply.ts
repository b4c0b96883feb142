import type { Edit } from '../model.ts'

interface Line {
  text: string
  ending?: string
}

const BYTE_ORDER_MARK = '\uFEFF'

/** Keeps the byte order mark and each line's end. Undefined unless the text has the lines that the edits replace. */
export function applyEdits(text: string, edits: readonly Edit[]): string | undefined {
  const mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : ''
  const parts = text.slice(mark.length).split(/(\r?\n)/)
  let lines = parts.flatMap((part, at): Line[] => (at % 2 === 0 ? [{ text: part, ending: parts[at + 1] }] : []))
  const lastFirst = edits.toSorted((left, right) => right.startLine - left.startLine || right.endLine - left.endLine)
  for (const { startLine, oldLines, newLines } of lastFirst) {
    const at = startLine - 1
    if (oldLines.some((line, offset) => lines[at + offset]?.text !== line)) return undefined
    const ending = lines[at]?.ending
    // An edit may have more lines than a call can take as arguments.
    const written = newLines.map((line) => ({ text: line, ending }))
    lines = lines.slice(0, at).concat(written, lines.slice(at + oldLines.length))
  }
  const endingOf = ({ ending }: Line, at: number): string =>
    at === lines.length - 1 ? '' : (ending ?? parts[1] ?? '\n')
  return mark + lines.map((line, at) => line.text + endingOf(line, at)).join('')
}
