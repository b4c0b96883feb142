import type { Entry } from '../../catalogue/entry.ts'
import type { ResourceChange } from '../../evidence/plan.ts'
import { groupBy } from '../../values/group.ts'
import { isObject } from '../../values/json.ts'
import { keysOf } from '../../values/path.ts'
import { attributeOf } from '../attribute.ts'
import { describeDeviations, describeDriftFix, describeWhyLeft } from '../explain/drift.ts'
import { saidBy, wayOut } from '../explain/entries.ts'
import { code, paragraph, say } from '../explain/sentence.ts'
import type { Guard } from '../guard.ts'
import { bareJudgement } from '../judgement.ts'
import type { Attribute, Judgement } from '../model.ts'
import { isKept, type Scene } from '../scene.ts'
import type { Ruling } from '../standing.ts'
import { absorbedDrift } from './absorbed.ts'
import { indexChildren } from './echo.ts'
import type { Left, Survey } from './model.ts'
import { observedDrift } from './observed.ts'
import { refreshedDrift } from './refreshed.ts'
import { undoneBy } from './undone.ts'

function driftJudgement(
  { resource, declaration }: Survey,
  details: Pick<Judgement, 'explanation'> & Partial<Judgement>,
): Judgement {
  return bareJudgement(resource, 'drift', { verdict: 'ignored-drift', location: declaration?.location, ...details })
}

function judgeLeft(left: Left[], survey: Survey): Judgement | undefined {
  const isGuarded = ({ deviation }: Left): boolean => deviation.reading.covering('guard') !== undefined
  const shown = left
    .toSorted((a, b) => Number(isGuarded(b)) - Number(isGuarded(a)))
    .map((one): Left & { attribute: Attribute; entry: Entry | undefined } => {
      const entry = entryBehind(one)
      const undoing = attributeOf(one.deviation, one.root, 'ignored-drift', { rule: one.why, entry })
      const attribute: Attribute = {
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

function entryBehind({ why, deviation: { reading } }: Left): Entry | undefined {
  if (why === 'not-read') return reading.covering('blind-spot')
  return why === 'suppressed' ? reading.covering('suppressed') : undefined
}

/** The refresh and the configuration can both show one deviation. */
function withoutRepeats(...sources: Left[][]): Left[] {
  const placeOf = ({ deviation }: Left): string => JSON.stringify(keysOf(deviation.path))
  const kept: Left[] = []
  for (const source of sources) {
    if (source.length === 0) continue
    const seen = new Set(kept.map(placeOf))
    for (const left of source) if (!seen.has(placeOf(left))) kept.push(left)
  }
  return kept
}

function judgeSurvey(
  survey: Survey,
  observed: ResourceChange | undefined,
  isRefreshOnly: boolean,
): Judgement | undefined {
  const drift = survey.scene.drift.get(survey.resource.address)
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
export function judgeDrift(
  scene: Scene,
  rulings: Ruling[],
  observed: ReadonlyMap<string, ResourceChange>,
  guard: Guard,
): Judgement[] {
  // No flag marks such a plan, but any other lists its resources, if only as no-ops.
  const isRefreshOnly = scene.resources.length === 0 && !scene.plan.errored
  const updates = new Map(rulings.map(({ judgement, weighed }) => [judgement.resource, weighed]))
  const childrenOf = indexChildren(scene)
  const judgements: Judgement[] = []
  for (const resource of (isRefreshOnly ? scene.drift : scene.changes).values()) {
    if (!isRefreshOnly && !isKept(resource)) continue
    const judgement = guard(`the drift of ${resource.address}`, () => {
      let undone: Survey['isUndone'] | undefined
      const isUndone: Survey['isUndone'] = (deviation) => {
        undone ??= undoneBy(
          (updates.get(resource) ?? []).flatMap(({ difference, standing }) =>
            standing === 'noise' ? [] : [difference],
          ),
        )
        return undone(deviation)
      }
      const survey = { scene, resource, declaration: scene.configuration.declarationOf(resource), childrenOf, isUndone }
      return judgeSurvey(survey, observed.get(resource.address), isRefreshOnly)
    })
    if (judgement) judgements.push(judgement)
  }
  return judgements
}
