import { existsSync, readFileSync, statSync } from 'node:fs'
import { expect, test } from 'vitest'
import { AWS, setUp, stackOf, TARGET, target } from './support.ts'

const [A, B, C] = ['a', 'b', 'c'].map((name) => `${TARGET}.${name}`)
const three = { [A]: target('a'), [B]: target('b'), [C]: target('c') }
const live = { 'default/rule/a': target('a'), 'default/rule/b': target('b'), 'default/rule/c': target('c') }
const warned = (report, wanted) => report.warnings.filter(({ code }) => code === wanted).map(({ address }) => address)
const importsOf = ({ files }) => Object.entries(files).find(([name]) => /^plan-triage-\d+\.tf$/.test(name))[1]

test('a blind spot becomes ignored drift, or goes', () => {
  const run = setUp(stackOf(three), { objects: { ...live, 'default/rule/b': target('b', { retry_policy: [] }) } })
  expect(warned(run.report(), 'blind-spot')).toEqual([A, B, C])
  expect(run.observe()).toMatchObject({
    status: 0,
    stdout: 'Read 3 of 3 objects into plan.observed.json.\n',
    stderr: 'Reading 3 objects\n',
  })
  expect(run.report()).toMatchObject({ findings: [{ address: B, verdict: 'ignored-drift' }], warnings: [] })
  expect(statSync(run.path('plan.observed.json')).mode & 0o777).toBe(0o600)
})

test('only blind spots are read, or with --all whatever a service holds', () => {
  const objects = { [A]: target('a'), 'aws_vpc.main': { id: 'vpc-1' }, 'random_password.p': { id: 'none' } }
  const run = setUp(stackOf(objects), { objects: { ...live, 'vpc-1': { id: 'vpc-1' } } })
  expect(run.observe().stdout).toContain('Read 1 of 1 object ')
  expect(run.observe('--all', '--out', 'all.json').stdout).toBe('Read 2 of 2 objects into all.json.\n')
})

test('with nothing to read, no engine runs', () => {
  const run = setUp(stackOf({ 'aws_vpc.main': { id: 'vpc-1' } }), {})
  expect(run.observe()).toMatchObject({ status: 0, stdout: expect.stringContaining('--all') })
  expect(run.calls()).toEqual([])
  expect(run.report().findings).toEqual([])
})

test.each([
  ['no such object', undefined],
  ['credentials', 'reading default/rule/b: AccessDenied for the token hunter2'],
  ['refused the import id', 'unexpected format for ID (default/rule/b), expected hunter2'],
  ['the import failed', 'hunter2'],
  ['the import failed', 'invalid'],
  ['the import failed', { id: 'unshowable' }],
  ['crashed', 'crash'],
  ['a namesake', target('b', { arn: 'arn:aws:events:us-east-1:2:b', retry_policy: [] })],
])('an unreadable object is not observed, and loses no other: %s (%#)', (reason, found) => {
  const stack = stackOf({ ...three, [B]: target('b', { arn: 'arn:aws:events:us-east-1:1:b' }) })
  const run = setUp(stack, { objects: { ...live, 'default/rule/b': found } })
  const { status, stdout, stderr } = run.observe()
  expect([status, stdout]).toEqual([0, expect.stringContaining('Read 2 of 3')])
  expect(stdout.split('\n')[0]).toMatch(new RegExp(`^Not observed: ${B}: .*${reason}`))
  const report = run.report()
  expect([report.findings, warned(report, 'not-observed'), warned(report, 'blind-spot')]).toEqual([[], [B], [B]])
  expect(stdout + stderr + readFileSync(run.path('plan.observed.json'), 'utf8')).not.toContain('hunter2')
})

test.each([
  ['TF_VAR_name', { error: 'No value for required variable' }, {}],
  ['not installed', { initFails: true }, { '.terraform/providers/installed': undefined }],
])('when nothing can be read it exits 1, and an older reading does not stand: %s', (reason, world, without) => {
  const stack = stackOf(three)
  const files = Object.entries({ ...stack, 'plan.observed.json': stack['plan.json'], ...without })
  const run = setUp(Object.fromEntries(files.filter(([, text]) => text !== undefined)), world)
  expect(run.observe()).toMatchObject({ status: 1, stdout: expect.stringContaining(reason) })
  expect(warned(run.report(), 'not-observed')).toEqual([A, B, C])
  expect(run.calls()).toHaveLength(1)
})

test('a provider that always crashes is not tried for each object', () => {
  const names = Array.from({ length: 40 }, (_, at) => `r${at}`)
  const stack = stackOf(Object.fromEntries(names.map((name) => [`${TARGET}.${name}`, target(name)])))
  const run = setUp(stack, { error: 'Plugin did not respond' })
  expect(run.observe()).toMatchObject({ status: 1, stdout: expect.stringContaining('Read 0 of 40') })
  expect(run.plans().length).toBeLessThan(names.length)
})

test('a blind spot that no import returns keeps its warning', () => {
  const stack = stackOf({ 'aws_appsync_graphql_api.main': { id: 'api', schema: 'type Query' } })
  const files = { ...stack, 'main.tf': 'resource "aws_appsync_graphql_api" "main" {\n  schema = "type Query"\n}\n' }
  const run = setUp(files, { objects: { api: { id: 'api', schema: null } } })
  expect(run.observe().stdout).toContain('Read 0 of 0')
  expect(run.observe('--all').stdout).toContain('Read 1 of 1')
  expect(run.report()).toMatchObject({ findings: [], warnings: [{ code: 'blind-spot' }] })
})

test('an identity is tried first, then the id with its region, then the id alone', () => {
  const values = { id: 'logs', region: 'eu-west-1' }
  const stack = stackOf({ 'aws_cloudwatch_log_group.a': values })
  const plan = JSON.parse(stack['plan.json'])
  plan.resource_changes[0].change.before_identity = { name: 'logs' }
  const source = 'resource "aws_cloudwatch_log_group" "a" {\n  region = "eu-west-1"\n}\n'
  const run = setUp({ ...stack, 'plan.json': plan, 'main.tf': source }, { objects: { logs: values } })
  expect(run.observe('--all').status).toBe(0)
  expect(run.plans().map((call) => importsOf(call).split('\n')[2].trim())).toEqual([
    'identity = {"name":"logs"}',
    'id = "logs@eu-west-1"',
    'id = "logs"',
  ])
})

test("the config file's import id is used", () => {
  const config = { catalogue: [{ id: 'own', kind: 'import-id', types: 'acme_user', template: '{team}:{id}' }] }
  const files = { ...stackOf({ 'acme_user.a': { id: 'a', team: 't' } }), 'own.yml': config }
  const run = setUp(files, { objects: { 't:a': { id: 'a' } } })
  expect([run.observe('--all').status, run.observe('--all', '--config', 'own.yml').status]).toEqual([1, 0])
})

test("a module's own provider reads at the real address, with the rest of the state standing in", () => {
  const schemas = { provider_schemas: { [AWS]: { resource_schemas: { [TARGET]: {}, aws_vpc: { version: 1 } } } } }
  const stack = stackOf({ [A]: target('a'), 'aws_vpc.main': { id: 'vpc-1' } }, { provider: 'module.m:aws' })
  const run = setUp(stack, { objects: live, schemas })
  expect(run.observe().status).toBe(0)
  const [call] = run.plans()
  expect(importsOf(call)).toBe(`import {\n  to = ${A}\n  id = "default/rule/a"\n}\n`)
  expect(JSON.parse(call.files['terraform.tfstate']).resources).toMatchObject([{ type: 'aws_vpc' }])
})

test.each([
  ['terraform', {}, undefined],
  ['tofu', { complete: undefined }, undefined],
  ['tofu', {}, ['tofu']],
])('it runs %s (%#)', (program, plan, programs) => {
  const run = setUp(stackOf(three, { plan }), { objects: live }, { programs })
  run.observe()
  expect(run.calls().map((call) => call.program)).toEqual([program, program])
})

test.each([
  ['Give one plan', ['observe']],
  ['give --out', ['observe', '-']],
  ['must name a file', ['observe', 'plan.json', '--out', '-']],
  ['must not name the plan', ['observe', 'plan.json', '--out', './plan.json']],
  ['or a state', ['observe', 'plan.json', '--out', 'terraform.tfstate']],
  ['could not be written', ['observe', 'plan.json', '--out', 'absent/a.json']],
  ['needs the root module', ['observe', 'plan.json', '--source', '.terraform']],
  ['not on the PATH', undefined, {}, []],
  ['broken.tf could not be parsed', undefined, { 'broken.tf': 'terraform { backend "s3" {' }],
  ['Terraform 1.5', undefined, stackOf(three, { plan: { terraform_version: '1.4.7' } })],
  ['-refresh-only', undefined, stackOf(three, { plan: { resource_changes: [] } })],
])('exits 2 with a message: %s', (text, args = ['observe', 'plan.json'], files = {}, programs = undefined) => {
  const run = setUp({ ...stackOf(three), ...files }, { objects: live }, { programs })
  expect(run.cli(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(text) })
  expect(existsSync(run.path('plan.observed.json'))).toBe(false)
})
