import { type AttributeDiff, fieldOf } from '../../diff/value-change.ts'
import { groupBy } from '../../values/collections.ts'
import { stableText } from '../../values/json.ts'
import { memoised } from '../../values/memoised.ts'
import { keysOf, overlaps } from '../../values/path.ts'
import type { AttributeResult } from '../model.ts'
import { type PlanContext, rootChangeOf } from '../plan-context.ts'
import type { ResourceDiff } from '../resource-diff.ts'
import { deviationsOf, refreshOf } from './deviations.ts'
import { isRespelling, newlyReadIn } from './unattended.ts'

/** A test of whether a plan changes what drifted. Two members of one list are told apart by their live values. */
export function undoneBy(planned: AttributeDiff[]): (deviation: AttributeDiff) => boolean {
  const places = groupBy(
    planned.filter(({ ruleMatch }) => !ruleMatch),
    ({ path }) => JSON.stringify([keysOf(path), path.length]),
  )
  const byName = groupBy(
    [...places.values()].map((same) => ({
      path: same[0]?.path ?? [],
      live: new Set(same.map(({ before }) => stableText(before))),
    })),
    ({ path }) => path[0],
  )
  return ({ path, before }) =>
    (byName.get(path[0]) ?? []).some(
      (place) =>
        overlaps(place.path, path) && (place.path.length !== path.length || place.live.has(stableText(before))),
    )
}

/** Whether one of these planned differences overwrites something that changed outside Terraform. */
export function undoesDrift(
  { resource, declaration }: ResourceDiff,
  planned: readonly AttributeResult[],
  context: PlanContext,
): boolean {
  const drift = context.drift.get(resource.address)
  const refresh = drift && refreshOf(drift)
  if (!refresh) return false
  // What comes back after every apply may be the service's own doing.
  const isUndone = undoneBy(planned.filter(({ cameBack }) => !cameBack).map(({ difference }) => difference))
  const root = rootChangeOf(context, resource, declaration, refresh)
  const isNewlyRead = newlyReadIn(drift, context)
  const isRespelled = memoised((name: string) => isRespelling(fieldOf(root, name)))
  return deviationsOf(root).some(
    (deviation) =>
      isUndone(deviation) &&
      !isNewlyRead(deviation) &&
      !isRespelling(deviation) &&
      // A respelling can move a member of a set, which then shows as one that goes and one that comes.
      !(deviation.path.length === 2 && isRespelled(String(deviation.path[0]))),
  )
}
