import type { Difference } from '../diff/spot.ts'
import type { ResourceChange } from '../evidence/plan.ts'
import { childOf, isObject, type Json, stableText } from '../values/json.ts'
import { hasMark, maskAt } from '../values/mask.ts'
import { memoised, weaklyMemoised } from '../values/memoised.ts'
import type { Scene } from './scene.ts'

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

const plannedDefaults = weaklyMemoised(({ resources }: Scene) =>
  memoised((name: string) => {
    const known = resources.filter(({ change }) => !hasMark(maskAt(change.after_unknown, name)))
    return new Set(known.flatMap(({ change }) => defaultsIn(change.after, name) ?? []))
  }),
)

/** An unknown `tags_all` can hide an edit of the provider's default tags, which the other resources then show. */
export function hidesNewDefaults({ path }: Difference, { change }: ResourceChange, scene: Scene): boolean {
  const name = String(path[0])
  const own = OWN_MAPS.get(name)
  const old = own && defaultsIn(change.before, name)
  if (!old) return false
  const planned = plannedDefaults(scene)(name)
  // With no other resource to go by: if its own map is known, what is unknown must be a default.
  return planned.size > 0 ? !planned.has(old) : old !== '{}' && !hasMark(maskAt(change.after_unknown, own))
}
