import type { Config } from '../../config/model.ts'
import { InputError } from '../../errors.ts'
import { EMPTY_HISTORY, type History, readHistory } from '../../history/format.ts'
import type { ApplyOutcome } from '../../history/outcome.ts'
import { type Apply, recordApply } from '../../history/record.ts'
import { findFiles, type PlanFile } from '../../input/discover.ts'
import { onlyPlan, openRun, type Run, readFileInputs } from '../../input/inputs.ts'
import type { ApplyLog } from '../../input/log/apply-log.ts'
import { readOnePlan } from '../../input/plan-file.ts'
import { codeSpan } from '../../values/words.ts'
import { readConfig } from '../config.ts'
import { isPrivileged } from '../github/event.ts'
import { isHistoryFile } from '../history/files.ts'
import type { HistoryStore } from '../history/store.ts'
import type { Job } from '../job.ts'
import { describeError } from '../problems.ts'
import { chooseSource } from '../source.ts'
import { type ApplyLogs, openApplyLogs } from './logs.ts'
import { fileOfPlan } from './pair.ts'

/** What one step made of its stacks' applies. */
export interface RecordedStacks {
  /** Of every stack whose plan could be read. */
  names: string[]
  outcomes: ApplyOutcome[]
  histories: Map<string, History>
  /** Each fails the step. One stack's bad input does not keep the others from being recorded. */
  errors: string[]
}

interface Recorder {
  run: Run
  config: Config
  logs: ApplyLogs
  replans?: PlanFile[]
  store?: HistoryStore
  recorded: RecordedStacks
}

const NEVER_STARTED: ApplyLog = { operations: [], isComplete: false, errorCount: 0 }

async function readPrevious(
  store: HistoryStore | undefined,
  name: string,
): Promise<{ previous: History; warnings: string[] }> {
  const found = await store?.find(name)
  const reading = found?.text === undefined ? undefined : readHistory(found.text, 'The last history')
  const problem = reading?.problem ?? (found?.hasFailed && found.missing)
  return {
    previous: reading?.history ?? EMPTY_HISTORY,
    warnings: problem ? [`The history starts anew. ${problem}`] : [],
  }
}

async function withReplan(
  { run, replans = [] }: Recorder,
  plan: PlanFile,
  apply: Apply,
  sourceFolder?: string,
): Promise<Apply> {
  const file = fileOfPlan('replan', replans, plan, run.files)
  if (!file) throw new InputError(`No file that the \`replan\` input matches goes with ${codeSpan(plan.shown)}.`)
  // Every change would seem to have come back.
  if (file.path === plan.path)
    throw new InputError('`replan` is the plan that was applied. Plan again after the apply.')
  const replan = await readOnePlan(file, { ...run, sourceFolder })
  return { ...apply, replan, names: { ...apply.names, replan: file.shown } }
}

async function recordStack(recorder: Recorder, file: PlanFile): Promise<void> {
  const { run, config, logs, replans, store, recorded } = recorder
  const { stack, plan, rootModule } = onlyPlan(await readFileInputs(file, run), file.shown)
  const { name } = stack
  if (recorded.names.includes(name)) throw new InputError(`Two plans are of the stack ${codeSpan(name)}. Give one.`)
  recorded.names.push(name)
  const found = await logs.logOf(file)
  const names = { plan: file.shown, log: found?.shown ?? '', replan: '' }
  const apply = { stack: { ...stack, plan }, log: found?.log ?? NEVER_STARTED, names }
  if (!found) {
    const { outcome } = recordApply(EMPTY_HISTORY, apply, config)
    const status = outcome.resources.length > 0 ? 'not-started' : 'complete'
    return void recorded.outcomes.push({ ...outcome, status, warnings: [] })
  }
  const { previous, warnings } = await readPrevious(store, name)
  const keep = (one: Apply): void => {
    const { history, outcome } = recordApply(previous, one, config)
    recorded.histories.set(name, history)
    recorded.outcomes.push({ ...outcome, warnings: [...warnings, ...outcome.warnings] })
  }
  try {
    keep(replans ? await withReplan(recorder, file, apply, rootModule?.folder) : apply)
  } catch (error) {
    // A failed apply often breaks the next plan too, and that is when its report matters most.
    if (replans && error instanceof InputError) keep(apply)
    throw error
  }
}

/** Throws an `InputError` if no stack can be recorded. */
export async function recordStacks(job: Job, store: HistoryStore | undefined): Promise<RecordedStacks> {
  const { inputs, event, workspace: cwd, repositoryRoot } = job
  const { plan, 'apply-log': applyLog, replan, name, history } = inputs
  if (inputs.artifact) throw new InputError('`record` takes no `artifact`. Run it in the job that applies.')
  if (!plan || !applyLog)
    throw new InputError('`record` needs `plan`, the plan that was applied, and `apply-log`, what the apply printed.')
  const { config } = await readConfig(job)
  const replans = replan && (await findFiles(replan, cwd))
  const logFiles = await findFiles(applyLog, cwd)
  const { source } = chooseSource(job)
  const options = { plans: plan, source, name, cwd, repositoryRoot, allowBinary: !isPrivileged(event) }
  const run = await openRun(options, [...logFiles, ...(replans ?? [])])
  if (run.files.length > 1 && history && isHistoryFile(history))
    throw new InputError('`history` is one file, and there are several stacks. Name a folder.')
  const logs = await openApplyLogs(logFiles, run)
  const recorded: RecordedStacks = { names: [], outcomes: [], histories: new Map(), errors: [] }
  for (const file of run.files) {
    await recordStack({ run, config, logs, replans, store, recorded }, file).catch((error) =>
      recorded.errors.push(describeError(error)),
    )
  }
  const unclaimed = logs.unclaimed()
  if (unclaimed.length === 0) return recorded
  // A stack that seems to have no log may be the owner of one of these.
  const outcomes = recorded.outcomes.filter((outcome) => recorded.histories.has(outcome.name))
  const errors = unclaimed.map((log) => `No plan that could be read goes with ${log}, so that apply is not reported.`)
  return { ...recorded, outcomes, errors: [...recorded.errors, ...errors] }
}
