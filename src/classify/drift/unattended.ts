import type { Difference } from '../../diff/spot.ts'
import { equivalences } from '../../equivalence/index.ts'
import type { Json } from '../../values/json.ts'
import { isZero } from '../../values/leaves.ts'

const TIME_NAME = /_(?:at|on|time|timestamp|date)$/
const DATE_OR_EPOCH = /^\d{4}-\d\d-\d\d|^1\d{9}(?:\d{3})?$/
const GAUGE_NAME = /^(?:used|free|available)_|_(?:used|usage|in_use)(?:_|$)|^size_(?:in_)?bytes$/
const STATUS_NAME = /(?:^|_)(?:status|state|health|phase)$/

/** Stages that an object passes through by itself. `disabled`, `stopped` and `suspended` are someone's doing. */
const STAGE =
  /^(?:pending(?:_\w+)?|provisioning|creating|initiali[sz]ing|updating|modifying|deploying|in_?progress|busy|new|active|available|ready|running|ok|succeeded|completed?|deployed|issued|verified|(?:un)?healthy|degraded|unknown)$/i

/** A timestamp, a gauge or a status that moves with no one's doing, in any provider. The configuration must not set it. */
export function movesUnattended({ path, before: live, after: stored, reading }: Difference): boolean {
  if (reading.isUserData) return false
  const name = String(path.at(-1))
  const fits = (value: Json | undefined): boolean =>
    (typeof value === 'string' && equivalences.instant.canonical(value) !== undefined) ||
    (TIME_NAME.test(name) && DATE_OR_EPOCH.test(String(value))) ||
    (GAUGE_NAME.test(name) && typeof value === 'number') ||
    (STATUS_NAME.test(name) && STAGE.test(String(value)))
  return fits(live) && (fits(stored) || isZero(stored)) && reading.subject.isSet(path) === false
}
