/** The most urgent first. */
export const RISK_CODES = ['public-access', 'wider-access', 'weaker-safeguard'] as const

export type RiskCode = (typeof RISK_CODES)[number]
