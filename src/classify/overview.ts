import type { Acceptance } from '../config/model.ts'
import type { Plan } from '../input/plan.ts'
import type { Stack } from '../input/stack.ts'
import { EVIDENCE } from '../report/verdicts.ts'
import { acceptanceOfAction } from './accept.ts'
import type { ResourceResult, ResultFacts } from './model.ts'
import { incidentalOutputs } from './outputs.ts'

/** What a plan holds beside its findings. It has no import id and no output's value: either may be an unmarked secret. */
export interface PlanContents<Text = string> {
  readonly moves: { from: Text; to: Text }[]
  readonly imports: { address: Text; unlisted?: string }[]
  readonly outputs: { name: string; action: string; incidental?: boolean }[]
  readonly checks: { address: Text; messages: Text[] }[]
  readonly deferred: { address: Text; reason: string }[]
  readonly invocations: { address: Text; triggeredBy?: Text; accepted?: ResultFacts['accepted']; unlisted?: string }[]
}

/** What the report says of a stack as a whole. */
export interface StackOverview<Text = string> {
  readonly name: string
  readonly engine?: Plan['engine']
  readonly hasFailed: boolean
  /** The plan's own file says that planning failed. */
  readonly isErrored: boolean
  /** The evidence that was at hand. */
  readonly evidence: readonly (typeof EVIDENCE)[number][]
  readonly contents: PlanContents<Text>
  readonly engineWarnings: readonly { readonly title: Text; readonly address?: Text }[]
}

export function planningFailed({ plan, errors = [] }: Stack): boolean {
  return !plan || plan.errored || errors.length > 0
}

function movesOf(plan: Plan): PlanContents['moves'] {
  const moves = new Map<string, string>()
  // Under -refresh-only, a move is listed as drift.
  for (const { address, previous_address } of [...plan.changes, ...plan.drift]) {
    if (previous_address && previous_address !== address) moves.set(address, previous_address)
  }
  return Array.from(moves, ([to, from]) => ({ from, to }))
}

function contentsOf(
  plan: Plan | undefined,
  accept: readonly Acceptance[],
  results: readonly ResourceResult[],
): PlanContents {
  if (!plan) return { moves: [], imports: [], outputs: [], checks: [], deferred: [], invocations: [] }
  const incidental = incidentalOutputs(plan, results)
  return {
    moves: movesOf(plan),
    imports: plan.changes.filter(({ change }) => change.importing).map(({ address }) => ({ address })),
    outputs: Object.entries(plan.outputs)
      .map(([name, { actions }]) => ({
        name,
        action: actions.join(', '),
        ...(incidental.has(name) && { incidental: true }),
      }))
      .filter(({ action }) => action !== 'no-op'),
    checks: plan.checks
      .filter(({ status }) => status === 'fail' || status === 'error')
      .map(({ address, messages }) => ({ address, messages })),
    deferred: plan.deferred.map(({ change, reason }) => ({ address: change.address, reason })),
    invocations: plan.invocations.map(({ address, triggeredBy }) => ({
      address,
      triggeredBy,
      accepted: acceptanceOfAction(accept, address),
    })),
  }
}

export function overviewOf(
  stack: Stack,
  accept: readonly Acceptance[],
  results: readonly ResourceResult[],
): StackOverview {
  const { name, plan, source, errors, baseline, observed, history } = stack
  const atHand = { plan, source, log: errors, baseline, observed, history: history?.history }
  return {
    name,
    engine: plan?.engine,
    hasFailed: planningFailed(stack),
    isErrored: plan?.errored === true,
    evidence: EVIDENCE.filter((kind) => atHand[kind] !== undefined),
    contents: contentsOf(plan, accept, results),
    engineWarnings: stack.warnings ?? [],
  }
}
