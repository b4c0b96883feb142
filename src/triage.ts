import { assess } from './assess.ts'
import { loadConfig } from './config/load.ts'
import { type Config, DEFAULT_CONFIG } from './config/model.ts'
import { mapInputs } from './evidence/inputs.ts'
import { withUniqueNames } from './evidence/names.ts'
import type { EvidenceOptions } from './evidence/survey.ts'
import { DEFAULT_FAIL_ON, decide, parseFailOn } from './report/decide.ts'
import { readReport } from './report/read.ts'
import type { FailOn, PlanReport, Report } from './report/schema.ts'

export interface TriageOptions extends EvidenceOptions {
  config?: Config
}

export interface Options extends EvidenceOptions {
  /** The config file's path; by default, `.github/plan-triage.yml` if there is one. */
  config?: string
  /** What fails the run, besides a failed plan; by default, `spurious-replacement` and `data-loss`. */
  failOn?: readonly FailOn[]
}

/** A report for each stack. Throws an `InputError` for bad input. */
export async function triagePlans({ config = DEFAULT_CONFIG, ...evidence }: TriageOptions): Promise<PlanReport[]> {
  const plans = await mapInputs(evidence, (input) =>
    'report' in input ? readReport(input.report, input.fileName) : [assess(input.stack, config)],
  )
  return withUniqueNames(plans)
}

/** Reads the plans, judges each change, and passes or fails the run. Throws an `InputError` for bad input. */
export async function triage({ config, failOn = DEFAULT_FAIL_ON, ...evidence }: Options): Promise<Report> {
  // A caller without types can misspell a verdict, which must not pass for "fail on nothing".
  const checked = parseFailOn(failOn.join() || 'none')
  const plans = await triagePlans({ ...evidence, config: await loadConfig(config, evidence.cwd) })
  return decide(plans, { failOn: checked })
}
