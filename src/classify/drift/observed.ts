import type { AttributeDiff } from '../../diff/value-change.ts'
import type { ResourceChange } from '../../input/plan.ts'
import { isSecretInState } from '../../secrets/marks.ts'
import { isEmpty, isScalar, type Json, membersOf } from '../../values/json.ts'
import { valueAt } from '../../values/path.ts'
import { providerExpression, rootChangeOf } from '../plan-context.ts'
import { looksRespelled } from './configured.ts'
import { deviationsOf } from './deviations.ts'
import { withoutEchoes } from './echo.ts'
import type { DriftContext, UnrevertedDiff } from './model.ts'

const TAG_MAPS = ['tags', 'tags_all', 'labels', 'terraform_labels', 'effective_labels']

/** The key of a tag that the live object has, and that the state has nowhere. An import does not make tags up. */
function unseenTag({ path: [name, key, deeper], before: live, rules }: AttributeDiff): string | undefined {
  const isTag = TAG_MAPS.includes(String(name)) && typeof key === 'string' && deeper === undefined && isScalar(live)
  return isTag && TAG_MAPS.every((map) => valueAt(rules.subject.after, [map, key]) === undefined) ? key : undefined
}

function isIgnoredByProvider(key: string | undefined, { context, resource }: DriftContext): boolean {
  const blocks = key === undefined ? [] : membersOf(providerExpression(context.plan, resource, 'ignore_tags'))
  const listed = (name: string): Json[] =>
    blocks.flatMap((block) => membersOf(valueAt(block, [name, 'constant_value'])))
  return (
    listed('keys').some((one) => one === key) ||
    listed('key_prefixes').some((prefix) => key?.startsWith(String(prefix)))
  )
}

/** An import fills in only what the service returns, so not every gap in it is a loss. */
function isBeyondImport(deviation: AttributeDiff): boolean {
  const { path, before: live, after: stored, rules } = deviation
  if (rules.covering('client-side') || (path.length === 1 && path[0] === 'id')) return true
  if (rules.covering('blind-spot') || unseenTag(deviation) !== undefined) return false
  if (rules.subject.isSet(path) === false || looksRespelled(deviation)) return true
  return isSecretInState(deviation)
    ? isEmpty(live)
    : (live === null || live === undefined) && isScalar(stored) && path.length === 1
}

/** Drift that only a fresh reading of the object shows. */
export function observedDrift(observed: ResourceChange, driftContext: DriftContext): UnrevertedDiff[] {
  const { context, resource, declaration } = driftContext
  const root = rootChangeOf(context, resource, declaration, {
    before: observed.change.before,
    after: resource.change.before,
    before_sensitive: observed.change.before_sensitive,
    after_sensitive: resource.change.before_sensitive,
  })
  // An update sends only what it changes, and it sees the stored value, not the live one.
  const isSent = (deviation: AttributeDiff): boolean => driftContext.isUndone({ ...deviation, before: deviation.after })
  const unseen = deviationsOf(root).filter((deviation) => !isBeyondImport(deviation) && !isSent(deviation))
  return withoutEchoes(unseen, root, driftContext).map((deviation) => ({
    deviation,
    root,
    against: 'state',
    why: isIgnoredByProvider(unseenTag(deviation), driftContext) ? 'ignore-tags' : 'not-read',
  }))
}
