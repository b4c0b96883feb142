import type { Body, Expression } from '../../hcl/syntax.ts'
import type { Value } from '../value/value.ts'

/** Sees the value of each expression and block, and may put another in its place. */
export type Watch = (node: Expression | Body, value: Value) => Value

/** What an expression can see. */
export interface Environment {
  /** The value that a reference starts from. */
  resolve(name: string): Value
  /** The text of a file that was read with the source. */
  readFile(path: string): string | undefined
  /** The value of an expression that is the same for every instance of a block, worked out once for them all. */
  shared?(expression: Expression, isTried?: boolean): Value | undefined
  watch?: Watch
  /**
   * Within `try` or `can`. Elsewhere, a value from the plan has a type that fits its use, or there would be no plan.
   * Here it need not: `try(a.b.set[0], "")` is the empty text, and the plan shows that set as a list.
   */
  isTried?: boolean
}

export function withNames(outer: Environment, valueOfName: (name: string) => Value | undefined): Environment {
  return {
    readFile: outer.readFile,
    watch: outer.watch,
    isTried: outer.isTried,
    resolve: (name) => valueOfName(name) ?? outer.resolve(name),
  }
}
