import { existsSync } from 'node:fs'
import { basename, dirname, isAbsolute } from 'node:path'
import { InputError } from '../errors.ts'
import { type HistoryReading, readHistory } from '../history/format.ts'
import { groupBy } from '../values/collections.ts'
import type { JsonObject } from '../values/json.ts'
import { findCompanion, labelOf, type PlanFile } from './discover.ts'
import { decodeText, type InputFile, pathWithin, readBytes, STANDARD_INPUT } from './files.ts'
import { checkPlanCount } from './limits.ts'
import { locateError } from './log/locate-errors.ts'
import { splitLog } from './log/split-log.ts'
import { nameStack } from './names.ts'
import type { Plan } from './plan.ts'
import { type Content, readOnePlan, readPlanFile } from './plan-file.ts'
import { createOriginFinder, type OriginFinder, type RootModule } from './root-module.ts'
import { findRunFiles, type InputOptions, type RunFiles, readLogFile } from './run-files.ts'
import { readLockFile } from './source/read.ts'
import type { Diagnostic, PlanLog, Stack } from './stack.ts'
import { withoutStackFolders } from './terragrunt/paths.ts'
import { NoPlanError } from './wrong-file.ts'

export interface StackInput {
  stack: Stack
  rootModule?: RootModule
}

/** A stack, or a stored report that is yet to be checked. */
export type Input = StackInput | { report: JsonObject; fileName: string }

export interface Run extends RunFiles, OriginFinder {
  /** Of a log that was given for the whole run, the part that belongs to each file. */
  logs: ReadonlyMap<PlanFile, PlanLog>
}

interface Draft extends Omit<Stack, 'name' | 'source' | 'unit'> {
  label: string
  /** The file that holds its plan alone, or else its log. */
  path?: string
  /** The Terragrunt unit, as a log names it. */
  unitName?: string
  /** Whether other stacks come from the same file or log. */
  hasSiblings?: boolean
}

function toInput(run: Run, { label, path, unitName, hasSiblings = false, ...evidence }: Draft): StackInput {
  const origin = run.originOf({ path, unitName, plan: evidence.plan })
  const { rootModule, unit } = origin
  const folder = path && path !== STANDARD_INPUT ? dirname(path) : undefined
  const isNeighbour = (file: PlanFile): boolean =>
    !!run.sourceFolder || (unit ? run.unitOf(file) === unit.folder : dirname(file.path) === folder)
  const name = nameStack({
    ...run.options,
    label,
    module: origin.name,
    hasOthers: hasSiblings || run.files.length > 1,
    sharesModule: (hasSiblings && !(unit && unitName)) || run.files.filter(isNeighbour).length > 1,
  })
  const hasVersions = rootModule?.source.lockedVersions.size
  const lockFolder =
    hasVersions || run.options.source === false ? undefined : (unit?.folder ?? run.sourceFolder ?? folder)
  const lockedVersions = lockFolder ? readLockFile(lockFolder) : undefined
  const errors = evidence.errors?.map((error) => locateError(error, origin))
  return { stack: { name, ...evidence, errors, source: rootModule?.source, unit, lockedVersions }, rootModule }
}

function inUnitNamed(unitName: string, { cwd }: Run): Draft {
  const path = isAbsolute(unitName) ? pathWithin(cwd, unitName) || basename(unitName) : unitName
  return { label: withoutStackFolders(path), unitName }
}

/** Errors that no plan answers for are never dropped: each Terragrunt unit's become a failed stack. */
function failedStacks(run: Run, errors: Diagnostic[], origin: Draft, hasOthers: boolean): StackInput[] {
  const byUnit = groupBy(errors, ({ unit }) => unit)
  checkPlanCount(byUnit.size, 'The log')
  const hasSiblings = hasOthers || byUnit.size > 1
  return [...byUnit].map(([unit, own]) =>
    toInput(run, { ...(unit ? inUnitNamed(unit, run) : origin), errors: own, hasSiblings }),
  )
}

async function readCompanion(file: PlanFile, kind: 'baseline' | 'observed', run: Run): Promise<Plan | undefined> {
  const companion = run[kind] ?? findCompanion(file, kind)
  return companion && readOnePlan(companion, run)
}

/** A history is optional evidence, so one that is missing or cannot be opened fails nothing. */
export async function readHistoryFile(file: InputFile): Promise<HistoryReading> {
  try {
    return readHistory(decodeText(await readBytes(file, 'No history was used.')), file.shown)
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message }
    throw error
  }
}

async function withHistory(input: Input, file: PlanFile, run: Run, isAlone: boolean): Promise<Input> {
  if (!('stack' in input) || !input.stack.plan) return input
  const { historyFor } = run.options
  const historyFile = run.history ?? (isAlone && !historyFor ? findCompanion(file, 'history') : undefined)
  // Fetching one can take requests, and it says nothing of a plan that changes no existing object.
  const isOfUse = input.stack.plan.changes.some(
    ({ change }) => change.before && change.after && change.actions[0] !== 'no-op',
  )
  const text = historyFile || !isOfUse ? undefined : await historyFor?.(input.stack.name)
  const given = text === undefined ? undefined : readHistory(text, 'The history')
  return { ...input, stack: { ...input.stack, history: historyFile ? await readHistoryFile(historyFile) : given } }
}

function checkOneStack({ baseline, observed, history }: RunFiles): void {
  const given = baseline ?? observed ?? history
  if (!given) return
  throw new InputError(
    `${given.shown} can serve one plan, and there are several. Save NAME.baseline.json, NAME.observed.json or NAME.history.json beside each NAME.json.`,
  )
}

/** Nothing says which unit most plans in a shared file belong to, so they are numbered. */
function splitFile(file: PlanFile, contents: Content[], errors: Diagnostic[] | undefined, run: Run): Input[] {
  const units = new Set(contents.flatMap((content) => ('plan' in content && content.unit) || []))
  const inputs = contents.map((content, at): Input => {
    if ('report' in content) return { report: content.report, fileName: file.shown }
    const { plan, unit } = content
    const named = unit ? inUnitNamed(unit, run) : { label: `${file.label} #${at + 1}` }
    const own = errors?.filter((error) => unit && error.unit === unit)
    return toInput(run, { ...named, plan, errors: own, hasSiblings: true })
  })
  const others = errors?.filter(({ unit }) => !unit || !units.has(unit)) ?? []
  return [...inputs, ...failedStacks(run, others, { label: file.label }, true)]
}

export async function readFileInputs(file: PlanFile, run: Run): Promise<Input[]> {
  const logFile = run.log ? undefined : findCompanion(file, 'log')
  const log = logFile ? await readLogFile(logFile) : run.logs.get(file)
  const errors = log?.errors
  const origin = { label: file.label, path: file.path }
  const isExplained = Boolean(errors?.length || (run.files.length === 1 && run.log?.errors.length))
  const contents = await readPlanFile(file, run).catch((error): Content[] => {
    if (error instanceof InputError && isExplained) return []
    if (error instanceof NoPlanError) throw new NoPlanError(error.fault, log)
    const isMissing = file.path !== STANDARD_INPUT && !existsSync(file.path)
    throw isMissing ? new NoPlanError(`${file.shown} does not exist`, log) : error
  })
  const [content, surplus] = contents
  if (surplus || run.files.length > 1) checkOneStack(run)
  if (!content) return failedStacks(run, errors ?? [], origin, false)
  if (surplus || 'report' in content) return splitFile(file, contents, errors, run)
  const baseline = await readCompanion(file, 'baseline', run)
  const observed = await readCompanion(file, 'observed', run)
  return [toInput(run, { ...origin, plan: content.plan, ...log, baseline, observed })]
}

function unclaimedFailures(run: Run): StackInput[] {
  const { log, files, cwd } = run
  if (!log?.errors.length) return []
  const claimed = new Set(files.flatMap((file) => run.logs.get(file)?.errors ?? []))
  const errors = log.errors.filter((error) => !claimed.has(error))
  return failedStacks(run, errors, { label: labelOf(log.path, cwd), path: log.path }, files.length > 0)
}

export async function openRun(options: InputOptions, others?: readonly InputFile[]): Promise<Run> {
  const files = await findRunFiles(options, others)
  const finder = createOriginFinder(files)
  return { ...files, ...finder, logs: splitLog(files, finder.unitOf) }
}

/** Hands each input to `use` before the next file is read, so that memory holds one file's plan at a time. */
export async function mapInputs<Result>(options: InputOptions, use: (input: Input) => Result[]): Promise<Result[]> {
  const run = await openRun(options)
  const results: Result[] = []
  for (const file of run.files) {
    const inputs = await readFileInputs(file, run)
    for (const input of inputs) results.push(...use(await withHistory(input, file, run, inputs.length === 1)))
    checkPlanCount(results.length, file.shown)
  }
  return [...results, ...unclaimedFailures(run).flatMap(use)]
}

/** For a command that works on one stack's plan. */
export async function readStack(options: InputOptions): Promise<StackInput & { plan: Plan }> {
  return onlyPlan(await mapInputs(options, (one) => [one]), options.plans.join(', '))
}

/** `given` is what the inputs were read from, as messages name it. */
export function onlyPlan([input, surplus]: readonly Input[], given: string): StackInput & { plan: Plan } {
  if (!input || surplus) throw new InputError(`${given} holds several stacks. Give the plan of one.`)
  if ('report' in input) throw new InputError(`${given} is a report. Give the plan itself.`)
  if (!input.stack.plan) throw new InputError(`${given} was not saved, because planning failed. Mend that first.`)
  return { ...input, plan: input.stack.plan }
}
