import type { Read } from '../model.ts'

export type Fact =
  /** `assumed`: the attribute is unknown, and its old value stands in. */
  | { kind: 'read' | 'assumed'; read: Read }
  | { kind: 'deferred'; address: string; waitsFor: () => string[] }
  /** `hidden` is an obstacle behind which anything may be read. */
  | { kind: 'edit' | 'obstacle' | 'hidden'; reason: string }
  /** `unmarked`: a secret that the plan no longer marks. */
  | { kind: 'secret' | 'unmarked' }
  /** Put there by a `Watch`, to see where a value goes. */
  | { kind: 'dye'; dye: object }

/** Where a value came from. Trails are linked and never copied, so a long chain costs no more than its length. */
export interface Trail {
  fact?: Fact
  sources: Trail[]
  /** Whether the engine could not know the value when it planned. */
  isUnknown: boolean
  isSecret: boolean
  /** The plan gives the value, so its sources say what it reads, and no longer what it assumes. */
  isSettled?: boolean
}

export const NO_TRAIL: Trail = { sources: [], isUnknown: false, isSecret: false }

export function trailOf(fact: Fact): Trail {
  const isUnknown = fact.kind === 'assumed' || fact.kind === 'deferred' || fact.kind === 'edit'
  return { fact, sources: [], isUnknown, isSecret: fact.kind === 'secret' }
}

export const SECRET = trailOf({ kind: 'secret' })

export function joinTrails(trails: Trail[]): Trail {
  const sources = trails.filter((trail) => trail !== NO_TRAIL)
  if (sources.length <= 1) return sources[0] ?? NO_TRAIL
  return { sources, isUnknown: sources.some((each) => each.isUnknown), isSecret: sources.some((each) => each.isSecret) }
}

export function settle(trail: Trail): Trail {
  return trail === NO_TRAIL ? trail : { sources: [trail], isUnknown: false, isSecret: trail.isSecret, isSettled: true }
}

/** The nearest come first. */
export function factsOf(start: Trail, { throughSettled }: { throughSettled: boolean }): Fact[] {
  const facts: Fact[] = []
  const trails = new Set([start])
  for (const trail of trails) {
    if (trail.fact) facts.push(trail.fact)
    if (throughSettled || !trail.isSettled) for (const source of trail.sources) trails.add(source)
  }
  return facts
}
