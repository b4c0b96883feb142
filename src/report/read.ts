import { InputError } from '../errors.ts'
import { isObject } from '../values/json.ts'
import { formatPath } from '../values/path.ts'
import { type PlanReport, reportSchema } from './schema.ts'

const ADVICE = 'Write it again with plan-triage --format json.'

/** The errors of the run that wrote a report, as a plan that no merge can pass. */
function failedRun(name: string, errors: string[]): PlanReport {
  return {
    name,
    status: 'failed',
    findings: [],
    warnings: [],
    errors: errors.map((title) => ({ title })),
    moves: [],
    imports: [],
    outputs: [],
    checks: [],
    deferred: [],
    invocations: [],
    evidence: { used: [], wanted: [] },
  }
}

/** The plans of a stored report. Its conclusion is dropped, and the renderers treat all of its text as text. */
export function readReport(data: unknown, fileName: string): PlanReport[] {
  if (isObject(data) && typeof data.version === 'number' && data.version > 1) {
    throw new InputError(
      `${fileName} is a version ${data.version} report, and this Plan Triage reads version 1. Use the same release in every job.`,
    )
  }
  const parsed = reportSchema.safeParse(data)
  if (!parsed.success) {
    const path = parsed.error.issues[0]?.path.filter((step) => typeof step !== 'symbol') ?? []
    throw new InputError(
      `${fileName} is not a valid report: ${formatPath(path) || 'its content'} is wrong or missing. ${ADVICE}`,
    )
  }
  const { plans, errors } = parsed.data
  if (plans.length + errors.length === 0) throw new InputError(`${fileName} is a report of no plans. ${ADVICE}`)
  const read = plans.map((plan): PlanReport => (plan.errors.length > 0 ? { ...plan, status: 'failed' } : plan))
  return errors.length > 0 ? [...read, failedRun(fileName, errors)] : read
}
