import { referenceIn } from '../../values/placeholder.ts'
import { codeSpan, counted, joinedWithAnd, numeral } from '../../values/words.ts'
import type { AccessFact, Listed, MoreAccessFact, RestrictionFact } from './facts.ts'

const nameIn = (parts: readonly string[]): string => codeSpan(referenceIn(parts.join('/')) ?? parts.join('/'))

/** Empty if nothing is named. */
function listed({ names, more, except }: Listed<string>, all?: string): string {
  const isAll = all !== undefined && names.some((parts) => parts.join() === '*')
  const shown = names.filter(({ length }) => length > 0).map(nameIn)
  const text = isAll ? all : joinedWithAnd([...shown, ...(more > 0 ? [`${numeral(more)} more`] : [])])
  return except.length > 0 ? `${text} except ${joinedWithAnd(except.map(nameIn))}` : text
}

function subjectOf({ who, isEveryone, isForeign, change }: AccessFact<string>): string {
  const isPlainlyEveryone = isEveryone || change === 'undenied'
  const names = listed(who, isPlainlyEveryone ? 'Anyone' : 'Any principal')
  if (!names) return 'Whoever holds it'
  if (isEveryone && !names.startsWith('Anyone')) return `Anyone (${names})`
  return isForeign ? `${names}, of another account,` : names
}

export function accessMessage(fact: AccessFact<string>): string {
  const who = subjectOf(fact)
  const what = listed(fact.what, fact.gives === 'actions' ? 'everything' : undefined)
  const target = listed(fact.on, 'every resource')
  const on = target && ` on ${target}`
  const changed = fact.changedCondition && codeSpan(fact.changedCondition)
  if (fact.change === 'undenied') {
    if (fact.gives === 'roles') return `${who} is no longer held back by ${what || 'this limit'}${on}.`
    const when = changed ? ` in some cases: the condition on ${changed} changed` : ''
    return `A Deny no longer stops ${what || 'anything'}${on}${when}.`
  }
  const isPlural = fact.who.names.length > 1 && !fact.isEveryone && !who.startsWith('Any')
  const [gets, joins] = isPlural ? ['get', 'join'] : ['gets', 'joins']
  const grant = !what
    ? `${gets} access${target && ` to ${target}`}`
    : { actions: `may now do ${what}${on}`, roles: `${gets} ${what}${on}`, groups: `${joins} ${what}${on}` }[fact.gives]
  if (changed) {
    const isKept = fact.conditions.includes(fact.changedCondition ?? '')
    return `${who} ${grant} ${isKept ? 'under a wider' : 'without the'} condition on ${changed}.`
  }
  const limits = fact.isEveryone ? [] : fact.conditions.map(codeSpan)
  return `${who} ${grant}${limits.length > 0 ? `, limited by ${joinedWithAnd(limits)}` : ''}.`
}

export const moreAccessMessage = ({ count }: MoreAccessFact): string =>
  `Access is wider in ${counted(count, 'more way')}.`

export function restrictionMessage({ change, attribute, values }: RestrictionFact<string>): string {
  const name = codeSpan(attribute)
  return {
    removed: `${name} no longer limits access.`,
    admits: `${name} now admits ${listed(values)}.`,
    spares: `${name} no longer shuts out ${listed(values)}.`,
    replaced: `Access may be wider: ${name} changes to ${listed(values)}.`,
  }[change]
}
