import type { Acceptance } from '../config/model.ts'
import type { Plan } from '../input/plan.ts'
import type { Redactor } from '../secrets/redactor.ts'
import { acceptanceOfAction } from './accept.ts'
import type { PlanReport } from './schema.ts'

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
export function contentsOf(plan: Plan | undefined, redactor: Redactor, accept: readonly Acceptance[]): Contents {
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
    invocations: plan.invocations.map(({ address, triggeredBy }) => {
      const accepted = acceptanceOfAction(accept, address)
      return {
        address: redactor.address(address),
        ...(triggeredBy && { triggeredBy: redactor.address(triggeredBy) }),
        ...(accepted && { accepted }),
      }
    }),
  }
}
