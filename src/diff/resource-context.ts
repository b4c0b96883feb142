import type { TypeFacts } from '../catalogue/catalogue.ts'
import type { Entry } from '../catalogue/entry.ts'
import type { StateObject } from '../input/plan.ts'
import type { Json } from '../values/json.ts'
import type { Mask, Path } from '../values/path.ts'

export interface Sides {
  before: Json | undefined
  after: Json | undefined
}

/** The resource whose values are compared, as far as catalogue entries ask about it. */
export interface ResourceContext extends Sides {
  type: string
  unknown: Mask
  facts: TypeFacts
  providerVersion: string
  /** A setting of its provider block, if that is a constant. */
  providerSetting(name: string): Json | undefined
  /** To see what an entry would do: it applies whatever its versions and conditions say. */
  assumed?: Entry
  isSet(path: Path): boolean | undefined
  /** False where the configuration writes it as an argument; undefined where it shows neither. */
  isWrittenAsBlock?(keys: readonly string[]): boolean | undefined
  /** The objects of one type in the plan's state. The same function for all resources of a plan. */
  stateOf(type: string): StateObject[]
}
