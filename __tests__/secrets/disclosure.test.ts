import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { renderMarkdown } from '../../src/render/markdown.ts'
import { renderText } from '../../src/render/text.ts'
import { Disclosure } from '../../src/secrets/disclosure.ts'
import { block } from '../classify/support.ts'
import { reportOf } from '../report/builders.ts'
import { reportOn } from '../support/planned.ts'
import { changeOf, planOf, unchanged } from '../support/scenario.ts'

const A = 'acme_job.a'
const NOT_SHOWN = '(value not shown)'
const json = JSON.stringify

function outputs({ on, verdicts, ...plan }) {
  expect(plan.findings.length).toBeGreaterThan(0)
  const report = reportOf(plan)
  return [json(report), renderMarkdown(report), renderText(report)].join('\n')
}

const ignoring = (name, body = '') => block(A, body, `[${name}]`)
const drifted = (stored, live, more = {}) =>
  reportOn([unchanged(A, live)], {
    drift: [changeOf(A, stored, live)],
    source: ignoring(Object.keys(live)[0]),
    ...more,
  })

/** Places in which a value is kept for someone else, so that even a phrase may be a secret. */
const STORED = [
  (value) => ({ environment: [{ variables: { MOTTO: value } }] }),
  (value) => ({ extras: { motto: value } }),
  (value) => ({ setting: [{ name: 'motto', value }] }),
  (value) => ({ args: ['run', value] }),
  (value) => ({ description: value }),
  (value) => ({ user_data: `#!/bin/sh\nlogin ${value}\n` }),
  (value) => ({ layout: json({ parts: [{ motto: value }] }) }),
]
const ANYWHERE = [...STORED, (motto) => ({ motto }), (value) => ({ hook: [{ url: `https://example.com/${value}` }] })]

const tokens = fc.stringMatching(/^[a-z]{3}\d{2}[A-Z]{2}\d[a-z]{4}$/)
const phrases = fc.stringMatching(/^zq[a-z]{4}-zq[a-z]{4}$/)
const planted = fc.oneof(fc.tuple(tokens, fc.constantFrom(...ANYWHERE)), fc.tuple(phrases, fc.constantFrom(...STORED)))

describe('what the plan does not print is in no output', () => {
  const check = (reportFor) =>
    fc.assert(
      fc.property(planted, ([canary, place]) => {
        expect(outputs(reportFor(canary, place)).toLowerCase()).not.toContain(canary.toLowerCase())
      }),
      { seed: 5, numRuns: 25 },
    )

  test('set by hand', () => check((canary, place) => drifted(place('old'), place(canary))))
  test('overwritten by hand', () => check((canary, place) => drifted(place(canary), place('new'))))

  test('in a fresh reading', () =>
    check((canary, place) => {
      const stored = place('old')
      const source = block(A, `${Object.keys(stored)[0]} = ${json(Object.values(stored)[0])}`)
      return reportOn([unchanged(A, stored), changeOf('acme_job.b', null, {})], {
        source,
        observed: [unchanged(A, place(canary))],
      })
    }))

  test('unchanged in a JSON string, as a value or a key', () =>
    check((canary, place) => {
      const content = (replicas) => ({ content: json({ replicas, ...place(canary), [canary]: 1 }) })
      return reportOn([changeOf(A, content(1), content(2))])
    }))

  test.each(['var.v', 'upper(var.v)', 'format("a-%s", var.v)', 'data.terraform_remote_state.o.outputs.v'])(
    'configured as %s',
    (expression) =>
      check((canary) => {
        const remote = { address: 'data.terraform_remote_state.o', mode: 'data', type: 'terraform_remote_state' }
        return reportOn([unchanged(A, { size: 'small' })], {
          source: `variable "v" {}\ndata "terraform_remote_state" "o" {}\n${ignoring('size', `size = ${expression}`)}`,
          variables: { v: { value: canary } },
          state: [{ ...remote, values: { outputs: { v: canary } } }],
        })
      }),
  )

  test('under a map’s key that is named like an attribute which the plan always prints', () => {
    const extras = (name, size) => ({ extras: { name, size } })
    const report = reportOn([changeOf(A, extras('k9Xq27vLm4', 'a'), extras('k9Xq27vLm4', 'b'))], {
      source: block(A, 'extras = { name = "none", size = "b" }', '[extras["name"]]'),
    })
    expect(report.findings.map(({ verdict }) => verdict)).toContain('ignored-drift')
    expect(outputs(report)).not.toContain('k9Xq27vLm4')
  })

  test('far from the change in a list', () => {
    const args = ['a', 'b', 'k9Xq27vLm4Tz', 'c', 'd']
    const report = reportOn([changeOf(A, { args: [...args, 'e'] }, { args: ['e', ...args] })])
    expect(outputs(report)).not.toContain('k9Xq27vLm4Tz')
  })
})

describe('an argument that is set by hand', () => {
  const UUID = '3f2b8c1e-9d4a-4b7e-8a61-5c0d2e7f9b13'
  const shown = (name, value) => outputs(drifted({ [name]: 'old' }, { [name]: value })).includes(value)

  test.each([
    ['endpoint', `https://example.com/ping/${UUID}`],
    ['target', 'https://example.com/purple-monkey'],
    ['target', 'example.com/purple-monkey'],
    ['target', 'https://example.com?k=482910573321'],
    ['uri', 'admin:hunter2@db.example.com'],
    ['heroku', UUID],
    ['secret_id', UUID],
    ['external_id', 'Zx8Kq2LmP0vRt7YwB4nC'],
    ['community', 'purple-monkey'],
    ['recovery_codes', '4821-9934-1122'],
    ['string_val', 'Sunshine123'],
    ['extra', '-p Sunshine123'],
    ['extra', 'pw=Sunshine123'],
  ])('%s does not show %s', (name, value) => expect(shown(name, value)).toBe(false))

  test.each([
    ['endpoint', 'https://example.com/'],
    ['tenant_id', UUID],
    ['schedule', 'rate(5 minutes)'],
    ['contact', 'ops@example.com'],
    ['members', 'user:ops@example.com'],
    ['media_type', 'text/html'],
  ])('%s shows %s', (name, value) => expect(shown(name, value)).toBe(true))
})

test('a withheld value keeps its path, and says that it is not shown', () => {
  const [finding] = drifted({ extras: { SALT: 'k9Xq27vLm4' } }, { extras: { SALT: 'p3Wd81hYt6' } }).findings
  expect(finding.attributes).toMatchObject([{ path: 'extras.SALT', after: NOT_SHOWN, sensitive: true }])
  expect(finding.explanation).toContain(`\`extras.SALT\` differs from`)
})

test('what the plan prints is shown', () => {
  for (const place of ANYWHERE) {
    const text = json(reportOn([changeOf(A, place('k9Xq27vLm4'), place('p3Wd81hYt6'))]))
    expect(text).toMatch(/k9Xq27vLm4.*p3Wd81hYt6/)
    expect(text).not.toContain(NOT_SHOWN)
  }
})

test.each([
  { size: 20 },
  { instance_type: 'm5.2xlarge' },
  { ssl_policy: 'ELBSecurityPolicy-TLS13-1-2-2021-06' },
  { extras: { peer: '203.0.113.7/32' } },
  { extras: { role: 'arn:aws:iam::123456789012:role/break-glass' } },
  { group_id: '00g1emaKYZTWRYYRRTSK' },
  { tags: { Ticket: 'OPS-4f21a' } },
])('drift to %j is shown', (live) => {
  const [[name, value]] = Object.entries(live)
  const stored = { [name]: typeof value === 'object' ? {} : 'old' }
  const after = typeof value === 'object' ? Object.values(value)[0] : value
  expect(drifted(stored, live).findings[0].attributes).toMatchObject([{ after }])
})

test('a literal of the source is shown', () => {
  const report = reportOn([unchanged(A, { extras: { a: 'p3Wd81hYt6' } })], {
    source: ignoring('extras', 'extras = { a = "k9Xq27vLm4" }'),
  })
  expect(report.findings[0].attributes).toMatchObject([{ before: 'k9Xq27vLm4', after: NOT_SHOWN }])
})

test('a key of a document that nonsensitive() unmarked is not named', () => {
  const policy = (...members) => ({ event_pattern: json({ detail: { project_falcon: members } }) })
  const source = `variable "v" { sensitive = true }\n${block('aws_cloudwatch_event_rule.a', 'event_pattern = nonsensitive(var.v)')}`
  const report = reportOn([changeOf('aws_cloudwatch_event_rule.a', policy('a'), policy('a', 'b'))], {
    source,
    variables: { v: { value: policy('a', 'b').event_pattern } },
  })
  expect(outputs(report)).not.toContain('project_falcon')
})

test('a line of a variable file is quoted only if the plan or the source has its values', () => {
  const disclosure = new Disclosure({
    plan: planOf({
      changes: [changeOf(A, { peer: 'Gateway.example' }, { peer: 'gateway.example' })],
      variables: { peer: { value: 'gateway.example' }, motto: { value: 'correct-horse' } },
    }),
  })
  expect(disclosure.canQuote('prod.tfvars', ['# The way out', 'peer = "gateway.example"'])).toBe(true)
  for (const line of ['motto = "correct-horse"', '# was "k9Xq27vLm4"']) {
    expect(disclosure.canQuote('prod.tfvars', [line])).toBe(false)
    expect(disclosure.canQuote('main.tf', [line])).toBe(true)
  }
})

describe('an identifier that is copied into a marked field', () => {
  const ARN = 'arn:aws:kms:us-east-1:123456789012:key/9ab54805-f291-475b-ae27-f476fc7375ed'
  const HOST = 'db.c9akciq32.us-east-1.rds.amazonaws.com'
  const marked = (address, values, name) =>
    changeOf(address, values, values, {
      actions: ['no-op'],
      before_sensitive: { [name]: true },
      after_sensitive: { [name]: true },
    })
  const shown = (text, copy, owner, more) =>
    reportOn(
      [changeOf(A, { target: text }, { target: '*' }), marked('acme_store.s', { value: copy }, 'value'), owner],
      more,
    ).on(A).attributes[0]

  test.each([
    [{ arn: ARN }, ARN, ARN],
    [{ address: HOST }, HOST, json({ host: HOST, password: 'k9Xq27vLm4' })],
    [{ id: 'subnet-0a1b2c3d' }, 'subnet-0a1b2c3d', 'subnet-0a1b2c3d,subnet-9f8e7d6c'],
  ])('stays in sight as the own %j of another object', (values, text, copy) => {
    expect(shown(text, copy, unchanged('acme_key.k', values))).toMatchObject({ before: text, after: '*' })
  })

  test.each([
    ['no object owns it', unchanged('acme_key.k', { note: 'k9Xq27vLm4' }), {}],
    ['it is a generated value', unchanged('random_string.k', { id: 'k9Xq27vLm4' }), {}],
    ['its owner makes it of a secret', marked('acme_key.k', { id: 'k9Xq27vLm4', pin: 'k9Xq27vLm4' }, 'pin'), {}],
    [
      'a sensitive variable gives it',
      unchanged('acme_key.k', { id: 'k9Xq27vLm4' }),
      { variables: { v: { value: 'k9Xq27vLm4' } }, rootModule: { variables: { v: { sensitive: true } } } },
    ],
  ])('is masked, and its successor is not, if %s', (_, owner, more) => {
    expect(shown('k9Xq27vLm4', 'k9Xq27vLm4', owner, more)).toMatchObject({ before: '(sensitive value)', after: '*' })
  })
})
