import { RISK_CODES } from './codes.ts'
import type { Comparison, Risk, RiskSubject } from './model.ts'

const COMPARISONS: readonly Comparison[] = []

/** What a change makes worse, the most urgent first. */
export function risksOf(subject: RiskSubject): Risk[] {
  return COMPARISONS.flatMap((compare) => compare(subject)).sort(
    (left, right) => RISK_CODES.indexOf(left.code) - RISK_CODES.indexOf(right.code),
  )
}
