import type { Entry } from '../../catalogue/entry.ts'
import type { ResourceChange } from '../../input/plan.ts'
import { groupBy } from '../../values/collections.ts'
import { isObject } from '../../values/json.ts'
import { keysOf } from '../../values/path.ts'
import { attributeOf } from '../attribute.ts'
import { describeDeviations, describeDriftFix, describeWhyLeft } from '../explain/drift.ts'
import { saidBy, wayOut } from '../explain/entries.ts'
import { code, paragraph, say } from '../explain/sentence.ts'
import type { Guard } from '../guard.ts'
import type { AttributeResult, ResourceResult } from '../model.ts'
import { isKept, type PlanContext } from '../plan-context.ts'
import { bareResult } from '../result.ts'
import type { Ruling } from '../significance.ts'
import { absorbedDrift } from './absorbed.ts'
import { indexChildren } from './echo.ts'
import type { DriftContext, UnrevertedDiff } from './model.ts'
import { observedDrift } from './observed.ts'
import { refreshedDrift } from './refreshed.ts'
import { undoneBy } from './undone.ts'

function driftJudgement(
  { resource, declaration }: DriftContext,
  details: Pick<ResourceResult, 'explanation'> & Partial<ResourceResult>,
): ResourceResult {
  return bareResult(resource, 'drift', { verdict: 'ignored-drift', location: declaration?.location, ...details })
}

function judgeLeft(left: UnrevertedDiff[], survey: DriftContext): ResourceResult | undefined {
  const isGuarded = ({ deviation }: UnrevertedDiff): boolean => deviation.rules.covering('guard') !== undefined
  const shown = left
    .toSorted((a, b) => Number(isGuarded(b)) - Number(isGuarded(a)))
    .map((one): UnrevertedDiff & { attribute: AttributeResult; entry: Entry | undefined } => {
      const entry = entryBehind(one)
      const undoing = attributeOf(one.deviation, one.root, 'ignored-drift', { rule: one.why, entry })
      const attribute: AttributeResult = {
        ...undoing,
        before: undoing.after,
        after: undoing.before,
        documents: undefined,
        workedOut: one.against === 'configuration' ? 'before' : undefined,
      }
      return { entry, attribute, ...one }
    })
  const [first] = shown
  if (!first) return undefined
  const entries = shown.map(({ entry }) => entry)
  const reasons = [...groupBy(shown, ({ why, against }) => why + against).values()].map((same) => {
    const [model = first] = same
    const attributes = same.map(({ attribute }) => attribute)
    return say`${describeDeviations(attributes, model.against)}. ${describeWhyLeft(model)}`
  })
  const advice = wayOut(entries)
  return driftJudgement(survey, {
    confidence: shown.every(({ why }) => why === 'untold') ? 'likely' : 'proven',
    explanation: paragraph(...reasons, ...saidBy(entries, 'note')),
    attributes: shown.map(({ attribute }) => attribute),
    fix: advice.length > 0 ? paragraph(...advice) : describeDriftFix(first),
    links: saidBy(entries, 'source'),
    guardsAccess: isGuarded(first),
  })
}

function entryBehind({ why, deviation: { rules } }: UnrevertedDiff): Entry | undefined {
  if (why === 'not-read') return rules.covering('blind-spot')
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

function judgeSurvey(
  survey: DriftContext,
  observed: ResourceChange | undefined,
  isRefreshOnly: boolean,
): ResourceResult | undefined {
  const drift = survey.context.drift.get(survey.resource.address)
  if (isRefreshOnly && drift?.change.actions.includes('delete')) {
    const explanation = say`It was deleted outside Terraform. A ${code('-refresh-only')} plan records that, and does not create it again.`
    return (
      survey.declaration && driftJudgement(survey, { explanation, fix: say`Run an ordinary plan to create it again.` })
    )
  }
  const left = withoutRepeats(
    drift ? refreshedDrift(drift, survey, isRefreshOnly) : [],
    observed && isObject(observed.change.before) ? observedDrift(observed, survey) : [],
    isRefreshOnly ? [] : absorbedDrift(survey),
  )
  return left.length > 0 ? judgeLeft(left, survey) : undefined
}

/** A finding for each resource whose live object stays different from what was configured or last applied. */
export function classifyDrift(
  context: PlanContext,
  rulings: Ruling[],
  observed: ReadonlyMap<string, ResourceChange>,
  guard: Guard,
): ResourceResult[] {
  // No flag marks such a plan, but any other lists its resources, if only as no-ops.
  const isRefreshOnly = context.resources.length === 0 && !context.plan.errored
  const updates = new Map(rulings.map(({ result, classified }) => [result.resource, classified]))
  const childrenOf = indexChildren(context)
  const results: ResourceResult[] = []
  for (const resource of (isRefreshOnly ? context.drift : context.changes).values()) {
    if (!isRefreshOnly && !isKept(resource)) continue
    const result = guard(`the drift of ${resource.address}`, () => {
      let undone: DriftContext['isUndone'] | undefined
      const isUndone: DriftContext['isUndone'] = (deviation) => {
        undone ??= undoneBy(
          (updates.get(resource) ?? []).flatMap(({ difference, significance }) =>
            significance === 'noise' ? [] : [difference],
          ),
        )
        return undone(deviation)
      }
      const survey = {
        context,
        resource,
        declaration: context.configuration.declarationOf(resource),
        childrenOf,
        isUndone,
      }
      return judgeSurvey(survey, observed.get(resource.address), isRefreshOnly)
    })
    if (result) results.push(result)
  }
  return results
}
