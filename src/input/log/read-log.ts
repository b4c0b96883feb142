import { entryOf } from '../../values/memoised.ts'
import type { Diagnostic, PlanLog } from '../stack.ts'
import { findBlocks, fromBlock, fromEvent, isHeader } from './diagnostic.ts'
import { type LogLine, linesOf } from './prefix.ts'
import { summariesOf } from './summary.ts'
import { warningsIn } from './warnings.ts'

const ERROR_EVENT = /^\s*\{\s*"@level":\s*"error"/

const HCL_ERROR = /(?:^\* |^|: )((?:[A-Z]:)?[^:]{1,1000}\.hcl(?:\.json)?):([1-9]\d{0,8}),[\d,-]+: ([^;]{1,200});/
const DID_NOT_RUN = /^(?:\* )?Unit '(.{1,1000}?)' did not run due to /

const PLUGIN_TRACE = /^Stack trace from the \S+ plugin:$/
const PLUGIN_SILENT = /^(?:Plugin did not respond|Request cancelled)$/
const TRACE_LINES = 60

/** Lines that show a failure whose error is not in the log. */
const FAILURE_SIGNS: [RegExp, string][] = [
  [/^!+ (?:TERRAFORM|OPENTOFU) CRASH !/, 'The engine crashed'],
  [
    /^(?:Planning failed\. |\w+ planned the following actions, but then encountered)/,
    'Planning failed, and the log lacks the error: save standard error too, with 2>&1',
  ],
]

/** Units run at once, and each has two streams, so their lines are interleaved. */
function splitStreams(lines: LogLine[]): { unit?: string; texts: string[] }[] {
  const streams = new Map<string, { unit?: string; texts: string[] }>()
  for (const { text, unit, level } of lines) {
    const key = `${level} ${unit}`
    const stream = entryOf(streams, key, () => ({ unit, texts: [] }))
    // Terragrunt drops blank lines, such as the one that sets off a header.
    if (level && isHeader(text)) stream.texts.push('')
    stream.texts.push(text)
  }
  return [...streams.values()]
}

/** A crash fails every call in flight with the same words. Only the trace, printed apart, shows the cause. */
function withTrace(errors: Diagnostic[], texts: string[]): Diagnostic[] {
  const start = texts.findIndex((text) => PLUGIN_TRACE.test(text))
  if (start < 0) return errors
  const trace = texts.slice(start, start + TRACE_LINES).join('\n')
  return errors.map((error) =>
    PLUGIN_SILENT.test(error.title) ? { ...error, detail: `${error.detail}\n${trace}` } : error,
  )
}

function printedErrors(texts: string[]): Diagnostic[] {
  const blocks = findBlocks(texts).filter(({ isError }) => isError)
  return withTrace([...blocks.map(fromBlock), ...texts.filter((text) => ERROR_EVENT.test(text)).map(fromEvent)], texts)
}

/**
 * Terragrunt prints an error in its own HCL as the engine would, a line to each entry of its log, and the first again on
 * one line. While it looks for units it names none, and the lines of several errors interleave, so only that line is sure.
 */
function hclErrors(lines: LogLine[]): Diagnostic[] {
  const own = lines.filter(({ isTerragrunts, level }) => isTerragrunts && level === 'ERROR')
  const ofUnits = splitStreams(own.filter(({ unit }) => unit)).flatMap(({ unit, texts }) =>
    findBlocks(texts)
      .filter(({ isError }) => isError)
      .map((block) => ({ ...fromBlock(block), unit }))
      .filter(({ file }) => /\.hcl(?:\.json)?$/.test(file ?? '')),
  )
  const inBrief = [...own, ...lines.filter(({ text, level }) => !level && text.startsWith('* '))].flatMap(
    ({ text, unit }) => {
      const [, file, line, title] = HCL_ERROR.exec(text) ?? []
      return file && title ? [{ title, detail: '', file: file.replaceAll('\\', '/'), line: Number(line), unit }] : []
    },
  )
  const isKnown = ({ file, line }: Diagnostic): boolean => ofUnits.some((one) => one.file === file && one.line === line)
  return [...ofUnits, ...inBrief.filter((error) => !isKnown(error))]
}

/** Such a unit has neither a plan nor an error of its own, and would pass for one with no changes. */
function skippedUnits(lines: LogLine[]): Diagnostic[] {
  return lines.flatMap(({ text }) => {
    const unit = DID_NOT_RUN.exec(text)?.[1]
    return unit ? [{ title: 'Not planned, because another unit failed', detail: '', unit }] : []
  })
}

function withoutRepeats(errors: Diagnostic[]): Diagnostic[] {
  const identify = ({ title, detail, address, file, line }: Diagnostic): string =>
    JSON.stringify([title, detail.split('\n', 1), address, file, line])
  const attributed = new Set(errors.filter(({ unit }) => unit).map(identify))
  const kept = errors.filter((error) => error.unit || !attributed.has(identify(error)))
  return [...new Map(kept.map((error) => [`${error.unit} ${identify(error)}`, error])).values()]
}

/** A failure that the engine printed no error for: one for each unit, and one for the run only if nothing else is known. */
function unexplainedFailures(lines: LogLine[], errors: Diagnostic[]): Diagnostic[] {
  // With -detailed-exitcode, some releases of Terragrunt log "there are changes" as an error.
  const statuses = lines.flatMap(({ text }) => /\bexit status (\d+)$/.exec(text)?.[1] ?? [])
  const onlyHasChanges = statuses.length > 0 && statuses.every((status) => status === '2')
  const explained = new Set(errors.map(({ unit }) => unit))
  const failures: Diagnostic[] = []
  for (const { text, unit, level, isTerragrunts } of lines) {
    const isStopped = isTerragrunts && level === 'ERROR' && !onlyHasChanges
    const title = isStopped ? 'Terragrunt reported an error' : FAILURE_SIGNS.find(([sign]) => sign.test(text))?.[1]
    if (!title || explained.has(unit)) continue
    explained.add(unit)
    failures.push({ title, detail: text, unit })
  }
  return explained.size > 1 ? failures.filter(({ unit }) => unit) : failures
}

/** Reads what `plan` printed, as text or as `-json` lines. */
export function readPlanLog(text: string): PlanLog {
  const lines = linesOf(text)
  const streams = splitStreams(lines.filter(({ isTerragrunts }) => !isTerragrunts))
  const printed = streams.flatMap(({ unit, texts }) => printedErrors(texts).map((one) => ({ ...one, unit })))
  const errors = [...printed, ...hclErrors(lines)]
  return {
    errors: [...withoutRepeats(errors), ...unexplainedFailures(lines, errors), ...withoutRepeats(skippedUnits(lines))],
    warnings: streams.flatMap(({ unit, texts }) => warningsIn(texts, unit)),
    summaries: streams.flatMap(({ unit, texts }) => summariesOf(texts, unit)),
  }
}

/** The errors in a log; none for a plan that succeeded. */
export function readLog(text: string): Diagnostic[] {
  return readPlanLog(text).errors
}
