import type { FixContext, FixOutcome } from '../model.ts'
import type { Tracer } from '../values/tracer.ts'
import { indexAddresses } from './address-index.ts'
import { createMover, type Move } from './renames.ts'
import { blockOf, type Shifting, unshift } from './shifts.ts'

export type AddressChange = Move & { kind: 'move' | 'shift' }

const TOO_OLD = /^(?:0\.|1\.0\.)/

export function planMoves(
  renames: AddressChange[],
  subject: FixContext,
  tracer: Tracer,
  isRevised: Shifting['isRevised'],
): (rename: AddressChange) => FixOutcome {
  if (TOO_OLD.test(subject.plan.engineVersion ?? ''))
    return () => 'Terraform reads `moved` blocks from 1.1 on. Until then, use `terraform state mv`.'
  const addresses = indexAddresses(subject)
  const moves = renames.filter(({ kind }) => kind === 'move')
  const shifts = renames.filter(({ kind }) => kind === 'shift')
  const renamed = new Set(moves.flatMap(({ from, to }) => [blockOf(from), blockOf(to)]))
  const move = createMover(moves, subject, addresses, tracer)
  const shift = unshift(shifts, { subject, addresses, tracer, renamed, isRevised })
  return (rename) => (rename.kind === 'move' ? move : shift)(rename)
}
