import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as core from '@actions/core'
import { namesSeveral } from '../../input/discover.ts'
import { applyHeadline, renderApplyText } from '../../render/apply.ts'
import { defuse } from '../../render/terminal.ts'
import { codeSpan } from '../../values/words.ts'
import { openHistoryStore } from '../history/index.ts'
import { saveHistories } from '../history/save.ts'
import type { Job } from '../job.ts'
import { MAX_SUMMARY_BYTES } from '../outputs.ts'
import { describeError, fail } from '../problems.ts'
import { type RecordedStacks, recordStacks } from './stacks.ts'
import { describeApplies, hasPassed, tellPulls } from './tell.ts'

function writeRunnerOutput(job: Job, recorded: RecordedStacks, summaryFile: string | undefined): void {
  const { outcomes, errors } = recorded
  const markdown = join(job.folder, 'apply.md')
  writeFileSync(markdown, describeApplies(job, recorded, Infinity))
  core.setOutput('markdown', markdown)
  core.setOutput('conclusion', hasPassed(recorded) ? 'pass' : 'fail')
  for (const outcome of outcomes) core.info(`${defuse(`Stack ${outcome.name}`)}\n${renderApplyText(outcome)}`)
  const failed = outcomes.filter(({ status }) => status !== 'complete')
  if (!hasPassed(recorded)) fail(...errors, ...failed.map((one) => `${codeSpan(one.name)}: ${applyHeadline(one)}.`))
  if (summaryFile) writeFileSync(summaryFile, describeApplies(job, recorded, MAX_SUMMARY_BYTES))
}

/** Reports each stack's apply, and writes its next history. A failed apply fails the step, once all that is done. */
export async function runRecord(job: Job, inputErrors: string[], summaryFile: string | undefined): Promise<void> {
  const store = openHistoryStore(job)
  const recorded = await recordStacks(job, store).catch(
    (error): RecordedStacks => ({ names: [], outcomes: [], histories: new Map(), errors: [describeError(error)] }),
  )
  recorded.errors.unshift(...inputErrors)
  // The form of the input decides, so that the artifact keeps its name on a day when a glob matches one plan.
  const isGroup = namesSeveral(job.inputs.plan ?? [], job.workspace)
  if (store)
    await saveHistories(job, store, recorded.histories, isGroup).catch((error) =>
      recorded.errors.push(describeError(error)),
    )
  writeRunnerOutput(job, recorded, summaryFile)
  await tellPulls(job, recorded)
}
