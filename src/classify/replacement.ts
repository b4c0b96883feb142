import { versionFit } from '../catalogue/versions.ts'
import type { Read } from '../configuration/model.ts'
import { formatPath } from '../values/path.ts'
import { fateOf, type Upstream } from './causes.ts'
import { undoesDrift } from './drift/undone.ts'
import type { Examination } from './examination.ts'
import { describeAll } from './explain/difference.ts'
import { saidBy } from './explain/entries.ts'
import { describeCauses } from './explain/origin.ts'
import { code, listed, paragraph, pathOf, say } from './explain/sentence.ts'
import { type Forcing, forcingOf, withResetsExcused } from './forcing.ts'
import { causesOf, judgementOf } from './judgement.ts'
import type { Sentence } from './model.ts'
import { fixFor } from './remedies.ts'
import { actionOf, isForcedByAttributes } from './scene.ts'
import { type Ruling, type Standing, type Weighed, worstOf } from './standing.ts'

/** A reason for the replacement apart from its attributes. */
interface Prompt {
  standing: Standing
  sentence?: Sentence
  causes: Read[]
}

function triggerPrompt({ triggers }: Examination, upstream: Upstream): Prompt {
  const name = code('replace_triggered_by')
  // Creating or destroying what it names fires nothing.
  const mayFire = ({ address }: Read): boolean => {
    const resource = upstream.scene.changes.get(address)
    return !resource || !['create', 'delete'].includes(actionOf(resource))
  }
  const fired = (triggers ?? []).filter(mayFire).map((read) => ({ read, fate: fateOf(read, upstream) }))
  const standing = worstOf(fired.map(({ fate }) => fate))
  if (standing === 'incidental') {
    return {
      standing: 'real',
      sentence: say`${name} fires, and without its source what fired it cannot be judged.`,
      causes: [],
    }
  }
  const causes = fired.filter(({ fate }) => fate === standing).map(({ read }) => read)
  const only = standing === 'real' ? '' : 'only '
  return {
    standing,
    causes,
    sentence: say`${name} fires ${only}because of ${describeCauses(causes, upstream.rulings)}.`,
  }
}

function promptOf(examination: Examination, upstream: Upstream): Prompt {
  const real = (sentence: Sentence): Prompt => ({ standing: 'real', sentence, causes: [] })
  if (upstream.scene.isTainted(examination.resource))
    return real(say`It is tainted, so it is replaced whatever else changes.`)
  if (isForcedByAttributes(examination.resource)) return { standing: 'incidental', causes: [] }
  const { action_reason: reason = '' } = examination.resource
  switch (reason) {
    case 'replace_by_triggers':
      return triggerPrompt(examination, upstream)
    case 'replace_by_request':
      return real(say`Its replacement was asked for with ${code('-replace')}.`)
    default:
      return real(say`The engine replaces it for the reason ${code(reason)}.`)
  }
}

function describeForcing({ weighed, unseen, isGuessed }: Forcing, isSpurious: boolean): Sentence | undefined {
  if (unseen.length > 0) {
    const names = listed(unseen, (path) => code(formatPath(path.slice(0, 1))), 2, 'attribute')
    return say`${names} forces replacement, by a difference that the plan does not show, such as its type.`
  }
  const telling = weighed.filter(({ standing }) => standing !== 'noise')
  const deciding = isSpurious && telling.length === 0 ? weighed : telling
  if (deciding.length === 0) return undefined
  const clauses = describeAll(deciding, 2, 'difference')
  const rest = deciding.length < weighed.length ? '; the rest is noise' : ''
  if (isGuessed) return say`This engine does not say what forces the replacement. ${paragraph(clauses)}${rest}.`
  if (!isSpurious)
    return say`${clauses}${deciding.some(({ origin }) => origin) ? '. That' : ', which'} forces replacement.`
  const tops = [...new Map(weighed.map(({ attribute }) => [attribute.path[0], attribute])).values()]
  const names = listed(tops, (attribute) => pathOf({ ...attribute, path: attribute.path.slice(0, 1) }), 2, 'attribute')
  const joint = deciding.some(({ standing }) => standing === 'fault') ? ':' : ', but'
  return say`${names} ${tops.length > 1 ? 'force' : 'forces'} replacement${joint} ${clauses}${rest}.`
}

function describeFaults(faults: Weighed[], providerVersion: string): Sentence {
  const isDoubtful = faults.some(({ reason: { entry } }) => entry && versionFit(entry, providerVersion) !== 'surely')
  const doubts = isDoubtful ? 'Neither the live value nor the version of the provider was' : 'The live value was not'
  return say`That is the signature of a known provider fault, which misreads the value. ${doubts} verified.`
}

export function judgeReplacement(examination: Examination, differences: Weighed[], upstream: Upstream): Ruling {
  const weighed = withResetsExcused(examination, differences)
  const prompt = promptOf(examination, upstream)
  const forcing = forcingOf(examination, weighed)
  const forces = new Set(forcing.weighed)
  const riding = weighed.filter(
    (item) => !forces.has(item) && item.standing !== 'incidental' && item.standing !== 'noise',
  )
  for (const { attribute } of forces) attribute.forcesReplacement = !forcing.isGuessed

  // What the provider computes comes back only if all else in the change is noise.
  const isOnlyComputed = forcing.standing === 'incidental' && forces.size > 0
  const isRestNoise =
    riding.length === 0 && weighed.some(({ standing, reason }) => standing === 'noise' && reason.rule !== 'empty')
  const standing = worstOf([prompt.standing, isOnlyComputed ? (isRestNoise ? 'unproven' : 'real') : forcing.standing])
  const isSpurious = standing !== 'real' && standing !== 'incidental'

  const faults = isSpurious ? forcing.weighed.filter((item) => item.standing === 'fault') : []
  const explaining = faults.length > 0 ? faults : forcing.weighed
  const entries = isSpurious ? explaining.map(({ reason }) => reason.entry) : []
  const deciding = forcing.weighed.filter((item) => isSpurious || item.standing === 'real')
  const lacksSource = examination.triggers === undefined && examination.resource.action_reason === 'replace_by_triggers'
  const explanation = paragraph(
    prompt.sentence,
    describeForcing(forcing, isSpurious) ?? (!prompt.sentence && 'The plan replaces it, and shows no reason.'),
    faults.length > 0 && describeFaults(faults, examination.root.reading.subject.providerVersion),
    ...saidBy(entries, 'note'),
    !isSpurious && undoesDrift(examination, deciding, upstream.scene) && 'This undoes a change made outside Terraform.',
    riding.length > 0 && say`Besides, ${describeAll(riding, 2, 'change')}.`,
  )
  const judgement = judgementOf(examination, [...forces, ...riding], {
    verdict: isSpurious ? 'spurious-replacement' : 'real',
    confidence:
      isSpurious && (['fault', 'unproven'].includes(standing) || deciding.some((item) => item.isLikely))
        ? 'likely'
        : 'proven',
    explanation,
    causedBy: [...new Set([...prompt.causes.map(({ address }) => address), ...causesOf(deciding)])],
    unjudged:
      !isSpurious && examination.declaration?.isUnreadable && (lacksSource || deciding.some((item) => item.isLikely)),
    ...(isSpurious && fixFor(forcing.weighed)),
  })
  return { judgement, weighed, computed: isSpurious ? 'renewed' : 'real' }
}
