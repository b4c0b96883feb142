import { isDestroyPlan, leavesResourcesOut } from '../../input/extent.ts'
import type { Plan } from '../../input/plan.ts'
import { blockAddress } from '../../input/source/locate.ts'
import type { Stack } from '../../input/stack.ts'
import { logContradiction, sourceContradiction } from '../../input/staleness.ts'
import type { RawWarning } from '../model.ts'
import type { Problem, WarningReason } from '../reasons.ts'

/** Warns of a plan that covers less than the stack, destroys all of it, or belongs to another run. */
export function scopeWarnings({ source, summaries = [] }: Stack, plan: Plan): RawWarning[] {
  const isTargeted = plan.complete === undefined && summaries.some((summary) => summary.isTargeted)
  const [ofLog, ofSource] = [logContradiction(plan, summaries), sourceContradiction(plan, source)]
  const reasons: WarningReason[] = []
  if ((isTargeted || leavesResourcesOut(plan, source)) && plan.deferred.length === 0)
    reasons.push({ code: 'incomplete-plan' })
  if (isDestroyPlan(plan)) reasons.push({ code: 'destroy-plan' })
  if (ofLog) reasons.push({ code: 'stale-plan', against: 'log', contradiction: ofLog })
  if (ofSource) reasons.push({ code: 'stale-plan', against: 'source', contradiction: ofSource })
  return reasons.map((reason) => ({ reason }))
}

/** Source is evidence only if it is the tree that was planned, and a block that it lacks puts that in doubt. */
function missingBlocks({ plan, source }: Stack): Problem[] {
  const root = source?.modules.get('')
  if (!root || root.isIncomplete) return []
  // A data source may stand inside a `check` block.
  const planned = (plan?.rootModule?.resources ?? []).filter(({ mode }) => mode === 'managed')
  const missing = planned.map(blockAddress).filter((block) => !root.resources.has(block))
  const [example] = missing
  // A contradiction has a warning of its own.
  if (!plan || example === undefined || sourceContradiction(plan, source)) return []
  return [{ kind: 'missing-blocks', count: missing.length, example }]
}

export function sourceProblems(stack: Stack): Problem[] {
  const unread = (stack.source?.problems ?? []).map((message): Problem => ({ kind: 'unread-source', message }))
  return [...unread, ...missingBlocks(stack)]
}
