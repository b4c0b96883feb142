import { createStateCheck } from '../../eval/workspaces.ts'
import type { FixOutcome } from '../model.ts'
import type { Tracer } from '../values/tracer.ts'
import type { Move, PlannedMoves } from './planned-moves.ts'
import { createMover } from './renames.ts'
import { blockAt, type Shifting, unshift } from './shifts.ts'

const TOO_OLD = /^(?:0\.|1\.0\.)/

/** `others` are the other plans of the same root module. */
export function planMoves(
  own: PlannedMoves,
  others: readonly PlannedMoves[],
  tracer: Tracer,
  isRevised: Shifting['isRevised'],
): (move: Move) => FixOutcome {
  if (TOO_OLD.test(own.plan.engineVersion ?? ''))
    return () => 'Terraform reads `moved` blocks from 1.1 on. Until then, use `terraform state mv`.'
  const { moves, addresses, source } = own
  const renamed = new Set(moves.flatMap(({ kind, from, to }) => (kind === 'move' ? [blockAt(from), blockAt(to)] : [])))
  const dependsOnVariables = createStateCheck(
    tracer.root,
    others.map(({ plan }) => plan),
  )
  const move = createMover(own, others, dependsOnVariables)
  const shifts = moves.filter(({ kind }) => kind === 'shift')
  const shift = unshift(shifts, { source, addresses, tracer, renamed, isRevised, dependsOnVariables })
  return (one) => (one.kind === 'move' ? move : shift)(one)
}
