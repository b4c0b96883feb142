import type { Outcome, Subject } from '../model.ts'
import type { Tracer } from '../values/world.ts'
import { takeCensus } from './census.ts'
import { createMover, type Move } from './renames.ts'
import { blockOf, type Shifting, unshift } from './shifts.ts'

export type Relocation = Move & { kind: 'move' | 'shift' }

const TOO_OLD = /^(?:0\.|1\.0\.)/

export function relocate(
  relocations: Relocation[],
  subject: Subject,
  tracer: Tracer,
  isRevised: Shifting['isRevised'],
): (relocation: Relocation) => Outcome {
  if (TOO_OLD.test(subject.plan.engineVersion ?? ''))
    return () => 'Terraform reads `moved` blocks from 1.1 on. Until then, use `terraform state mv`.'
  const census = takeCensus(subject)
  const moves = relocations.filter(({ kind }) => kind === 'move')
  const shifts = relocations.filter(({ kind }) => kind === 'shift')
  const renamed = new Set(moves.flatMap(({ from, to }) => [blockOf(from), blockOf(to)]))
  const move = createMover(moves, subject, census, tracer)
  const shift = unshift(shifts, { subject, census, tracer, renamed, isRevised })
  return (relocation) => (relocation.kind === 'move' ? move : shift)(relocation)
}
