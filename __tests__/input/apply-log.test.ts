import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readApplyLog } from '../../src/input/log/apply-log.ts'

const recorded = (path) => readFileSync(new URL(`../fixtures/history/${path}/apply.log`, import.meta.url), 'utf8')
const read = (text) => readApplyLog(text, 'apply.log')
const endsOf = (text) => read(text).operations.map(({ address, action, isComplete }) => [address, action, isComplete])

const LINES = [
  'a_b.c: Modifying... [id=x]',
  'a_b.c: Modifications complete after 1m5s [id=x]',
  'Apply complete! Resources: 0 added, 1 changed, 0 destroyed.',
]

test.each(['1', '2'])('a failed apply reads the same as text and as -json (%s)', (number) => {
  const text = recorded(`failed-applies/applies/${number}`)
  expect(read(text)).toMatchObject({ isComplete: false, errorCount: 1 })
  expect(endsOf(text)).toEqual([
    ['vault_kubernetes_auth_backend_role.web', 'update', true],
    ['vault_policy.deploy', 'update', false],
  ])
})

test.each([
  ['plain', (line) => line],
  ['in colour, with CRLF', (line) => `\x1b[0m\x1b[1m${line}\x1b[0m\r`],
  ["from a job's log", (line) => `2030-01-01T00:00:00.1234567Z ${line}`],
  ['from gh', (line) => `apply\tRun it\t2030-01-01T00:00:00.1234567Z ${line}`],
  ['from Jenkins', (line, at) => `[2030-01-01T00:00:0${at}.123Z] ${line}`],
  ['from GitLab', (line) => `2030-01-01T00:00:00.123456Z 01O ${line}`],
  ['through ts', (line) => `Jan 01 10:00:00 ${line}`],
  ['with a local time', (line) => `2030-01-01 10:00:00+01:00 ${line}`],
  ['with a time of day', (line, at) => `[10:00:0${at}] ${line}`],
  ['from Terragrunt', (line) => `10:00:00.000 STDOUT [app] tofu: ${line}`],
  [
    "in Terragrunt's key-value format",
    (line) => `time=2030-01-01T00:00:00Z level=stdout prefix=app tf-path=tofu msg=${line}`,
  ],
  ["in Terragrunt's JSON", (line) => JSON.stringify({ time: '', level: 'stdout', 'tf-path': 'tofu', msg: line })],
])('reads a log %s', (_, write) => {
  expect(read(LINES.map(write).join('\n'))).toMatchObject({
    isComplete: true,
    operations: [{ address: 'a_b.c', action: 'update', id: 'x', isComplete: true, seconds: 65 }],
  })
})

test('a deposed object is destroyed though the line that says so does not name it', () => {
  const log = [
    'a_b.c: Creating...',
    'a_b.c: Creation complete after 0s [id=new]',
    'a_b.c (deposed object 133b02e6): Destroying... [id=old]',
    'a_b.d (deposed object ddb1f0e2): Destroying... [id=old]',
    'a_b.c: Destruction complete after 0s',
  ]
  expect(read(log.join('\n')).operations.map(({ isComplete }) => isComplete)).toEqual([true, true, false])
})

test('reads awkward keys and deposed objects, and leaves data sources out', () => {
  const address = String.raw`module.m["a: Creating... \"b\""].a_b.c["x]"]`
  const log = [
    `${address} (deposed object 1a2b): Destroying... [id=x]`,
    `${address} (deposed object 1a2b): Destruction complete after 0s`,
    'data.a_b.c: Reading...',
    'data.a_b.c: Destroying...',
  ]
  expect(read(log.join('\n')).operations).toMatchObject([
    { address, deposed: '1a2b', action: 'delete', isComplete: true },
  ])
})

test("takes no provisioner's output, value or output for the engine's own line", () => {
  const [start, end, closing] = LINES
  expect(endsOf([start, `a_b.d (local-exec): ${end}`, `      ${end}`].join('\n'))).toEqual([['a_b.c', 'update', false]])
  expect(endsOf([closing, 'Outputs:', 'text = <<EOT', start, end, closing].join('\n'))).toEqual([])
})

test('refuses what is not the log of one apply', () => {
  expect(() => read('Plan: 1 to add, 0 to change, 0 to destroy.\n')).toThrow('is not the log of an apply')
  expect(() => read('')).toThrow('is not the log of an apply')
  expect(() => read([...LINES, ...LINES].join('\n'))).toThrow('holds several applies')
  expect(() => read(['a', 'b'].map((unit) => `10:00:00.000 STDOUT [${unit}] tofu: ${LINES[0]}`).join('\n'))).toThrow(
    'several',
  )
})
