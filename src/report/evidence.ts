import type { Classification, ResourceResult } from '../classify/model.ts'
import type { Stack } from '../input/stack.ts'
import type { PlanReport } from './schema.ts'
import type { EVIDENCE } from './verdicts.ts'

interface EvidenceKind {
  name: (typeof EVIDENCE)[number]
  isAtHand: (stack: Stack) => boolean
  /** What it would have told about this plan, if anything. */
  wouldTell: (stack: Stack, classification: Classification) => string | false
}

function hasOpenUnknown({ action, attributes, causedBy }: ResourceResult): boolean {
  return (
    action !== 'create' &&
    causedBy.length > 0 &&
    attributes.some(({ unknown, verdict }) => unknown && verdict === 'real')
  )
}

function sourceWouldTell(_: Stack, { results, warnings }: Classification): string | false {
  const questions = [
    results.some(hasOpenUnknown) && 'whether unknown values come back as they were',
    results.some(({ verdict }) => verdict === 'ignored-drift') && 'which `ignore_changes` leaves drift in place',
    (warnings.length > 0 || results.some(({ confidence }) => confidence === 'likely')) &&
      'which provider versions are in use',
  ].filter(Boolean)
  return questions.length > 0 && `The root module's source (\`source\`) would show ${questions.join(', and ')}.`
}

function baselineWouldTell({ plan }: Stack, { results }: Classification): string | false {
  const drifted = new Set(plan?.drift.map(({ address }) => address))
  const mayBeOlder = ({ verdict, action, resource }: ResourceResult): boolean =>
    verdict === 'real' && action === 'update' && drifted.has(resource.address)
  return results.some(mayBeOlder) && "The base branch's plan (`baseline`) would show which changes were there already."
}

const PIECES: EvidenceKind[] = [
  { name: 'plan', isAtHand: ({ plan }) => plan !== undefined, wouldTell: () => false },
  { name: 'source', isAtHand: ({ source }) => source !== undefined, wouldTell: sourceWouldTell },
  {
    name: 'log',
    isAtHand: ({ errors }) => errors !== undefined,
    wouldTell: ({ plan }) => plan?.errored === true && "The plan's log (`log`) would show why planning failed.",
  },
  { name: 'baseline', isAtHand: ({ baseline }) => baseline !== undefined, wouldTell: baselineWouldTell },
  {
    name: 'observed',
    isAtHand: ({ observed }) => observed !== undefined,
    wouldTell: (_, { warnings }) =>
      warnings.some(({ code }) => code === 'blind-spot') &&
      'A fresh reading (`plan-triage observe`) would show whether a blind spot hides drift.',
  },
]

export function evidenceOf(stack: Stack, classification: Classification): PlanReport['evidence'] {
  return {
    used: PIECES.filter(({ isAtHand }) => isAtHand(stack)).map(({ name }) => name),
    wanted: PIECES.flatMap(({ isAtHand, wouldTell }) => (!isAtHand(stack) && wouldTell(stack, classification)) || []),
  }
}
