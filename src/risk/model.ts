import type { TypeFacts } from '../catalogue/catalogue.ts'
import type { PlanContext } from '../classify/plan-context.ts'
import type { Declaration } from '../eval/model.ts'
import type { ResourceChange } from '../input/plan.ts'
import type { Json } from '../values/json.ts'
import type { Mask, Path } from '../values/path.ts'
import type { RiskCode } from './codes.ts'
import type { RiskFact } from './facts.ts'

export type Side = 'before' | 'after'

/** One real change or one drift, as the comparisons get it. A top-level attribute that is only noise is equal on both sides. */
export interface RiskSubject {
  readonly resource: ResourceChange
  readonly context: PlanContext
  readonly facts: TypeFacts
  /** Undefined for a create. For drift it is what was wanted, and for a rename the object at its former address. */
  readonly before: Json | undefined
  /** Undefined for a delete. For drift it is what is live. */
  readonly after: Json | undefined
  readonly unknown: Mask
  readonly isDrift: boolean
  readonly declaration: () => Declaration | undefined
}

/** Text that was read at a path of the resource, or made from what is there. The redact stage masks it as that path. */
export class Quote {
  constructor(
    readonly text: string,
    readonly path: Path,
    readonly side: Side = 'after',
  ) {}
}

/** What a real change or a drift makes worse. */
export interface Risk<Text = Quote> {
  readonly code: RiskCode
  /** The risky attribute, or a place within it. Empty where it is the resource as a whole. */
  readonly path: Path
  readonly fact: RiskFact<Text>
}

export type Comparison = (subject: RiskSubject) => readonly Risk[]
