import type { Json, Scalar } from '../values/json.ts'
import { fromText } from './equivalence.ts'
import { number } from './number.ts'

/** The diff descends a document by recursion. */
const DEEPEST = 100

/** The most text given to the YAML, XML and HCL parsers, which are far slower than `JSON.parse`. */
export const LONGEST_MARKUP = 1_000_000

/** Gives up on a document, from any depth of its reader. */
export function refuse(reason: string): never {
  throw new SyntaxError(reason)
}

export function deeper(depth: number): number {
  return depth < DEEPEST ? depth + 1 : refuse('nested too deeply')
}

/** A document that its reader, or the parser under it, gives up on has no canonical form. */
export function fromDocument<Form>(
  read: (text: string) => Form,
  longest = Number.POSITIVE_INFINITY,
): (value: Scalar) => Form | undefined {
  return fromText((text) => {
    try {
      return text.length <= longest ? read(text) : undefined
    } catch {
      return undefined
    }
  })
}

const MARK = / \((?:number|unquoted|tag|stream|text)\)$/

/** Writes what JSON has no value for as text that says what it is: `9007199254740993 (number)`. */
export function marked(text: string, kind: 'number' | 'unquoted' | 'tag' | 'stream' | 'text'): string {
  return `${text} (${kind})`
}

/** A document's own text, kept apart from the marked value that it may happen to spell. */
export function literal(text: string): string {
  return text.endsWith(')') && MARK.test(text) ? marked(text, 'text') : text
}

/** A number as itself, unless a float would round it into its neighbour. */
export function exactNumber(text: string): Json {
  const exact = number.canonical(text) ?? refuse('not a number')
  const float = Number(text)
  return number.canonical(float) === exact ? float : marked(exact, 'number')
}
