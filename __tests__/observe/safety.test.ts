import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { folderWith } from '../support/folder.ts'
import { CLI, setUp, stackOf, TARGET, target } from './support.ts'

const objects = { [`${TARGET}.a`]: target('a') }
const stack = stackOf(objects)
const world = { objects: { 'default/rule/a': target('a') } }

test.each([
  ['backend.tf', 'terraform {\n  backend "s3" {\n    bucket = "REAL"\n  }\n  required_version = "KEPT"\n}\n'],
  ['cloud.tofu', '\uFEFFterraform {\r\n  cloud { organization = "REAL" }\r\n}\r\n# KEPT\r\n'],
  ['zzz_override.tf', '# ü😀 KEPT\nterraform {\n  backend "local" { path = "REAL" }\n}\n'],
  ['keys.tofu', 'terraform {\n  encryption {\n    key_provider "pbkdf2" "REAL" {}\n  }\n}\n# KEPT\n'],
  ['store.tf', 'terraform {\n  state_store "REAL" {}\n}\n# KEPT\n'],
  ['backend.tf.json', '{"terraform": {"backend": {"s3": {"bucket": "REAL"}}, "required_version": "KEPT"}}'],
  ['override.tofu.json', '[{"terraform": [{"cloud": {"organization": "REAL"}}]}, {"locals": {"a": "KEPT"}}]'],
  ['moves.tf', 'import {\n  to = a.REAL\n}\nmoved {\n  to = a.REAL\n}\n# KEPT\nremoved {\n  from = a.REAL\n}\n'],
  ['moves.tf.json', '{"import": [{"to": "a.REAL"}], "locals": {"KEPT": 1}}'],
])('%s is cut loose from the real state', (name, text) => {
  const run = setUp({ ...stack, [name]: text }, world)
  run.observe()
  const [{ files }] = run.plans()
  expect(files[name]).toContain('KEPT')
  expect(files[name]).not.toContain('REAL')
  expect(readFileSync(run.path(name), 'utf8')).toBe(text)
})

test('the engine only plans and shows, far from the real state, and nothing is left', () => {
  const real = { 'terraform.tfstate': 'REAL', 'terraform.tfstate.d/a/terraform.tfstate': 'REAL' }
  const data = { '.terraform/terraform.tfstate': 'REAL', '.terraform/modules/modules.json': '{"Modules":[]}' }
  const run = setUp({ ...stack, ...real, ...data }, { ...world, peek: Object.keys(real) })
  expect(run.observe().status).toBe(0)
  const [plan, ...rest] = run.calls()
  expect([plan.verb, ...rest.map(({ verb }) => verb)]).toEqual(['plan', 'show'])
  expect(plan.args).toContain('-lock=false')
  expect(JSON.stringify(plan.files)).not.toContain('REAL')
  expect(plan.data).toEqual(['modules', 'providers'])
  for (const [name, text] of Object.entries({ ...stack, ...real, ...data }))
    expect(readFileSync(run.path(name), 'utf8')).toBe(text)
  expect(readdirSync(run.temporary)).toEqual([])
})

test('a root that was never initialised gets its providers, and no backend', () => {
  const { '.terraform/providers/installed': _, ...files } = stack
  const run = setUp(files, world)
  expect(run.observe().status).toBe(0)
  expect(run.calls()[0]).toMatchObject({ verb: 'init', args: expect.arrayContaining(['-backend=false']) })
  expect(existsSync(run.path('.terraform'))).toBe(false)
})

test('credentials are passed on, and what could reach the state or copy it is not', () => {
  const dropped = ['TF_CLI_ARGS', 'TF_CLI_ARGS_plan', 'TF_LOG', 'TF_LOG_PATH', 'TF_ENCRYPTION', 'GITHUB_OUTPUT']
  const kept = ['AWS_PROFILE', 'TF_VAR_token', 'TF_CLI_CONFIG_FILE']
  const run = setUp(stack, world, { env: Object.fromEntries([...dropped, ...kept].map((name) => [name, 'x'])) })
  run.observe()
  const [{ env }] = run.plans()
  expect([...dropped, ...kept].filter((name) => name in env)).toEqual(kept)
})

test.each([
  ['default', {}, {}],
  ['blue', { '.terraform/environment': 'blue' }, {}],
  ['green', { '.terraform/environment': 'blue' }, { TF_WORKSPACE: 'green' }],
  ['red', { '../data/environment': 'red', '../data/providers/installed': '' }, { TF_DATA_DIR: '../data' }],
])('the workspace is %s, in a data folder of its own', (workspace, files, env) => {
  const run = setUp({ ...stack, ...files }, world, { env })
  run.observe()
  const [call] = run.calls()
  expect(call).toMatchObject({ verb: 'plan', data: ['providers'], env: { TF_WORKSPACE: workspace } })
  expect(call.env.TF_DATA_DIR).toContain(run.temporary)
})

test("a deep scratch folder is not where providers' sockets go", () => {
  const deep = join(folderWith({ [`${'a'.repeat(80)}/file`]: '' }), 'a'.repeat(80))
  const run = setUp(stack, world, { env: { TMPDIR: deep } })
  run.observe()
  expect(run.plans()[0].env.TMPDIR).toBe(deep)
})

test('paths out of the root module lead where they did', () => {
  const outside = { '../../modules/a/main.tf': '# a', '../shared.yaml': 'b', 'files/c.txt': 'c' }
  const run = setUp({ ...stack, ...outside }, { ...world, peek: Object.keys(outside) })
  run.observe()
  expect(run.plans()[0].files).toMatchObject(outside)
  for (const name of Object.keys(outside)) expect(existsSync(run.path(name))).toBe(true)
})

test("the plan's variables reach the engine in a file, and stay out of the reading", () => {
  const variables = { token: { value: 'hunter2' }, zones: { value: ['a'] } }
  const run = setUp(stackOf(objects, { plan: { variables } }), { ...world, variables })
  run.observe()
  const [{ args, files }] = run.plans()
  const name = args.find((arg) => arg.startsWith('-var-file=')).split('=')[1]
  expect(JSON.parse(files[name])).toEqual({ token: 'hunter2', zones: ['a'] })
  expect(args.join() + readFileSync(run.path('plan.observed.json'), 'utf8')).not.toContain('hunter2')
})

function isRunning(pid) {
  try {
    process.kill(pid, 0)
    // One that has ended stays listed until something collects it.
    return !existsSync('/proc') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s stops the engine, and leaves nothing', async (signal) => {
  const run = setUp(stack, { hangs: true })
  const child = spawn(process.execPath, [CLI, 'observe', 'plan.json'], run.options)
  await new Promise((resolve) => child.stderr.on('data', (text) => String(text).includes('1 of 1') && resolve()))
  const [{ pid }] = run.plans()
  expect([readdirSync(run.temporary).length, isRunning(pid)]).toEqual([1, true])
  child.kill(signal)
  expect(await once(child, 'exit')).toEqual([null, signal])
  expect(readdirSync(run.temporary)).toEqual([])
  expect(existsSync(run.path('plan.observed.json'))).toBe(false)
  await vi.waitFor(() => expect(isRunning(pid)).toBe(false), 60_000)
})
