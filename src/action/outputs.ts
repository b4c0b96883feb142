import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as core from '@actions/core'
import { renderMarkdown } from '../render/markdown.ts'
import type { Report } from '../report/schema.ts'
import { summarise } from '../report/summary.ts'
import type { Job } from './job.ts'
import { linksOf } from './links.ts'

/** The runner drops a larger summary whole. The margin is for secrets that it rewrites as `***`. */
const MAX_SUMMARY_BYTES = 1_000_000

/** Writes the whole report, as JSON and as Markdown, and every output but `comment-url`. */
export function writeOutputs(job: Job, report: Report): void {
  const { verdicts, actions, needsReview } = summarise(report)
  const files = { report: join(job.folder, 'report.json'), markdown: join(job.folder, 'report.md') }
  writeFileSync(files.report, `${JSON.stringify(report)}\n`)
  writeFileSync(files.markdown, renderMarkdown(report, linksOf(job)))
  const { other: _, ...knownActions } = actions
  const outputs = { conclusion: report.conclusion, 'needs-review': needsReview, ...verdicts, ...knownActions, ...files }
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value)
}

export function writeSummary(job: Job, report: Report, file: string): void {
  writeFileSync(file, renderMarkdown(report, { ...linksOf(job), maxBytes: MAX_SUMMARY_BYTES }))
}
