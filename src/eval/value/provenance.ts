import { weaklyMemoised } from '../../values/memoised.ts'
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
  | { kind: 'revised'; by: object }

/** Where a value came from. Provenances are linked and never copied, so a long chain costs no more than its length. */
export interface Provenance {
  fact?: Fact
  sources: Provenance[]
  /** Whether the engine could not know the value when it planned. */
  isUnknown: boolean
  isSecret: boolean
  /** The plan gives the value, so its sources say what it reads, and no longer what it assumes. */
  isSettled?: boolean
}

export const NO_PROVENANCE: Provenance = { sources: [], isUnknown: false, isSecret: false }

export function provenanceOf(fact: Fact): Provenance {
  const isUnknown = fact.kind === 'assumed' || fact.kind === 'deferred' || fact.kind === 'edit'
  return { fact, sources: [], isUnknown, isSecret: fact.kind === 'secret' }
}

export const SECRET = provenanceOf({ kind: 'secret' })

export function joinProvenance(provenances: Provenance[]): Provenance {
  const sources = provenances.filter((provenance) => provenance !== NO_PROVENANCE)
  if (sources.length <= 1) return sources[0] ?? NO_PROVENANCE
  return { sources, isUnknown: sources.some((each) => each.isUnknown), isSecret: sources.some((each) => each.isSecret) }
}

export function settle(provenance: Provenance): Provenance {
  return provenance === NO_PROVENANCE
    ? provenance
    : { sources: [provenance], isUnknown: false, isSecret: provenance.isSecret, isSettled: true }
}

/** The nearest come first. */
export function factsOf(start: Provenance, { throughSettled }: { throughSettled: boolean }): Fact[] {
  const facts: Fact[] = []
  const provenances = new Set([start])
  for (const provenance of provenances) {
    if (provenance.fact) facts.push(provenance.fact)
    if (throughSettled || !provenance.isSettled) for (const source of provenance.sources) provenances.add(source)
  }
  return facts
}

/** Without repeats, and without those that a shorter path covers. */
export function readsAmong(facts: Fact[], kind: 'read' | 'assumed'): Read[] {
  const keyOf = ({ address, path }: Read, length = path.length): string =>
    address + JSON.stringify(path.slice(0, length))
  const reads = new Map(facts.flatMap((fact) => (fact.kind === kind ? [[keyOf(fact.read), fact.read]] : [])))
  return [...reads.values()].filter((read) => !read.path.some((_, length) => reads.has(keyOf(read, length))))
}

/** Instances that share an expression share its provenance, which may be long. */
export const readsOn = weaklyMemoised((provenance: Provenance) =>
  readsAmong(factsOf(provenance, { throughSettled: true }), 'read'),
)
