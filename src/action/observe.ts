import * as core from '@actions/core'
import { DEFAULT_CONFIG } from '../config/model.ts'
import { InputError } from '../errors.ts'
import { companionOf } from '../input/discover.ts'
import type { InputFile } from '../input/files.ts'
import { readStack } from '../input/inputs.ts'
import { findRunFiles } from '../input/run-files.ts'
import { observe } from '../observe/index.ts'
import { saveReading } from '../observe/save.ts'
import type { TriageOptions } from '../triage.ts'
import { codeSpan } from '../values/words.ts'
import type { Job } from './job.ts'
import { describeError, warn } from './problems.ts'

const NOT_SAFE =
  '`observe` runs the providers of the code that was planned, which is not safe here. Take the reading in the job that plans.'

async function observePlan(job: Job, file: InputFile, options: TriageOptions): Promise<void> {
  const input = await readStack({ ...options, plans: [file.path], log: undefined }).catch((error): undefined => {
    if (!(error instanceof InputError)) throw error
    // Triage goes on to merge a report, to explain a failed plan, or to refuse the file.
    warn(`No fresh reading was taken for ${file.shown}, which is not the plan of one stack.`)
  })
  if (!input || input.plan.errored) return
  const { config = DEFAULT_CONFIG } = options
  const results = await observe(input, { config, temporaryFolder: job.folder, onProgress: core.info })
  saveReading(companionOf(file, 'observed'), results, input.plan)
}

/** Saves a fresh reading beside each plan, where triage then finds it. Returns the errors. */
export async function observePlans(job: Job, options: TriageOptions): Promise<string[]> {
  if (!options.allowBinary) return [NOT_SAFE]
  if (options.observed) return ['`observe` takes a fresh reading, and `observed` gives one. Set only one of them.']
  const errors: string[] = []
  for (const file of (await findRunFiles(options)).files) {
    await observePlan(job, file, options).catch((error) =>
      errors.push(`For ${codeSpan(file.shown)}: ${describeError(error)}`),
    )
  }
  return errors
}
