import ipaddr from 'ipaddr.js'
import type { Json } from '../../values/json.ts'
import { asNumber } from '../value/convert.ts'
import { allOf, type Plain } from './plain.ts'

interface Network {
  start: bigint
  prefix: number
  /** Of an address: 32 or 128. */
  bits: number
}

const sizeOf = (bits: number): bigint => 1n << BigInt(bits)

function parseNetwork(text: Json): Network | undefined {
  // The library takes octal and short forms, which the engine reads otherwise.
  if (typeof text !== 'string' || !/^(?:(?:0|[1-9]\d*)[./]){4}\d+$|^[\da-f]*:[\da-f:]+\/\d+$/i.test(text))
    return undefined
  if (!ipaddr.isValidCIDR(text)) return undefined
  const [address, prefix] = ipaddr.parseCIDR(text)
  const bytes = Buffer.from(address.toByteArray())
  const [number, bits] = [BigInt(`0x${bytes.toString('hex')}`), bytes.length * 8]
  const start = number - (number % sizeOf(bits - prefix))
  // The engine reads and writes some of the lowest IPv6 addresses as IPv4.
  return bits === 128 && start < sizeOf(48) ? undefined : { start, prefix, bits }
}

function write(address: bigint, { bits }: Network): string {
  return ipaddr.fromByteArray([...Buffer.from(address.toString(16).padStart(bits / 4, '0'), 'hex')]).toString()
}

function onNetwork(apply: (network: Network, ...numbers: number[]) => Json | undefined, count?: number): Plain {
  return (text = null, ...operands) => {
    const [network, numbers] = [parseNetwork(text), allOf(operands, asNumber)]
    return network && operands.length === (count ?? operands.length) && numbers?.every(Number.isSafeInteger)
      ? apply(network, ...numbers)
      : undefined
  }
}

function cidrhost(network: Network, host = 0): string | undefined {
  const size = sizeOf(network.bits - network.prefix)
  const offset = BigInt(host) + (host < 0 ? size : 0n)
  return offset >= 0n && offset < size ? write(network.start + offset, network) : undefined
}

function cidrsubnet(network: Network, more = -1, index = -1): string | undefined {
  const prefix = network.prefix + more
  if (more < 0 || more > 32 || prefix > network.bits || index < 0 || index >= 2 ** more) return undefined
  return `${write(network.start + BigInt(index) * sizeOf(network.bits - prefix), network)}/${prefix}`
}

/** Each takes the first range of its size that lies past the one before. */
function cidrsubnets(network: Network, ...lengths: number[]): Json | undefined {
  // The engine starts from the range before the first, which the lowest network does not have.
  if (network.start === 0n || lengths.some((length) => length < 1 || length > 32)) return undefined
  let used = 0
  return allOf(lengths, (length) => {
    const more = Number(length)
    const index = Math.ceil(used * 2 ** more)
    used = (index + 1) / 2 ** more
    return cidrsubnet(network, more, index)
  })
}

export const NETWORK_FUNCTIONS: Record<string, Plain> = {
  cidrhost: onNetwork(cidrhost, 1),
  cidrsubnet: onNetwork(cidrsubnet, 2),
  cidrsubnets: onNetwork(cidrsubnets),
}
