import type { AttributeRules } from '../diff/attribute-rules.ts'
import type { ValueChange } from '../diff/value-change.ts'
import type { Declaration } from '../eval/model.ts'
import type { ResourceChange } from '../input/plan.ts'
import { hasMark, type Mask, maskAt } from '../values/path.ts'

// What the earlier stages ask, as they walk a resource's values and its sensitive marks together.

/** Whether a mark, or the catalogue, makes this place secret with all that is below it. */
export function isWhollySecret(before: Mask, after: Mask, rules: AttributeRules): boolean {
  return before === true || after === true || rules.first('secret') !== undefined
}

/** Whether the configured value of a top-level argument is secret. One that is worked out carries no mark. */
export function isSecretArgument(name: string, { change }: ResourceChange, declaration: Declaration): boolean {
  const isMarked = [change.before_sensitive, change.after_sensitive].some((mask) => hasMark(maskAt(mask, name)))
  return isMarked || declaration.readsSecret(name)
}

/** For a comparison of a fresh reading (`before`) with the state (`after`). */
export function isSecretInState({ secretFrom, afterSensitive }: ValueChange): boolean {
  return secretFrom !== undefined || hasMark(afterSensitive)
}
