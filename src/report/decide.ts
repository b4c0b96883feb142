import { InputError } from '../errors.ts'
import { counted } from '../values/words.ts'
import type { FailOn, Finding, PlanReport, Report } from './schema.ts'
import { destroys, FAIL_ON, losesData } from './verdicts.ts'

export const DEFAULT_FAIL_ON: FailOn[] = ['spurious-replacement', 'data-loss']

interface Gate {
  catches: (finding: Finding) => boolean
  /** What follows a count of one, and a count of more. */
  words: [string, string]
  countsDestroys?: true
}

const GATES: Record<FailOn, Gate> = {
  'spurious-replacement': {
    catches: ({ verdict }) => verdict === 'spurious-replacement',
    words: ['resource would be destroyed for no real change', 'resources would be destroyed for no real change'],
    countsDestroys: true,
  },
  'data-loss': {
    catches: losesData,
    words: ['resource that holds data would be destroyed', 'resources that hold data would be destroyed'],
  },
  destroy: { catches: destroys, words: ['resource would be destroyed', 'resources would be destroyed'] },
  real: { catches: ({ verdict }) => verdict === 'real', words: ['change is real', 'changes are real'] },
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
  const gates = Object.entries(GATES).flatMap(([name, gate]) => (failOn.includes(name as FailOn) ? [gate] : []))
  return failOn.includes('spurious-replacement') ? [...gates, UNJUDGED] : gates
}

/** Reads a list such as `spurious-replacement, data-loss`, or `none`. */
export function parseFailOn(text: string): FailOn[] {
  const names = [...new Set(text.toLowerCase().split(/[\s,]+/))].filter(Boolean)
  if (names.length === 1 && names[0] === 'none') return []
  const remedy = `List any of ${FAIL_ON.join(', ')}; or give none alone.`
  if (names.length === 0) throw new InputError(`fail-on is empty. ${remedy}`)
  return names.map((name) => {
    const known = FAIL_ON.find((choice) => choice === name)
    if (!known) throw new InputError(`fail-on cannot hold ${JSON.stringify(name.slice(0, 40))}. ${remedy}`)
    return known
  })
}

function failureReasons(plans: PlanReport[], errors: readonly string[]): string[] {
  const failed = plans.filter(({ status }) => status === 'failed').length
  const reasons = errors.length > 0 ? ['The run could not be checked in full.'] : []
  if (failed === 0) return reasons
  return [plans.length === 1 ? 'Planning failed.' : `Planning failed in ${counted(failed, 'stack')}.`, ...reasons]
}

export interface Decision {
  failOn: readonly FailOn[]
  /** What fails the run apart from its plans. */
  errors?: readonly string[]
  notes?: readonly string[]
  acceptedByLabel?: string
}

/** Passes or fails a run. Neither a label nor `fail-on: none` passes a failed plan or an error. */
export function decide(plans: PlanReport[], { failOn, errors = [], notes = [], acceptedByLabel }: Decision): Report {
  const open = plans.flatMap(({ findings }) => findings.filter(({ accepted }) => !accepted))
  const failures = failureReasons(plans, errors)
  const blocks = gatesOf(failOn).flatMap(({ catches, words, countsDestroys }) => {
    const caught = open.filter(catches)
    // A rename's new address is spurious too, but it is the old one that is destroyed.
    const count = (countsDestroys && caught.filter(destroys).length) || caught.length
    return count > 0 ? [`${counted(count, ...words)}.`] : []
  })
  const isExcused = Boolean(acceptedByLabel) && failures.length === 0 && blocks.length > 0
  const reasons = [...failures, ...blocks]
  return {
    version: 1,
    conclusion: reasons.length === 0 || isExcused ? 'pass' : 'fail',
    reasons,
    ...(isExcused && { acceptedByLabel }),
    errors: [...errors],
    notes: [...notes],
    plans,
  }
}
