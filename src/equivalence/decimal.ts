/** Exactly `units × 10^exponent`. */
export interface Decimal {
  units: bigint
  exponent: number
}

const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d{1,12}))?$/
const MOST_ZEROS = 40

export const ZERO: Decimal = { units: 0n, exponent: 0 }

export function parseDecimal(text: string): Decimal | undefined {
  const [whole, sign, integer, fraction = '', exponent = '0'] = DECIMAL.exec(text) ?? []
  if (!whole) return undefined
  return { units: BigInt(`${sign}${integer}${fraction}`), exponent: Number(exponent) - fraction.length }
}

export function multiply(left: Decimal, units: bigint, exponent = 0): Decimal {
  return { units: left.units * units, exponent: left.exponent + exponent }
}

/** Only for numbers written without an exponent, whose scales cannot be far apart. */
export function add(left: Decimal, right: Decimal): Decimal {
  const exponent = Math.min(left.exponent, right.exponent)
  const scaled = (term: Decimal): bigint => term.units * 10n ** BigInt(term.exponent - exponent)
  return { units: scaled(left) + scaled(right), exponent }
}

/** The one text of a number: plain digits, or an exponent where those would be mostly zeros. */
export function formatDecimal({ units, exponent }: Decimal): string {
  if (units === 0n) return '0'
  if (units < 0n) return `-${formatDecimal({ units: -units, exponent })}`
  const written = String(units)
  const digits = withoutTrailingZeros(written)
  const scale = exponent + written.length - digits.length
  if (Math.abs(scale) > MOST_ZEROS) return `${digits}e${scale}`
  if (scale >= 0) return digits + '0'.repeat(scale)
  const padded = digits.padStart(1 - scale, '0')
  return `${padded.slice(0, scale)}.${padded.slice(scale)}`
}

export function withoutTrailingZeros(digits: string): string {
  let end = digits.length
  while (digits[end - 1] === '0') end--
  return digits.slice(0, end)
}
