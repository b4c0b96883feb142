import { certainMirror, isCertain } from '../../diff/certainty.ts'
import { compare } from '../../diff/compare.ts'
import { type Difference, isReal, type Spot } from '../../diff/spot.ts'
import type { ResourceChange } from '../../evidence/plan.ts'
import { childOf, isEmpty, isEqual, isObject } from '../../values/json.ts'
import { isZero } from '../../values/leaves.ts'
import { faultBehind } from '../faults.ts'
import { movesUnattended } from './unattended.ts'

// Drift is compared as a plan would undo it: `before` is what is live, and `after` is what was wanted.

function isChurn(difference: Difference): boolean {
  const { before, after, reading } = difference
  if (reading.covering('churn') || isCertain(faultBehind(difference), reading)) return true
  // A map's key says something by being there.
  if (reading.inMap && (before === undefined || after === undefined) && before !== null && after !== null) return false
  if (isZero(before) && isZero(after)) return !reading.covering('presence') && !reading.inDocument
  return movesUnattended(difference)
}

/** Where the two sides differ in meaning. */
export function deviationsOf(root: Spot): Difference[] {
  const deviations = compare(root).filter((difference) => isReal(difference) && !isChurn(difference))
  const names = new Set(deviations.map(({ path }) => path[0]))
  return deviations.filter(
    ({ path, reading }) => !certainMirror(reading)?.of.some((name) => name !== path[0] && names.has(name)),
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
