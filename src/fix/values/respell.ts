import { scalar, type Value } from '../../eval/value/value.ts'
import { parseHcl } from '../../hcl/index.ts'
import { parseHclJson } from '../../hcl/json.ts'
import { literalOf } from '../../hcl/literal.ts'
import type { SourceFile } from '../../input/source/model.ts'
import { escapeTemplate, writeScalar } from '../../values/escapes.ts'
import type { Json, Scalar } from '../../values/json.ts'
import { NOT_AS_WRITTEN, type TextRange } from '../model.ts'
import { type Proposal, type ValueRequest, whyNotAsWritten } from './revision.ts'

const RESHAPES = "The service's spelling would undo the layout or the comments of the text."

/** What a piece of text would mean in that file. */
function meaningOf(text: string, file: SourceFile): Json | undefined {
  const withEndings = file.text.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text
  const body = file.syntax === 'json' ? parseHclJson(`{"value": ${text}}`, {}) : parseHcl(`value = ${withEndings}`)
  return literalOf(body?.attributes.get('value')?.value)
}

/** The same heredoc around another text. */
function refill(heredoc: string, text: string): string {
  const [opening = '', ...rest] = heredoc.split(/\r?\n/)
  const closing = rest.pop()
  const indents = rest.filter((line) => line.trim()).map((line) => line.slice(0, line.search(/\S/)))
  const [indent = ''] = opening.startsWith('<<-') ? indents.sort((left, right) => left.length - right.length) : []
  const lines = escapeTemplate(text)
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
  return [opening, ...lines.map((line) => (line.trim() ? indent + line : line)), closing].join('\n')
}

function losesComments(old: string, wanted: string): boolean {
  return (old.match(/(?<=^|\s)(?:#|\/\/).*/g) ?? []).some((comment) => !wanted.includes(comment))
}

/** Undefined if the literal cannot take the value and keep its form. */
function rewrite(file: SourceFile, { start, end }: TextRange, old: Scalar | null, wanted: Scalar): string | undefined {
  const written = file.text.slice(start, end)
  // Within a JSON string, or a template's directive, a range need not be that of a whole literal.
  if (meaningOf(written, file) !== old || losesComments(String(old), String(wanted))) return undefined
  const inline = file.syntax === 'json' ? JSON.stringify(wanted) : writeScalar(wanted)
  const text = written.startsWith('<<') ? refill(written, String(wanted)) : inline
  return meaningOf(text, file) === wanted ? text : undefined
}

/** Writes `wanted` in place of the literal that `value` comes from. */
export function proposeLiteral({ locate }: ValueRequest, value: Value | undefined, wanted: Scalar): Proposal {
  const place = locate(value)
  if (typeof place === 'string') return place
  const { origin, file } = place
  if (!('kind' in origin) || origin.kind !== 'literal') return NOT_AS_WRITTEN
  const text = rewrite(file, origin, origin.value, wanted)
  if (text === undefined) return RESHAPES
  const splices = [{ file, start: origin.start, end: origin.end, parts: [text] }]
  return { ...place, part: '', effect: text, wanted, splices, revise: (_, mark) => scalar(wanted, mark) }
}

export function proposeSpelling(request: ValueRequest, wanted: Scalar): Proposal {
  const { path, after } = request.fix.attribute
  const value = request.valueAt(path)
  // The provider converts a number or a switch to the text that its schema asks for, and back.
  if (value?.kind !== 'scalar' || String(value.value) === String(after)) {
    return value?.kind === 'scalar' && value.value === wanted ? undefined : proposeLiteral(request, value, wanted)
  }
  return value.value === wanted ? undefined : whyNotAsWritten(request, value)
}
