import type { Plan } from '../evidence/plan.ts'
import type { PlanReport, Warning } from './schema.ts'
import type { Redactor } from './secrets/redactor.ts'

type Contents = Pick<PlanReport, 'moves' | 'imports' | 'outputs' | 'checks' | 'deferred' | 'invocations'>

function movesOf(plan: Plan, redactor: Redactor): Contents['moves'] {
  const moves = new Map<string, string>()
  // Under -refresh-only, a move is listed as drift.
  for (const changes of [plan.changes, plan.drift]) {
    for (const { address, previous_address } of changes) {
      if (previous_address && previous_address !== address) moves.set(address, previous_address)
    }
  }
  return Array.from(moves, ([to, from]) => ({ from: redactor.address(from), to: redactor.address(to) }))
}

/** What a plan holds beside its findings. No import id and no output's value is reported: either may be an unmarked secret. */
export function contentsOf(plan: Plan | undefined, redactor: Redactor): Contents {
  if (!plan) return { moves: [], imports: [], outputs: [], checks: [], deferred: [], invocations: [] }
  return {
    moves: movesOf(plan, redactor),
    imports: plan.changes
      .filter(({ change }) => change.importing)
      .map(({ address }) => ({ address: redactor.address(address) })),
    outputs: Object.entries(plan.outputs)
      .map(([name, { actions }]) => ({ name, action: actions.join(', ') }))
      .filter(({ action }) => action !== 'no-op'),
    checks: plan.checks
      .filter(({ status }) => status === 'fail' || status === 'error')
      .map(({ address, messages }) => ({
        address: redactor.address(address),
        messages: messages.map((message) => redactor.text(message)),
      })),
    deferred: plan.deferred.map(({ change, reason }) => ({ address: redactor.address(change.address), reason })),
    invocations: plan.invocations.map(({ address, triggeredBy }) => ({
      address: redactor.address(address),
      ...(triggeredBy && { triggeredBy: redactor.address(triggeredBy) }),
    })),
  }
}

/** The JSON does not name its mode. A delete in an ordinary plan comes with a reason, or beside other resources. */
function isDestroyPlan({ changes }: Plan): boolean {
  return (
    changes.some(({ mode, deposed }) => mode === 'managed' && !deposed) &&
    changes.every(
      ({ mode, change, action_reason }) => mode !== 'managed' || (change.actions.join() === 'delete' && !action_reason),
    )
  )
}

/** OpenTofu, and Terraform before 1.8, do not say. A whole plan lists every object, or none under `-refresh-only`. */
function isIncomplete({ complete, changes, state }: Plan): boolean {
  if (complete !== undefined) return !complete
  const listed = new Set(changes.filter(({ mode }) => mode === 'managed').map(({ address }) => address))
  return listed.size > 0 && state.some(({ mode, address }) => mode === 'managed' && !listed.has(address))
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
