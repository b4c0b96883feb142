import type { AttributeDiff } from '../diff/value-change.ts'
import type { ResourceChange } from '../input/plan.ts'
import { childOf, isObject, type Json, stableText } from '../values/json.ts'
import { memoised, weaklyMemoised } from '../values/memoised.ts'
import { hasMark, maskAt } from '../values/path.ts'
import type { PlanContext } from './plan-context.ts'

/** The attributes that add the provider's defaults to a resource's own map. */
const OWN_MAPS = new Map([
  ['tags_all', 'tags'],
  ['terraform_labels', 'labels'],
])

function defaultsIn(values: Json | undefined, name: string): string | undefined {
  const [all, own] = [childOf(values, name), childOf(values, OWN_MAPS.get(name) ?? '')]
  if (!isObject(all)) return undefined
  return stableText(Object.fromEntries(Object.entries(all).filter(([key]) => childOf(own, key) === undefined)))
}

const plannedDefaults = weaklyMemoised(({ resources }: PlanContext) =>
  memoised((name: string) => {
    const known = resources.filter(({ change }) => !hasMark(maskAt(change.after_unknown, name)))
    return new Set(known.flatMap(({ change }) => defaultsIn(change.after, name) ?? []))
  }),
)

/** An unknown `tags_all` can hide an edit of the provider's default tags, which the other resources then show. */
export function hidesNewDefaults({ path }: AttributeDiff, { change }: ResourceChange, context: PlanContext): boolean {
  const name = String(path[0])
  const own = OWN_MAPS.get(name)
  const old = own && defaultsIn(change.before, name)
  if (!old) return false
  const planned = plannedDefaults(context)(name)
  // With no other resource to go by: if its own map is known, what is unknown must be a default.
  return planned.size > 0 ? !planned.has(old) : old !== '{}' && !hasMark(maskAt(change.after_unknown, own))
}
