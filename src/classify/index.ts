import type { Catalogue } from '../catalogue/catalogue.ts'
import type { Configuration } from '../eval/model.ts'
import type { Stack } from '../input/stack.ts'
import { hideUnmarked, secretsInUnmarkedState } from '../secrets/secrecy.ts'
import { withAlwaysReal } from './always-real.ts'
import { markBaseline } from './baseline.ts'
import { classifyDrift } from './drift/index.ts'
import { explainFailures } from './failures.ts'
import { createGuard } from './guard.ts'
import { sourceMismatch } from './mismatch.ts'
import type { Classification } from './model.ts'
import { byAddress, createPlanContext } from './plan-context.ts'
import { classifyPlanned } from './planned.ts'
import { applyRisks } from './warnings/apply-risks.ts'
import { blindSpotOf } from './warnings/blind-spots.ts'
import { notObserved } from './warnings/not-observed.ts'

export function classify(
  stack: Stack,
  configuration: Configuration,
  catalogue: Catalogue,
  alwaysReal: string[] = [],
): Classification {
  const problems = [...(stack.source?.problems ?? []), ...sourceMismatch(stack)]
  const failures = explainFailures(stack, catalogue, configuration)
  if (!stack.plan) return { results: [], warnings: [], failures, problems }

  const guard = createGuard(problems)
  const context = createPlanContext(stack.plan, catalogue, configuration)
  const observed = byAddress(stack.observed?.changes ?? [])
  const rulings = classifyPlanned(context, guard)
  const drift = classifyDrift(context, rulings, observed, guard)
  const { baseline } = stack
  if (baseline) guard('the comparison with the baseline', () => markBaseline(baseline, rulings, drift, configuration))

  const blindSpots = Array.from(context.changes.values(), (resource) =>
    guard(resource.address, () => blindSpotOf(resource, context, observed.get(resource.address))),
  ).filter((warning) => warning !== undefined)
  const planned = rulings.map(({ result }) => result)
  const results = [...withAlwaysReal(planned, alwaysReal), ...drift]
  for (const result of results) hideUnmarked(result, configuration, guard)
  return {
    results,
    warnings: [
      ...(guard('the search for apply risks', () => applyRisks(context)) ?? []),
      ...blindSpots,
      ...notObserved(stack.observed, context),
    ],
    secrets: guard('the search for unmarked secrets', () => secretsInUnmarkedState(context)),
    failures,
    problems,
  }
}
