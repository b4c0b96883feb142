import { formatPath, overlaps } from '../values/path.ts'
import { counted } from '../values/words.ts'
import { undoesDrift } from './drift/undone.ts'
import { describeAll } from './explain/difference.ts'
import { saidBy, wayOut } from './explain/entries.ts'
import { code, listed, paragraph, say } from './explain/sentence.ts'
import { fixFor } from './fixes.ts'
import type { ResourceResult } from './model.ts'
import type { PlanContext } from './plan-context.ts'
import type { ResourceDiff } from './resource-diff.ts'
import { causesOf, resultOf } from './result.ts'
import { type ClassifiedDiff, type Ruling, worstOf } from './significance.ts'
import { writeOnlyArgument } from './write-only.ts'

const TAG_KEY = /^(?:tags|tags_all|labels|(?:effective|terraform|resource|user)_labels|(?:freeform|defined)_tags)$/

/** Deeper labels, such as a pod template's, select what runs. */
function isTag({ difference: { path } }: ClassifiedDiff): boolean {
  const [name] = overlaps(path, ['metadata']) ? path.filter((step) => typeof step === 'string').slice(1) : path
  return TAG_KEY.test(String(name))
}

function noiseJudgement(resourceDiff: ResourceDiff, classified: ClassifiedDiff[]): ResourceResult {
  const noisy = classified.filter(({ significance }) => significance === 'noise')
  const telling = noisy.some(({ reason }) => reason.rule !== 'empty')
    ? noisy.filter(({ reason }) => reason.rule !== 'empty')
    : noisy
  const entries = noisy.map(({ reason }) => reason.entry)
  for (const { attribute } of classified) attribute.verdict = 'noise'
  return resultOf(resourceDiff, classified, {
    verdict: 'noise',
    explanation: paragraph(
      say`${describeAll(telling, 2, 'respelling')}.`,
      ...saidBy(entries, 'note'),
      ...saidBy(entries, 'effect'),
    ),
    causedBy: causesOf(noisy),
    ...fixFor(noisy),
  })
}

function realJudgement(resourceDiff: ResourceDiff, classified: ClassifiedDiff[], context: PlanContext): ResourceResult {
  const noisy = classified.filter(({ significance }) => significance === 'noise')
  const real = classified.filter(({ significance }) => significance !== 'noise' && significance !== 'incidental')
  const faults = real.filter(({ significance }) => significance === 'fault')
  const respelled = noisy.filter(({ reason }) => reason.rule !== 'empty')
  return resultOf(resourceDiff, [...real, ...respelled], {
    verdict: 'real',
    explanation: paragraph(
      say`${describeAll(real, 3, 'change')}.`,
      undoesDrift(resourceDiff, real, context) && 'This undoes a change made outside Terraform.',
      faults.length > 0 && 'A known provider fault looks like this, but the plan cannot tell it from an edit.',
      ...saidBy(
        faults.map(({ reason }) => reason.entry),
        'note',
      ),
      respelled.length > 0 && `The rest is noise (${counted(respelled.length, 'attribute')}).`,
    ),
    causedBy: causesOf(real),
    tagsOnly: real.every(isTag),
    guardsAccess: real.some(({ difference }) => difference.rules.covering('guard')),
    ...fixFor([...faults, ...respelled]),
  })
}

/** A provider never sees a mark. If it computes something anew beside marks alone, it saw a change that we cannot. */
function hidesBehindMarks(classified: ClassifiedDiff[]): boolean {
  const own = classified.filter(({ significance }) => significance !== 'incidental')
  return own.length < classified.length && own.every(({ reason }) => reason.rule === 'marks')
}

/** Nothing shows that such an update is harmless, even where a known fault would explain it. */
function unseenJudgement(resourceDiff: ResourceDiff, classified: ClassifiedDiff[]): ResourceResult {
  const faults = classified.map(({ difference }) => difference.rules.covering('restless'))
  const advice = wayOut(faults)
  return resultOf(resourceDiff, classified, {
    verdict: 'real',
    explanation: paragraph(
      'The plan updates it, but shows no difference in what is configured. A type, or a value that the plan leaves out, may have changed.',
      faults.some(Boolean) && 'A known provider fault looks like this too.',
      ...saidBy(faults, 'note'),
    ),
    fix: advice.length > 0 ? paragraph(...advice) : undefined,
    links: saidBy(faults, 'source'),
  })
}

export function classifyUpdate(resourceDiff: ResourceDiff, classified: ClassifiedDiff[], context: PlanContext): Ruling {
  const worst = worstOf(classified.map(({ significance }) => significance))
  if (worst !== 'noise' && worst !== 'incidental') {
    return { result: realJudgement(resourceDiff, classified, context), classified, computed: worst }
  }
  const invoked = context.plan.invocations.filter(({ triggeredBy }) => triggeredBy === resourceDiff.resource.address)
  if (worst === 'noise' && invoked.length === 0 && !hidesBehindMarks(classified)) {
    const writeOnly = writeOnlyArgument(resourceDiff)
    if (!writeOnly) return { result: noiseJudgement(resourceDiff, classified), classified, computed: 'noise' }
    const explanation = say`All that the plan shows is noise, but it does not show ${code(formatPath(writeOnly.slice(0, 1)))}, which is write-only or holds a write-only value. That may have changed.`
    return {
      result: resultOf(resourceDiff, classified, { verdict: 'real', explanation }),
      classified,
      computed: 'real',
    }
  }
  if (invoked.length === 0) return { result: unseenJudgement(resourceDiff, classified), classified, computed: 'real' }
  const actions = listed(invoked, ({ address }) => code(address), 2, 'action')
  const explanation = say`No value changes in meaning, but applying the update runs ${actions}.`
  return { result: resultOf(resourceDiff, classified, { verdict: 'real', explanation }), classified, computed: 'real' }
}
