import { copyFileSync, existsSync, mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { loadConfig } from './config/load.ts'
import { InputError } from './errors.ts'
import { EMPTY_HISTORY, type History, readHistory, writeHistory } from './history/format.ts'
import type { ApplyOutcome } from './history/outcome.ts'
import { recordApply } from './history/record.ts'
import { companionOf } from './input/discover.ts'
import { decodeText, type InputFile, isFolder, locate, readBytes, STANDARD_INPUT } from './input/files.ts'
import { readHistoryFile, readStack } from './input/inputs.ts'
import { readApplyLog } from './input/log/apply-log.ts'
import { readOnePlan } from './input/plan-file.ts'
import type { InputOptions } from './input/run-files.ts'

export interface RecordOptions
  extends Pick<InputOptions, 'source' | 'name' | 'cwd' | 'repositoryRoot' | 'allowBinary'> {
  /** The plan that was applied. */
  plan: string
  /** What `apply` printed, as text or with `-json`. */
  applyLog: string
  /** A plan made straight after the apply. Without it, nothing is learnt. */
  replan?: string
  /** The file to update or make; by default, `NAME.history.json` beside the plan. */
  history?: string
  /** Gives the text of the stack's last history, if it has one. That is then carried forward, and the file is only written. */
  historyFor?: InputOptions['historyFor']
  /** The config file's path; by default, `.github/plan-triage.yml` if there is one. */
  config?: string
}

export interface Recording {
  outcome: ApplyOutcome
  history: History
  /** The absolute path that it was written to. */
  historyFile: string
}

const realPathOf = ({ path }: InputFile): string => (existsSync(path) ? realpathSync(path) : path)

function checkFiles(history: InputFile, inputs: InputFile[]): void {
  const all = [...inputs, history]
  const twice = all.find((file, at) => all.slice(0, at).some((other) => realPathOf(other) === realPathOf(file)))
  if (twice)
    throw new InputError(
      `${twice.shown} is given twice. The plan, the log, the second plan and the history are four files.`,
    )
  const folder = all.find(({ path }) => isFolder(path))
  if (folder) throw new InputError(`${folder.shown} is a folder. Give a file.`)
}

/** A reader sees the old history or the new one, never a part. What could not be read is kept beside it. */
function saveHistory(file: InputFile, history: History, keepsOld: boolean): void {
  const path = realPathOf(file)
  const draft = `${path}.${process.pid}`
  try {
    mkdirSync(dirname(path), { recursive: true })
    if (keepsOld) copyFileSync(path, `${path}.backup`)
    writeFileSync(draft, writeHistory(history), { flag: 'wx', flush: true })
    try {
      renameSync(draft, path)
    } finally {
      rmSync(draft, { force: true })
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    throw new InputError(
      `${file.shown} could not be written (${code}). Choose a file in a folder that you may write to.`,
    )
  }
}

/** Reads one apply, and makes or updates the stack's history. Throws an `InputError` for bad input, and then writes nothing. */
export async function record({ config: configPath, ...options }: RecordOptions): Promise<Recording> {
  const config = await loadConfig(configPath, options.cwd)
  const { plan: planPath, applyLog, replan: replanPath, history: historyPath, historyFor, ...rest } = options
  const cwd = resolve(options.cwd ?? '')
  const [planFile, logFile] = [locate(planPath, cwd), locate(applyLog, cwd)]
  const replanFile = replanPath ? locate(replanPath, cwd) : undefined
  if ((historyPath || planPath) === STANDARD_INPUT)
    throw new InputError('The history must be a file. Name one as `history`.')
  const historyFile = historyPath ? locate(historyPath, cwd) : companionOf(planFile, 'history')
  checkFiles(historyFile, [planFile, logFile, ...(replanFile ? [replanFile] : [])])

  const { stack, plan, rootModule } = await readStack({ ...rest, plans: [planPath], historyFor: () => undefined })
  const log = readApplyLog(decodeText(await readBytes(logFile)), logFile.shown, stack.unit?.folder)
  const reading = { cwd, sourceFolder: rootModule?.folder, allowBinary: options.allowBinary ?? true }
  const replan = replanFile && (await readOnePlan(replanFile, reading))
  const given = await historyFor?.(stack.name)
  const stored = !historyFor && existsSync(historyFile.path) ? await readHistoryFile(historyFile) : undefined
  const previous = given === undefined ? stored : readHistory(given, 'The last history')

  const names = { plan: planFile.shown, log: logFile.shown, replan: replanFile?.shown ?? '' }
  const apply = { stack: { ...stack, plan }, log, replan, names }
  const { history, outcome } = recordApply(previous?.history ?? EMPTY_HISTORY, apply, config)
  const isUnread = stored?.problem !== undefined
  saveHistory(historyFile, history, isUnread)
  const kept = isUnread ? ` It is kept as ${historyFile.shown}.backup.` : ''
  const warnings = previous?.problem ? [previous.problem + kept, ...outcome.warnings] : outcome.warnings
  return { outcome: { ...outcome, warnings }, history, historyFile: historyFile.path }
}
