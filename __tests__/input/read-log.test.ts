import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decodeText } from '../../src/input/files.ts'
import { readLog } from '../../src/input/log/read-log.ts'
import { caseFile } from '../support/folder.ts'

const logOf = (name) => decodeText(caseFile(`${name}/plan.log`))
const titles = (log) => readLog(log).map(({ unit, title }) => (unit ? `${unit}: ${title}` : title))
const terragrunt = (...lines) => lines.map((line) => `11:02:30.818 ${line}`).join('\n')

test.each([
  'kubernetes-tolerations-plan-fails',
  'kubernetes-tolerations-partial-plan',
  'kubernetes-tolerations-plan-fails-json-log',
])('boxed, bare and -json errors read alike: %s', (name) => {
  expect(readLog(logOf(name))).toEqual([
    {
      title: 'Failed to update proposed state from prior state',
      detail: expect.stringMatching(/^AttributeName.*\sstep cannot be applied to this value$/),
      address: 'kubernetes_manifest.encoder',
      path: 'spec.template.spec.tolerations[0].tolerationSeconds',
      file: 'main.tf',
      line: 15,
    },
  ])
})

test('0.12', () => {
  expect(readLog(logOf('engine-failed-log-0-12'))).toMatchObject([
    { title: 'No value for required variable', file: 'main.tf', line: 1 },
  ])
})

test.each(['engine-awkward-text', 'engine-check-blocks', 'engine-terragrunt-plan', 'engine-terragrunt-run-all'])(
  'a value or a warning is no error: %s',
  (name) => expect(readLog(logOf(name))).toEqual([]),
)

test.each([
  ['CRLF', (log) => log.replaceAll('\n', '\r\n')],
  ["a job log's times", (log) => log.replace(/^/gm, '2026-03-02T10:15:00.1234567Z ')],
  ['code page 437', (log) => log.replaceAll('│', 'Γöé').replaceAll('╷', 'Γò╖').replaceAll('╵', 'Γò╡')],
  [
    "setup-terraform's lines",
    (log) => `[command]terraform plan\n${log}::debug::stderr: ${log.replaceAll('\n', '%0A')}`,
  ],
])('%s changes nothing', (_, respell) => {
  const log = logOf('engine-failed-log-colour')
  expect(readLog(respell(log))).toEqual(readLog(log))
  expect(titles(log)).toEqual(['Unsupported argument', 'Reference to undeclared resource'])
})

test("only a condition's own message is kept for publishing", () => {
  const place = '\n\n  on main.tf line 1200:\n1200:   x = "canary"\n    │ var.x is "canary"\n\n'
  const messages = (log) => readLog(log).map(({ conditionMessage }) => conditionMessage)
  expect(messages(logOf('engine-powershell-failed-log'))).toContain('The pool needs a replica.')
  expect(messages(`Error: Resource precondition failed${place}Error: too\nfew.\n\ncanary`)).toEqual(['Error: too few.'])
  const validation = `Error: Invalid value for variable${place}Too few.`
  expect(messages(`${validation}\n\nThis was checked by the validation rule at main.tf:3.`)).toEqual(['Too few.'])
  expect(messages(validation)).toEqual([undefined])
  expect(messages(`Error: Invalid index${place}canary`)).toEqual([undefined])
})

test.each([
  ['an error after a warning with no detail', 'Warning: Old\n\n  on a.tf line 1:\n\nError: Locked', ['Locked']],
  ['an error after a failed check', 'Warning: Check block assertion failed\n\nToo few.\n\nError: Locked', ['Locked']],
  ['"Error:" within a paragraph', '\nError: Failed\n\nIt printed\nError: canary', ['Failed']],
  ['"Error:" under a title', '\nError: Failed\nError: canary', ['Failed']],
  ['"Error:" within a box', '╷\n│ Error: Failed\n│ \n│ Error: canary\n╵', ['Failed']],
  ['a -json summary of several lines', '{"@level":"error","@message":"","diagnostic":{"summary":"A\\ncanary"}}', ['A']],
  ['a -json error that is cut off', '{"@level":"error","@mess', [expect.stringContaining('cut off')]],
  ['a crash', '!!!!!!! TERRAFORM CRASH !!!!!!!\n\npanic: canary', ['The engine crashed']],
  ['no standard error', '\nPlanning failed. Terraform encountered an error', [expect.stringContaining('2>&1')]],
])('%s', (_, log, expected) => expect(titles(log)).toEqual(expected))

test("Terragrunt's repeats are dropped, and each error has its unit", () => {
  expect(titles(logOf('engine-failed-log-terragrunt'))).toEqual([
    'network: Unsupported argument',
    'network: Reference to undeclared resource',
  ])
})

test('interleaved units keep their own errors, and one that Terragrunt stops is not lost', () => {
  const log = terragrunt(
    'STDERR [a] tofu: Error: Invalid index',
    'STDERR [b] tofu: Error: Invalid index',
    'STDERR [a] tofu:   on a.tf line 1:',
    'STDERR [b] tofu:   on b.tf line 2:',
    'ERROR  [a] tofu invocation failed',
    'ERROR  [c] Unable to read a dependency',
    'ERROR  error occurred:',
  )
  expect(readLog(log)).toMatchObject([{ unit: 'a', file: 'a.tf' }, { unit: 'b', file: 'b.tf' }, { unit: 'c' }])
})

test('exit status 2 under Terragrunt only says that there are changes', () => {
  expect(titles(`${terragrunt('ERROR  error occurred:')}\n  exit status 2`)).toEqual([])
  expect(titles(`${terragrunt('ERROR  error occurred:')}\n  exit status 1`)).toHaveLength(1)
})

test('whatever comes before a boxed error, it is found, and every title is one line', () => {
  const names = ['engine-failed-log-terragrunt', 'engine-check-blocks', 'engine-failed-log-json-lines']
  const line = fc.constantFrom(...names.flatMap((name) => logOf(name).split('\n')))
  const cut = fc.tuple(line, fc.nat(120)).map(([text, length]) => text.slice(0, length))
  const holds = (lines) => {
    const found = readLog(`${lines.join('\n')}\n╷\n│ Error: Planted\n╵\n`).map(({ title }) => title)
    expect(found).toContain('Planted')
    expect(found.join()).not.toContain('\n')
  }
  const lines = fc.array(fc.oneof(line, cut, fc.string({ unit: 'binary' })), { maxLength: 60, size: 'max' })
  fc.assert(fc.property(lines, holds), { seed: 1, numRuns: 500 })
})

test("a plugin's stack trace goes with the calls that its crash failed, and with no other error", () => {
  const box = (title, address) => ['╷', `│ Error: ${title}`, '│', `│   with ${address},`, '│', '│ Some words.', '╵']
  const log = [
    ...box('Plugin did not respond', 'a_b.first'),
    ...box('Request cancelled', 'a_b.second'),
    ...box('Invalid index', 'a_b.third'),
    '',
    'Stack trace from the terraform-provider-a_v1.0.0 plugin:',
    '',
    'panic: runtime error: invalid memory address or nil pointer dereference',
    '\texample.com/a/b_resource.go:40 +0x14c',
  ].join('\n')

  expect(readLog(log).map(({ address, detail }) => [address, detail.includes('b_resource.go')])).toEqual([
    ['a_b.first', true],
    ['a_b.second', true],
    ['a_b.third', false],
  ])
})
