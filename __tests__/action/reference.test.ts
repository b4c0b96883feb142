import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { readInputs } from '../../src/action/inputs.ts'
import { HELP } from '../../src/cli/help.ts'
import { pageOf } from '../support/action/page.ts'

const metadata = parse(readFileSync('action.yml', 'utf8'))
const reference = readFileSync('docs/reference.md', 'utf8')
const sectionOf = (heading) => reference.split(/^## /m).find((section) => section.startsWith(heading))
const rowsOf = (heading) => pageOf(sectionOf(heading)).rows.slice(1)
const plain = (text) => text.replaceAll('`', '')

test('the reference has the inputs of action.yml', () => {
  const rows = Object.entries(metadata.inputs).map(([name, input]) => [
    name,
    input.default ?? '',
    plain(input.description),
  ])
  expect(rowsOf('Inputs')).toEqual(rows)
})

test('the reference has the outputs of action.yml', () => {
  const rows = Object.entries(metadata.outputs).map(([name, { description }]) => [name, plain(description)])
  expect(rowsOf('Outputs')).toEqual(rows)
})

test('the reference has every option of --help', () => {
  expect(sectionOf('Command line').match(/--[a-z][a-z-]+/g)).toEqual(
    expect.arrayContaining(HELP.match(/--[a-z][a-z-]+/g)),
  )
})

test('the Action reads the inputs of action.yml, and has the same defaults', () => {
  const asked = []
  const declared = readInputs((name) => {
    asked.push(name)
    return metadata.inputs[name].default?.replace(/^\$\{\{.*/, '') ?? ''
  })
  expect(asked).toEqual(Object.keys(metadata.inputs))
  expect(declared).toEqual(readInputs(() => ''))
})

test.each(readdirSync('examples/workflows'))('%s is in the manual, and uses inputs and outputs that exist', (file) => {
  const text = readFileSync(`examples/workflows/${file}`, 'utf8')
  const steps = Object.values(parse(text).jobs).flatMap((job) => job.steps)
  const inputs = steps.filter(({ uses }) => uses?.includes('/plan-triage@')).flatMap((step) => Object.keys(step.with))
  expect(inputs).not.toEqual([])
  expect(Object.keys(metadata.inputs)).toEqual(expect.arrayContaining(inputs))
  expect(Object.keys(metadata.outputs)).toEqual(
    expect.arrayContaining(text.match(/(?<=steps\.(?:triage|record)\.outputs\.)[\w-]+/g) ?? []),
  )
  expect(readFileSync('docs/workflows.md', 'utf8')).toContain(`(../examples/workflows/${file})`)
})

test.each(['README.md', ...readdirSync('examples/workflows').map((file) => `examples/workflows/${file}`)])(
  'each plan in %s waits for the state lock',
  (file) => {
    const commands = readFileSync(file, 'utf8').match(/^ +(?:terraform|--) plan .*/gm) ?? []
    expect(commands.filter((command) => !command.includes('-lock-timeout='))).toEqual([])
  },
)
