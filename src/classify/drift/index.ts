import type { Entry } from '../../catalogue/entry.ts'
import type { Recall } from '../../history/recall.ts'
import type { Plan, ResourceChange } from '../../input/plan.ts'
import { groupBy } from '../../values/collections.ts'
import { isObject } from '../../values/json.ts'
import { once } from '../../values/memoised.ts'
import { keysOf } from '../../values/path.ts'
import type { Guard } from '../guard.ts'
import type { AttributeResult, ResourceResult } from '../model.ts'
import { isKept, type PlanContext } from '../plan-context.ts'
import type { DriftGroup } from '../reasons.ts'
import { attributeOf, bareResult, linksOf } from '../result.ts'
import { absorbedDrift } from './absorbed.ts'
import { unmanagedAccess } from './access.ts'
import { indexChildren } from './echo.ts'
import { leftoverDrift } from './leftover.ts'
import type { DriftContext, UnrevertedDiff } from './model.ts'
import { observedDrift } from './observed.ts'
import { refreshedDrift } from './refreshed.ts'
import { undoneBy } from './undone.ts'

function driftResult(
  { resource, declaration }: DriftContext,
  details: Pick<ResourceResult, 'reason'> & Partial<ResourceResult>,
): ResourceResult {
  return bareResult(resource, 'drift', { verdict: 'ignored-drift', location: declaration?.location, ...details })
}

/** Drift is compared as a plan would undo it, and reported as it happened, so the sides change places. */
function driftedAttribute(unreverted: UnrevertedDiff, resource: ResourceChange): AttributeResult {
  const { deviation, root, why, against } = unreverted
  const undoing = attributeOf(deviation, { resource, root }, 'real', { rule: why, entry: entryBehind(unreverted) })
  return {
    ...undoing,
    verdict: 'ignored-drift',
    before: undoing.after,
    after: undoing.before,
    documents: undefined,
    workedOut: against === 'configuration' ? 'before' : undefined,
  }
}

function classifyUnreverted(left: readonly UnrevertedDiff[], driftContext: DriftContext): ResourceResult {
  const isGuarded = ({ deviation, isAccess = false }: UnrevertedDiff): boolean =>
    isAccess || deviation.rules.covering('guard') !== undefined
  const shown = left
    .toSorted((a, b) => Number(isGuarded(b)) - Number(isGuarded(a)))
    .map((one) => ({ ...one, attribute: driftedAttribute(one, driftContext.resource) }))
  const groups = [...groupBy(shown, ({ why, against }) => why + against).values()].map((same): DriftGroup => {
    const [{ why, against, ignored, deviation }] = same as [(typeof same)[number]]
    return {
      attributes: same.map(({ attribute }) => attribute),
      why,
      against,
      ignoredAt: ignored?.location && `${ignored.location.file}:${ignored.location.line}`,
      isEcho: deviation.rules.covering('echo') !== undefined,
    }
  })
  const attributes = shown.map(({ attribute }) => attribute)
  return driftResult(driftContext, {
    confidence: left.every(({ why }) => why === 'untold' || why === 'left-over') ? 'likely' : 'proven',
    reason: { kind: 'drift', groups },
    attributes,
    links: linksOf(attributes.map(({ entry }) => entry)),
    guardsAccess: left.some(isGuarded),
  })
}

function entryBehind({ why, deviation: { rules } }: UnrevertedDiff): Entry | undefined {
  if (why === 'not-read') return rules.covering('blind-spot')
  if (why === 'overwritten') return rules.first('revision')
  if (why === 'left-over' || why === 'block-removed') return rules.covering('leftover')
  return why === 'suppressed' ? rules.covering('suppressed') : undefined
}

/** The refresh and the configuration can both show one deviation. */
function withoutRepeats(...sources: UnrevertedDiff[][]): UnrevertedDiff[] {
  const placeOf = ({ deviation }: UnrevertedDiff): string => JSON.stringify(keysOf(deviation.path))
  const kept: UnrevertedDiff[] = []
  for (const source of sources) {
    if (source.length === 0) continue
    const seen = new Set(kept.map(placeOf))
    for (const left of source) if (!seen.has(placeOf(left))) kept.push(left)
  }
  return kept
}

function classifyResourceDrift(
  driftContext: DriftContext,
  observed: ResourceChange | undefined,
  isRefreshOnly: boolean,
): ResourceResult | undefined {
  const drift = driftContext.context.drift.get(driftContext.resource.address)
  if (isRefreshOnly && drift?.change.actions.includes('delete'))
    return driftContext.declaration && driftResult(driftContext, { reason: { kind: 'deleted-outside' } })
  const left = withoutRepeats(
    drift ? refreshedDrift(drift, driftContext, isRefreshOnly) : [],
    observed && isObject(observed.change.before) ? observedDrift(observed, driftContext) : [],
    isRefreshOnly ? [] : absorbedDrift(driftContext),
    isRefreshOnly ? [] : leftoverDrift(driftContext),
    isRefreshOnly ? [] : unmanagedAccess(driftContext),
  )
  return left.length > 0 ? classifyUnreverted(left, driftContext) : undefined
}

/** A finding for each resource whose live object stays different from what was configured or last applied. */
export function classifyDrift(
  context: PlanContext,
  planned: readonly ResourceResult[],
  observed: ReadonlyMap<string, ResourceChange>,
  baseline: Plan | undefined,
  guard: Guard,
  recall?: Recall,
): ResourceResult[] {
  // No flag marks such a plan, but any other lists its resources, if only as no-ops.
  const isRefreshOnly = context.resources.length === 0 && !context.plan.errored
  const updates = new Map(planned.map(({ resource, downstream }) => [resource, downstream?.attributes]))
  const childrenOf = indexChildren(context)
  const results: ResourceResult[] = []
  for (const resource of (isRefreshOnly ? context.drift : context.changes).values()) {
    if (!isRefreshOnly && !isKept(resource)) continue
    const undone = once(() =>
      undoneBy(
        (updates.get(resource) ?? []).flatMap(({ difference, significance, cameBack }) =>
          significance === 'noise' && !cameBack ? [] : [difference],
        ),
      ),
    )
    const isUndone: DriftContext['isUndone'] = (deviation) => undone()(deviation)
    const classifyOne = (): ResourceResult | undefined => {
      const declaration = context.configuration.declarationOf(resource)
      const driftContext = { context, resource, declaration, baseline, childrenOf, isUndone, recall }
      return classifyResourceDrift(driftContext, observed.get(resource.address), isRefreshOnly)
    }
    const result = guard('drift', classifyOne, resource.address)
    if (result) results.push(result)
  }
  return results
}
