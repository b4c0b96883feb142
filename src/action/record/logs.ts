import { InputError } from '../../errors.ts'
import type { PlanFile } from '../../input/discover.ts'
import { decodeText, readBytes } from '../../input/files.ts'
import type { Run } from '../../input/inputs.ts'
import { type ApplyLog, readApplyLog, readUnitApplyLogs } from '../../input/log/apply-log.ts'
import { createUnitOwners } from '../../input/log/split-log.ts'
import { codeSpan } from '../../values/words.ts'
import { fileOfPlan } from './pair.ts'

export interface NamedLog {
  log: ApplyLog
  shown: string
}

export interface ApplyLogs {
  /** Undefined if the stack has no log, as when an earlier failure kept its apply from starting. */
  logOf(plan: PlanFile): Promise<NamedLog | undefined>
  /** Logs, or units of one, that no plan has asked for. */
  unclaimed(): string[]
}

/** The one log of `terragrunt run --all apply`. */
function sharedLog(run: Run, units: ReadonlyMap<string, ApplyLog>, shown: string): ApplyLogs {
  const ownersOf = createUnitOwners(run, run.unitOf, new Set(units.keys()))
  const isActive = ({ operations, errorCount }: ApplyLog): boolean => operations.length + errorCount > 0
  return {
    async logOf(plan) {
      const [, log] = [...units].find(([unit]) => ownersOf(unit).includes(plan)) ?? []
      return log && { log, shown }
    },
    unclaimed: () =>
      [...units].flatMap(([unit, log]) =>
        isActive(log) && ownersOf(unit).length === 0 ? `the unit ${codeSpan(unit)} in ${codeSpan(shown)}` : [],
      ),
  }
}

/** `files` are what the `apply-log` input names: a log for each plan, or one for all Terragrunt units. */
export async function openApplyLogs(files: readonly PlanFile[], run: Run): Promise<ApplyLogs> {
  const [first, second] = files
  if (!first) {
    const remedy = 'Save it with `terraform apply tfplan 2>&1 | tee apply.log`.'
    throw new InputError(`No file matches the \`apply-log\` input. ${remedy}`)
  }
  const units = second ? undefined : readUnitApplyLogs(decodeText(await readBytes(first)), first.shown)
  if (units && units.size > (run.files.length > 1 ? 0 : 1)) return sharedLog(run, units, first.shown)
  const left = new Set(files.map(({ shown }) => shown))
  return {
    async logOf(plan) {
      const file = fileOfPlan('apply-log', files, plan, run.files)
      if (!file) return undefined
      left.delete(file.shown)
      return { log: readApplyLog(decodeText(await readBytes(file)), file.shown), shown: file.shown }
    },
    unclaimed: () => [...left].map(codeSpan),
  }
}
