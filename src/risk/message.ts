import { accessMessage, moreAccessMessage, restrictionMessage } from './access/message.ts'
import type { RiskFact, UncomparedFact } from './facts.ts'
import { networkMessage } from './network/message.ts'
import { settingMessage } from './settings/message.ts'

const WHY: Record<UncomparedFact['why'], string> = {
  'too-large': 'too large to compare',
  unreadable: 'in a form that cannot be compared',
  unknown: 'known only after apply',
}

const UNCOMPARED: Record<UncomparedFact['what'], string> = {
  policy: 'policy is',
  grant: 'grant is',
  rules: 'rules are',
}

/** A fact in words. Its texts are masked already. */
export function riskMessage(fact: RiskFact<string>): string {
  switch (fact.kind) {
    case 'access':
      return accessMessage(fact)
    case 'more-access':
      return moreAccessMessage(fact)
    case 'restriction':
      return restrictionMessage(fact)
    case 'opening':
    case 'more-openings':
      return networkMessage(fact)
    case 'setting':
    case 'protection':
      return settingMessage(fact)
    case 'uncompared':
      return `Access may be wider: the ${UNCOMPARED[fact.what]} ${WHY[fact.why]}.`
  }
}
