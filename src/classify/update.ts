import { formatPath, overlaps } from '../values/path.ts'
import { counted } from '../values/words.ts'
import { undoesDrift } from './drift/undone.ts'
import type { Examination } from './examination.ts'
import { describeAll } from './explain/difference.ts'
import { saidBy, wayOut } from './explain/entries.ts'
import { code, listed, paragraph, say } from './explain/sentence.ts'
import { causesOf, judgementOf } from './judgement.ts'
import type { Judgement } from './model.ts'
import { fixFor } from './remedies.ts'
import type { Scene } from './scene.ts'
import { type Ruling, type Weighed, worstOf } from './standing.ts'
import { writeOnlyArgument } from './write-only.ts'

const TAG_KEY = /^(?:tags|tags_all|labels|(?:effective|terraform|resource|user)_labels|(?:freeform|defined)_tags)$/

/** Deeper labels, such as a pod template's, select what runs. */
function isTag({ difference: { path } }: Weighed): boolean {
  const [name] = overlaps(path, ['metadata']) ? path.filter((step) => typeof step === 'string').slice(1) : path
  return TAG_KEY.test(String(name))
}

function noiseJudgement(examination: Examination, weighed: Weighed[]): Judgement {
  const noisy = weighed.filter(({ standing }) => standing === 'noise')
  const telling = noisy.some(({ reason }) => reason.rule !== 'empty')
    ? noisy.filter(({ reason }) => reason.rule !== 'empty')
    : noisy
  const entries = noisy.map(({ reason }) => reason.entry)
  for (const { attribute } of weighed) attribute.verdict = 'noise'
  return judgementOf(examination, weighed, {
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

function realJudgement(examination: Examination, weighed: Weighed[], scene: Scene): Judgement {
  const noisy = weighed.filter(({ standing }) => standing === 'noise')
  const real = weighed.filter(({ standing }) => standing !== 'noise' && standing !== 'incidental')
  const faults = real.filter(({ standing }) => standing === 'fault')
  const respelled = noisy.filter(({ reason }) => reason.rule !== 'empty')
  return judgementOf(examination, [...real, ...respelled], {
    verdict: 'real',
    explanation: paragraph(
      say`${describeAll(real, 3, 'change')}.`,
      undoesDrift(examination, real, scene) && 'This undoes a change made outside Terraform.',
      faults.length > 0 && 'A known provider fault looks like this, but the plan cannot tell it from an edit.',
      ...saidBy(
        faults.map(({ reason }) => reason.entry),
        'note',
      ),
      respelled.length > 0 && `The rest is noise (${counted(respelled.length, 'attribute')}).`,
    ),
    causedBy: causesOf(real),
    tagsOnly: real.every(isTag),
    guardsAccess: real.some(({ difference }) => difference.reading.covering('guard')),
    ...fixFor([...faults, ...respelled]),
  })
}

/** A provider never sees a mark. If it computes something anew beside marks alone, it saw a change that we cannot. */
function hidesBehindMarks(weighed: Weighed[]): boolean {
  const own = weighed.filter(({ standing }) => standing !== 'incidental')
  return own.length < weighed.length && own.every(({ reason }) => reason.rule === 'marks')
}

/** Nothing shows that such an update is harmless, even where a known fault would explain it. */
function unseenJudgement(examination: Examination, weighed: Weighed[]): Judgement {
  const faults = weighed.map(({ difference }) => difference.reading.covering('restless'))
  const advice = wayOut(faults)
  return judgementOf(examination, weighed, {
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

export function judgeUpdate(examination: Examination, weighed: Weighed[], scene: Scene): Ruling {
  const worst = worstOf(weighed.map(({ standing }) => standing))
  if (worst !== 'noise' && worst !== 'incidental') {
    return { judgement: realJudgement(examination, weighed, scene), weighed, computed: worst }
  }
  const invoked = scene.plan.invocations.filter(({ triggeredBy }) => triggeredBy === examination.resource.address)
  if (worst === 'noise' && invoked.length === 0 && !hidesBehindMarks(weighed)) {
    const writeOnly = writeOnlyArgument(examination)
    if (!writeOnly) return { judgement: noiseJudgement(examination, weighed), weighed, computed: 'noise' }
    const explanation = say`All that the plan shows is noise, but it does not show ${code(formatPath(writeOnly.slice(0, 1)))}, which is write-only or holds a write-only value. That may have changed.`
    return { judgement: judgementOf(examination, weighed, { verdict: 'real', explanation }), weighed, computed: 'real' }
  }
  if (invoked.length === 0) return { judgement: unseenJudgement(examination, weighed), weighed, computed: 'real' }
  const actions = listed(invoked, ({ address }) => code(address), 2, 'action')
  const explanation = say`No value changes in meaning, but applying the update runs ${actions}.`
  return { judgement: judgementOf(examination, weighed, { verdict: 'real', explanation }), weighed, computed: 'real' }
}
