import { InputError } from '../errors.ts'
import { RISK_CODES, type RiskCode } from '../risk/codes.ts'
import { counted } from '../values/words.ts'
import { withoutContradictoryMoves } from './moves.ts'
import type { FailOn, Finding, PlanReport, Report } from './schema.ts'
import { destroys, FAIL_ON, hasOpenRisk, isStale, losesData } from './verdicts.ts'

export const DEFAULT_FAIL_ON: FailOn[] = ['spurious-replacement', 'data-loss']

interface Gate {
  catches: (finding: Finding) => boolean
  /** What follows a count of one, and a count of more. */
  words: [string, string]
  countsDestroys?: true
  /** For findings whose old objects are all kept. */
  wordsIfKept?: [string, string]
  /** Why it fails for what a plan holds beside its findings. */
  besides?: (plans: PlanReport[]) => string[]
}

/** Applying does these too, though no finding stands for them. */
function actionsAndDeferred(plans: PlanReport[]): string[] {
  const invoked = plans.flatMap(({ invocations }) => invocations.filter(({ accepted }) => !accepted)).length
  const deferred = plans.flatMap((plan) => plan.deferred).length
  return [
    invoked > 0 && `${counted(invoked, 'action')} would run.`,
    deferred > 0 && `${counted(deferred, 'change is', 'changes are')} deferred to a later plan.`,
  ].filter((reason) => reason !== false)
}

const GATES: Record<Exclude<FailOn, RiskCode>, Gate> = {
  'spurious-replacement': {
    catches: ({ verdict }) => verdict === 'spurious-replacement',
    words: ['resource would be destroyed for no real change', 'resources would be destroyed for no real change'],
    countsDestroys: true,
    wordsIfKept: [
      'resource would be created again for no real change',
      'resources would be created again for no real change',
    ],
  },
  'data-loss': {
    catches: losesData,
    words: ['resource that holds data would be destroyed', 'resources that hold data would be destroyed'],
  },
  destroy: { catches: destroys, words: ['resource would be destroyed', 'resources would be destroyed'] },
  real: {
    catches: ({ verdict }) => verdict === 'real',
    words: ['change is real', 'changes are real'],
    besides: actionsAndDeferred,
  },
  'ignored-drift': {
    catches: ({ verdict }) => verdict === 'ignored-drift',
    words: ['drift is left in place', 'drifts are left in place'],
  },
  noise: { catches: ({ verdict }) => verdict === 'noise', words: ['change is noise', 'changes are noise'] },
}

const UNJUDGED: Gate = {
  catches: ({ unjudged }) => unjudged === true,
  words: ['replacement could not be judged', 'replacements could not be judged'],
}

function gatesOf(failOn: readonly FailOn[]): Gate[] {
  // A spurious replacement really destroys, so whoever fails on real changes fails on it too.
  const names: readonly string[] = failOn.includes('real') ? [...failOn, 'spurious-replacement'] : failOn
  const gates = Object.entries(GATES).flatMap(([name, gate]) => (names.includes(name) ? [gate] : []))
  return failOn.includes('spurious-replacement') ? [...gates, UNJUDGED] : gates
}

const RISK_WORDS: Record<RiskCode, Gate['words']> = {
  'public-access': ['resource opens to everyone', 'resources open to everyone'],
  'wider-access': ['resource widens access', 'resources widen access'],
  'weaker-safeguard': ['resource weakens a safeguard', 'resources weaken safeguards'],
}

/** A clause for each of these codes that some findings have. A risk is accepted by name, and not with its finding. */
export function countRisks(findings: readonly Finding[], codes: readonly RiskCode[] = RISK_CODES): string[] {
  return codes.flatMap((code) => {
    const count = findings.filter((finding) => hasOpenRisk(finding, code)).length
    return count > 0 ? [counted(count, ...RISK_WORDS[code])] : []
  })
}

function riskReasons(plans: PlanReport[], failOn: readonly FailOn[]): string[] {
  // Nothing is wider than public.
  const isGated = (code: RiskCode): boolean =>
    failOn.includes(code) || (code === 'public-access' && failOn.includes('wider-access'))
  return countRisks(
    plans.flatMap(({ findings }) => findings),
    RISK_CODES.filter(isGated),
  ).map((clause) => `${clause}.`)
}

/** Reads a list such as `spurious-replacement, data-loss`, or `none`. */
export function parseFailOn(text: string): FailOn[] {
  const names = [...new Set(text.toLowerCase().split(/[\s,]+/))].filter(Boolean)
  if (names.length === 1 && names[0] === 'none') return []
  const advice = `List any of ${FAIL_ON.join(', ')}; or give none alone.`
  if (names.length === 0) throw new InputError(`fail-on is empty. ${advice}`)
  return names.map((name) => {
    const known = FAIL_ON.find((choice) => choice === name)
    if (!known) throw new InputError(`fail-on cannot hold ${JSON.stringify(name.slice(0, 40))}. ${advice}`)
    return known
  })
}

function failureReasons(plans: PlanReport[], errors: readonly string[]): string[] {
  const failed = plans.filter(({ status }) => status === 'failed').length
  const stale = plans.filter(isStale).length
  const where = (count: number): string => (plans.length === 1 ? '' : ` in ${counted(count, 'stack')}`)
  return [
    failed > 0 && `Planning failed${where(failed)}.`,
    stale > 0 && `The plan does not match its log or source${where(stale)}.`,
    errors.length > 0 && 'The run could not be checked in full.',
  ].filter((reason) => reason !== false)
}

export interface Decision {
  failOn: readonly FailOn[]
  /** What fails the run apart from its plans. */
  errors?: readonly string[]
  notes?: readonly string[]
  acceptedByLabel?: string
}

/** Passes or fails a run. Neither a label nor `fail-on: none` passes a failed or stale plan, or an error. */
export function decide(plans: PlanReport[], { failOn, errors = [], notes = [], acceptedByLabel }: Decision): Report {
  const open = plans.flatMap(({ findings }) => findings.filter(({ accepted }) => !accepted))
  const failures = failureReasons(plans, errors)
  const gated = gatesOf(failOn).flatMap(({ catches, words, countsDestroys, wordsIfKept, besides }) => {
    const caught = open.filter(catches)
    // A rename's new address is spurious too, but it is the old one that is destroyed.
    const destroyed = countsDestroys ? caught.filter(destroys).length : 0
    const kept = wordsIfKept && destroyed === 0 ? caught.filter((finding) => finding.kept).length : 0
    const count = destroyed || kept || caught.length
    return [
      ...(count > 0 ? [`${counted(count, ...((kept > 0 && wordsIfKept) || words))}.`] : []),
      ...(besides?.(plans) ?? []),
    ]
  })
  const blocks = [...gated, ...riskReasons(plans, failOn)]
  const isAccepted = Boolean(acceptedByLabel) && failures.length === 0 && blocks.length > 0
  const reasons = [...failures, ...blocks]
  return {
    version: 1,
    conclusion: reasons.length === 0 || isAccepted ? 'pass' : 'fail',
    reasons,
    ...(isAccepted && { acceptedByLabel }),
    errors: [...errors],
    notes: [...notes],
    plans: withoutContradictoryMoves(plans),
  }
}
