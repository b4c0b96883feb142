import { certainMirror } from '../diff/certainty.ts'
import { guessRule } from '../diff/rule-match.ts'
import { unappliedEntries } from '../diff/unapplied.ts'
import type { AttributeDiff, RuleMatch } from '../diff/value-change.ts'
import type { Replay } from '../eval/model.ts'
import { isEmpty, isZero } from '../values/json.ts'
import { causesOf, trace, type Upstream } from './causes.ts'
import { hidesNewDefaults } from './default-tags.ts'
import { faultBehind } from './faults.ts'
import type { AttributeResult, Significance } from './model.ts'
import type { ResourceDiff } from './resource-diff.ts'
import { attributeOf } from './result.ts'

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

function classifyUnknown(
  difference: AttributeDiff,
  replay: Replay,
  resourceDiff: ResourceDiff,
  upstream: Upstream,
): AttributeResult {
  const { significance, causes, edits, isWorkedOut, isUnedited = false } = trace(difference, replay, upstream)
  const waitsFor = [...new Set(replay.deferred.flatMap((source) => source.waitsFor))]
  const origin = {
    causes: causesOf(causes, upstream),
    deferred: replay.deferred.map(({ address }) => address),
    waitsFor,
    edit: replay.edit,
    obstacle: replay.obstacle,
  }
  const mayComeBack = significance === 'noise' || significance === 'unproven'
  const rule = UNKNOWN_RULES[significance] ?? 'unknown'
  return attributeOf(
    difference,
    resourceDiff,
    significance,
    { rule },
    {
      origin,
      causedBy: [...new Set([...origin.causes.addresses, ...(mayComeBack ? waitsFor : [])])],
      edits: edits.map((edit) => attributeOf(edit, resourceDiff, 'real', { rule: 'worked-out' })),
      isLikely: !isWorkedOut,
      isUnedited,
    },
  )
}

function classifyDiff(difference: AttributeDiff, resourceDiff: ResourceDiff, upstream: Upstream): AttributeResult {
  const as = (significance: Significance, reason: RuleMatch): AttributeResult =>
    attributeOf(difference, resourceDiff, significance, reason)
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
  const guess = resourceDiff.action === 'replace' ? guessRule(difference) : undefined
  if (guess) return as('unproven', guess)
  const { rules, reordered } = difference
  const real = reordered
    ? as('real', { rule: 'reordered', entry: rules.first('ordered') })
    : as('real', { rule: 'changed', entry: rules.verbatim })
  return upstream.context.explains ? { ...real, unapplied: unappliedEntries(difference, resourceDiff.root) } : real
}

/** `tags_all` repeats each edit of `tags`. */
export function withoutMirrored(differences: readonly AttributeDiff[]): readonly AttributeDiff[] {
  if (!differences.some(({ rules }) => rules.covering('mirror'))) return differences
  const textOf = (name: unknown, { path, ruleMatch }: AttributeDiff): string =>
    JSON.stringify([name, path.slice(1), Boolean(ruleMatch)])
  const all = new Set(differences.map((difference) => textOf(difference.path[0], difference)))
  return differences.filter((difference) => {
    const originals = difference.unknown === true ? [] : (certainMirror(difference.rules)?.of ?? [])
    return !originals.some((name) => name !== difference.path[0] && all.has(textOf(name, difference)))
  })
}

export function classifyDiffs(resourceDiff: ResourceDiff, upstream: Upstream): AttributeResult[] {
  // A mirror may be the path that forces a replacement, so only an update drops it.
  const differences =
    resourceDiff.action === 'update' ? withoutMirrored(resourceDiff.differences) : resourceDiff.differences
  return differences.map((difference) => classifyDiff(difference, resourceDiff, upstream))
}
