import { isEmpty } from '../values/json.ts'
import { hasMark, overlaps, valueAt } from '../values/path.ts'
import type { AttributeResult } from './model.ts'
import { isForcedByAttributes, type PlanContext } from './plan-context.ts'
import type { ResourceDiff } from './resource-diff.ts'

/**
 * A release that adds an attribute with a default finds `null` in the state of every older object. If that attribute
 * forces replacement, the object is most likely replaced to get what it has had all along.
 */
export function withNewDefaults(
  { resource, declaration }: ResourceDiff,
  attributes: readonly AttributeResult[],
  { drift }: PlanContext,
): readonly AttributeResult[] {
  if (!declaration || !isForcedByAttributes(resource)) return attributes
  const { before, replace_paths: named = [] } = resource.change
  const lastApplied = drift.get(resource.address)?.change.before
  const isNewDefault = ({ significance, difference }: AttributeResult): boolean => {
    const { path: whole, after, unknown, rules } = difference
    if (significance !== 'real' || hasMark(unknown) || isEmpty(after) || rules.isUserData || rules.inDocument)
      return false
    const path = typeof whole.at(-1) === 'number' ? whole.slice(0, -1) : whole
    const old = path === whole ? difference.before : valueAt(before, path)
    return (
      (old === null || (old === undefined && path.length === 1)) &&
      (named.length === 0 || named.some((forcing) => overlaps(forcing, path))) &&
      declaration.isSet(path) === false &&
      // If the refresh took a value away, the default is not new.
      isEmpty(valueAt(lastApplied, path))
    )
  }
  return attributes.map((one) => (isNewDefault(one) ? { ...one, significance: 'unproven', rule: 'new-default' } : one))
}
