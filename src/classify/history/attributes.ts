import { memberOf } from '../../diff/value-change.ts'
import { alikePairs, likenessOf } from '../../history/alike.ts'
import type { TrackedDiff } from '../../history/differences.ts'
import type { ChangeEvidence, DiffEvidence } from '../../history/evidence.ts'
import { differenceFinder, type Recall } from '../../history/recall.ts'
import { groupBy } from '../../values/collections.ts'
import { isEmpty, isEqual, isScalar } from '../../values/json.ts'
import { isZeroUnset } from '../classify-diffs.ts'
import type { AttributeResult, Significance } from '../model.ts'
import { isForcedByAttributes } from '../plan-context.ts'
import type { ResourceDiff } from '../resource-diff.ts'
import { attributeOf } from '../result.ts'
import type { CameBack, NeverAppliesCause } from './model.ts'

export const CAME_BACK = 'came-back'

/** One apply can be a write that landed late. */
export const APPLIES_FOR_NOISE = 2

/** What the history makes of one of its differences. */
interface Conclusion {
  readonly cameBack: CameBack
  /** Undefined where it stays what it was. */
  readonly significance?: Significance
}

interface Circumstances {
  /** Only its attributes force this replacement. */
  readonly isForced: boolean
  readonly hasChangedDependency: boolean
}

function causeOf({ stored }: DiffEvidence, attributes: readonly AttributeResult[]): NeverAppliesCause {
  if (stored.reverted) return stored.rewritten ? 'rewritten' : 'reverted'
  return attributes.every(({ after }) => isEmpty(after)) ? 'not-cleared' : 'not-taken'
}

function conclude(
  difference: TrackedDiff,
  evidence: DiffEvidence,
  attributes: readonly AttributeResult[],
  { isForced, hasChangedDependency }: Circumstances,
): Conclusion {
  const { stored, likeness } = evidence
  const allRules = attributes.map((one) => one.difference.rules)
  const isKnownTo = (way: 'empty' | 'order', kind: 'presence' | 'ordered'): boolean =>
    likeness?.ways.includes(way) === true && allRules.some((rules) => rules.covering(kind))
  const isAlike = likeness !== undefined && !isKnownTo('empty', 'presence')
  // A reverted value may be the work of a controller, which applying really does undo.
  const mayBeUndone = stored.rewritten || isKnownTo('order', 'ordered') || allRules.some((rules) => rules.isUserData)
  const looksRespelled = isAlike && (!stored.reverted || (likeness.isNormalForm && !mayBeUndone))
  // As text, two documents can differ in case alone, and yet have other keys to the service that parses them.
  const hasOtherKeys = likeness?.ways.includes('case') && attributes.some((one) => one.documents && !isRespelled(one))
  const isSpelling = looksRespelled && !hasOtherKeys
  const isRepeated = stored.proven && stored.count >= APPLIES_FOR_NOISE

  const isLoop = isForced && difference.forcesReplacement && (!stored.reverted || (isAlike && !mayBeUndone))
  const isNoise = isSpelling && isRepeated && !hasChangedDependency
  const isFutile = isLoop || (looksRespelled ? isRepeated : stored.proven)
  return {
    cameBack: {
      applies: stored.count,
      isProven: stored.proven,
      ways: isSpelling ? likeness.ways : undefined,
      neverApplies: !isSpelling && isFutile ? causeOf(evidence, attributes) : undefined,
    },
    significance: isNoise || (isLoop && isSpelling) ? 'noise' : isLoop ? 'fault' : undefined,
  }
}

/** Whether writing the old value in place of the new one mends this attribute by itself. */
export function isRespelled({ before, after, difference }: AttributeResult): boolean {
  return (
    difference.reordered === true || (isScalar(before) && isScalar(after) && likenessOf(before, after) !== undefined)
  )
}

/** Without a catalogue entry, the members of a list are paired by position. This pairs each with its other spelling. */
function pairedMembers({ at, after }: TrackedDiff, resourceDiff: ResourceDiff): AttributeResult[] | undefined {
  const { before } = at
  if (!Array.isArray(before) || !Array.isArray(after) || !after.every(isScalar) || after.length === 0) return undefined
  const pairs = alikePairs(before, after)
  const members = pairs.filter(([from, to]) => before[from] !== after[to]).map(([from, to]) => memberOf(at, from, to))
  // The engine sorts a set, so there a respelling alone moves a member.
  const mayBeSet = members.length > 0 && isEqual(after, after.toSorted())
  const order = !mayBeSet && pairs.some(([from, to]) => from !== to) ? [{ ...at, reordered: true }] : []
  return [...members, ...order].map((one) => attributeOf(one, resourceDiff, 'real', { rule: 'changed' }))
}

function concluded(attribute: AttributeResult, { cameBack, significance }: Conclusion): AttributeResult {
  // A known fault has more to say than that it came back.
  if (!significance || significance === attribute.significance) return { ...attribute, cameBack }
  const verdict = significance === 'noise' ? 'noise' : 'real'
  return { ...attribute, cameBack, significance, verdict, rule: CAME_BACK, entry: undefined }
}

/** The attributes of an update or a replacement, with what the history shows of those that no other rule excuses. */
export function withHistory(
  resourceDiff: ResourceDiff,
  attributes: readonly AttributeResult[],
  { byDifference }: ChangeEvidence,
  recall: Recall,
): readonly AttributeResult[] {
  if (byDifference.size === 0) return attributes
  const { resource, action } = resourceDiff
  const circumstances = {
    isForced: action === 'replace' && isForcedByAttributes(resource) && !recall.context.isTainted(resource),
    hasChangedDependency: recall.newChangesUpstream(resource).length > 0,
  }
  const find = differenceFinder(recall.track(resource).differences)
  const isOpen = ({ significance, unknown }: AttributeResult): boolean =>
    !unknown && (significance === 'real' || significance === 'fault')
  const placed = attributes.filter(isOpen).flatMap((attribute) => {
    const places = find(attribute.path)
    const isReset = action === 'replace' && isZeroUnset(attribute.difference)
    const isKnown = places.every((place) => byDifference.has(place))
    return isKnown && !(isReset && places.every(({ at }) => at.path.length < attribute.path.length))
      ? places.map((place) => ({ attribute, place }))
      : []
  })

  // An attribute within several differences is no better than the weakest of them.
  const rank = ({ significance, cameBack }: Conclusion): number =>
    significance === 'noise' ? 3 : significance ? 2 : Number(cameBack.isProven)
  const weakest = new Map<AttributeResult, Conclusion>()
  const replaced = new Map<AttributeResult, AttributeResult[]>()
  for (const [place, group] of groupBy(placed, (one) => one.place)) {
    const own = group.map(({ attribute }) => attribute)
    const conclusion = conclude(place, byDifference.get(place) as DiffEvidence, own, circumstances)
    const isReordered = conclusion.significance === 'noise' && conclusion.cameBack.ways?.includes('order')
    const members =
      isReordered && own.every(({ path }) => find(path).length === 1) && pairedMembers(place, resourceDiff)
    for (const [at, attribute] of own.entries()) {
      if (members) replaced.set(attribute, at === 0 ? members : [])
      if (rank(conclusion) <= rank(weakest.get(attribute) ?? conclusion)) weakest.set(attribute, conclusion)
    }
  }
  return attributes.flatMap((attribute) => {
    const conclusion = weakest.get(attribute)
    return conclusion ? (replaced.get(attribute) ?? [attribute]).map((one) => concluded(one, conclusion)) : attribute
  })
}
