import type { AttributeDiff, ValueChange } from '../../diff/value-change.ts'
import type { Declaration, IgnoredPath } from '../../eval/model.ts'
import type { Recall } from '../../history/recall.ts'
import type { Plan, ResourceChange } from '../../input/plan.ts'
import { keysOf, startsWith } from '../../values/path.ts'
import type { PlanContext } from '../plan-context.ts'
import type { WhyUnreverted } from '../reasons.ts'
import type { ChildrenOf } from './echo.ts'

/** One resource that the plan leaves alone or updates in place. */
export interface DriftContext {
  readonly context: PlanContext
  readonly resource: ResourceChange
  readonly declaration: Declaration | undefined
  /** The base branch's plan. */
  readonly baseline: Plan | undefined
  readonly childrenOf: ChildrenOf
  readonly recall?: Recall
  /** Whether the planned update overwrites what deviates. */
  isUndone(deviation: AttributeDiff): boolean
}

/** A deviation that the plan leaves, and why. */
export interface UnrevertedDiff {
  readonly deviation: AttributeDiff
  readonly root: ValueChange
  /** Where the wanted value comes from. */
  readonly against: 'state' | 'configuration'
  readonly why: WhyUnreverted
  readonly ignored?: IgnoredPath
  /** Its form shows that it guards access, whatever the catalogue says. */
  readonly isAccess?: boolean
}

export function ignoredPathOf({ path }: AttributeDiff, declaration: Declaration | undefined): IgnoredPath | undefined {
  return declaration?.ignoredPaths.find((ignored) => startsWith(keysOf(path), keysOf(ignored.path)))
}
