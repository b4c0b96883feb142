import type { Value } from '../value/value.ts'

/** What an expression can see. */
export interface Environment {
  /** The value that a reference starts from. */
  resolve(name: string): Value
  /** The text of a file that was read with the source. */
  readFile(path: string): string | undefined
}

export function withNames(outer: Environment, valueOfName: (name: string) => Value | undefined): Environment {
  return { readFile: outer.readFile, resolve: (name) => valueOfName(name) ?? outer.resolve(name) }
}
