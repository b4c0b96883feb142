import type { Catalogue } from '../catalogue/catalogue.ts'
import type { Configuration } from '../configuration/model.ts'
import type { Stack } from '../evidence/stack.ts'
import { hideUnmarked, secretsInUnmarkedState } from '../secrets/secrecy.ts'
import { withAlwaysReal } from './always-real.ts'
import { markBaseline } from './baseline.ts'
import { applyRisks } from './cautions/apply-risks.ts'
import { blindSpotOf } from './cautions/blind-spots.ts'
import { notObserved } from './cautions/not-observed.ts'
import { judgeDrift } from './drift/judge.ts'
import { explainFailures } from './failures.ts'
import { createGuard } from './guard.ts'
import { sourceMismatch } from './mismatch.ts'
import type { Classification } from './model.ts'
import { judgePlanned } from './planned.ts'
import { byAddress, createScene } from './scene.ts'

export function classify(
  stack: Stack,
  configuration: Configuration,
  catalogue: Catalogue,
  alwaysReal: string[] = [],
): Classification {
  const problems = [...(stack.source?.problems ?? []), ...sourceMismatch(stack)]
  const failures = explainFailures(stack, catalogue, configuration)
  if (!stack.plan) return { judgements: [], cautions: [], failures, problems }

  const guard = createGuard(problems)
  const scene = createScene(stack.plan, catalogue, configuration)
  const observed = byAddress(stack.observed?.changes ?? [])
  const rulings = judgePlanned(scene, guard)
  const drift = judgeDrift(scene, rulings, observed, guard)
  const { baseline } = stack
  if (baseline) guard('the comparison with the baseline', () => markBaseline(baseline, rulings, drift, configuration))

  const blindSpots = Array.from(scene.changes.values(), (resource) =>
    guard(resource.address, () => blindSpotOf(resource, scene, observed.get(resource.address))),
  ).filter((caution) => caution !== undefined)
  const planned = rulings.map(({ judgement }) => judgement)
  const judgements = [...withAlwaysReal(planned, alwaysReal), ...drift]
  for (const judgement of judgements) hideUnmarked(judgement, configuration, guard)
  return {
    judgements,
    cautions: [
      ...(guard('the search for apply risks', () => applyRisks(scene)) ?? []),
      ...blindSpots,
      ...notObserved(stack.observed, scene),
    ],
    secrets: guard('the search for unmarked secrets', () => secretsInUnmarkedState(scene)),
    failures,
    problems,
  }
}
