import { summariseUnit } from './classify/unit-summary.ts'
import { loadConfig } from './config/load.ts'
import { type Config, DEFAULT_CONFIG } from './config/model.ts'
import { mapInputs } from './input/inputs.ts'
import { checkPlanCount } from './input/limits.ts'
import { withUniqueNames } from './input/names.ts'
import type { InputOptions } from './input/run-files.ts'
import type { Stack } from './input/stack.ts'
import { triageStack } from './pipeline.ts'
import { DEFAULT_FAIL_ON, decide, parseFailOn } from './report/decide.ts'
import type { FailOn, PlanReport, Report } from './report/schema.ts'
import { linkUnits, type UnitReport } from './report/units.ts'

export interface TriageOptions extends InputOptions {
  config?: Config
  /** Sees each stack before it is classified. */
  onStack?: (stack: Stack) => void
}

export interface Options extends InputOptions {
  /** The config file's path; by default, `.github/plan-triage.yml` if there is one. */
  config?: string
  /** What fails the run, besides a failed plan; by default, `spurious-replacement` and `data-loss`. */
  failOn?: readonly FailOn[]
  /** Whether each real attribute lists the catalogue entries that nearly applied, as `notApplied`. */
  explain?: boolean
}

/** A report for each stack. Throws an `InputError` for bad input. */
export async function triagePlans({
  config = DEFAULT_CONFIG,
  onStack,
  ...evidence
}: TriageOptions): Promise<PlanReport[]> {
  const results = await mapInputs(evidence, (input) => {
    if ('stack' in input) onStack?.(input.stack)
    return [
      'report' in input ? input : { report: triageStack(input.stack, config).report, unit: summariseUnit(input.stack) },
    ]
  })
  const plans: UnitReport[] = []
  for (const result of results) {
    // Loaded here, so that a run on plans does not pay for the report's schema.
    if ('fileName' in result)
      plans.push(
        ...(await import('./report/read.ts')).readReport(result.report, result.fileName).map((report) => ({ report })),
      )
    else plans.push(result)
  }
  checkPlanCount(plans.length, 'A merged report')
  return withUniqueNames(linkUnits(plans))
}

/** Reads the plans, classifies each change, and passes or fails the run. Throws an `InputError` for bad input. */
export async function triage({ config, failOn = DEFAULT_FAIL_ON, explain, ...evidence }: Options): Promise<Report> {
  // A caller without types can misspell a verdict, which must not pass for "fail on nothing".
  const checked = parseFailOn(failOn.join() || 'none')
  const loaded = await loadConfig(config, evidence.cwd)
  const plans = await triagePlans({ ...evidence, config: explain ? { ...loaded, explains: true } : loaded })
  return decide(plans, { failOn: checked })
}
