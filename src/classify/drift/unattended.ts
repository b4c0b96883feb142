import type { AttributeDiff, ValueChange } from '../../diff/value-change.ts'
import { likenessOf } from '../../history/alike.ts'
import type { Recall } from '../../history/recall.ts'
import type { ResourceChange } from '../../input/plan.ts'
import { providerOfType } from '../../values/address.ts'
import { groupBy } from '../../values/collections.ts'
import { childOf, isEmpty, isObject, isScalar, isZero, membersOf } from '../../values/json.ts'
import { memoised, weaklyMemoised } from '../../values/memoised.ts'
import { hasMark, keysOf } from '../../values/path.ts'
import type { PlanContext } from '../plan-context.ts'
import { isSafeguard } from '../safeguards.ts'

// What a refresh finds, though no one changed the object. As in all drift, `before` is live and `after` is stored.

/** The service keeps what was applied in a form of its own. Where the catalogue says that form counts, it is a change. */
export function isRespelling(change: ValueChange): boolean {
  const { path, before, after, rules } = change
  const isSecret = change.secretFrom !== undefined || hasMark(change.beforeSensitive) || hasMark(change.afterSensitive)
  if (isSecret || rules.isUserData || rules.inDocument || rules.covering('suppressed')) return false
  const ways = likenessOf(before, after, keysOf(path).at(-1))?.ways ?? []
  if (ways.length === 0 || ways.includes('empty')) return false
  // The order of blocks is often that in which rules are tried, and a document may be a policy, in which case counts.
  if (ways.includes('document')) return ways.length === 1
  return !ways.includes('order') || (!rules.covering('ordered') && membersOf(before).every(isScalar))
}

const isWatched = (change: ValueChange): boolean => change.rules.verbatim !== undefined || isSafeguard(change)

/** The names by which providers tell what an object reports from what it is asked for. */
const REPORTED_NAME =
  /^(?:current|actual|latest|running|observed|installed|resolved|available)_|_(?:current|actual|latest)$|(?:^|_)fingerprint$/
const REPORTED_BLOCK = /^(?:status|statuses|stats|statistics)$/
const SWITCH = /(?:^|_)(?:enabled?|disabled?|paused?|suspend(?:ed)?|locked)$/
const VERSION_NAME = /^(?:master|node|platform|engine|kubernetes|cluster|server|agent|os)_version$/
const RELEASE_LINE = /^(v?\d+\.\d+\.|[a-z]+\.)\d/

/** A service installs patch releases by itself. A larger step, or a step back, is someone's doing. */
function isPatchUpgrade({ path, before: live, after: stored }: AttributeDiff): boolean {
  if (!VERSION_NAME.test(String(path.at(-1))) || typeof live !== 'string' || typeof stored !== 'string') return false
  const line = RELEASE_LINE.exec(stored)?.[1]
  return line !== undefined && live.startsWith(line) && live.localeCompare(stored, 'en', { numeric: true }) > 0
}

/** Conditions as Kubernetes reports them. Those of an alert or of a policy are someone's choice. */
function isReportedBlock(name: string, { rules }: AttributeDiff): boolean {
  if (name !== 'conditions') return REPORTED_BLOCK.test(name)
  const conditions = [rules.subject.before, rules.subject.after].flatMap((side) => membersOf(childOf(side, name)))
  return conditions.every((one) => childOf(one, 'type') && (childOf(one, 'status') ?? childOf(one, 'state')))
}

/** A plan has no schema, so the name must say that the attribute is read-only, and the configuration must not set it. */
export function isReadOnly(deviation: AttributeDiff): boolean {
  const { path, before: live, rules } = deviation
  const [name = ''] = keysOf(path)
  if (SWITCH.test(keysOf(path).at(-1) ?? '')) return false
  // A flag with such a name asks for something, as `use_latest` and `available_to_other_tenants` do.
  if (typeof live === 'boolean' && !isReportedBlock(name, deviation)) return false
  const isNamed =
    REPORTED_NAME.test(name) ||
    (isReportedBlock(name, deviation) && path.length > 1) ||
    (!rules.isUserData && (REPORTED_NAME.test(keysOf(path).at(-1) ?? '') || isPatchUpgrade(deviation)))
  // An entry whose conditions do not hold says that here it is someone's doing.
  return isNamed && !rules.hasAny(['churn']) && !isWatched(deviation) && rules.subject.isSet(path) === false
}

/** The attributes that the state had no value for, that the configuration does not set, and that the refresh filled in. */
function filledIn(drift: ResourceChange, { configuration }: PlanContext): string[] {
  const { before: stored, after: live } = drift.change
  if (!isObject(stored) || !isObject(live)) return []
  const names = Object.keys(live).filter((name) => (childOf(stored, name) ?? null) === null && !isZero(live[name]))
  return names.filter((name) => !isObject(live[name]) && configuration.declarationOf(drift)?.isSet([name]) === false)
}

/** Whether so much is filled in at once, by one provider, that it has been upgraded. */
const looksUpgraded = weaklyMemoised((context: PlanContext) => {
  const byProvider = groupBy(context.drift.values(), ({ type }) => providerOfType(type))
  return memoised((provider: string) => {
    const counts = (byProvider.get(provider) ?? []).map((drift) => filledIn(drift, context).length)
    return counts.some((count) => count >= 3) || counts.filter((count) => count > 0).length >= 2
  })
})

/** A test of whether a deviation is only that a newer provider reads what the older one did not. */
export function newlyReadIn(
  drift: ResourceChange,
  context: PlanContext,
  recall?: Recall,
): (deviation: AttributeDiff) => boolean {
  const { before: stored, after: live } = drift.change
  return (deviation) => {
    const { path, after, rules } = deviation
    const name = String(path[0])
    const old = childOf(stored, name)
    const wasNull = (old ?? null) === null
    if (!isEmpty(old) && (after !== null || rules.isUserData)) return false
    if (isWatched(deviation) || rules.subject.isSet(path) === true) return false
    if (isEmpty(old) && recall?.hasOtherVersion(drift)) return true
    if (looksUpgraded(context)(providerOfType(drift.type))) return after === null || wasNull || isOneBlock(name)
    // A provider that stores `""` for what it finds unset leaves `null` only in what it never read.
    return after === null && path.length === 1 && isObject(stored) && Object.values(stored).includes('')
  }

  /** A block of settings, as against the members of a list, which people add. */
  function isOneBlock(name: string): boolean {
    const [block, another] = membersOf(childOf(live, name))
    return Array.isArray(childOf(live, name)) && isObject(block) && !another && isEmpty(childOf(block, 'name'))
  }
}
