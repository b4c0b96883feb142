import { codeSpan } from '../../values/words.ts'
import type { ProtectionFact, SettingFact } from './facts.ts'

function changeWords(change: SettingFact<string>['change']): string {
  switch (change.how) {
    case 'changed':
      return `goes from ${codeSpan(change.from)} to ${codeSpan(change.to)}`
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
  if (fact.kind === 'setting') return `${fact.says}: ${codeSpan(fact.name)} ${changeWords(fact.change)}.`
  return fact.of.length > 0 ? `${fact.says}: this protected ${fact.of.map(codeSpan).join(', ')}.` : `${fact.says}.`
}
