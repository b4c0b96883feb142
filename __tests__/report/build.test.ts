import { describe, expect, test } from 'vitest'
import { DEFAULT_CONFIG } from '../../src/config/model.ts'
import { triageStack } from '../../src/pipeline.ts'
import { reportSchema } from '../../src/report/schema.ts'
import { attribute, build, plan, reportOf, resource, result } from './builders.ts'

const explain = (before, after) =>
  build({ results: [result({ attributes: [attribute(['size'], before, after)] })] }).findings[0].explanation

describe('sentences', () => {
  test.each([
    ['a', 2, '`size` changes from `a` to `2`.'],
    ['', 'a`b', '`size` changes from `""` to `` a`b ``.'],
    ['a', 'a\n', '`size` changes from `a` to `"a\\n"`.'],
  ])('quote %j and %j', (before, after, sentence) => expect(explain(before, after)).toBe(sentence))

  test.each([
    ['a long text', `${'a'.repeat(500)}OLD`, `${'a'.repeat(500)}NEW`],
    ['a document', '{"a":1}', '{"a":2}'],
    ['a script', 'a\nb', 'a\nc'],
  ])('leave %s to the diff, and quote no part of it', (_, before, after) =>
    expect(explain(before, after)).toBe('`size` changes.'),
  )
})

test('findings are in order of urgency, whatever the order of the plan', () => {
  const results = [
    ['a.noise', { verdict: 'noise' }],
    ['a.drift', { verdict: 'ignored-drift', action: 'drift' }],
    ['b.access', { verdict: 'ignored-drift', action: 'drift', guardsAccess: true }],
    ['b.update', {}],
    ['a.update', {}],
    ['z.delete', { action: 'delete' }],
    ['z.spurious', { action: 'replace', verdict: 'spurious-replacement' }],
  ].map(([address, fields]) => result({ resource: resource({}, address), ...fields }))
  const order = ['z.spurious', 'z.delete', 'a.update', 'b.update', 'b.access', 'a.drift', 'a.noise']
  for (const list of [results, results.toReversed()]) {
    expect(build({ results: list }).findings.map(({ address }) => address)).toEqual(order)
  }
})

test('lists what a plan holds beside its findings', () => {
  const changes = [
    resource({ actions: ['no-op'] }, 'a.new', { previous_address: 'a.old' }),
    resource({ actions: ['no-op'], importing: { id: 'the-import-id' } }, 'a.adopted'),
  ]
  const checks = ['fail', 'pass'].map((status) => ({
    address: `check.${status}`,
    status,
    messages: ['Down.'],
  }))
  const outputs = { url: { actions: ['update'] }, same: { actions: ['no-op'] } }
  const deferred = [{ reason: 'absent_prereq', change: resource({}, 'a.later') }]
  const invocations = [{ address: 'action.a.flush', triggeredBy: 'a.new' }]
  const report = build({ stack: { plan: plan({ changes, checks, outputs, deferred, invocations, complete: false }) } })
  expect(report).toMatchObject({
    moves: [{ from: 'a.old', to: 'a.new' }],
    imports: [{ address: 'a.adopted' }],
    outputs: [{ name: 'url', action: 'update' }],
    checks: [{ address: 'check.fail', messages: ['Down.'] }],
    deferred: [{ address: 'a.later', reason: 'absent_prereq' }],
    invocations,
    warnings: [],
  })
  expect(JSON.stringify(report)).not.toContain('the-import-id')
  expect(reportSchema.parse(reportOf(report)).plans).toEqual([report])
})

const stored = (address, mode = 'managed') => ({ address, mode, type: 'aws_thing' })

test.each([
  [{ complete: false }, ['incomplete-plan']],
  [{ changes: [resource({}, 'a.b')], state: [stored('a.b'), stored('a.c')] }, ['incomplete-plan']],
  [{ changes: [resource({}, 'a.b')], state: [stored('a.b'), stored('data.a.c', 'data')] }, []],
  [{ state: [stored('a.b')] }, []],
  [{ complete: false, errored: true }, []],
  [{ changes: [resource({ actions: ['delete'] })] }, ['destroy-plan']],
  [{ changes: [resource({ actions: ['delete'] }, 'a.b', { action_reason: 'delete_because_no_resource_config' })] }, []],
  [{ changes: [resource({ actions: ['delete'] }), resource({ actions: ['no-op'] })] }, []],
])('warns of the scope of plan %#', (fields, codes) => {
  const { warnings } = triageStack({ name: 'prod', plan: plan(fields) }, DEFAULT_CONFIG).report
  expect(warnings.map(({ code }) => code)).toEqual(codes)
})

test('an error is published without its detail', () => {
  const diagnostic = {
    title: 'Invalid value',
    detail: 'got hunter2',
    address: 'a.b',
    path: 'spec',
    conditionMessage: 'Too few.',
  }
  const report = build({
    stack: { errors: [diagnostic] },
    failures: [{ diagnostic, entries: [{ advice: 'Upgrade.' }], links: [] }],
  })
  expect(report.status).toBe('failed')
  expect(report.errors).toEqual([
    { title: 'Invalid value', address: 'a.b', path: 'spec', message: 'Too few.', advice: 'Upgrade.' },
  ])
})

test('asks only for evidence that would have told more', () => {
  expect(build({ results: [result()] }).evidence).toEqual({ used: ['plan'], wanted: [] })
  expect(build({ stack: { plan: plan({ errored: true }) } }).evidence.wanted).toEqual([expect.stringContaining('log')])
  const warnings = [{ reason: { code: 'blind-spot', paths: ['a'], entries: [] }, address: 'a.b' }]
  expect(build({ warnings }).evidence.wanted).toContainEqual(expect.stringContaining('observe'))
})

describe('accepted findings', () => {
  const tag = attribute(['tags', 'Commit'], 'a', 'b')
  const run = (acceptance, fields = {}) =>
    build({
      results: [result({ attributes: [tag], ...fields })],
      config: { accept: [{ address: 'aws_thing', reason: 'CI', ...acceptance }] },
    })

  test.each([
    [{}, {}],
    [{ address: 'aws_thing.*', until: '2999-01-01' }, {}],
    [{ paths: ['tags'] }, {}],
    [{ paths: ['tags["Commit"]'] }, { attributes: [tag, attribute(['cidr'], 'a', 'A', { verdict: 'noise' })] }],
  ])('%j holds', (acceptance, fields) => expect(run(acceptance, fields).findings[0].accepted.reason).toBe('CI'))

  test.each([
    [{ address: 'aws_other' }, {}],
    [{ verdict: 'ignored-drift' }, {}],
    [{ paths: ['tag'] }, {}],
    [{ paths: ['tags'] }, { attributes: [tag, attribute(['size'], 1, 2)] }],
    [{ paths: ['tags'] }, { attributes: [] }],
    [{ paths: ['tags'] }, { action: 'delete' }],
    [{ paths: ['tags'] }, { action: 'replace' }],
  ])('%j does not cover finding %#', (acceptance, fields) =>
    expect(run(acceptance, fields).findings[0].accepted).toBeUndefined(),
  )

  test('an expired one warns where it would have applied', () => {
    const report = run({ until: '2020-01-01', hasExpired: true })
    expect(report.findings[0].accepted).toBeUndefined()
    expect(report.warnings).toMatchObject([{ code: 'acceptance-expired' }])
    expect(run({ until: '2020-01-01', hasExpired: true, address: 'aws_other' }).warnings).toEqual([])
  })
})
