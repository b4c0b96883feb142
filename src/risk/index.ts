import { grantRisks } from './access/grants.ts'
import { policyRisks } from './access/policies.ts'
import { restrictionRisks } from './access/restrictions.ts'
import { RISK_CODES } from './codes.ts'
import type { Comparison, Risk, RiskSubject } from './model.ts'
import { networkRisks } from './network/index.ts'
import { settingRisks } from './settings/index.ts'
import { protectionRisks } from './settings/protections.ts'

const COMPARISONS: readonly Comparison[] = [
  policyRisks,
  grantRisks,
  restrictionRisks,
  networkRisks,
  settingRisks,
  protectionRisks,
]

/** What a change makes worse, the most urgent first. */
export function risksOf(subject: RiskSubject): Risk[] {
  return COMPARISONS.flatMap((compare) => compare(subject)).sort(
    (left, right) => RISK_CODES.indexOf(left.code) - RISK_CODES.indexOf(right.code),
  )
}
