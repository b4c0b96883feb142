import type { RiskCode } from '../../risk/codes.ts'
import { riskMessage } from '../../risk/message.ts'
import type { MaskedRisk } from '../../secrets/risks.ts'
import { codeSpan } from '../../values/words.ts'
import { pathText } from './words.ts'

const WITHOUT_VALUES: Record<RiskCode, string> = {
  'public-access': 'opens access to everyone',
  'wider-access': 'gives wider access',
  'weaker-safeguard': 'weakens a safeguard',
}

export function explainRisk({ code, path, fact }: MaskedRisk): string {
  if (fact) return riskMessage(fact)
  return `${path.length > 0 ? codeSpan(pathText(path.slice(0, 1))) : 'This'} ${WITHOUT_VALUES[code]}. Its values are not shown.`
}
