import { stripVTControlCharacters } from 'node:util'

export interface LogLine {
  text: string
  /** Terragrunt's level for the line. */
  level?: string
  /** The Terragrunt unit that printed it. */
  unit?: string
  /** Terragrunt says it, and not the engine. */
  isTerragrunts?: boolean
}

/** What setup-terraform's wrapper tells the runner. It repeats the engine's output. */
export const WORKFLOW_COMMAND = /^::[\w-]+[ :]/

const RUNNER_TIME = /^\d{4}-\d\d-\d\dT[\d:.]{8,20}Z /
const TERRAGRUNT =
  /^\d\d:\d\d:\d\d\.\d{3} (?<level>[A-Z]{4,6}) {1,3}(?:\[(?<unit>[^\]]{1,500})\] )?(?<engine>(?:terraform|tofu)[\w.-]{0,30}:(?: |$))?/
const EARLY_TERRAGRUNT = /^\[(?<unit>[^\]]{1,500})\](?: |$)/

/** Takes off colour, and what a job's log or Terragrunt puts before the engine's own text. */
export function withoutPrefix(line: string): LogLine {
  const text = stripVTControlCharacters(line).replace(RUNNER_TIME, '')
  const prefix = TERRAGRUNT.exec(text) ?? EARLY_TERRAGRUNT.exec(text)
  if (!prefix) return { text }
  const { level, unit, engine } = prefix.groups ?? {}
  const isTerragrunts = level !== undefined && !level.startsWith('STD') && !engine
  return { text: text.slice(prefix[0].length), level, unit, isTerragrunts }
}
