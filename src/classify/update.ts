import { childOf, isEmpty, isEqual } from '../values/json.ts'
import { formatPath, overlaps } from '../values/path.ts'
import { undoesDrift } from './drift/undone.ts'
import { type AttributeResult, type ResourceResult, type Significance, worstOf } from './model.ts'
import type { PlanContext } from './plan-context.ts'
import type { ResultReason } from './reasons.ts'
import type { ResourceDiff } from './resource-diff.ts'
import { causedByOf, linksOf, resultOf, valueFixesOf } from './result.ts'
import { writeOnlyArgument } from './write-only.ts'

const TAG_KEY = /^(?:tags|tags_all|labels|(?:effective|terraform|resource|user)_labels|(?:freeform|defined)_tags)$/

/** Deeper labels, such as a pod template's, select what runs. */
function isTag({ path }: AttributeResult): boolean {
  const [name] = overlaps(path, ['metadata']) ? path.filter((step) => typeof step === 'string').slice(1) : path
  return TAG_KEY.test(String(name))
}

/** A provider never sees a mark. If it computes something anew beside marks alone, it saw a change that we cannot. */
function hidesBehindMarks(attributes: readonly AttributeResult[]): boolean {
  const own = attributes.filter(({ significance }) => significance !== 'incidental')
  return own.length < attributes.length && own.every(({ rule }) => rule === 'marks')
}

/** Why an update is real, though none of its differences is. Undefined if it is noise. */
function whyStillReal(
  resourceDiff: ResourceDiff,
  attributes: readonly AttributeResult[],
  { plan }: PlanContext,
): ResultReason | undefined {
  const invoked = plan.invocations.filter(({ triggeredBy }) => triggeredBy === resourceDiff.resource.address)
  if (invoked.length > 0) return { kind: 'invokes-actions', actions: invoked.map(({ address }) => address) }
  // Nothing shows that such an update is harmless, even where a known fault would explain it.
  if (!attributes.some(({ significance }) => significance === 'noise') || hidesBehindMarks(attributes)) {
    const entries = attributes.flatMap(({ difference }) => difference.rules.covering('restless') ?? [])
    return { kind: 'unseen-update', entries }
  }
  const writeOnly = writeOnlyArgument(resourceDiff)
  return writeOnly && { kind: 'write-only', argument: formatPath(writeOnly.slice(0, 1)) }
}

/** Unknowns that the provider is known to plan for nothing are noise, but only if the update shows nothing else. */
function withRecomputedAsNoise(attributes: readonly AttributeResult[]): readonly AttributeResult[] {
  if (!attributes.every(({ significance }) => significance === 'incidental')) return attributes
  const recomputed = attributes.flatMap((one): AttributeResult[] => {
    const entry = one.difference.rules.first('recomputed')
    return entry ? [{ ...one, significance: 'noise', verdict: 'noise', rule: entry.kind, entry }] : []
  })
  return recomputed.length === attributes.length ? recomputed : attributes
}

/** Most refreshes find something, such as a count of attachments, that has no bearing on the update. */
function touchesDrift(
  { resource }: ResourceDiff,
  attributes: readonly AttributeResult[],
  { drift }: PlanContext,
): boolean {
  const refresh = drift.get(resource.address)?.change
  if (!refresh) return false
  return [...new Set(attributes.map(({ path }) => String(path[0])))].some((name) => {
    const [old, live] = [childOf(refresh.before, name), childOf(refresh.after, name)]
    return !isEqual(old, live) && !(isEmpty(old) && isEmpty(live))
  })
}

export function classifyUpdate(
  resourceDiff: ResourceDiff,
  classified: readonly AttributeResult[],
  context: PlanContext,
): ResourceResult {
  const attributes = withRecomputedAsNoise(classified)
  const common = (computed: Significance): Partial<ResourceResult> => ({
    hasDrifted: touchesDrift(resourceDiff, attributes, context),
    downstream: { attributes, differences: resourceDiff.differences, computed },
  })
  const noise = attributes.filter(({ significance }) => significance === 'noise')
  const changes = attributes.filter(({ significance }) => significance !== 'noise' && significance !== 'incidental')
  if (changes.length > 0) {
    const respelled = noise.filter(({ rule }) => rule !== 'empty')
    return resultOf(resourceDiff, [...changes, ...respelled], {
      verdict: 'real',
      reason: { kind: 'update', changes, noise: respelled, undoesDrift: undoesDrift(resourceDiff, changes, context) },
      causedBy: causedByOf(changes),
      tagsOnly: changes.every(isTag),
      guardsAccess: changes.some(({ difference }) => difference.rules.covering('guard')),
      fixes: valueFixesOf(respelled),
      ...common(worstOf(changes.map(({ significance }) => significance))),
    })
  }

  const reason = whyStillReal(resourceDiff, attributes, context)
  if (reason) {
    const links = reason.kind === 'unseen-update' && { links: linksOf(reason.entries) }
    return resultOf(resourceDiff, attributes, { verdict: 'real', reason, ...links, ...common('real') })
  }
  // What the provider computes is noise along with the rest.
  const shown = attributes.map((one): AttributeResult => (one.verdict === 'noise' ? one : { ...one, verdict: 'noise' }))
  return resultOf(resourceDiff, shown, {
    verdict: 'noise',
    reason: { kind: 'noise', noise },
    causedBy: causedByOf(noise),
    fixes: valueFixesOf(noise),
    ...common('noise'),
  })
}
