import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as core from '@actions/core'
import { renderMarkdown } from '../render/markdown.ts'
import type { Report } from '../report/schema.ts'
import { summarise } from '../report/summary.ts'
import { artifactRunId } from './artifacts.ts'
import { identityOf } from './identity.ts'
import type { Job } from './job.ts'

interface Links {
  title?: string
  commit: string
  blobUrl: string
  runUrl: string
}

/** Where a rendered report points. */
export function linksOf(job: Job): Links {
  const { inputs, event, target } = job
  const { id } = identityOf(inputs)
  const commit = target.sha ?? event.sha
  // On `pull_request` the test merge is what was planned, so its line numbers are the report's.
  const planned = event.name === 'pull_request' ? event.sha : commit
  return {
    ...(id && { title: `Plan Triage (${id})` }),
    commit,
    blobUrl: `${event.repositoryUrl}/blob/${planned}`,
    runUrl: `${event.repositoryUrl}/actions/runs/${artifactRunId(job)}`,
  }
}

/** The runner drops a larger summary whole. The margin is for secrets that it rewrites as `***`. */
export const MAX_SUMMARY_BYTES = 1_000_000

/** Writes the whole report, as JSON and as Markdown, and every output but `comment-url`. */
export function writeOutputs(job: Job, report: Report): void {
  const { verdicts, actions, recurring, risks, needsReview } = summarise(report)
  const files = { report: join(job.folder, 'report.json'), markdown: join(job.folder, 'report.md') }
  writeFileSync(files.report, `${JSON.stringify(report)}\n`)
  writeFileSync(files.markdown, renderMarkdown(report, linksOf(job)))
  const { other: _, ...knownActions } = actions
  const outputs = {
    conclusion: report.conclusion,
    'needs-review': needsReview,
    ...verdicts,
    recurring,
    ...risks,
    ...knownActions,
    ...files,
  }
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value)
}

export function writeSummary(job: Job, report: Report, file: string): void {
  writeFileSync(file, renderMarkdown(report, { ...linksOf(job), maxBytes: MAX_SUMMARY_BYTES }))
}
