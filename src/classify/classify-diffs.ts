import { certainMirror } from '../diff/certainty.ts'
import type { AttributeDiff, RuleMatch, ValueChange } from '../diff/value-change.ts'
import type { Replay } from '../eval/model.ts'
import { isEmpty, isZero } from '../values/json.ts'
import { attributeOf } from './attribute.ts'
import { trace, type Upstream } from './causes.ts'
import { hidesNewDefaults } from './default-tags.ts'
import { describeOrigin } from './explain/origin.ts'
import { faultBehind } from './faults.ts'
import type { AttributeResult } from './model.ts'
import type { ResourceDiff } from './resource-diff.ts'
import type { ClassifiedDiff, Significance } from './significance.ts'

const UNKNOWN_RULES: Partial<Record<Significance, string>> = { noise: 'comes-back', renewed: 'follows-replacement' }

/** A create is planned with `null` for what the state of the older provider SDK holds as `false` or `0`. */
export function isZeroUnset({ before, after, rules, unknown }: AttributeDiff): boolean {
  return (
    unknown !== true &&
    isZero(before) &&
    isEmpty(after) &&
    !rules.inDocument &&
    !rules.inMap &&
    !rules.covering('presence')
  )
}

/** Building what is shown costs more than judging it, and most of a replacement's differences are never shown. */
class LazilyShown implements ClassifiedDiff {
  causes: string[] = []
  #attribute: AttributeResult | undefined
  readonly #verdict: AttributeResult['verdict']

  constructor(
    readonly difference: AttributeDiff,
    private readonly root: ValueChange,
    public significance: Significance,
    readonly reason: RuleMatch,
  ) {
    this.#verdict = significance === 'noise' ? 'noise' : 'real'
  }

  get attribute(): AttributeResult {
    this.#attribute ??= attributeOf(this.difference, this.root, this.#verdict, this.reason)
    return this.#attribute
  }
}

function classifyUnknown(
  difference: AttributeDiff,
  replay: Replay,
  resourceDiff: ResourceDiff,
  upstream: Upstream,
): ClassifiedDiff {
  const traced = trace(difference, replay, upstream)
  const { significance, isWorkedOut } = traced
  const isSecret = resourceDiff.declaration?.readsSecret(String(difference.path[0]))
  const edits = traced.edits.map((edit) => {
    const valueChange = isSecret ? { ...edit, secretFrom: 1 } : edit
    return attributeOf(valueChange, resourceDiff.root, 'real', { rule: 'worked-out' })
  })
  const waitedFor =
    significance === 'noise' || significance === 'unproven' ? replay.deferred.flatMap(({ waitsFor }) => waitsFor) : []
  return Object.assign(
    new LazilyShown(difference, resourceDiff.root, significance, { rule: UNKNOWN_RULES[significance] ?? 'unknown' }),
    {
      causes: [...new Set([...traced.causes.map(({ address }) => address), ...waitedFor])],
      origin: describeOrigin(traced, replay, upstream.rulings),
      edits,
      isLikely: !isWorkedOut,
      isUnedited: traced.isUnedited,
    },
  )
}

function classifyDiff(difference: AttributeDiff, resourceDiff: ResourceDiff, upstream: Upstream): ClassifiedDiff {
  const as = (significance: Significance, reason: RuleMatch): ClassifiedDiff =>
    new LazilyShown(difference, resourceDiff.root, significance, reason)
  if (difference.ruleMatch) return as('noise', difference.ruleMatch)

  const isNewMember = difference.before === undefined && typeof difference.path.at(-1) === 'number'
  if (difference.unknown === true && !isNewMember) {
    const replay = resourceDiff.replays.get(difference)
    if (replay) return classifyUnknown(difference, replay, resourceDiff, upstream)
    if (resourceDiff.action === 'update' && hidesNewDefaults(difference, resourceDiff.resource, upstream.context))
      return as('real', { rule: 'unknown' })
    return as('incidental', { rule: 'computed', entry: difference.rules.covering('computed') })
  }
  const fault = faultBehind(difference)
  if (fault) return as('fault', { rule: fault.kind, entry: fault })
  const { rules, reordered } = difference
  if (reordered) return as('real', { rule: 'reordered', entry: rules.first('ordered') })
  return as('real', { rule: 'changed', entry: rules.verbatim })
}

/** `tags_all` repeats each edit of `tags`. */
function withoutMirrored(differences: AttributeDiff[]): AttributeDiff[] {
  if (!differences.some(({ rules }) => rules.covering('mirror'))) return differences
  const textOf = (name: unknown, { path, ruleMatch }: AttributeDiff): string =>
    JSON.stringify([name, path.slice(1), Boolean(ruleMatch)])
  const all = new Set(differences.map((difference) => textOf(difference.path[0], difference)))
  return differences.filter((difference) => {
    const originals = difference.unknown === true ? [] : (certainMirror(difference.rules)?.of ?? [])
    return !originals.some((name) => name !== difference.path[0] && all.has(textOf(name, difference)))
  })
}

export function classifyDiffs(resourceDiff: ResourceDiff, upstream: Upstream): ClassifiedDiff[] {
  // A mirror may be the path that forces a replacement, so only an update drops it.
  const differences =
    resourceDiff.action === 'update' ? withoutMirrored(resourceDiff.differences) : resourceDiff.differences
  return differences.map((difference) => classifyDiff(difference, resourceDiff, upstream))
}
