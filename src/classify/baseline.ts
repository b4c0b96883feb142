import type { Configuration } from '../eval/model.ts'
import type { Plan, ResourceChange } from '../input/plan.ts'
import { isEqual, leavesOf } from '../values/json.ts'
import type { ResourceResult } from './model.ts'
import type { Ruling } from './significance.ts'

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

/** Marks the findings that the base branch has too. `rulings` come causes first. It changes no verdict. */
export function markBaseline(
  baseline: Plan,
  rulings: Ruling[],
  drift: ResourceResult[],
  configuration: Configuration,
): void {
  const planned = new Map([...baseline.drift, ...baseline.changes].map((resource) => [keyOf(resource), resource]))
  const significance = new Set<string>()
  for (const { result, classified } of rulings) {
    // Two unknowns look alike whatever they hide, so one counts as standing only if it is unedited and its causes stand.
    const mayHideEdit =
      isCreatedWithUnknown(result, configuration) ||
      classified.some(
        ({ origin, significance: worth, causes, isUnedited }) =>
          origin &&
          worth !== 'noise' &&
          !(isUnedited && causes.length > 0 && causes.every((cause) => significance.has(cause))),
      )
    result.inBaseline = !mayHideEdit && isSamePlan(result.resource, planned.get(keyOf(result.resource)))
    if (result.inBaseline) significance.add(keyOf(result.resource))
  }
  // Against the configuration, it may be this pull request that moved: the base branch's plan cannot show that.
  const refreshed = new Set(baseline.drift.map(keyOf))
  for (const result of drift) {
    const key = keyOf(result.resource)
    result.inBaseline = refreshed.has(key) && isSamePlan(result.resource, planned.get(key))
  }
}
