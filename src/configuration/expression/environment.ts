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
  shared?(expression: Expression): Value | undefined
  watch?: Watch
}

export function withNames(outer: Environment, valueOfName: (name: string) => Value | undefined): Environment {
  return { readFile: outer.readFile, watch: outer.watch, resolve: (name) => valueOfName(name) ?? outer.resolve(name) }
}
