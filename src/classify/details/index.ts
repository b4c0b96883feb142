import { once } from '../../values/memoised.ts'
import { hasMark } from '../../values/path.ts'
import type { Guard } from '../guard.ts'
import type { ResourceResult } from '../model.ts'
import type { PlanContext } from '../plan-context.ts'
import { partlyKnownOf } from './partly-known.ts'
import { contextsOf } from './rule-context.ts'

/** Adds what a reader needs beside the differences. No verdict depends on it. */
export function withDetails(results: readonly ResourceResult[], context: PlanContext, guard: Guard): ResourceResult[] {
  const withoutOldValues = once(() => {
    const { configuration, resources } = context
    // Evaluating everything a second time is needless where no unknown has an old value, as in a first apply.
    const hasAny = resources.some(({ change }) => change.before && hasMark(change.after_unknown))
    return hasAny ? configuration.afterRenames(() => ({})) : configuration.declarationOf
  })
  const detailed = (result: ResourceResult): ResourceResult => {
    const partlyKnown = partlyKnownOf(result, context, (resource) => withoutOldValues()(resource))
    const contexts = contextsOf(result, partlyKnown)
    return partlyKnown.length + contexts.length > 0 ? { ...result, partlyKnown, contexts } : result
  }
  return results.map((result) => guard('details', () => detailed(result), result.resource.address) ?? result)
}
