import * as core from '@actions/core'
import { renderText } from '../render/text.ts'
import { decide } from '../report/decide.ts'
import type { Report } from '../report/schema.ts'
import { annotate } from './annotations.ts'
import { collectReports } from './collect.ts'
import { gate, noCoverage } from './gate.ts'
import type { Job } from './job.ts'
import { writeOutputs, writeSummary } from './outputs.ts'
import { describeError, fail, warn } from './problems.ts'
import { publish } from './publish.ts'

/** What needs no token. It comes first, so that it is there whatever GitHub then refuses. */
function writeRunnerOutput(job: Job, report: Report, summaryFile: string | undefined): void {
  writeOutputs(job, report)
  core.info(renderText(report))
  if (!job.inputs.publish) {
    for (const error of report.errors) warn(error)
    return
  }
  if (report.conclusion === 'fail') fail(...(report.errors.length > 0 ? report.errors : report.reasons))
  if (summaryFile) writeSummary(job, report, summaryFile)
  annotate(job, report)
}

/** Whatever goes wrong becomes a failing report, so that no earlier green comment or status outlives it. */
export async function runTriage(job: Job, errors: string[], summaryFile: string | undefined): Promise<void> {
  try {
    const gathered = await collectReports(job, errors)
    const { report, coverage } = await gate(job, gathered)
    writeRunnerOutput(job, report, summaryFile)
    await publish(job, report, coverage, gathered.variables)
  } catch (error) {
    const report = decide([], { failOn: [], errors: [...errors, describeError(error)] })
    try {
      writeRunnerOutput(job, report, summaryFile)
    } finally {
      await publish(job, report, noCoverage(job, []))
    }
  }
}
