import { once } from '../values/memoised.ts'

export interface Assignment {
  name: string
  value: string
}

const VALUE = String.raw`"((?:[^"\\\n]|\\.){0,4096})"|'([^'\n]{0,4096})'`
const NAME = String.raw`(?<![\w.-])([\w.-]{1,80})`
const ASSIGNMENTS = [
  // name = "value", "name": "value", NAME=value
  String.raw`${NAME}["']?[ \t]{0,40}(?::[ \t]{0,40}(?=["'])|=>?[ \t]{0,40})(?:${VALUE}|([^\s"'&;=]{1,4096}))`,
  // name: value, to the end of a line, a flow mapping's entry or a quoted header
  String.raw`${NAME}["']?:[ \t]{1,40}([^\s"'[{][^\s"',}]{0,4096})(?=[ \t]{0,40}(?:$|[#,}"']))`,
  // name: several words, as a line of YAML
  String.raw`^[ \t-]{0,80}${NAME}:[ \t]{1,40}([^\s"'[{].{0,4096})`,
  // --name value
  String.raw`(?<!\S)--([\w-]{1,80}) (?:${VALUE}|([^\s"'-]\S{0,4096}))`,
  // <name>value</
  String.raw`<([\w.-]{1,80})>([^<]{1,4096})</`,
]

const patterns = once(() => ASSIGNMENTS.map((source) => new RegExp(source, 'gm')))

/** The named values in a script or a document, whatever its language. It need not parse: half a file leaks too. */
export function assignmentsIn(text: string): Assignment[] {
  return patterns().flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ([, name = '', ...values]) => ({ name, value: values.join('').trim() })),
  )
}
