import { ACCESS_KINDS } from './access.ts'
import type { KindDefinition } from './definition.ts'
import { DRIFT_KINDS } from './drift.ts'
import { EXPOSURE_KINDS } from './exposure.ts'
import { FAULT_KINDS } from './faults.ts'
import { NOISE_KINDS } from './noise.ts'
import { PROTECTING_KINDS } from './protections.ts'
import { RESOURCE_KINDS } from './resources.ts'

// To add a kind, define it in one of these groups, write a built-in entry, say in __tests__/catalogue/examples.ts
// how its effect shows, and run `npm run known`.

/** By their headings in docs/kinds.md. */
export const KIND_GROUPS = {
  'Kinds that make a difference noise': NOISE_KINDS,
  'Kinds that protect a change or a secret': PROTECTING_KINDS,
  'Kinds about drift': DRIFT_KINDS,
  'Kinds for bugs in providers': FAULT_KINDS,
  'Kinds about a whole resource': RESOURCE_KINDS,
  'Kinds about networks and safeguards': EXPOSURE_KINDS,
  'Kinds about policies and grants': ACCESS_KINDS,
}

type Intersection<Union> = (Union extends unknown ? (one: Union) => void : never) extends (all: infer All) => void
  ? All
  : never

/** Each definition with its exact type, from which the type of its entries follows. */
export type KindDefinitions = Intersection<(typeof KIND_GROUPS)[keyof typeof KIND_GROUPS]>
export type Kind = keyof KindDefinitions

export const KINDS: Readonly<Record<Kind, KindDefinition>> = Object.assign({}, ...Object.values(KIND_GROUPS))

export function kindsWhere(test: (definition: KindDefinition) => boolean): Kind[] {
  return (Object.keys(KINDS) as Kind[]).filter((kind) => test(KINDS[kind]))
}
