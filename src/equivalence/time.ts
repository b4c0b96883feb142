import { add, type Decimal, formatDecimal, multiply, parseDecimal, withoutTrailingZeros, ZERO } from './decimal.ts'
import { type Equivalence, fromWord } from './equivalence.ts'

const SECOND = 1_000_000_000n
const NANOSECONDS = new Map([
  ['ns', 1n],
  ['us', 1000n],
  ['\u00b5s', 1000n],
  ['\u03bcs', 1000n],
  ['ms', 1_000_000n],
  ['s', SECOND],
  ['m', 60n * SECOND],
  ['h', 3600n * SECOND],
  ['d', 86_400n * SECOND],
  ['w', 604_800n * SECOND],
])

const ISO =
  /^(-?)P(?!$)(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)W)?(?:(\d+)D)?(?:T(?!$)(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?$/

/** Adds up terms such as `1h30m`. */
function secondsIn(terms: string): Decimal | undefined {
  if (!/^(?:[\d.]+[^\d.]+)+$/.test(terms)) return undefined
  let total = ZERO
  for (const [, digits = '', unit = ''] of terms.matchAll(/([\d.]+)([^\d.]+)/g)) {
    const amount = parseDecimal(digits)
    const nanoseconds = NANOSECONDS.get(unit)
    if (!amount || !nanoseconds) return undefined
    total = add(total, multiply(amount, nanoseconds, -9))
  }
  return total
}

function readDuration(word: string): string | undefined {
  if (word === '0') return '0s'
  const seconds = secondsIn(word.replace(/^[+-]/, ''))
  return seconds && `${formatDecimal(multiply(seconds, word.startsWith('-') ? -1n : 1n))}s`
}

/** Go's notation, which covers protobuf's `1.5s`, with the days and weeks that Prometheus adds. */
export const duration: Equivalence = {
  id: 'duration',
  means: 'the same length of time',
  source: 'https://pkg.go.dev/time#ParseDuration',
  canonical: fromWord(readDuration),
}

export const durationOrSeconds: Equivalence = {
  id: 'duration-or-seconds',
  means: 'the same length of time',
  source: 'https://developer.hashicorp.com/vault/docs/concepts/duration-format',
  canonical: fromWord((word) => readDuration(/^-?\d+$/.test(word) ? `${word}s` : word)),
}

/** A month has no fixed length, so months and seconds are counted apart. */
export const isoDuration: Equivalence = {
  id: 'iso-duration',
  means: 'the same length of time',
  source: 'https://www.w3.org/TR/xmlschema11-2/#duration',
  canonical: fromWord((word) => {
    const [whole, sign, years = 0, months = 0, w = 0, d = 0, h = 0, m = 0, s = 0] = ISO.exec(word) ?? []
    const seconds = whole && secondsIn(`${w}w${d}d${h}h${m}m${s}s`)
    return seconds ? `${sign}P${BigInt(years) * 12n + BigInt(months)}MT${formatDecimal(seconds)}S` : undefined
  }),
}

const TIME = /^(\d{4}-\d\d-\d\d)[Tt ](\d\d:\d\d)(?:(:\d\d)(?:\.(\d+))?)?(?![\d:.]) ?(.+)$/
const ZONE = /^(?:[Zz]|UTC|GMT|\+0000 UTC|([+-])([01]\d|2[0-3])(?::?([0-5]\d))?)$/

function minutesAhead(zone: string): number | undefined {
  const [whole, sign, hours = 0, minutes = 0] = ZONE.exec(zone) ?? []
  return whole ? (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) : undefined
}

/** A time without a zone is no instant: the service chooses what it means. */
export const instant: Equivalence = {
  id: 'instant',
  means: 'the same instant',
  source: 'https://www.rfc-editor.org/rfc/rfc3339#section-5.6',
  canonical: fromWord((word) => {
    const [, date, clock, seconds = ':00', fraction = '', zone = ''] = TIME.exec(word) ?? []
    const offset = minutesAhead(zone)
    if (offset === undefined) return undefined
    const written = `${date}T${clock}${seconds}.000Z`
    const local = new Date(written)
    // Date would roll 30 February over into March.
    if (local.toJSON() !== written) return undefined
    const digits = withoutTrailingZeros(fraction)
    return new Date(local.getTime() - offset * 60_000).toISOString().replace('.000', digits && `.${digits}`)
  }),
}
