import { versionFit } from '../catalogue/versions.ts'
import type { Read } from '../eval/model.ts'
import { isEqual } from '../values/json.ts'
import { formatPath, keysOf, overlaps, type Path } from '../values/path.ts'
import { causesOf, fateOf, type Upstream } from './causes.ts'
import { isZeroUnset, withoutMirrored } from './classify-diffs.ts'
import { undoesDrift } from './drift/undone.ts'
import { type AttributeResult, type ResourceResult, type Significance, worstOf } from './model.ts'
import { withNewDefaults } from './new-defaults.ts'
import { actionOf, isForcedByAttributes } from './plan-context.ts'
import type { ReplaceReason } from './reasons.ts'
import type { ResourceDiff } from './resource-diff.ts'
import { causedByOf, resultOf, valueFixesOf } from './result.ts'

/** The differences that force a replacement, and what they amount to together. */
interface Forcing {
  readonly attributes: readonly AttributeResult[]
  readonly significance: Significance
  /** Forcing paths at which nothing differs: a type, or a value that the plan leaves out. */
  readonly unseen: readonly Path[]
  /** The engine named no path, so every difference counts. */
  readonly isGuessed: boolean
}

/** Unsetting a `false` or a `0` is an edit only where the engine names that very attribute. */
function withResetsIncidental({ resource }: ResourceDiff, attributes: readonly AttributeResult[]): AttributeResult[] {
  const named = (resource.change.replace_paths ?? []).map(keysOf)
  return attributes.map((one) => {
    const isReset = one.significance === 'real' && isZeroUnset(one.difference)
    const isUnnamedReset = isReset && !named.some((keys) => isEqual(keys, keysOf(one.path)))
    return isUnnamedReset ? { ...one, significance: 'incidental' } : one
  })
}

function forcingOf({ resource }: ResourceDiff, attributes: readonly AttributeResult[]): Forcing {
  const { replace_paths: named = [] } = resource.change
  const isGuessed = named.length === 0 && isForcedByAttributes(resource)
  const paths = [...new Map(named.map((path) => [keysOf(path).join('\n'), path])).values()]
  const forcing = attributes.filter((one) =>
    isGuessed ? one.rule !== 'empty' : paths.some((path) => overlaps(path, one.path)),
  )
  const unseen = paths.filter((path) => !forcing.some((one) => overlaps(path, one.path)))
  const significance = unseen.length > 0 ? 'real' : worstOf(forcing.map((one) => one.significance))
  const plain = forcing.filter((one) => one.significance !== 'incidental')
  const telling = plain.filter(({ rule }) => rule !== 'empty')
  const shown = [telling, plain, isGuessed ? [] : forcing].find(({ length }) => length > 0) ?? []
  return { attributes: shown, significance, unseen, isGuessed }
}

function triggerReason({ triggers }: ResourceDiff, upstream: Upstream): ReplaceReason {
  // Creating or destroying what it names fires nothing.
  const mayFire = ({ address }: Read): boolean => {
    const resource = upstream.context.changes.get(address)
    return !resource || !['create', 'delete'].includes(actionOf(resource))
  }
  const fired = (triggers ?? []).filter(mayFire).map((read) => ({ read, fate: fateOf(read, upstream) }))
  const significance = worstOf(fired.map(({ fate }) => fate))
  if (significance === 'incidental') return { kind: 'unknown-trigger' }
  const reads = fired.filter(({ fate }) => fate === significance).map(({ read }) => read)
  return { kind: 'triggered', significance, causes: causesOf(reads, upstream) }
}

function replaceReasonOf(resourceDiff: ResourceDiff, upstream: Upstream): ReplaceReason | undefined {
  const { resource } = resourceDiff
  if (upstream.context.isTainted(resource)) return { kind: 'tainted' }
  if (isForcedByAttributes(resource)) return undefined
  const { action_reason: actionReason = '' } = resource
  if (actionReason === 'replace_by_triggers') return triggerReason(resourceDiff, upstream)
  return actionReason === 'replace_by_request' ? { kind: 'requested' } : { kind: 'other', actionReason }
}

export function classifyReplacement(
  resourceDiff: ResourceDiff,
  classified: readonly AttributeResult[],
  upstream: Upstream,
  movedFrom?: ResourceDiff['resource'],
): ResourceResult {
  const { resource, declaration, triggers, root, differences } = resourceDiff
  const attributes = withNewDefaults(resourceDiff, withResetsIncidental(resourceDiff, classified), upstream.context)
  const replaceReason = replaceReasonOf(resourceDiff, upstream)
  const triggered = replaceReason?.kind === 'triggered' ? replaceReason : undefined
  const { isGuessed, unseen, ...found } = forcingOf(resourceDiff, attributes)
  const forces = new Set(found.attributes)
  const forcing = found.attributes.map((one) => ({ ...one, forcesReplacement: !isGuessed }))
  const riding = attributes.filter(
    (one) => !forces.has(one) && one.significance !== 'incidental' && one.significance !== 'noise',
  )
  const unrepeated = new Set(withoutMirrored(riding.map(({ difference }) => difference)))
  const others = riding.filter(({ difference }) => unrepeated.has(difference))

  // What the provider computes comes back only if all else in the change is noise.
  const isOnlyComputed = found.significance === 'incidental' && forcing.length > 0
  const isRestNoise =
    others.length === 0 && attributes.some(({ significance, rule }) => significance === 'noise' && rule !== 'empty')
  const significance = worstOf([
    triggered?.significance ?? (replaceReason ? 'real' : 'incidental'),
    isOnlyComputed ? (isRestNoise ? 'unproven' : 'real') : found.significance,
  ])
  const isSpurious = significance !== 'real' && significance !== 'incidental'

  const deciding = forcing.filter((one) => isSpurious || one.significance === 'real')
  const isOnTrust = deciding.some(({ trace }) => trace?.isLikely)
  const lacksSource = triggers === undefined && resource.action_reason === 'replace_by_triggers'
  const isVersionInDoubt = forcing.some(
    ({ significance, entry }) =>
      significance === 'fault' && entry && versionFit(entry, root.rules.subject.providerVersion) !== 'surely',
  )
  return resultOf(resourceDiff, [...forcing, ...others], {
    verdict: isSpurious ? 'spurious-replacement' : 'real',
    confidence: isSpurious && (['fault', 'unproven'].includes(significance) || isOnTrust) ? 'likely' : 'proven',
    reason: {
      kind: 'replace',
      isSpurious,
      replaceReason,
      forcing,
      others,
      unseen: unseen.map((path) => formatPath(path.slice(0, 1))),
      isGuessed,
      isVersionInDoubt,
      undoesDrift: !isSpurious && undoesDrift(resourceDiff, deciding, upstream.context),
    },
    causedBy: [...new Set([...(triggered?.causes.addresses ?? []), ...causedByOf(deciding)])],
    unjudged: !isSpurious && declaration?.isUnreadable && (lacksSource || isOnTrust),
    fixes: isSpurious ? valueFixesOf(forcing) : [],
    downstream: { attributes, differences, computed: isSpurious ? 'renewed' : 'real', movedFrom },
  })
}
