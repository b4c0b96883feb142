import type { Finding, PlanReport } from '../report/schema.ts'
import { summarise } from '../report/summary.ts'
import { destroys, hasOpenRisk, urgencyOf } from '../report/verdicts.ts'
import { counted } from '../values/words.ts'

export interface StackRow {
  name: string
  icon: string
  result: string
  hasFailed: boolean
  /** Nothing in it needs review. */
  isQuiet: boolean
}

const KINDS: { icon: string; word: string; includes: (finding: Finding) => boolean }[] = [
  { icon: '💥', word: 'spurious', includes: ({ verdict }) => verdict === 'spurious-replacement' },
  { icon: '🔥', word: 'destroyed', includes: (finding) => finding.verdict === 'real' && destroys(finding) },
  {
    icon: '✏️',
    word: 'real',
    includes: (finding) => finding.verdict === 'real' && !destroys(finding) && !finding.recurs,
  },
  { icon: '👻', word: 'drift', includes: ({ verdict }) => verdict === 'ignored-drift' },
  { icon: '🔁', word: 'recurring', includes: (finding) => finding.recurs === true && !destroys(finding) },
  { icon: '✅', word: 'noise', includes: ({ verdict }) => verdict === 'noise' },
]

function rowOf(plan: PlanReport): StackRow {
  const hasFailed = plan.status === 'failed'
  const isQuiet = plan.warnings.length === 0 && !summarise({ plans: [plan], errors: [] }).needsReview
  const present = KINDS.map((kind) => ({ ...kind, count: plan.findings.filter(kind.includes).length })).filter(
    ({ count }) => count > 0,
  )
  const parts = present.map(({ word, count }) => counted(count, word, word))
  const risky = plan.findings.filter((finding) => hasOpenRisk(finding))
  const opened = risky.filter((finding) => hasOpenRisk(finding, 'public-access')).length
  if (opened > 0) parts.push(counted(opened, 'opens to everyone', 'open to everyone'))
  if (risky.length > opened) parts.push(counted(risky.length - opened, 'has a risk', 'have risks'))
  if (plan.warnings.length > 0) parts.push(counted(plan.warnings.length, 'warning'))
  if (hasFailed) return { name: plan.name, icon: '❌', result: 'planning failed', hasFailed, isQuiet }
  const riskIcon = risky.length > 0 && !plan.findings.some(destroys) ? (opened > 0 ? '🌐' : '🔓') : undefined
  const icon = isQuiet ? '✅' : (riskIcon ?? present.find(({ word }) => word !== 'noise')?.icon ?? '🔎')
  return {
    name: plan.name,
    icon,
    result: parts.join(', ') || (isQuiet ? 'no changes' : 'no resource changes'),
    hasFailed,
    isQuiet,
  }
}

/** A row for each stack: failed ones first, then by the most urgent finding, and quiet ones last. */
export function stackRows(plans: readonly PlanReport[]): StackRow[] {
  const ranked = plans.map((plan) => {
    const row = rowOf(plan)
    const urgency = plan.findings.reduce((most, finding) => Math.min(most, urgencyOf(finding)), 100)
    return { row, rank: row.hasFailed ? -1 : urgency + (row.isQuiet ? 1000 : 0) }
  })
  return ranked.sort((left, right) => left.rank - right.rank).map(({ row }) => row)
}
