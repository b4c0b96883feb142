import type { MaskedResult, MaskedStack } from '../../secrets/redact.ts'
import { EVIDENCE } from '../verdicts.ts'

function hasOpenUnknown({ action, attributes, causedBy }: MaskedResult): boolean {
  return (
    action !== 'create' &&
    causedBy.length > 0 &&
    attributes.some(({ unknown, verdict }) => unknown && verdict === 'real')
  )
}

function sourceWouldTell({ results, warnings }: MaskedStack): string | false {
  const questions = [
    results.some(hasOpenUnknown) && 'whether unknown attributes will keep their values',
    results.some(({ verdict }) => verdict === 'ignored-drift') && 'which `ignore_changes` leaves drift in place',
    (warnings.some(({ address }) => address) || results.some(({ confidence }) => confidence === 'likely')) &&
      'which provider versions are in use',
  ].filter(Boolean)
  return questions.length > 0 && `The root module's source (\`source\`) would show ${questions.join(', and ')}.`
}

/** What each piece of evidence would have told about this plan, if anything. */
const WOULD_TELL: Record<(typeof EVIDENCE)[number], (stack: MaskedStack) => string | false> = {
  plan: () => false,
  source: sourceWouldTell,
  log: ({ overview }) => overview.isErrored && "The plan's log (`log`) would show why planning failed.",
  baseline: ({ results }) =>
    results.some(({ verdict, hasDrifted, recurs }) => verdict === 'real' && hasDrifted && !recurs) &&
    "The base branch's plan (`baseline`) would show which of these changes this pull request did not cause.",
  observed: ({ warnings }) =>
    warnings.some(({ reason }) => reason.code === 'blind-spot') &&
    '`plan-triage observe` reads the live objects, and would show any drift that the provider misses.',
  history: ({ results }) =>
    results.some(({ hints, action }) => hints?.isWhole && action === 'update') &&
    'A history of your applies (`plan-triage record`) would show whether a difference comes back after them.',
}

/** A sentence for each piece of evidence that was not given, and that would have told more. */
export function wantedEvidence(stack: MaskedStack): string[] {
  return EVIDENCE.flatMap((kind) => (!stack.overview.evidence.includes(kind) && WOULD_TELL[kind](stack)) || [])
}
