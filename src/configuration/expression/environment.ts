import type { Expression } from '../../hcl/syntax.ts'
import type { Value } from '../value/value.ts'

/** What an expression can see. */
export interface Environment {
  /** The value that a reference starts from. */
  resolve(name: string): Value
  /** The text of a file that was read with the source. */
  readFile(path: string): string | undefined
  /** The value of an expression that is the same for every instance of a block, worked out once for them all. */
  shared?(expression: Expression): Value | undefined
}

export function withNames(outer: Environment, valueOfName: (name: string) => Value | undefined): Environment {
  return { readFile: outer.readFile, resolve: (name) => valueOfName(name) ?? outer.resolve(name) }
}
