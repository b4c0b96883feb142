import { withoutKeys } from '../values/address.ts'
import { entryOf } from '../values/memoised.ts'
import type { Finding, PlanReport } from './schema.ts'

const CONTRADICTED = 'Another stack has the same source, and needs a different move.'
const BY_STATE = `${CONTRADICTED} A \`moved\` block would act in both, so run \`state mv\` in each stack instead.`

/** A plan's moves, each under its old address and the file that declares its new one. */
function destinationsIn({ findings }: PlanReport): [string, { from: string; to: string }][] {
  return findings.flatMap(({ address, moved = [], location }) =>
    moved.flatMap(
      (move): ReturnType<typeof destinationsIn> =>
        move.to === address ? [[`${location?.file} ${move.from}`, move]] : [],
    ),
  )
}

/** Stacks that share a source get no `moved` blocks for a resource on which they disagree. */
export function withoutContradictoryMoves(plans: PlanReport[]): PlanReport[] {
  if (plans.length < 2) return plans
  const moves = plans.map(destinationsIn)
  const destinations = new Map<string, Set<string>>()
  for (const [key, { to }] of moves.flat()) entryOf(destinations, key, () => new Set()).add(to)
  return plans.map((plan, at) => {
    const disputed = (moves[at] ?? []).filter(([key]) => (destinations.get(key)?.size ?? 0) > 1)
    const blocks = new Set(disputed.map(([, { from }]) => withoutKeys(from)))
    const withdraw = (finding: Finding): Finding => {
      const { moved, edits: _, ...rest } = finding
      return moved?.some(({ from }) => blocks.has(withoutKeys(from)))
        ? { ...rest, fix: BY_STATE, noEdit: CONTRADICTED }
        : finding
    }
    return blocks.size > 0 ? { ...plan, findings: plan.findings.map(withdraw) } : plan
  })
}
