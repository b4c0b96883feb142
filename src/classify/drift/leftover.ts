import { fieldOf } from '../../diff/value-change.ts'
import type { Plan } from '../../input/plan.ts'
import { plannedBlock } from '../../input/source/locate.ts'
import { groupBy } from '../../values/collections.ts'
import { childOf, isEmpty, isEqual, isObject, isZero, type Json } from '../../values/json.ts'
import { memoised, weaklyMemoised } from '../../values/memoised.ts'
import { type PlanContext, rootChangeOf } from '../plan-context.ts'
import type { WhyUnreverted } from '../reasons.ts'
import { deviationsOf } from './deviations.ts'
import { withoutEchoes } from './echo.ts'
import type { DriftContext, UnrevertedDiff } from './model.ts'
import { withoutOthers } from './owners.ts'

// Some providers take a block that is not written to mean "leave it as it is". Taking the last one out plans nothing.
// The service fills in many such blocks by itself, so it takes evidence that it did not.

function writesBlock(plan: Plan, address: string, name: string): boolean {
  return Array.isArray(childOf(plannedBlock(plan, address)?.expressions, name))
}

/** Whether one resource of a type writes this block, and one exists without it. */
const isOptionalBlock = weaklyMemoised(({ plan, resources }: PlanContext) => {
  const byType = groupBy(resources, ({ type }) => type)
  return memoised((type: string) =>
    memoised((name: string) => {
      const peers = byType.get(type) ?? []
      return (
        peers.some(({ change }) => isEqual(childOf(change.before, name), [])) &&
        peers.some(({ address }) => writesBlock(plan, address, name))
      )
    }),
  )
})

function whySuspect(
  name: string,
  live: Json | undefined,
  { context, resource, baseline }: DriftContext,
): WhyUnreverted | undefined {
  const blocks = Array.isArray(live) && isObject(live[0]) ? live : undefined
  if (blocks && baseline && writesBlock(baseline, resource.previous_address ?? resource.address, name))
    return 'block-removed'
  if (context.catalogue(resource.type).root.child(name).matches.has('leftover')) return 'left-over'
  // What the service makes up seldom has a name.
  const isNamed = blocks?.every((block) => !isEmpty(childOf(block, 'name')))
  return isNamed && isOptionalBlock(context)(resource.type)(name) ? 'left-over' : undefined
}

/** What the state holds and the plan keeps, though the configuration does not have it and no other resource manages it. */
export function leftoverDrift(driftContext: DriftContext): UnrevertedDiff[] {
  const { context, resource, declaration } = driftContext
  const { before, after, after_sensitive } = resource.change
  if (!declaration || !isObject(after)) return []
  const lists = Object.keys(after).filter((name) => Array.isArray(after[name]) && after[name].length > 0)
  return lists.flatMap((name) => {
    const live = after[name]
    const why = whySuspect(name, live, driftContext)
    if (!why) return []
    // `ignore_changes` on what is not written hands it to someone else.
    const isHandedOver = declaration.ignoredPaths.some(({ path }) => (path[0] ?? name) === name)
    if (isZero(live) || isHandedOver || !isEqual(live, childOf(before, name))) return []
    if (declaration.isSet([name]) !== false) return []
    const root = rootChangeOf(context, resource, declaration, {
      before: after,
      after: { ...after, [name]: [] },
      before_sensitive: after_sensitive,
      after_sensitive,
    })
    const field = fieldOf(root, name)
    const { rules } = field
    const isCatalogued = rules.hasAny(['leftover'])
    if (why === 'left-over' && isCatalogued && !rules.first('leftover')) return []
    // Most such lists are all a sibling's, which is quicker to see than what is in them.
    if (rules.first('echo') && withoutEchoes([field], root, driftContext).length === 0) return []
    const unmanaged = withoutEchoes(deviationsOf(root), root, driftContext)
    return (why === 'block-removed' ? unmanaged : withoutOthers(unmanaged, live, driftContext)).map((deviation) => ({
      deviation,
      root,
      why,
      against: 'configuration' as const,
    }))
  })
}
