import { type Equivalence, foldCase, fromWord } from './equivalence.ts'

const PROTOCOL_NUMBERS = new Map([
  ['all', '-1'],
  ['icmp', '1'],
  ['igmp', '2'],
  ['tcp', '6'],
  ['udp', '17'],
  ['gre', '47'],
  ['esp', '50'],
  ['ah', '51'],
  ['icmpv6', '58'],
  ['ipv6-icmp', '58'],
  ['vrrp', '112'],
  ['sctp', '132'],
])

export const protocol: Equivalence = {
  id: 'protocol',
  means: 'the same protocol',
  source: 'https://www.iana.org/assignments/protocol-numbers/protocol-numbers.xhtml',
  canonical: fromWord((word) => (/^(?:-1|0|[1-9]\d{0,2})$/.test(word) ? word : PROTOCOL_NUMBERS.get(foldCase(word)))),
}

export const portRange: Equivalence = {
  id: 'port-range',
  means: 'the same ports',
  source: 'https://www.rfc-editor.org/rfc/rfc6335#section-6',
  canonical: fromWord((word) => {
    const [, first, last = first] = /^(0|[1-9]\d*)(?:-(0|[1-9]\d*))?$/.exec(word) ?? []
    return Number(first) <= Number(last) && Number(last) <= 65_535 ? `${first}-${last}` : undefined
  }),
}
