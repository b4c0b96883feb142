import { weaklyMemoised } from '../../values/memoised.ts'
import type { Read } from '../model.ts'
import { type Fact, factsOf, type Trail } from './trail.ts'

/** Without repeats, and without those that a shorter path covers. */
export function readsAmong(facts: Fact[], kind: 'read' | 'assumed'): Read[] {
  const keyOf = ({ address, path }: Read, length = path.length): string =>
    address + JSON.stringify(path.slice(0, length))
  const reads = new Map(facts.flatMap((fact) => (fact.kind === kind ? [[keyOf(fact.read), fact.read]] : [])))
  return [...reads.values()].filter((read) => !read.path.some((_, length) => reads.has(keyOf(read, length))))
}

/** Instances that share an expression share its trail, which may be long. */
export const readsOn = weaklyMemoised((trail: Trail) => readsAmong(factsOf(trail, { throughSettled: true }), 'read'))
