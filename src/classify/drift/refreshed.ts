import type { AttributeDiff } from '../../diff/value-change.ts'
import type { ResourceChange } from '../../input/plan.ts'
import { childOf, isEqual } from '../../values/json.ts'
import { memoised } from '../../values/memoised.ts'
import { overlaps } from '../../values/path.ts'
import { rootChangeOf } from '../plan-context.ts'
import { deviationsFromConfiguration, isOutOfSight, looksRespelled } from './configured.ts'
import { deviationsOf, refreshOf } from './deviations.ts'
import { withoutEchoes } from './echo.ts'
import { type DriftContext, ignoredPathOf, type UnrevertedDiff } from './model.ts'
import { isReadOnly, isRespelling, newlyReadIn } from './unattended.ts'

function isRewritten(name: string, { change: { before, after } }: ResourceChange): boolean {
  return !isEqual(childOf(before, name), childOf(after, name))
}

/** Drift that this run's refresh found, and that the plan does not put back. */
export function refreshedDrift(
  drift: ResourceChange,
  driftContext: DriftContext,
  isRefreshOnly: boolean,
): UnrevertedDiff[] {
  const { context, resource, declaration } = driftContext
  const refresh = refreshOf(drift)
  if (!refresh) return []
  const root = rootChangeOf(context, resource, declaration, refresh)
  const fromConfiguration = memoised(
    (name: string) => declaration && deviationsFromConfiguration(name, resource, declaration, context),
  )
  const isNewlyRead = newlyReadIn(drift, context, driftContext.recall)

  const whyLeft = (deviation: AttributeDiff): UnrevertedDiff['why'] | undefined => {
    const revision = deviation.rules.first('revision')
    if (revision) return !isRefreshOnly && isRewritten(revision.of, resource) ? undefined : 'overwritten'
    const isIgnored = ignoredPathOf(deviation, declaration) !== undefined
    // To name an attribute in `ignore_changes` is to say that someone else sets it.
    const isNamed = Boolean(ignoredPathOf(deviation, declaration)?.path.length)
    if (isRespelling(deviation) || (!isNamed && (isNewlyRead(deviation) || isReadOnly(deviation)))) return undefined
    const isSet = declaration?.isSet(deviation.path)
    if (isSet === false) return isIgnored ? 'ignore-changes' : 'not-configured'
    const unmet =
      declaration && isOutOfSight(deviation, declaration) ? undefined : fromConfiguration(String(deviation.path[0]))
    const isAdopted = unmet && isSet && !unmet.some(({ path }) => overlaps(path, deviation.path))
    if (isAdopted || looksRespelled(deviation)) return undefined
    if (isIgnored) return 'ignore-changes'
    if (isRefreshOnly) return 'refresh-only'
    if (declaration?.matchesReference(String(deviation.path[0]))) return undefined
    if (!declaration?.hasSource || (isSet === undefined && unmet)) return 'untold'
    // Configured, not ignored, and no change planned: the configuration asks for what is live, unless shown otherwise.
    return unmet ? 'suppressed' : undefined
  }

  const left = deviationsOf(root).filter((deviation) => !driftContext.isUndone(deviation))
  return withoutEchoes(left, root, driftContext).flatMap((deviation): UnrevertedDiff[] => {
    const why = whyLeft(deviation)
    return why ? [{ deviation, root, why, against: 'state', ignored: ignoredPathOf(deviation, declaration) }] : []
  })
}
