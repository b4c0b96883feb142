import { RISK_CODES, type RiskCode } from '../risk/codes.ts'
import type { Finding, PlanReport } from './schema.ts'

export const VERDICTS = ['real', 'noise', 'spurious-replacement', 'ignored-drift'] as const
export const FAIL_ON = [...VERDICTS, 'destroy', 'data-loss', ...RISK_CODES] as const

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

/** Whether it has a risk, or one of this code, that the config file does not accept. */
export function hasOpenRisk({ risks }: Finding, sought?: RiskCode): boolean {
  return risks?.some(({ code, accepted }) => !accepted && (sought ?? code) === code) ?? false
}

/** Whether the config file accepts the finding, and each of its risks. */
export function isWhollyAccepted(finding: Finding): boolean {
  return finding.accepted !== undefined && !hasOpenRisk(finding)
}

/** Lower is more urgent: what destroys, what is public, other risks, the other real changes, drift, noise. */
export function urgencyOf(finding: Finding): number {
  if (finding.verdict === 'spurious-replacement' || finding.unjudged) return losesData(finding) ? 0 : 1
  if (destroys(finding)) return losesData(finding) ? 2 : 3
  if (hasOpenRisk(finding)) return hasOpenRisk(finding, 'public-access') ? 4 : finding.action === 'create' ? 6 : 5
  if (finding.verdict === 'ignored-drift') return finding.guardsAccess ? 11 : 12
  if (finding.verdict === 'noise') return 13
  if (finding.tagsOnly) return 10
  if (finding.action === 'create') return 9
  return finding.guardsAccess ? 7 : 8
}
