import { isDestroyPlan, leavesResourcesOut } from '../input/extent.ts'
import type { Plan } from '../input/plan.ts'
import type { Stack } from '../input/stack.ts'
import { logContradiction, sourceContradiction } from '../input/staleness.ts'
import type { Warning } from './schema.ts'

export function scopeWarnings({ source, summaries = [] }: Stack, plan: Plan): Warning[] {
  const warnings: Warning[] = []
  const isTargeted = plan.complete === undefined && summaries.some((summary) => summary.isTargeted)
  if ((isTargeted || leavesResourcesOut(plan, source)) && plan.deferred.length === 0) {
    const message = 'This plan is incomplete, as one made with `-target` is. What it leaves out may have changes too.'
    warnings.push({ code: 'incomplete-plan', message })
  }
  if (isDestroyPlan(plan)) {
    const message = 'This plan destroys every resource that it covers, as one made with `-destroy` does.'
    warnings.push({ code: 'destroy-plan', message })
  }
  return warnings
}

export function staleWarnings({ source, summaries = [] }: Stack, plan: Plan): Warning[] {
  const [ofLog, ofSource] = [logContradiction(plan, summaries), sourceContradiction(plan, source)]
  return [
    ofLog && `${ofLog} The plan's file may be left from an earlier run. Plan again, and save both from that run.`,
    ofSource && `${ofSource} Plan again, or point \`source\` at the folder that was planned.`,
  ].flatMap((message) => (message ? [{ code: 'stale-plan', message }] : []))
}
