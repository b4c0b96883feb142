import type { Finding, PlanReport } from './schema.ts'

export const VERDICTS = ['real', 'noise', 'spurious-replacement', 'ignored-drift'] as const
export const FAIL_ON = [...VERDICTS, 'destroy', 'data-loss'] as const

export const EVIDENCE = ['plan', 'source', 'log', 'baseline', 'observed', 'history'] as const

export function destroys({ action, kept }: Pick<Finding, 'action' | 'kept'>): boolean {
  return !kept && (action === 'replace' || action.split(', ').includes('delete'))
}

export function losesData(finding: Finding): boolean {
  return destroys(finding) && finding.holdsData === true
}

/** Whether the plan's log or source shows that it is the plan of another run. */
export function isStale({ warnings }: PlanReport): boolean {
  return warnings.some(({ code }) => code === 'stale-plan')
}

export function isPartial({ warnings }: PlanReport): boolean {
  return warnings.some(({ code }) => code === 'incomplete-plan')
}

/** Lower is more urgent: what destroys, the other real changes, drift, noise. */
export function urgencyOf(finding: Finding): number {
  if (finding.verdict === 'spurious-replacement' || finding.unjudged) return losesData(finding) ? 0 : 1
  if (destroys(finding)) return losesData(finding) ? 2 : 3
  if (finding.verdict === 'ignored-drift') return finding.guardsAccess ? 8 : 9
  if (finding.verdict === 'noise') return 10
  if (finding.tagsOnly) return 7
  if (finding.action === 'create') return 6
  return finding.guardsAccess ? 4 : 5
}
