import ipaddr from 'ipaddr.js'
import { parseIPv4 } from '../../equivalence/ip.ts'
import { merged, overlap, type Range, without } from './ranges.ts'

/** IPv4 and IPv6 addresses on one line: IPv6 begins where IPv4 ends. */
export type Addresses = readonly Range<bigint>[]

const IPV6_START = 1n << 32n
const ALL: Addresses = [{ from: 0n, to: IPV6_START + (1n << 128n) }]

function position(text: string): { readonly at: bigint; readonly bits: number } | undefined {
  const isV4 = !text.includes(':')
  const address = isV4 ? parseIPv4(text) : ipaddr.IPv6.isValid(text) && ipaddr.IPv6.parse(text)
  if (!address) return undefined
  const at = address.toByteArray().reduce((sum, byte) => (sum << 8n) | BigInt(byte), 0n)
  return isV4 ? { at, bits: 32 } : { at: at + IPV6_START, bits: 128 }
}

/** An address, a CIDR block, or `first-last`. */
export function parseAddresses(text: string): Range<bigint> | undefined {
  const [, first = '', separator, rest = ''] = /^([\da-f.:]+)(?:\s*([/-])\s*([\da-f.:]+))?$/i.exec(text.trim()) ?? []
  const start = first ? position(first) : undefined
  if (!start) return undefined
  if (separator === '-') {
    const end = position(rest)
    return end?.bits === start.bits && end.at >= start.at ? { from: start.at, to: end.at + 1n } : undefined
  }
  const prefix = separator ? Number(rest) : start.bits
  if (!Number.isInteger(prefix) || prefix > start.bits) return undefined
  const size = 1n << BigInt(start.bits - prefix)
  const from = start.at - ((start.at - (start.bits === 32 ? 0n : IPV6_START)) % size)
  return { from, to: from + size }
}

const block = (text: string): Range<bigint> => parseAddresses(text) as Range<bigint>

/** The addresses that the internet's hosts have. Only 2000::/3 is given out in IPv6 (RFC 4291). */
const INTERNET = { ipv4: block('0.0.0.0/0'), ipv6: block('2000::/3') } as const
export type Family = keyof typeof INTERNET

const PRIVATE = ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16'].map(block)

// No host has an address here (RFC 1112), so each name borrows one. Whatever allows all of IPv4 then allows every
// security group and tag too, and nothing narrower does.
const RESERVED = block('240.0.0.0/4')

const EVERYONE = /^(\*|any|all|anywhere|everyone|internet|any-ipv4)$/i

/** Whether this is a word for every address, such as Azure's `*` and `Internet`. */
export const meansEveryone = (text: string): boolean => EVERYONE.test(text)

/** Reads sources as addresses. One reader gives each name the same place every time. */
export function addressReader(): (text: string, allows: boolean) => Addresses {
  const places = new Map<string, Addresses>()
  const place = (text: string): Addresses => {
    const parsed = meansEveryone(text) ? ALL : parseAddresses(text)
    if (parsed) return 'from' in parsed ? [parsed] : parsed
    const from = RESERVED.from + BigInt(places.size)
    return [...(text === 'virtualnetwork' ? PRIVATE : []), { from, to: from + 1n }]
  }
  return (text, allows) => {
    const key = text.toLowerCase()
    // To deny the internet leaves private networks alone; to go from the internet to one of them is no widening.
    if (key === 'internet' && !allows) return without(ALL, merged([...PRIVATE, RESERVED]))
    const known = places.get(key) ?? place(key)
    places.set(key, known)
    return known
  }
}

/** How much of the internet `set` holds, from 0 to 1. */
export function share(set: Addresses, family: Family): number {
  const whole = INTERNET[family]
  const size = overlap(set, whole).reduce((sum, part) => sum + part.to - part.from, 0n)
  return Number(size) / Number(whole.to - whole.from)
}
