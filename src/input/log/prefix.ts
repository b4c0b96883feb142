import { stripVTControlCharacters } from 'node:util'
import * as z from 'zod/mini'

export interface LogLine {
  text: string
  /** Terragrunt's level for the line, in capitals. */
  level?: string
  /** The Terragrunt unit that printed it. */
  unit?: string
  /** Terragrunt says it, and not the engine. */
  isTerragrunts?: boolean
}

/** What setup-terraform's wrapper tells the runner. It repeats the engine's output. */
export const WORKFLOW_COMMAND = /^::[\w-]+[ :]/

const LINE_END = /\r{0,2}\n|\r/

const TIME = String.raw`(?:\d{4}-\d\d-\d\d[T ]|[A-Z][a-z]{2} [ \d]\d )\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?|\d\d:\d\d:\d\d`
/** A line's time, as `ts` or a CI system adds it. `gh run view --log` puts the job and the step first, and GitLab a stream after. */
const RUNNER_TIME = new RegExp(
  String.raw`^(?:[^\t]{1,200}\t[^\t]{1,200}\t)?\uFEFF?(?:\[(?:${TIME})\]|${TIME})(?: \d\d[OE]\+?)?(?: |$)`,
)

/** What Terragrunt puts before a line: in its formats `pretty`, `key-value` and `bare`, and in its early releases. */
const PREFIXES = [
  /^\d\d:\d\d:\d\d\.\d{3} (?<level>[A-Z]{4,6}) {1,3}(?:\[(?<unit>[^\]]{1,500})\] )?(?<engine>(?:terraform|tofu)[\w.-]{0,30}:(?: |$))?/,
  /^time=\S{1,40} level=(?<level>[a-z]{4,7}) (?:prefix=\[?(?<unit>.{1,500}?)\]? {1,2})?(?<engine>tf-path=\S{1,500} )?msg=/,
  /^(?<level>ERRO|WARN|INFO|DEBU|TRAC)\[\d{4,}\] /,
  /^\[(?<unit>[^\]]{1,500})\](?: |$)/,
]

const JSON_ENTRY = /^\{"time":\s*"[^"]*",\s*"level":/
const jsonEntry = z.object({
  level: z.string(),
  msg: z.string(),
  'working-dir': z.optional(z.string()),
  'tf-path': z.optional(z.string()),
})

function lineOf(text: string, { level: given, unit, engine }: Partial<Record<string, string>>): LogLine {
  const level = given?.toUpperCase().replace(/^ERRO$/, 'ERROR')
  return { text, level, unit, isTerragrunts: level !== undefined && !level.startsWith('STD') && !engine }
}

/** An entry of Terragrunt's `json` format holds as many lines as the engine wrote at once. */
function fromJsonEntry(text: string): LogLine[] {
  try {
    const { level, msg, 'working-dir': unit, 'tf-path': engine } = jsonEntry.parse(JSON.parse(text))
    const lines = stripVTControlCharacters(msg).replace(/\n$/, '').split(LINE_END)
    return lines.map((line) => lineOf(line.trimEnd(), { level, unit, engine }))
  } catch {
    return [{ text }]
  }
}

/** Takes off colour, and what a job's log or Terragrunt puts before the engine's own text. */
export function withoutPrefix(line: string): LogLine {
  const text = stripVTControlCharacters(line).replace(RUNNER_TIME, '')
  const prefix = PREFIXES.find((pattern) => pattern.test(text))?.exec(text)
  return prefix ? lineOf(text.slice(prefix[0].length), prefix.groups ?? {}) : { text }
}

export function linesOf(log: string): LogLine[] {
  return log
    .split(LINE_END)
    .map((line) => withoutPrefix(line.trimEnd()))
    .flatMap((line) => (JSON_ENTRY.test(line.text) ? fromJsonEntry(line.text) : line))
    .filter(({ text }) => !WORKFLOW_COMMAND.test(text))
}
