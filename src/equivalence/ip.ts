import ipaddr from 'ipaddr.js'
import type { Scalar } from '../values/json.ts'
import { type Equivalence, fromWord } from './equivalence.ts'

type IpAddress = ipaddr.IPv4 | ipaddr.IPv6

interface IpRange {
  address: IpAddress
  bits: number
  prefix: number | undefined
}

/** Octal, hexadecimal and short forms are refused, as services disagree on what they mean. */
export function parseIPv4(text: string): ipaddr.IPv4 | undefined {
  // ipaddr.js refuses by throwing, which is slow, and every number in a plan may be offered to it.
  return /^\d+(?:\.\d+){3}$/.test(text) && ipaddr.IPv4.isValidFourPartDecimal(text)
    ? ipaddr.IPv4.parse(text)
    : undefined
}

function parseIPv6(text: string): ipaddr.IPv6 | undefined {
  // Left to itself, ipaddr.js reads `::1.2.3.4` as `::ffff:1.2.3.4`, which is another address.
  const tail = text.lastIndexOf(':') + 1
  const groups = parseIPv4(text.slice(tail))?.toIPv4MappedAddress().parts.slice(-2)
  const plain = groups ? text.slice(0, tail) + groups.map((group) => group.toString(16)).join(':') : text
  return !/[.%]|\w{5}/.test(plain) && ipaddr.IPv6.isValid(plain) ? ipaddr.IPv6.parse(plain) : undefined
}

function fromRange(format: (range: IpRange) => string): (value: Scalar) => string | undefined {
  return fromWord((word) => {
    const [, host = '', length] = /^([\da-f:.]{2,45})(?:\/(0|[1-9]\d{0,2}))?$/i.exec(word) ?? []
    const [address, bits] = host.includes(':') ? [parseIPv6(host), 128] : [parseIPv4(host), 32]
    const prefix = length === undefined ? undefined : Number(length)
    return address && (prefix ?? 0) <= bits ? format({ address, bits, prefix }) : undefined
  })
}

export const ip: Equivalence = {
  id: 'ip',
  means: 'the same address in another notation',
  source: 'https://www.rfc-editor.org/rfc/rfc5952',
  canonical: fromRange(({ address, prefix }) => (prefix === undefined ? `${address}` : `${address}/${prefix}`)),
}

/** A bare address and its host prefix name the same route. To many services, though, a bare `0.0.0.0` is every address. */
export const hostRoute: Equivalence = {
  id: 'host-route',
  means: 'the same network',
  source: 'https://www.rfc-editor.org/rfc/rfc4632#section-3.1',
  canonical: fromRange(({ address, bits, prefix }) =>
    prefix === undefined && address.toByteArray().every((byte) => byte === 0)
      ? `${address}`
      : `${address}/${prefix ?? bits}`,
  ),
}

/** For a service that clears the host bits. */
export const network: Equivalence = {
  id: 'network',
  means: 'the same network',
  source: 'https://www.rfc-editor.org/rfc/rfc4632#section-3.1',
  canonical: fromRange(({ address, bits, prefix = bits }) => {
    const family = bits === 32 ? ipaddr.IPv4 : ipaddr.IPv6
    return `${family.networkAddressFromCIDR(`${address}/${prefix}`)}/${prefix}`
  }),
}
