import { parseHcl } from '../../hcl/index.ts'
import { parseHclJson } from '../../hcl/json.ts'
import type { SourceFile } from '../../input/source/model.ts'
import { groupBy } from '../../values/collections.ts'
import type { Edit, Splice, TextRange } from '../model.ts'
import { findMisalignments } from './align.ts'
import { lineEnd } from './write.ts'

/** Whole lines of a file, what becomes of them, and the splices that call for that. */
interface LineEdit {
  /** Counted from 0. */
  line: number
  oldLines: string[]
  newLines: string[]
  splices: Splice[]
}

const LINE_BREAK = /\r?\n/
const textOf = (pieces: LineEdit[], side: 'oldLines' | 'newLines'): string =>
  pieces.flatMap((piece) => piece[side]).join('\n')

/** The splices are in order, an outer one before those within it. */
function render(text: string, { start, end }: TextRange, splices: Splice[]): string {
  let [rendered, from] = ['', start]
  for (const [at, splice] of splices.entries()) {
    if (splice.start < from || splice.end > end) continue
    const within = (part: TextRange): Splice[] =>
      splices.slice(at + 1).filter((inner) => inner.end > part.start && inner.start < part.end)
    const parts = splice.parts.map((part) => (typeof part === 'string' ? part : render(text, part, within(part))))
    rendered += text.slice(from, splice.start) + parts.join('')
    from = splice.end
  }
  return rendered + text.slice(from, end)
}

/** One piece for each line that no splice touches, and one for each run of lines that splices tie together. */
function cut(text: string, splices: Splice[]): LineEdit[] {
  const isInsertion = ({ start, end }: TextRange): number => Number(start === end)
  const pending = splices
    .toSorted(
      (left, right) => left.start - right.start || isInsertion(right) - isInsertion(left) || right.end - left.end,
    )
    .reverse()
  const pieces: LineEdit[] = []
  for (let [start, line] = [0, 0]; start <= text.length; ) {
    let end = lineEnd(text, start)
    const own: Splice[] = []
    for (let next = pending.at(-1); next && next.start <= end; next = pending.at(-1)) {
      end = Math.max(end, lineEnd(text, next.end))
      own.push(next)
      pending.pop()
    }
    const oldLines = text.slice(start, end).split(LINE_BREAK)
    pieces.push({ line, oldLines, newLines: render(text, { start, end }, own).split(LINE_BREAK), splices: own })
    line += oldLines.length
    start = end + (text[end] === '\r' ? 2 : 1)
  }
  return pieces
}

/** Lines that were out of line before the edit stay as their author left them. */
function realign(pieces: LineEdit[]): void {
  const misalignments = findMisalignments(textOf(pieces, 'newLines'))
  if (misalignments.length === 0) return
  const earlier = findMisalignments(textOf(pieces, 'oldLines'))
  const places = pieces.flatMap((piece) => piece.newLines.map((_, at) => ({ piece, at })))
  for (const { first, last, lines } of misalignments) {
    const own = places.slice(first, last + 1).map(({ piece }) => piece)
    const wasMisaligned = earlier.some((old) =>
      own.some(({ line, oldLines }) => old.first < line + oldLines.length && line <= old.last),
    )
    if (wasMisaligned) continue
    const around = new Set(places.slice(Math.max(first - 1, 0), last + 2).map(({ piece }) => piece))
    const causes = [...new Set([...around].flatMap(({ splices }) => splices))]
    for (const [line, text] of lines) {
      const place = places[line]
      if (!place) continue
      place.piece.newLines[place.at] = text
      place.piece.splices = causes
    }
  }
}

function joinNeighbours(pieces: LineEdit[]): LineEdit[] {
  const joined: LineEdit[] = []
  for (const piece of pieces) {
    const last = joined.at(-1)
    if (!last || !piece.splices.some((splice) => last.splices.includes(splice))) {
      joined.push(piece)
      continue
    }
    for (const line of piece.oldLines) last.oldLines.push(line)
    for (const line of piece.newLines) last.newLines.push(line)
    last.splices = [...new Set([...last.splices, ...piece.splices])]
  }
  return joined
}

/** Without the lines at either end that stay as they are. */
function toEdit({ line, oldLines, newLines }: LineEdit, file: string): Edit {
  const most = Math.min(oldLines.length, newLines.length)
  let [head, tail] = [0, 0]
  while (head < most && oldLines[head] === newLines[head]) head++
  while (head + tail < most && oldLines.at(-1 - tail) === newLines.at(-1 - tail)) tail++
  const inner = (lines: string[]): string[] => lines.slice(head, lines.length - tail)
  const [startLine, endLine] = [line + head + 1, line + oldLines.length - tail]
  return { file, startLine, endLine, oldLines: inner(oldLines), newLines: inner(newLines) }
}

function editFile({ path, text, syntax }: SourceFile, splices: Splice[]): [Splice, Edit][] {
  const pieces = cut(text, splices)
  const edited = textOf(pieces, 'newLines')
  if (!(syntax === 'json' ? parseHclJson(edited, {}) : parseHcl(edited))) return []
  if (syntax === 'native') realign(pieces)
  return joinNeighbours(pieces).flatMap((piece) => {
    const edit = piece.splices.length > 0 ? toEdit(piece, path) : undefined
    return edit ? piece.splices.map((splice): [Splice, Edit] => [splice, edit]) : []
  })
}

/**
 * Splices that touch one line share one edit, so no two edits overlap. A splice has no edits if its file would no longer
 * parse.
 */
export function toEdits(splices: Splice[]): (splice: Splice) => Edit[] {
  const byFile = [...groupBy([...new Set(splices)], ({ file }) => file.path).values()]
  const pairs = byFile.flatMap((own) => editFile((own[0] as Splice).file, own))
  const bySplice = groupBy(pairs, ([splice]) => splice)
  return (splice) => bySplice.get(splice)?.map(([, edit]) => edit) ?? []
}
