import { withoutTrailingZeros } from './decimal.ts'
import type { Equivalence } from './equivalence.ts'
import { fromWord } from './reading.ts'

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
    const written = `${date}T${clock}${seconds}.000Z`
    const local = new Date(written)
    // Date would roll 30 February over into March.
    if (offset === undefined || local.toJSON() !== written) return undefined
    const digits = withoutTrailingZeros(fraction)
    return new Date(local.getTime() - offset * 60_000).toISOString().replace('.000', digits && `.${digits}`)
  }),
}
