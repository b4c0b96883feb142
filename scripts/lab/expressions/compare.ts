import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { isSafeNumber, parse } from 'lossless-json'
import { FUNCTION_NAMES } from '../../../src/eval/expression/call.ts'
import type { Environment } from '../../../src/eval/expression/environment.ts'
import { evaluate } from '../../../src/eval/expression/evaluate.ts'
import { convertType } from '../../../src/eval/expression/types.ts'
import { dataValue } from '../../../src/eval/scope/planned.ts'
import { flatten, fromJson, hidden, mapOf } from '../../../src/eval/value/value.ts'
import { OPERATORS } from '../../../src/hcl/expression.ts'
import { parseExpression } from '../../../src/hcl/index.ts'
import { isEqual, type Json } from '../../../src/values/json.ts'
import { createGenerators } from './generate.ts'
import { FILES, generateVariables, PLANNED, type Variable } from './inputs.ts'
import { createRandom } from './random.ts'

const EACH = 40
/** Where types meet, there is more to try. */
const EACH_OF_SYNTAX = 120
/** Of the expressions that the engine has a value for, the least share that must get one here. */
const LEAST_IN_ALL = 0.75
const LEAST_OF_EACH = 0.1
/** Outside `try`, a value from the plan is taken to fit its use, as there would be no plan otherwise. */
const TAKEN_TO_FIT = 'a value from the plan'

/** Undefined where the engine fails. */
function askEngine(expressions: string[], variables: Variable[]): (string | undefined)[] {
  const declared = variables.map(
    ({ name, type, value }) => `variable "${name}" {\ntype = ${type}\ndefault = ${JSON.stringify(value)}\n}\n`,
  )
  const planned = Object.entries(PLANNED).map(([name, value]) => `${name} = ${value}`)
  const tried = expressions.map(
    (text) => `try(nonsensitive(sensitive(base64encode(urlencode(jsonencode([${text}]))))), "!"),\n`,
  )
  const locals = `locals {\nall = [for planned in [{${planned}}] : [\n${tried.join('')}]][0]\n}\n`
  for (const [path, text] of Object.entries({ ...FILES, 'main.tf': declared.join('') + locals }))
    writeFileSync(path, text)
  const printed = execFileSync('terraform', ['console'], { input: 'local.all', encoding: 'utf8', maxBuffer: 2 ** 28 })
  const lines = printed.split('\n').filter((line) => /^ {2}\S.*,$/.test(line))
  if (lines.length !== expressions.length)
    throw new Error(`The engine gave ${lines.length} of ${expressions.length} answers.`)
  return lines.map((line) => {
    const encoded = /^ {2}"([^!]+)",$/.exec(line)?.[1]
    return encoded && decodeURIComponent(Buffer.from(encoded, 'base64').toString().replaceAll('+', ' '))
  })
}

/** `jsonencode` normalises its text, which joins a mark to the letter of an escape before it. */
const JOINED_ESCAPE = /\\(?:\\|(?:u[\da-f]{3})?\P{ASCII})/gu

function agrees(json: Json, printed: string | undefined): boolean {
  if (printed === undefined) return false
  const answer = printed.replace(JOINED_ESCAPE, (text) => text.normalize('NFD'))
  // A number that a float would round equals nothing.
  const readNumber = (digits: string): Json => (isSafeNumber(digits) && digits !== '-0' ? Number(digits) : { digits })
  return isEqual(
    [json],
    answer.includes('"__proto__"') ? JSON.parse(answer) : (parse(answer, undefined, readNumber) as Json),
  )
}

function createEnvironment(variables: Variable[], planned: Json): Environment {
  const names = new Map([
    [
      'var',
      mapOf(variables.map(({ name, type, value }) => [name, convertType(fromJson(value), parseExpression(type))])),
    ],
    ['planned', dataValue({ address: 'data.a.b', mode: 'data', type: 'a', actions: [], after: planned })],
  ])
  return { resolve: (name) => names.get(name) ?? hidden('it is not declared'), readFile: (path) => FILES[path] }
}

const seed = process.argv[2] ?? '1'
const random = createRandom(seed)
const variables = generateVariables(random)
const generators = createGenerators(random, variables)
const samples = [...generators].flatMap(([name, generate]) =>
  Array.from({ length: name.includes(' ') ? EACH_OF_SYNTAX : EACH }, () => ({ name, text: generate() })),
)
const [planned = '', ...answers] = askEngine(['planned', ...samples.map(({ text }) => text)], variables)
const environment = createEnvironment(variables, JSON.parse(planned)[0])
const results = samples.map((sample, at) => {
  const expression = parseExpression(sample.text)
  return { ...sample, answer: answers[at], json: expression && flatten(evaluate(expression, environment)).json }
})

const problems = [...FUNCTION_NAMES, ...OPERATORS]
  .filter((name) => !generators.has(name))
  .map((name) => `${name} has no generator.`)
for (const { name, text, answer, json } of results.toSorted((left, right) => left.text.length - right.text.length)) {
  if (json === undefined || agrees(json, answer) || (answer === undefined && name === TAKEN_TO_FIT)) continue
  const read = variables.filter((variable) => new RegExp(`var\\.${variable.name}\\b`).test(text))
  const given = read.map((variable) => `\n  ${variable.name}: ${variable.type} = ${JSON.stringify(variable.value)}`)
  problems.push(`${text}${given.join('')}\n  here: ${JSON.stringify([json])}, engine: ${answer ?? 'fails'}`)
}

const valued = results.filter(({ answer }) => answer !== undefined)
const shareOf = (some: typeof results): number =>
  some.filter(({ json }) => json !== undefined).length / (some.length || 1)
for (const name of generators.keys()) {
  if (shareOf(valued.filter((result) => result.name === name)) < LEAST_OF_EACH)
    problems.push(`Too few values for ${name}.`)
}
if (shareOf(valued) < LEAST_IN_ALL) problems.push('Too few values in all.')

for (const problem of problems.slice(0, 50)) console.error(problem)
const share = Math.round(shareOf(valued) * 100)
console.log(
  `Seed ${seed}: ${results.length} expressions, ${valued.length} with a value, ${share}% of those worked out, ${problems.length} problems.`,
)
process.exitCode = problems.length > 0 ? 1 : 0
