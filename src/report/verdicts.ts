import type { Finding } from './schema.ts'

export const VERDICTS = ['real', 'noise', 'spurious-replacement', 'ignored-drift'] as const
export const FAIL_ON = [...VERDICTS, 'destroy', 'data-loss'] as const

export const EVIDENCE = ['plan', 'source', 'log', 'baseline', 'observed'] as const

export function destroys({ action }: Pick<Finding, 'action'>): boolean {
  return action === 'delete' || action === 'replace'
}

export function losesData(finding: Finding): boolean {
  return destroys(finding) && finding.holdsData === true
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
