import { REPETITION } from '../eval/inputs.ts'
import { createRecall } from '../history/recall.ts'
import type { Stack } from '../input/stack.ts'
import { wildcard } from '../values/wildcard.ts'
import { compareWithBaseline } from './baseline.ts'
import { withDetails } from './details/index.ts'
import { classifyDrift } from './drift/index.ts'
import { classifyFailures } from './failures.ts'
import { guarded } from './guard.ts'
import { withHints } from './hints/index.ts'
import type { Classification, RawWarning, ResourceResult } from './model.ts'
import { planningFailed } from './overview.ts'
import { byAddress, type PlanContext } from './plan-context.ts'
import { classifyPlanned } from './planned.ts'
import type { PlanDiff } from './resource-diff.ts'
import { withRisks } from './risks.ts'
import { applyRisks } from './warnings/apply-risks.ts'
import { blindSpotOf, notObserved } from './warnings/blind-spots.ts'
import { neverApplies } from './warnings/never-applies.ts'
import { scopeWarnings, sourceProblems } from './warnings/scope.ts'

/** Asking for more scrutiny must not lift the gate, so a spurious replacement that becomes real still blocks. */
function withAlwaysReal(results: readonly ResourceResult[], patterns: readonly string[]): ResourceResult[] {
  const tests = patterns.map(wildcard)
  return results.map((result) => {
    const { resource, verdict } = result
    if (verdict === 'real' || !tests.some((matches) => matches(resource.address) || matches(resource.type)))
      return result
    return { ...result, verdict: 'real', isAlwaysReal: true, unjudged: verdict === 'spurious-replacement' }
  })
}

/** What lies in a downloaded module has no place in the repository, so it points to the call of that module. */
function withModuleCall(result: ResourceResult, { configuration }: PlanContext): ResourceResult {
  if (result.location) return result
  const { resource, action, attributes } = result
  const real = attributes.filter(({ verdict }) => verdict !== 'noise')
  const repetition = REPETITION.map((name) => ({ path: [name], after: resource.index }))
  const changes = action === 'create' || action === 'delete' ? repetition : real.length > 0 ? real : attributes
  const location = configuration.callLocationOf(resource.address, changes)
  return location ? { ...result, location } : result
}

/** The classify stage: a verdict and its reason for each change and each drifted resource, and the warnings on resources. */
export function classify(
  stack: Stack,
  context: PlanContext,
  diff: PlanDiff,
  alwaysReal: readonly string[] = [],
): Classification {
  const { history, problem } = stack.history ?? {}
  const unreadHistory = problem ? [{ kind: 'unread-history' as const, message: problem }] : []
  return guarded([...sourceProblems(stack), ...unreadHistory, ...diff.problems], (guard) => {
    const { plan, baseline } = stack
    const observed = byAddress(stack.observed?.changes ?? [])
    const recall = history && createRecall(history, context)
    const planned = classifyPlanned(diff, context, guard, recall)
    const found = { planned, drift: classifyDrift(context, planned, observed, baseline, guard, recall) }
    const compared = (baseline && guard('baseline', () => compareWithBaseline(found, baseline, context))) ?? found
    const hinted = withRisks(compared.planned, context, guard).map(
      (result) => guard('hints', () => withHints(result), result.resource.address) ?? result,
    )
    const blindSpots = Array.from(context.changes.values(), (resource) =>
      guard('change', () => blindSpotOf(resource, context, observed.get(resource.address)), resource.address),
    )
    const results = [...withAlwaysReal(hinted, alwaysReal), ...withRisks(compared.drift, context, guard)]
    return {
      results: withDetails(results, context, guard).map((result) => withModuleCall(result, context)),
      warnings: [
        ...(plan && !planningFailed(stack) ? scopeWarnings(stack, plan) : []),
        ...((history && guard('history', () => neverApplies(planned, context))) ?? []),
        ...(guard('apply-risks', () => applyRisks(context)) ?? []),
        ...blindSpots.filter((warning) => warning !== undefined),
        ...notObserved(stack.observed, context),
      ].map(({ location, ...warning }: RawWarning) => ({
        ...warning,
        location: location ?? context.configuration.callLocationOf(warning.address ?? '', []),
      })),
      failures: classifyFailures(stack, context),
    }
  })
}
