import { isIncomplete } from '../evidence/extent.ts'
import type { Plan } from '../evidence/plan.ts'
import type { Warning } from './schema.ts'

/** The JSON does not name its mode. A delete in an ordinary plan comes with a reason, or beside other resources. */
function isDestroyPlan({ changes }: Plan): boolean {
  return (
    changes.some(({ mode, deposed }) => mode === 'managed' && !deposed) &&
    changes.every(
      ({ mode, change, action_reason }) => mode !== 'managed' || (change.actions.join() === 'delete' && !action_reason),
    )
  )
}

export function scopeWarnings(plan: Plan): Warning[] {
  const warnings: Warning[] = []
  if (isIncomplete(plan) && plan.deferred.length === 0) {
    const message = 'This plan is incomplete, as one made with `-target` is. What it leaves out may have changes too.'
    warnings.push({ code: 'incomplete-plan', message })
  }
  if (isDestroyPlan(plan)) {
    const message = 'This plan destroys every resource that it covers, as one made with `-destroy` does.'
    warnings.push({ code: 'destroy-plan', message })
  }
  return warnings
}
