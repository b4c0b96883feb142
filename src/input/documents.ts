import type { JsonObject } from '../values/json.ts'
import { type Outline, outlineObject, parseObject } from './json.ts'
import { checkPlanCount } from './limits.ts'
import { WORKFLOW_COMMAND, withoutPrefix } from './log/prefix.ts'
import { refuseText } from './wrong-file.ts'

/** A JSON object in a file. */
export interface JsonDocument {
  data: JsonObject
  /** The Terragrunt unit that printed it, where a prefix says so. */
  unit?: string
}

const LONGEST_PREFIX = 1000
const PIECE_OF_PLAN = /^[,\]}]|"(?:planned_values|resource_changes)"/
const ERROR = /^\P{ASCII}{0,3} ?Error: /u

/** Passing over a damaged plan, or over the error that stands in a plan's place, would hide its changes. */
function mayHidePlan(line: string): boolean {
  const { text, level, isTerragrunts } = withoutPrefix(line)
  if (WORKFLOW_COMMAND.test(text)) return false
  return PIECE_OF_PLAN.test(text) || ERROR.test(text) || (level === 'ERROR' && isTerragrunts === true)
}

/** Where the line's JSON object opens, if it holds one with no more than a prefix before it. */
function findOpening(head: string): { column: number; unit?: string } | undefined {
  const column = head.indexOf('{')
  if (column < 0) return undefined
  const { text, unit } = withoutPrefix(head.slice(0, column))
  return text.trim() === '' ? { column, unit } : undefined
}

function outlineAll(text: string, fileName: string): (Outline & { unit?: string })[] {
  const outlines = []
  // A plan is one long line, so only a line's head is read until it turns out to be something else.
  const nextHead = new RegExp(`\\S.{0,${LONGEST_PREFIX}}`, 'g')
  const rest = /.*/y
  for (let head = nextHead.exec(text); head; head = nextHead.exec(text)) {
    const opening = findOpening(head[0])
    if (opening) {
      const outline =
        outlineObject(text, head.index + opening.column, fileName) ?? refuseText(text, fileName, 'cut off')
      checkPlanCount(outlines.push({ ...outline, unit: opening.unit }), fileName)
      nextHead.lastIndex = outline.end
    } else {
      rest.lastIndex = nextHead.lastIndex
      if (mayHidePlan(head[0] + rest.exec(text)?.[0])) refuseText(text, fileName, 'mixed')
      nextHead.lastIndex = rest.lastIndex
    }
  }
  return outlines
}

/** The JSON objects in a file, without the lines that setup-terraform and Terragrunt print around them. */
export function readDocuments(text: string, fileName: string): JsonDocument[] {
  if (/^\s*(?:\{\s*"@level"|\[\s*[[{"\]])/.test(text)) refuseText(text, fileName, 'no object')
  const outlines = outlineAll(text, fileName)
  if (outlines.length === 0) refuseText(text, fileName, 'no object')
  return outlines.map((outline) => ({
    data: parseObject(text, outline) ?? refuseText(text, fileName, 'invalid'),
    unit: outline.unit,
  }))
}
