import type { Declaration, IgnoredPath } from '../../configuration/model.ts'
import type { Difference, Spot } from '../../diff/spot.ts'
import type { ResourceChange } from '../../evidence/plan.ts'
import { keysOf, startsWith } from '../../values/path.ts'
import type { Scene } from '../scene.ts'
import type { ChildrenOf } from './echo.ts'

/** One resource that the plan leaves alone or updates in place. */
export interface Survey {
  scene: Scene
  resource: ResourceChange
  declaration: Declaration | undefined
  childrenOf: ChildrenOf
  /** Whether the planned update overwrites what deviates. */
  isUndone(deviation: Difference): boolean
}

/** A deviation that the plan leaves, and why. */
export interface Left {
  deviation: Difference
  root: Spot
  /** Where the wanted value comes from. */
  against: 'state' | 'configuration'
  why: 'ignore-changes' | 'not-configured' | 'suppressed' | 'not-read' | 'refresh-only' | 'untold'
  ignored?: IgnoredPath
}

export function ignoredPathOf({ path }: Difference, declaration: Declaration | undefined): IgnoredPath | undefined {
  return declaration?.ignoredPaths.find((ignored) => startsWith(keysOf(path), keysOf(ignored.path)))
}
