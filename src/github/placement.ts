import type { Edit } from '../report/schema.ts'

/** Lines of the head's copy of a file, both ends included, and what replaces them. */
export interface Placement {
  file: string
  startLine: number
  endLine: number
  newLines: string[]
}

/**
 * A pull request is planned as merged with its base, but comments attach to its head. Where the base changed the same
 * file, the two copies number their lines differently.
 */
export interface Copies {
  head: string[]
  /** Undefined in a job with no checkout. */
  planned?: string[]
}

const withoutReturn = (line: string): string => line.replace(/\r$/, '')

function standsAt(lines: string[], wanted: string[], line: number): boolean {
  return wanted.every((text, offset) => lines[line - 1 + offset] === withoutReturn(text))
}

function agreeUpTo({ head, planned }: Copies, line: number): boolean {
  return planned !== undefined && standsAt(head, planned.slice(0, line), 1)
}

/** Where the head has the `wanted` lines, which start at `line` in the planned copy. Undefined if that is in doubt. */
export function lineInHead(copies: Copies, wanted: string[], line: number): number | undefined {
  if (agreeUpTo(copies, line) && standsAt(copies.head, wanted, line)) return line
  const found = copies.head.flatMap((_, index) => (standsAt(copies.head, wanted, index + 1) ? [index + 1] : []))
  return found.length === 1 ? found[0] : undefined
}

/** A suggestion can only replace lines, so an insertion takes in the line before it (or, at the top, after it). */
function asReplacement(edit: Edit, planned: string[] = []): Edit | undefined {
  if (edit.oldLines.length > 0) return edit
  const line = Math.max(edit.startLine - 1, 1)
  const neighbour = planned[line - 1]
  if (neighbour === undefined) return undefined
  const newLines = edit.startLine === 1 ? [...edit.newLines, neighbour] : [neighbour, ...edit.newLines]
  return { ...edit, startLine: line, endLine: line, oldLines: [neighbour], newLines }
}

/** GitHub refuses the whole review if one range is not within a single hunk of the diff. */
function isInOneHunk(patch: string, startLine: number, endLine: number): boolean {
  return [...patch.matchAll(/^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/gm)].some(
    ([, first, count = 1]) => Number(first) <= startLine && endLine < Number(first) + Number(count),
  )
}

/** Where an edit can be suggested, given its file's `patch` in the pull request. */
export function place(edit: Edit, copies: Copies, patch: string): Placement | undefined {
  const replacement = asReplacement(edit, copies.planned)
  const startLine = replacement && lineInHead(copies, replacement.oldLines, replacement.startLine)
  if (!replacement || !startLine) return undefined
  const endLine = startLine + replacement.oldLines.length - 1
  if (!isInOneHunk(patch, startLine, endLine)) return undefined
  return { file: edit.file, startLine, endLine, newLines: replacement.newLines.map(withoutReturn) }
}
