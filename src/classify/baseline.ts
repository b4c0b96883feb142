import type { Configuration } from '../configuration/model.ts'
import type { Plan, ResourceChange } from '../evidence/plan.ts'
import { isEqual } from '../values/json.ts'
import { leavesOf } from '../values/leaves.ts'
import type { Judgement } from './model.ts'
import type { Ruling } from './standing.ts'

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
function isCreatedWithUnknown({ action, verdict, resource }: Judgement, configuration: Configuration): boolean {
  if (action !== 'create' || verdict !== 'real') return false
  const declaration = configuration.declarationOf(resource)
  return leavesOf(resource.change.after_unknown).some(({ path, value }) => value === true && declaration?.isSet(path))
}

/** Marks the findings that the base branch has too. `rulings` come causes first. It changes no verdict. */
export function markBaseline(
  baseline: Plan,
  rulings: Ruling[],
  drift: Judgement[],
  configuration: Configuration,
): void {
  const planned = new Map([...baseline.drift, ...baseline.changes].map((resource) => [keyOf(resource), resource]))
  const standing = new Set<string>()
  for (const { judgement, weighed } of rulings) {
    // Two unknowns look alike whatever they hide, so one counts as standing only if it is unedited and its causes stand.
    const mayHideEdit =
      isCreatedWithUnknown(judgement, configuration) ||
      weighed.some(
        ({ origin, standing: worth, causes, isUnedited }) =>
          origin &&
          worth !== 'noise' &&
          !(isUnedited && causes.length > 0 && causes.every((cause) => standing.has(cause))),
      )
    judgement.inBaseline = !mayHideEdit && isSamePlan(judgement.resource, planned.get(keyOf(judgement.resource)))
    if (judgement.inBaseline) standing.add(keyOf(judgement.resource))
  }
  // Against the configuration, it may be this pull request that moved: the base branch's plan cannot show that.
  const refreshed = new Set(baseline.drift.map(keyOf))
  for (const judgement of drift) {
    const key = keyOf(judgement.resource)
    judgement.inBaseline = refreshed.has(key) && isSamePlan(judgement.resource, planned.get(key))
  }
}
