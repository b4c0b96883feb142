import { formatPatch, OMIT_HEADERS, type StructuredPatchHunk, structuredPatch } from 'diff'
import type { Edit } from '../model.ts'

interface SourceLine {
  text: string
  ending?: string
}

const BYTE_ORDER_MARK = '\uFEFF'

/** Keeps the byte order mark and each line's end. Undefined unless the text has the lines that the edits replace. */
export function applyEdits(text: string, edits: readonly Edit[]): string | undefined {
  const mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : ''
  const parts = text.slice(mark.length).split(/(\r?\n)/)
  let lines = parts.flatMap((part, at): SourceLine[] => (at % 2 === 0 ? [{ text: part, ending: parts[at + 1] }] : []))
  const lastFirst = edits.toSorted((left, right) => right.startLine - left.startLine || right.endLine - left.endLine)
  for (const { startLine, oldLines, newLines } of lastFirst) {
    const at = startLine - 1
    if (oldLines.some((line, offset) => lines[at + offset]?.text !== line)) return undefined
    const ending = lines[at]?.ending
    // An edit may have more lines than a call can take as arguments.
    const written = newLines.map((line) => ({ text: line, ending }))
    lines = lines.slice(0, at).concat(written, lines.slice(at + oldLines.length))
  }
  const endingOf = ({ ending }: SourceLine, at: number): string =>
    at === lines.length - 1 ? '' : (ending ?? parts[1] ?? '\n')
  return mark + lines.map((line, at) => line.text + endingOf(line, at)).join('')
}

/** `git apply` needs a line of context after a change, and none before it. */
const CONTEXTS = [3, 1]

function withoutLead(hunk: StructuredPatchHunk): StructuredPatchHunk {
  const { oldStart, oldLines, newStart, newLines, lines } = hunk
  if (!lines[0]?.startsWith(' ') || oldLines === 1) return hunk
  return {
    oldStart: oldStart + 1,
    oldLines: oldLines - 1,
    newStart: newStart + 1,
    newLines: newLines - 1,
    lines: lines.slice(1),
  }
}

/** Git quotes a name as C does. */
function quoted(name: string): string {
  const escaped = name.replace(/["\\\p{Cc}]/gu, (character) =>
    [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join(''),
  )
  return escaped === name && !name.includes(' ') ? name : `"${escaped}"`
}

/** One file's part of a patch for `git apply`; `old` is undefined for a new file. Undefined if it would show lines that it may not. */
export function writePatch(
  path: string,
  old: string | undefined,
  edited: string,
  canShow: (lines: string[]) => boolean,
): string | undefined {
  const [from, to] = [quoted(`a/${path}`), quoted(`b/${path}`)]
  const origin = old === undefined ? 'new file mode 100644\n--- /dev/null' : `--- ${from}`
  const isClean = ({ lines }: StructuredPatchHunk): boolean => canShow(lines.map((line) => line.slice(1)))
  for (const context of CONTEXTS) {
    const patch = structuredPatch('', '', old ?? '', edited, undefined, undefined, { context })
    if (context === 1) patch.hunks = patch.hunks.map((hunk) => (isClean(hunk) ? hunk : withoutLead(hunk)))
    if (patch.hunks.every(isClean))
      return `diff --git ${from} ${to}\n${origin}\n+++ ${to}\n${formatPatch(patch, OMIT_HEADERS)}`
  }
  return undefined
}
