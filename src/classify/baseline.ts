import type { Configuration } from '../eval/model.ts'
import type { Plan, ResourceChange } from '../input/plan.ts'
import { isEqual, leavesOf } from '../values/json.ts'
import type { AttributeResult, ResourceResult } from './model.ts'
import type { PlanContext } from './plan-context.ts'

function keyOf({ address, deposed }: ResourceChange): string {
  return deposed ? `${address} ${deposed}` : address
}

function isSamePlan({ change }: ResourceChange, other: ResourceChange | undefined): boolean {
  return (
    other !== undefined &&
    isEqual(change.actions, other.change.actions) &&
    isEqual(change.after, other.change.after) &&
    isEqual(change.after_unknown, other.change.after_unknown)
  )
}

/** A new object has no old value by which to tell whether the expression behind an unknown was edited. */
function isCreatedWithUnknown({ action, verdict, resource }: ResourceResult, configuration: Configuration): boolean {
  if (action !== 'create' || verdict !== 'real') return false
  const declaration = configuration.declarationOf(resource)
  return leavesOf(resource.change.after_unknown).some(({ path, value }) => value === true && declaration?.isSet(path))
}

interface PlannedAndDrift {
  /** Causes first. */
  readonly planned: readonly ResourceResult[]
  readonly drift: readonly ResourceResult[]
}

/** Says of each result whether the base branch has it too. It changes no verdict. */
export function compareWithBaseline(
  results: PlannedAndDrift,
  baseline: Plan,
  { configuration }: PlanContext,
): PlannedAndDrift {
  const inBase = new Map([...baseline.drift, ...baseline.changes].map((resource) => [keyOf(resource), resource]))
  const shared = new Set<string>()
  // Two unknowns look alike whatever they hide, so one is shared only if it is unedited and its causes are shared.
  const mayHideEdit = ({ trace, significance }: AttributeResult): boolean =>
    trace !== undefined &&
    significance !== 'noise' &&
    !(trace.isUnedited && trace.causedBy.length > 0 && trace.causedBy.every((cause) => shared.has(cause)))
  const planned = results.planned.map((result) => {
    const key = keyOf(result.resource)
    const inBaseline =
      !isCreatedWithUnknown(result, configuration) &&
      !result.downstream?.attributes.some(mayHideEdit) &&
      isSamePlan(result.resource, inBase.get(key))
    if (inBaseline) shared.add(key)
    return { ...result, inBaseline }
  })
  // Against the configuration, it may be this pull request that moved: the base branch's plan cannot show that.
  const refreshed = new Set(baseline.drift.map(keyOf))
  const drift = results.drift.map((result) => {
    const key = keyOf(result.resource)
    return { ...result, inBaseline: refreshed.has(key) && isSamePlan(result.resource, inBase.get(key)) }
  })
  return { planned, drift }
}
