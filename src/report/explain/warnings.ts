import type { GuardedStep, Problem, WarningReason } from '../../classify/reasons.ts'
import { describeNotObserved } from '../../input/not-observed.ts'
import type { Masked, MaskedAttribute } from '../../secrets/masker.ts'
import { codeSpan, counted } from '../../values/words.ts'
import { explainNeverApplies } from './history.ts'
import { code, listed, paragraph, saidBy, wayOut } from './words.ts'

export function explainWarning(reason: WarningReason<Masked, MaskedAttribute>): string {
  switch (reason.code) {
    case 'never-applies':
      return explainNeverApplies(reason)
    case 'apply-risk':
      return paragraph(
        `It reads ${listed(reason.values, code, 2, 'value')}, which the service rewrites in another form during apply. The apply then fails with "Provider produced inconsistent final plan".`,
        ...wayOut(reason.entries),
      )
    case 'blind-spot':
      return paragraph(
        `${reason.isVersionCertain ? 'This provider does' : 'Some versions of this provider do'} not notice drift in ${listed(reason.paths, code, 3, 'attribute')}, so the plan would not show a change made there by hand.`,
        ...saidBy(reason.entries, 'note'),
        ...wayOut(reason.entries),
        reason.isReadable && 'Run `plan-triage observe` to check the live value.',
      )
    case 'not-observed':
      return `\`plan-triage observe\` could not check it: ${describeNotObserved(reason.why)}.`
    case 'incomplete-plan':
      return 'This plan is incomplete, as one made with `-target` is. What it leaves out may have changes too.'
    case 'destroy-plan':
      return 'This plan destroys every resource that it covers, as one made with `-destroy` does.'
    case 'stale-plan':
      return reason.against === 'log'
        ? `${reason.contradiction} The plan's file may be left from an earlier run. Plan again, and save both from that run.`
        : `${reason.contradiction} Plan again, or point \`source\` at the folder that was planned.`
    case 'acceptance-expired':
      return `The acceptance of ${codeSpan(reason.pattern)} ended on ${reason.until}, so its findings count again. Renew or remove it in the config file.`
    case 'destroy-not-accepted':
      return `The acceptance of ${codeSpan(reason.pattern)} does not cover a delete or a replacement. If that is meant, add \`destroy: true\` to it in the config file.`
  }
}

const STEPS: Record<GuardedStep, (address?: Masked) => string> = {
  change: (address) => address ?? 'a change',
  drift: (address) => `the drift of ${address}`,
  risks: (address) => `the search for risks in ${address}`,
  details: (address) => `the unknown and unchanged values of ${address}`,
  renames: () => 'the search for renames',
  baseline: () => 'the comparison with the baseline',
  history: () => 'the search for settings that never apply',
  hints: (address) => `the search for hints on ${address}`,
  'apply-risks': () => 'the search for apply risks',
  'unmarked-secrets': () => 'the search for unmarked secrets',
  edits: () => 'the search for edits',
}

export function explainProblem(problem: Problem<Masked>): string {
  switch (problem.kind) {
    case 'unread-source':
    case 'unread-history':
      return problem.message
    case 'missing-blocks':
      return `The source lacks ${counted(problem.count, 'block')} that the plan has, such as ${codeSpan(problem.example)}, so it may not be the code that was planned.`
    case 'rule-failed':
      return `A rule failed (${problem.errorName}) on ${STEPS[problem.step](problem.address)}, so that step was skipped.`
  }
}
