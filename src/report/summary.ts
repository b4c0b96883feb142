import type { RiskCode } from '../risk/codes.ts'
import type { Finding, PlanReport, Report } from './schema.ts'
import { isPartial, isStale } from './verdicts.ts'

export interface Summary {
  verdicts: Record<Finding['verdict'], number>
  /** Planned actions, noise included. `other` counts those that this version does not know. */
  actions: Record<'create' | 'update' | 'delete' | 'replace' | 'forget' | 'other' | 'move' | 'import', number>
  /** The real changes that came back after an apply. `verdicts.real` counts them too. */
  recurring: number
  /** The findings that have a risk of each code. */
  risks: Record<RiskCode, number>
  /** False only when every plan is whole, and empty or all noise. */
  needsReview: boolean
}

const ACTIONS = ['create', 'update', 'delete', 'replace', 'forget'] as const

function needsReview(plan: PlanReport): boolean {
  const besideFindings = [plan.moves, plan.imports, plan.outputs, plan.checks, plan.deferred, plan.invocations]
  return (
    plan.status === 'failed' ||
    isStale(plan) ||
    isPartial(plan) ||
    plan.findings.some(({ verdict }) => verdict !== 'noise') ||
    besideFindings.some((list) => list.length > 0)
  )
}

/** Counts every finding, accepted ones too. */
export function summarise({ plans, errors }: Pick<Report, 'plans' | 'errors'>): Summary {
  const verdicts = { real: 0, noise: 0, 'spurious-replacement': 0, 'ignored-drift': 0 }
  const actions = { create: 0, update: 0, delete: 0, replace: 0, forget: 0, other: 0, move: 0, import: 0 }
  const risks = { 'public-access': 0, 'wider-access': 0, 'weaker-safeguard': 0 }
  let recurring = 0
  for (const plan of plans) {
    actions.move += plan.moves.length
    actions.import += plan.imports.length
    for (const { verdict, action, kept, recurs, risks: found } of plan.findings) {
      if (found) for (const code of new Set(found.map((risk) => risk.code))) risks[code]++
      verdicts[verdict]++
      if (recurs) recurring++
      if (verdict === 'ignored-drift') continue
      // `create, forget` does both.
      const parts = kept && action === 'delete' ? ['forget'] : action.split(', ')
      for (const part of parts) actions[ACTIONS.find((known) => known === part) ?? 'other']++
    }
  }
  return { verdicts, actions, recurring, risks, needsReview: errors.length > 0 || plans.some(needsReview) }
}

/** Whether a plan failed, or the run could not be checked in full. */
export function hasFailed({ errors, plans }: Report): boolean {
  return errors.length > 0 || plans.some(({ status }) => status === 'failed')
}
