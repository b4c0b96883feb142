import { certainMirror, isCertain } from '../../diff/certainty.ts'
import { compare } from '../../diff/compare.ts'
import { type AttributeDiff, isReal, type ValueChange } from '../../diff/value-change.ts'
import { equivalences } from '../../equivalence/index.ts'
import type { ResourceChange } from '../../input/plan.ts'
import { childOf, isEmpty, isEqual, isObject, isZero, type Json } from '../../values/json.ts'
import { faultBehind } from '../faults.ts'

const TIME_NAME = /_(?:at|on|time|timestamp|date)$/
const DATE_OR_EPOCH = /^\d{4}-\d\d-\d\d|^1\d{9}(?:\d{3})?$/
const GAUGE_NAME = /^(?:used|free|available)_|_(?:used|usage|in_use)(?:_|$)|^size_(?:in_)?bytes$/
const STATUS_NAME = /(?:^|_)(?:status|state|health|phase)$/

/** Stages that an object passes through by itself. `disabled`, `stopped` and `suspended` are someone's doing. */
const STAGE =
  /^(?:pending(?:_\w+)?|provisioning|creating|initiali[sz]ing|updating|modifying|deploying|in_?progress|busy|new|active|available|ready|running|ok|succeeded|completed?|deployed|issued|verified|(?:un)?healthy|degraded|unknown)$/i

/** A timestamp, a gauge or a status that moves with no one's doing, in any provider. The configuration must not set it. */
function movesUnattended({ path, before: live, after: stored, rules }: AttributeDiff): boolean {
  if (rules.isUserData) return false
  const name = String(path.at(-1))
  const fits = (value: Json | undefined): boolean =>
    (typeof value === 'string' && equivalences.instant.canonical(value) !== undefined) ||
    (TIME_NAME.test(name) && DATE_OR_EPOCH.test(String(value))) ||
    (GAUGE_NAME.test(name) && typeof value === 'number') ||
    (STATUS_NAME.test(name) && STAGE.test(String(value)))
  return fits(live) && (fits(stored) || isZero(stored)) && rules.subject.isSet(path) === false
}

// Drift is compared as a plan would undo it: `before` is what is live, and `after` is what was wanted.

function isChurn(difference: AttributeDiff): boolean {
  const { before, after, rules } = difference
  if (rules.covering('churn') || isCertain(faultBehind(difference), rules)) return true
  // A map's key says something by being there.
  if (rules.inMap && (before === undefined || after === undefined) && before !== null && after !== null) return false
  if (isZero(before) && isZero(after)) return !rules.covering('presence') && !rules.inDocument
  return movesUnattended(difference)
}

/** Where the two sides differ in meaning. */
export function deviationsOf(root: ValueChange): AttributeDiff[] {
  const deviations = compare(root).filter((difference) => isReal(difference) && !isChurn(difference))
  const names = new Set(deviations.map(({ path }) => path[0]))
  return deviations.filter(
    ({ path, rules }) => !certainMirror(rules)?.of.some((name) => name !== path[0] && names.has(name)),
  )
}

/** The two readings in an entry of `resource_drift`; undefined if all that happened is that `null` became a zero. */
export function refreshOf({ change }: ResourceChange): Omit<ResourceChange['change'], 'actions'> | undefined {
  const { before: stored, after: live } = change
  if (!isObject(stored) || !isObject(live)) return undefined
  const isSame = (name: string): boolean => {
    const old = childOf(stored, name) ?? null
    const now = childOf(live, name) ?? null
    return old === null ? isZero(now) && (!isObject(now) || isEmpty(now)) : isEqual(old, now)
  }
  if (Object.keys(live).every(isSame) && Object.keys(stored).every((name) => Object.hasOwn(live, name)))
    return undefined
  return {
    before: live,
    after: stored,
    before_sensitive: change.after_sensitive,
    after_sensitive: change.before_sensitive,
  }
}
