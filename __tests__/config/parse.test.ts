import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { builtInIds } from '../../src/catalogue/built-in.ts'
import { DEFAULT_CONFIG } from '../../src/config/model.ts'
import { parseConfig } from '../../src/config/parse.ts'
import { InputError } from '../../src/errors.ts'

const parse = (content) => parseConfig(Buffer.from(content), 'c.yml')
const [builtIn] = builtInIds()
const ENTRY = '  - { id: mine, kind: spelling, types: a_b, paths: name, as: case }\n'
const FULL = `version: 1
catalogue:
${ENTRY}disable: [${builtIn}]
always-real: ['aws_iam_*']
mask: ['^acme-\\d+$']
values: hide
accept:
  - address: a_b.c["é"]
    reason: Scaled by hand.
    until: 2999-01-31
`

test.each([
  ['UTF-8', FULL],
  ['UTF-16 with CRLF', Buffer.from(`\ufeff${FULL.replaceAll('\n', '\r\n')}`, 'utf16le')],
])('every key, in %s', (_, content) => {
  expect(parse(content)).toEqual({
    catalogue: [{ id: 'mine', kind: 'spelling', types: ['a_b'], paths: ['name'], as: 'case' }],
    disable: [builtIn],
    alwaysReal: ['aws_iam_*'],
    mask: [/^acme-\d+$/],
    values: 'hide',
    accept: [{ address: 'a_b.c["é"]', reason: 'Scaled by hand.', until: '2999-01-31', hasExpired: false }],
  })
})

test.each([
  ['2027-01-31T23:59:59Z', false],
  ['2027-02-01T00:00:00Z', true],
])('at %s, an acceptance until 2027-01-31 has expired: %s', (now, hasExpired) => {
  vi.setSystemTime(now)
  onTestFinished(() => vi.useRealTimers())
  const accept = '[{ address: a, reason: b, until: 2027-01-31 }, { address: a, reason: b }]'
  expect(parse(`version: 1\naccept: ${accept}`).accept).toMatchObject([{ hasExpired }, { hasExpired: false }])
})

test.each(['', '# nothing yet\n', '---\n', 'accept:\n  # - address: a\n'])('%j is the default', (content) => {
  expect(parse(content)).toEqual(DEFAULT_CONFIG)
})

test.each([
  ['line 2: always_real is not a known key', 'version: 1\nalways_real:\n  - a'],
  ['line 3: accept[0].reson is not a known key', 'accept:\n  - address: a\n    reson: b'],
  ['line 3: accept[1].reason is missing', 'accept:\n  - { address: a, reason: b }\n  - address: a'],
  [
    'line 4: accept[0].until is wrong: expected a date',
    'accept:\n  - address: a\n    reason: b\n    until: 01/02/2027',
  ],
  ['line 1: version is wrong', 'version: 2'],
  ['line 1: the file is wrong', '- canary'],
  ['line 3: mask[1] is wrong: not a regular expression', 'mask:\n  - a\n  - canary('],
  ['line 2: disable[0] is not the id of a built-in entry', 'disable:\n  - nothing'],
  ['line 2: catalogue[0].as is wrong', `catalogue:\n${ENTRY.replace('case', 'vibe')}`],
  ['line 3: catalogue[1].id is the id of an earlier entry', `catalogue:\n${ENTRY}${ENTRY}`],
  ['line 2: this is not valid YAML. Put text that starts with *', 'always-real:\n  - *.canary'],
  ['line 1: this is not valid YAML. Put text that holds a backslash', 'mask: ["canary\\d"]'],
  ['line 2: this is not valid YAML. Indent with spaces', 'mask:\n\t- canary'],
  ['line 2: this is not valid YAML. Give each key once', 'mask: []\nmask: []'],
  ['aliases that cannot be expanded', 'mask: &a [*a]'],
  ['limit of 1 MB', '#'.repeat(1024 * 1024 + 1)],
])('%s', (message, content) => {
  expect(() => parse(content)).toThrow(InputError)
  expect(() => parse(content)).toThrow(message)
  expect(() => parse(content)).not.toThrow(/canary|\n/)
})

test("the manual's examples are valid", () => {
  const manual = readFileSync(new URL('../../docs/configuration.md', import.meta.url), 'utf8')
  const examples = [...manual.matchAll(/```yaml\n(.*?)```/gs)]
  expect(examples.length).toBeGreaterThan(2)
  for (const [, example] of examples) expect(parse(example)).not.toEqual(DEFAULT_CONFIG)
})
