import type { LoggedWarning } from '../stack.ts'
import { findBlocks, fromBlock, fromEvent } from './diagnostic.ts'

const WARNING_EVENT = /^\s*\{\s*"@level":\s*"warn"/
const COMPACT_TITLE = /^- (\S.*)$/

/** With `-compact-warnings`, the titles are a list below one heading, each with its place indented beneath it. */
function compactTitles(lines: readonly string[]): string[] {
  const start = lines.indexOf('Warnings:')
  const rest = start < 0 ? [] : lines.slice(start + 1)
  const end = rest.findIndex((line) => /^[^ -]/.test(line))
  return rest.slice(0, end < 0 ? undefined : end).flatMap((line) => COMPACT_TITLE.exec(line)?.[1] ?? [])
}

/** The warnings in one stream of a log. Their details are left behind, as they can quote secrets. */
export function warningsIn(lines: string[], unit: string | undefined): LoggedWarning[] {
  const printed = findBlocks(lines).flatMap((block) => (block.isError ? [] : fromBlock(block)))
  const events = lines.filter((line) => WARNING_EVENT.test(line) && line.includes('"diagnostic"')).map(fromEvent)
  return [
    ...[...printed, ...events].map(({ title, address }) => ({ title, address, unit })),
    ...compactTitles(lines).map((title) => ({ title, unit })),
  ]
}
