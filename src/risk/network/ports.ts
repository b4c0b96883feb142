import type { Range } from './ranges.ts'

export const ALL_PORTS: Range = { from: 0, to: 65536 }
export const ALL_PROTOCOLS = 'all'

/** A protocol, with a range of its ports or one that has a name. */
export interface Service {
  readonly protocol: string
  readonly ports: Range | string
}

const PROTOCOL_NUMBERS: Readonly<Record<string, string>> = { 1: 'icmp', 6: 'tcp', 17: 'udp', 58: 'icmpv6' }

export function parseProtocol(text: string): string {
  const name = text.trim().toLowerCase()
  if (['', '-1', '*', 'any'].includes(name)) return ALL_PROTOCOLS
  return Object.hasOwn(PROTOCOL_NUMBERS, name) ? (PROTOCOL_NUMBERS[name] as string) : name
}

export const hasPorts = (protocol: string): boolean => ['tcp', 'udp', 'sctp', ALL_PROTOCOLS].includes(protocol)

/** `22`, `80-90`, `80:90`, `80/90` or a word for all. Anything else is the name of a port. */
export function parsePorts(text: string): Range | string {
  if (/^(\*|any|all|)$/i.test(text.trim())) return ALL_PORTS
  const [, first, last = first] = /^\s*(-?\d+)\s*(?:[-:/]\s*(-?\d+))?\s*$/.exec(text) ?? []
  if (first === undefined) return text
  const [from, to] = [Number(first), Math.max(Number(first), Number(last))]
  // Providers store a port that is not set as 0 or -1, and nothing listens on port 0.
  if (to <= 0 || (from <= 1 && to >= 65535)) return ALL_PORTS
  return { from: Math.max(from, 1), to: Math.min(to, 65535) + 1 }
}
