import { parseNodes, type SyntaxNode } from '../../hcl/grammar.ts'
import { once } from '../../values/memoised.ts'

// `fmt` lines up the `=` of consecutive assignments, and then their trailing comments. See hclwrite/format.go in hashicorp/hcl.

/** Consecutive lines that `fmt` would change, counted from 0. */
export interface Misalignment {
  first: number
  last: number
  /** The lines that change, as they should be. */
  lines: Map<number, string>
}

/** A line as `fmt` sees it: a heredoc is a part of the line that opens it. */
interface Row {
  line: number
  lead: string
  /** From the `=` on, if the value ends on this line. */
  assignment: string
  comment: string
}

const STRINGS = new Set(['string_lit', 'quoted_template', 'heredoc_template'])
/** Making one loads Unicode's tables, which takes longer than triaging a small plan. */
const graphemes = once(() => new Intl.Segmenter())
const widthOf = (text: string): number => (/^[ -~]*$/.test(text) ? text.length : [...graphemes().segment(text)].length)

function stringsIn(node: SyntaxNode): SyntaxNode[] {
  return STRINGS.has(node.type) ? [node] : node.children.flatMap(stringsIn)
}

/** The text at the same offsets, with nothing left in strings and block comments that could pass for syntax. */
function masked(text: string): string {
  let kept = ''
  for (const { start, end } of stringsIn(parseNodes(text)))
    kept += text.slice(kept.length, start) + '_'.repeat(end - start)
  return (kept + text.slice(kept.length)).replace(/(?:#|\/\/).*|\/\*.*?\*\/|\/\*[\s\S]*?\*\//g, (comment) =>
    (comment.startsWith('/*') ? '' : '#').padEnd(comment.length, '_'),
  )
}

function readRow(line: number, text: string, mask: string): Row {
  const commentAt = /^\s*[^\s#][^#]*#/.exec(mask)?.[0].lastIndexOf('#') ?? text.length
  const equalsAt = mask.search(/(?<![=!<>])=(?![=>])/)
  const value = mask.slice(equalsAt)
  const isWhole = equalsAt > 0 && value.split(/[[({]/).length === value.split(/[\])}]/).length
  const leadEnd = isWhole ? equalsAt : commentAt
  return {
    line,
    lead: text.slice(0, leadEnd),
    assignment: text.slice(leadEnd, commentAt),
    comment: text.slice(commentAt),
  }
}

function readRows(text: string): Row[] {
  let [offset, line] = [0, 0]
  return masked(text)
    .split('\n')
    .map((mask) => {
      const whole = text.slice(offset, offset + mask.length)
      const row = readRow(line, whole, mask)
      offset += mask.length + 1
      line += whole.split('\n').length
      return row
    })
}

function runsOf(rows: Row[], belongs: (row: Row) => unknown): Row[][] {
  const runs: Row[][] = [[]]
  for (const row of rows) {
    if (belongs(row)) runs.at(-1)?.push(row)
    else runs.push([])
  }
  return runs.filter((run) => run.length > 0)
}

/** Pads each text to one column past the widest. */
function padded(texts: string[]): string[] {
  const trimmed = texts.map((text) => text.trimEnd())
  const column = trimmed.reduce((widest, text) => Math.max(widest, widthOf(text)), 0) + 1
  return trimmed.map((text) => text + ' '.repeat(column - widthOf(text)))
}

function align(rows: Row[]): void {
  for (const run of runsOf(rows, ({ assignment }) => assignment)) {
    const leads = padded(run.map(({ lead }) => lead))
    for (const [at, row] of run.entries()) row.lead = leads[at] ?? ''
  }
  for (const run of runsOf(rows, ({ comment }) => comment)) {
    const codes = padded(run.map(({ lead, assignment }) => lead + assignment))
    for (const [at, row] of run.entries()) Object.assign(row, { lead: codes[at], assignment: '' })
  }
}

const firstLineOf = ({ lead, assignment, comment }: Row): string => (lead + assignment + comment).split('\n', 1).join()

/** The text must be valid HCL, with `\n` for line ends. */
export function findMisalignments(text: string): Misalignment[] {
  return runsOf(readRows(text), ({ assignment, comment }) => assignment || comment).flatMap((run) => {
    const written = run.map(firstLineOf)
    align(run)
    const aligned = run.map((row) => [row.line, firstLineOf(row)] as const)
    const lines = new Map(aligned.filter(([, line], at) => line !== written[at]))
    return lines.size > 0 ? [{ first: run[0]?.line ?? 0, last: run.at(-1)?.line ?? 0, lines }] : []
  })
}
