import { expect, test } from 'vitest'
import { summarise } from '../../src/report/summary.ts'
import { finding, planReport, reportOf } from './builders.ts'

const noise = finding('a.b', { verdict: 'noise' })
const drift = finding('a.c', { verdict: 'ignored-drift', action: 'drift' })

test('counts by verdict and by action, across plans', () => {
  const plans = [
    planReport([noise, drift]),
    planReport([finding('a.d', { action: 'delete' }), finding('a.e', { action: 'warp' })]),
  ]
  expect(summarise(reportOf(plans))).toMatchObject({
    verdicts: { real: 2, noise: 1, 'spurious-replacement': 0, 'ignored-drift': 1 },
    actions: { update: 1, delete: 1, other: 1, create: 0 },
  })
})

test('an empty or all-noise plan needs no review', () => {
  expect(summarise(reportOf([planReport(), planReport([noise])])).needsReview).toBe(false)
})

test.each([
  { findings: [drift] },
  { status: 'failed' },
  { moves: [{ from: 'a.a', to: 'a.b' }] },
  { imports: [{ address: 'a.a' }] },
  { outputs: [{ name: 'url', action: 'update' }] },
  { invocations: [{ address: 'action.a.b' }] },
])('%j needs review', (fields) => expect(summarise(reportOf(planReport([noise], fields))).needsReview).toBe(true))
