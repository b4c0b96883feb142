import { codeSpan, counted, joinedWithAnd, numeral } from '../../values/words.ts'
import type { Few, MoreOpeningsFact, OpeningFact } from './facts.ts'

function listed<Item>({ first, more }: Few<Item>, word: (item: Item) => string): string {
  return joinedWithAnd([...first.map(word), ...(more > 0 ? [`${numeral(more)} more`] : [])])
}

type NamedService = NonNullable<OpeningFact<string>['services']>['first'][number]

const isMany = ({ ports }: NamedService): boolean =>
  ports !== undefined && (ports.first.length > 1 || /^\d+-/.test(ports.first[0] ?? ''))

function serviceWords(service: NamedService): string {
  const { protocol, ports } = service
  const name = protocol && (/^[a-z]\w*$/.test(protocol) ? protocol.toUpperCase() : `protocol ${codeSpan(protocol)}`)
  if (!ports) return !name ? 'every port' : ['TCP', 'UDP', 'SCTP'].includes(name) ? `every ${name} port` : name
  const numbers = listed(ports, (port) => (/^[\d-]+$/.test(port) ? port : codeSpan(port)))
  return `${name && name !== 'TCP' ? `${name} ` : ''}${isMany(service) ? 'ports' : 'port'} ${numbers}`
}

export function networkMessage(fact: OpeningFact<string> | MoreOpeningsFact): string {
  if (fact.kind === 'more-openings') return `More traffic gets in through ${counted(fact.count, 'other rule')}.`
  const { to, sources, services } = fact
  const what = services ? listed(services, serviceWords) : 'network access'
  const isPlural = services !== undefined && (services.first.length > 1 || services.first.some(isMany))
  const verb = to === 'undenied' ? `${isPlural ? 'are' : 'is'} no longer denied` : isPlural ? 'open' : 'opens'
  const anyone = {
    everyone: ' to everyone',
    'everyone-ipv6': ' to everyone over IPv6',
    some: ' to more sources',
    undenied: '',
  }
  const whom = sources.first.length > 0 ? ` to ${listed(sources, codeSpan)}` : anyone[to]
  return `${what.charAt(0).toUpperCase()}${what.slice(1)} ${verb}${whom}.`
}
