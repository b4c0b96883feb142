import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { change, finding, plan, report } from '../support/action/plans.ts'
import { casePath, folderWith } from '../support/folder.ts'
import { block } from './support.ts'

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url))
const thing = (...body) => block('resource "acme_thing" "a"', ...body)
const SOURCE = thing('cidr = "10.0.0.1"')
const NOISE = change('a', ['update'], { cidr: '10.0.0.1/32' }, { cidr: '10.0.0.1' })
const RENAME = [change('old', ['delete'], { name: 'x' }, null), change('a', ['create'], null, { name: 'x' })]

const run = (cwd, program, args, input) => spawnSync(program, args, { cwd, input, encoding: 'utf8' })
const fix = (cwd, ...args) => run(cwd, process.execPath, [CLI, 'fix', 'plan.json', ...args])
const read = (...path) => readFileSync(join(...path), 'utf8')

function repository(files) {
  const root = folderWith(files)
  run(root, 'git', ['init', '--quiet'])
  return root
}

test.each([
  ['a plain file', 'main.tf', SOURCE],
  ['a byte order mark and CRLF', 'main.tf', `\uFEFF${SOURCE.replaceAll('\n', '\r\n')}`],
  ['an edit on the only line, which has no end', 'main.tofu', '\uFEFFresource "acme_thing" "a" { cidr = "10.0.0.1" }'],
  ['an awkward name', 'é "b".tf', `# 😀\n${SOURCE}`],
  ['a secret three lines away', 'main.tf', `${SOURCE}provider "acme" {\n  token = "canary-5d1e"\n}\n`],
  ['a secret just above', 'main.tf', thing('password = "canary-5d1e"', 'cidr     = "10.0.0.1"')],
])('the patch applies, and does what --write does: %s', (_, name, text) => {
  const tofu = { ...JSON.parse(plan(NOISE)), terraform_version: '1.11.5' }
  const [patched, written] = [0, 1].map(() => join(repository({ [`env/${name}`]: text, 'env/plan.json': tofu }), 'env'))
  const { stdout, stderr, status } = fix(patched)
  expect([status, read(patched, name)]).toEqual([0, text])
  expect(stdout + stderr).not.toContain('canary')
  expect(run(patched, 'git', ['apply'], stdout).status).toBe(0)
  expect(fix(written, '--write').stdout).toContain('Edited 1 file for 1 finding.')
  expect(fix(written, '--write').stdout).toBe('The edits are already made. Plan again.\n')
  for (const folder of [patched, written]) expect(read(folder, name)).toBe(text.replace('10.0.0.1', '10.0.0.1/32'))
})

test('a patch can add a file', () => {
  const root = repository({ 'main.tf.json': { resource: { acme_thing: { a: {} } } }, 'plan.json': plan(...RENAME) })
  expect(run(root, 'git', ['apply'], fix(root).stdout).status).toBe(0)
  expect(read(root, 'moved.tf')).toBe(block('moved', 'from = acme_thing.old', 'to   = acme_thing.a'))
})

test('an edit that no patch can show without a secret is made only by --write', () => {
  const root = repository({ 'main.tf': thing('cidr  = "10.0.0.1"', 'token = "canary-5d1e"'), 'plan.json': plan(NOISE) })
  expect(fix(root)).toMatchObject({ stdout: '', stderr: expect.stringContaining('`--write` makes the edit') })
  fix(root, '--write')
  expect(read(root, 'main.tf')).toContain('10.0.0.1/32')
})

test('a file in UTF-16 is left as it is, with the way to mend it by hand', () => {
  const bytes = Buffer.from(`\uFEFF${SOURCE}`, 'utf16le')
  const root = repository({ 'main.tf': bytes, 'plan.json': plan(NOISE) })
  expect(fix(root, '--write').stdout).toMatch(/not in UTF-8.*\n {2}By hand: Write `cidr` as/)
  expect(readFileSync(join(root, 'main.tf'))).toEqual(bytes)
})

test('nothing is written through a link that leaves the repository', () => {
  const outside = folderWith({ 'main.tf': SOURCE })
  const root = repository({ 'plan.json': plan(NOISE) })
  symlinkSync(join(outside, 'main.tf'), join(root, 'main.tf'))
  expect(fix(root, '--write').stdout).toContain('out of the repository')
  expect(read(outside, 'main.tf')).toBe(SOURCE)
})

test('a file that is shared through a link is not edited', () => {
  const root = repository({ 'common/main.tf': SOURCE, 'plan.json': plan(NOISE) })
  symlinkSync('common/main.tf', join(root, 'main.tf'))
  expect(fix(root, '--write').stdout).toContain('other modules may read')
  expect(read(root, 'main.tf')).toBe(SOURCE)
})

test('a module above the repository is not edited', () => {
  const inModule = { ...NOISE, address: `module.m.${NOISE.address}`, module_address: 'module.m' }
  const outer = folderWith({
    'm/main.tf': SOURCE,
    'r/main.tf': block('module "m"', 'source = "../m"'),
    'r/plan.json': plan(inModule),
    'r/.git': '',
  })
  expect(fix(join(outer, 'r'), '--write').stdout).toContain('outside the repository')
  expect(read(outer, 'm/main.tf')).toBe(SOURCE)
})

test("a stored report's edits are never made", () => {
  const edits = [{ file: 'new.tf', startLine: 1, endLine: 0, oldLines: [], newLines: ['x'] }]
  const root = repository({ 'main.tf': SOURCE, 'plan.json': report('prod', [finding('a', { edits })]) })
  expect(fix(root, '--write')).toMatchObject({ status: 2, stderr: expect.stringContaining('is a report') })
  expect(existsSync(join(root, 'new.tf'))).toBe(false)
})

test.each([
  ['No source was found', []],
  ['No source was found for the stack', ['other.json']],
])('exits 2: %s', (text, args) => {
  const result = fix(folderWith({ 'plan.json': plan(NOISE) }), ...args)
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(text) })
})

test.each([
  ['cloudflare-tunnel-route-as-reported', '+  network    = "127.0.0.1/32"'],
  ['gke-dns-as-reported', '+      cluster_dns = "PLATFORM_DEFAULT"'],
  ['aws-rename-without-moved', '+  to   = aws_s3_bucket.invoices'],
])('%s', (name, line) => {
  const root = repository()
  cpSync(casePath(name), root, { recursive: true })
  const { stdout } = fix(root, '--source', 'source')
  expect(stdout.split('\n')).toContain(line)
  expect(run(root, 'git', ['apply'], stdout).status).toBe(0)
  expect(fix(root, '--source', 'source').stdout).toBe('')
})
