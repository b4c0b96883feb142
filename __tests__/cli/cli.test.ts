import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { version } from '../../package.json'
import { wantsColour } from '../../src/cli/triage.ts'
import { casePath, folderWith, planCreating } from '../support/folder.ts'

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url))
const GKE = casePath('gke-dns-as-reported/plan.json')
const ESCAPE = '\u001b['
const large = planCreating(...Array.from({ length: 3000 }, (_, at) => `r${at}`))

function cli(args, options = {}) {
  const defaults = { cwd: folderWith({ 'plan.json': planCreating('a') }), env: {}, maxBuffer: 1 << 26 }
  return spawnSync(process.execPath, [CLI, ...args], { ...defaults, ...options, encoding: 'utf8' })
}

test.each([
  [0, 'terraform_data.a', ['plan.json']],
  [0, '## ', ['plan.json', '--format', 'markdown']],
  [0, '"name": "eu"', ['plan.json', '--format=json', '--name', 'eu']],
  [0, 'terraform_data.a', ['plan.json', '--explain', 'terraform_data.a']],
  [1, 'terraform_data.a', ['plan.json', '--fail-on', 'real', '--fail-on', 'destroy']],
  [1, 'dns_config', [GKE]],
  [0, 'dns_config', [GKE, '--fail-on', 'none']],
  [1, 'tolerationSeconds', ['--log', casePath('kubernetes-tolerations-plan-fails/plan.log'), '--fail-on', 'none']],
  [0, '--fail-on LIST', ['--help']],
  [0, `${version}\n`, ['--version']],
])('exits %i and prints %j (%#)', (status, text, args) => {
  const result = cli(args)
  expect(result).toMatchObject({ status, stderr: '', stdout: expect.stringContaining(text) })
  expect(result.stdout).not.toContain(ESCAPE)
})

test.each([
  ['Give a plan', []],
  ["Unknown option '--fial-on'", ['plan.json', '--fial-on', 'real']],
  ['argument missing', ['plan.json', '--source']],
  ['--format must be', ['plan.json', '--format', 'constructor']],
  ['fail-on cannot hold', ['plan.json', '--fail-on', 'reel']],
  ['no finding for a.b', ['plan.json', '--explain', 'a.b']],
  ['Standard input is empty', ['-']],
  ['a ::error::b [31m', [`a\n::error::b${ESCAPE}31m`]],
])('exits 2 with one line: %s', (text, args) => {
  const result = cli(args)
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/^plan-triage: .*\n$/) })
  expect(result.stderr).toContain(text)
})

test('a large report goes whole from standard input to a pipe', () => {
  const { stdout } = cli(['-', '--format', 'json'], { input: JSON.stringify(large) })
  expect(JSON.parse(stdout).plans[0].findings).toHaveLength(3000)
})

test('a reader that stops early changes nothing', async () => {
  const plan = join(folderWith({ 'plan.json': large }), 'plan.json')
  const child = spawn(process.execPath, [CLI, plan, '--format', 'json'])
  child.stdout.destroy()
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')])
  expect({ status, stderr }).toEqual({ status: 0, stderr: [] })
})

test('FORCE_COLOR colours a pipe', () => {
  expect(cli(['plan.json'], { env: { FORCE_COLOR: '1' } }).stdout).toContain(ESCAPE)
})

test.each([
  [{}, true],
  [{ NO_COLOR: '' }, true],
  [{ NO_COLOR: '1' }, false],
  [{ TERM: 'dumb' }, false],
  [{ FORCE_COLOR: '0' }, false],
])('colour on a terminal, given %j', (env, expected) => expect(wantsColour(env, true)).toBe(expected))
