import { resolve } from 'node:path'
import { InputError } from '../errors.ts'
import { findPlans, type PlanFile } from './discover.ts'
import { decodeText, type InputFile, isFolder, locate, readBytes } from './files.ts'
import { readPlanLog } from './log/read-log.ts'
import type { ReadOptions } from './plan-file.ts'
import type { PlanLog } from './stack.ts'
import { NoPlanError } from './wrong-file.ts'

export interface InputOptions {
  /** Files, folders or globs, or `-` for standard input. A JSON report may stand in for a plan. */
  plans: string[]
  /** The root module's folder; by default, the plan's, its Terragrunt unit's, or the only one that matches it. `false` leaves source unused. */
  source?: string | false
  /** What `plan` printed; by default, `NAME.log` beside the plan. */
  log?: string
  /** The base branch's plan; by default, `NAME.baseline.json`. */
  baseline?: string
  /** The plan of a scratch import; by default, `NAME.observed.json`. */
  observed?: string
  /** What `record` wrote; by default, `NAME.history.json`. */
  history?: string
  /** Gives the text of a stack's history, by the stack's name. With it, no history is looked for beside a plan. */
  historyFor?: (name: string) => Promise<string | undefined> | string | undefined
  /** The stack's name in the report. With several stacks, it goes before each one's name. */
  name?: string
  /** The name of the artifact that the plans came in. */
  namePrefix?: string
  /** Where relative paths start. */
  cwd?: string
  /** Where the report's locations start; by default, the git repository around the source. */
  repositoryRoot?: string
  /** Reading a binary plan runs `terraform` or `tofu`, and its providers. Allowed by default. */
  allowBinary?: boolean
}

/** The files of a run, before any plan is read. */
export interface RunFiles extends ReadOptions {
  options: InputOptions
  files: PlanFile[]
  log?: InputFile & PlanLog
  baseline?: InputFile
  observed?: InputFile
  history?: InputFile
}

export async function readLogFile(file: InputFile): Promise<PlanLog> {
  const remedy = 'Save the log with `terraform plan -out=tfplan 2>&1 | tee plan.log`.'
  return readPlanLog(decodeText(await readBytes(file, remedy)))
}

/** `others` are further files that are evidence, and so no plans for a glob to take. */
export async function findRunFiles(options: InputOptions, others: readonly InputFile[] = []): Promise<RunFiles> {
  const cwd = resolve(options.cwd ?? '')
  const given = [options.log, options.baseline, options.observed, options.history, options.source]
  const [logFile, baseline, observed, history, source] = given.map((typed) => (typed ? locate(typed, cwd) : undefined))
  if (source && !isFolder(source.path)) {
    throw new InputError(`${source.shown} is not a folder. Give the folder that holds the root module's .tf files.`)
  }
  const taken = [logFile, baseline, observed, history, ...others].flatMap((file) => file?.path ?? [])
  const { files, unmatched } = await findPlans(options.plans, { cwd, taken })
  const log = logFile && { ...logFile, ...(await readLogFile(logFile)) }
  const isExplained = files.length === 0 && Boolean(log?.errors.length)
  if (unmatched.length > 0 && !isExplained) throw new NoPlanError(`No plan matches ${unmatched[0]}`, log)
  if (files.length === 0 && !isExplained) {
    throw new NoPlanError(log ? `${log.shown} shows no error, and there is no plan` : 'There is no plan to read', log)
  }
  return {
    options,
    cwd,
    files,
    log,
    baseline,
    observed,
    history,
    sourceFolder: source?.path,
    allowBinary: options.allowBinary ?? true,
  }
}
