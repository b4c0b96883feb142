import { versionFit } from '../catalogue/versions.ts'
import type { Read } from '../eval/model.ts'
import { formatPath } from '../values/path.ts'
import { fateOf, type Upstream } from './causes.ts'
import { undoesDrift } from './drift/undone.ts'
import { describeAll } from './explain/difference.ts'
import { saidBy } from './explain/entries.ts'
import { describeCauses } from './explain/origin.ts'
import { code, listed, paragraph, pathOf, say } from './explain/sentence.ts'
import { fixFor } from './fixes.ts'
import { type Forcing, forcingOf, withResetsExcused } from './forcing.ts'
import type { Message } from './model.ts'
import { actionOf, isForcedByAttributes } from './plan-context.ts'
import type { ResourceDiff } from './resource-diff.ts'
import { causesOf, resultOf } from './result.ts'
import { type ClassifiedDiff, type Ruling, type Significance, worstOf } from './significance.ts'

/** A reason for the replacement apart from its attributes. */
interface ReplaceReason {
  significance: Significance
  sentence?: Message
  causes: Read[]
}

function triggerReason({ triggers }: ResourceDiff, upstream: Upstream): ReplaceReason {
  const name = code('replace_triggered_by')
  // Creating or destroying what it names fires nothing.
  const mayFire = ({ address }: Read): boolean => {
    const resource = upstream.context.changes.get(address)
    return !resource || !['create', 'delete'].includes(actionOf(resource))
  }
  const fired = (triggers ?? []).filter(mayFire).map((read) => ({ read, fate: fateOf(read, upstream) }))
  const significance = worstOf(fired.map(({ fate }) => fate))
  if (significance === 'incidental') {
    return {
      significance: 'real',
      sentence: say`${name} fires, and without its source what fired it cannot be judged.`,
      causes: [],
    }
  }
  const causes = fired.filter(({ fate }) => fate === significance).map(({ read }) => read)
  const only = significance === 'real' ? '' : 'only '
  return {
    significance,
    causes,
    sentence: say`${name} fires ${only}because of ${describeCauses(causes, upstream.rulings)}.`,
  }
}

function replaceReasonOf(resourceDiff: ResourceDiff, upstream: Upstream): ReplaceReason {
  const real = (sentence: Message): ReplaceReason => ({ significance: 'real', sentence, causes: [] })
  if (upstream.context.isTainted(resourceDiff.resource))
    return real(say`It is tainted, so it is replaced whatever else changes.`)
  if (isForcedByAttributes(resourceDiff.resource)) return { significance: 'incidental', causes: [] }
  const { action_reason: reason = '' } = resourceDiff.resource
  switch (reason) {
    case 'replace_by_triggers':
      return triggerReason(resourceDiff, upstream)
    case 'replace_by_request':
      return real(say`Its replacement was asked for with ${code('-replace')}.`)
    default:
      return real(say`The engine replaces it for the reason ${code(reason)}.`)
  }
}

function describeForcing({ classified, unseen, isGuessed }: Forcing, isSpurious: boolean): Message | undefined {
  if (unseen.length > 0) {
    const names = listed(unseen, (path) => code(formatPath(path.slice(0, 1))), 2, 'attribute')
    return say`${names} forces replacement, by a difference that the plan does not show, such as its type.`
  }
  const telling = classified.filter(({ significance }) => significance !== 'noise')
  const deciding = isSpurious && telling.length === 0 ? classified : telling
  if (deciding.length === 0) return undefined
  const clauses = describeAll(deciding, 2, 'difference')
  const rest = deciding.length < classified.length ? '; the rest is noise' : ''
  if (isGuessed) return say`This engine does not say what forces the replacement. ${paragraph(clauses)}${rest}.`
  if (!isSpurious)
    return say`${clauses}${deciding.some(({ origin }) => origin) ? '. That' : ', which'} forces replacement.`
  const tops = [...new Map(classified.map(({ attribute }) => [attribute.path[0], attribute])).values()]
  const names = listed(tops, (attribute) => pathOf({ ...attribute, path: attribute.path.slice(0, 1) }), 2, 'attribute')
  const joint = deciding.some(({ significance }) => significance === 'fault') ? ':' : ', but'
  return say`${names} ${tops.length > 1 ? 'force' : 'forces'} replacement${joint} ${clauses}${rest}.`
}

function describeFaults(faults: ClassifiedDiff[], providerVersion: string): Message {
  const isDoubtful = faults.some(({ reason: { entry } }) => entry && versionFit(entry, providerVersion) !== 'surely')
  const doubts = isDoubtful ? 'Neither the live value nor the version of the provider was' : 'The live value was not'
  return say`That is the signature of a known provider fault, which misreads the value. ${doubts} verified.`
}

export function classifyReplacement(
  resourceDiff: ResourceDiff,
  differences: ClassifiedDiff[],
  upstream: Upstream,
): Ruling {
  const classified = withResetsExcused(resourceDiff, differences)
  const replaceReason = replaceReasonOf(resourceDiff, upstream)
  const forcing = forcingOf(resourceDiff, classified)
  const forces = new Set(forcing.classified)
  const riding = classified.filter(
    (item) => !forces.has(item) && item.significance !== 'incidental' && item.significance !== 'noise',
  )
  for (const { attribute } of forces) attribute.forcesReplacement = !forcing.isGuessed

  // What the provider computes comes back only if all else in the change is noise.
  const isOnlyComputed = forcing.significance === 'incidental' && forces.size > 0
  const isRestNoise =
    riding.length === 0 &&
    classified.some(({ significance, reason }) => significance === 'noise' && reason.rule !== 'empty')
  const significance = worstOf([
    replaceReason.significance,
    isOnlyComputed ? (isRestNoise ? 'unproven' : 'real') : forcing.significance,
  ])
  const isSpurious = significance !== 'real' && significance !== 'incidental'

  const faults = isSpurious ? forcing.classified.filter((item) => item.significance === 'fault') : []
  const explaining = faults.length > 0 ? faults : forcing.classified
  const entries = isSpurious ? explaining.map(({ reason }) => reason.entry) : []
  const deciding = forcing.classified.filter((item) => isSpurious || item.significance === 'real')
  const lacksSource =
    resourceDiff.triggers === undefined && resourceDiff.resource.action_reason === 'replace_by_triggers'
  const explanation = paragraph(
    replaceReason.sentence,
    describeForcing(forcing, isSpurious) ?? (!replaceReason.sentence && 'The plan replaces it, and shows no reason.'),
    faults.length > 0 && describeFaults(faults, resourceDiff.root.rules.subject.providerVersion),
    ...saidBy(entries, 'note'),
    !isSpurious &&
      undoesDrift(resourceDiff, deciding, upstream.context) &&
      'This undoes a change made outside Terraform.',
    riding.length > 0 && say`Besides, ${describeAll(riding, 2, 'change')}.`,
  )
  const result = resultOf(resourceDiff, [...forces, ...riding], {
    verdict: isSpurious ? 'spurious-replacement' : 'real',
    confidence:
      isSpurious && (['fault', 'unproven'].includes(significance) || deciding.some((item) => item.isLikely))
        ? 'likely'
        : 'proven',
    explanation,
    causedBy: [...new Set([...replaceReason.causes.map(({ address }) => address), ...causesOf(deciding)])],
    unjudged:
      !isSpurious && resourceDiff.declaration?.isUnreadable && (lacksSource || deciding.some((item) => item.isLikely)),
    ...(isSpurious && fixFor(forcing.classified)),
  })
  return { result, classified, computed: isSpurious ? 'renewed' : 'real' }
}
