import { codeSpan } from '../../values/words.ts'
import type { ProtectionFact, SettingFact } from './facts.ts'

function changeWords(change: SettingFact<string>['change']): string {
  switch (change.how) {
    case 'changed':
      return `goes from ${codeSpan(change.from)} to ${codeSpan(change.to)}`
    case 'unknown':
      return `was ${codeSpan(change.from)}, and is now known only after apply`
    case 'set':
      return `is ${codeSpan(change.to)}`
    case 'gains':
    case 'loses':
      return `${change.how} ${change.members.map(codeSpan).join(', ') || 'a member'}`
    case 'edited':
      return 'changes'
    default:
      return `is ${change.how}`
  }
}

export function settingMessage(fact: SettingFact<string> | ProtectionFact<string>): string {
  if (fact.kind === 'protection')
    return `${fact.says}${fact.of.length > 0 ? `: this protected ${fact.of.map(codeSpan).join(', ')}` : ''}.`
  const says = fact.change.how === 'unknown' ? 'It may be less safe' : fact.says
  return `${says}: ${codeSpan(fact.name)} ${changeWords(fact.change)}.`
}
