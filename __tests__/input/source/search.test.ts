import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { renderMarkdown, renderText, triage } from '../../../src/index.ts'
import { readStack } from '../../../src/input/inputs.ts'
import { folderWith } from '../../support/folder.ts'

const ROOT = `terraform {
  required_providers {
    acme = { source = "acme/acme", version = "~> 2.0" }
  }
}
variable "size" { default = 1 }
resource "acme_disk" "a" {
  size = var.size
  tags = { team = "web" }
  backup { days = 7 }
}
module "inner" { source = "./inner" }
output "id" { value = acme_disk.a.id }
`
const INNER = 'resource "acme_net" "b" { cidr = "10.0.0.0/8" }\n'
const LOCK = 'provider "registry.terraform.io/acme/acme" { version = "2.1.0" }\n'

const block = (type, name, expressions) => ({ address: `${type}.${name}`, mode: 'managed', type, name, expressions })
const disk = block('acme_disk', 'a', {
  size: { references: ['var.size'] },
  tags: { constant_value: { team: 'web' } },
  backup: [{ days: { constant_value: 7 } }],
})
const plan = {
  format_version: '1.2',
  complete: true,
  resource_changes: [],
  configuration: {
    provider_config: { acme: { version_constraint: '~> 2.0.0' } },
    root_module: {
      variables: { size: { default: 1 } },
      resources: [disk],
      module_calls: {
        inner: { module: { resources: [block('acme_net', 'b', { cidr: { constant_value: '10.0.0.0/8' } })] } },
      },
      outputs: { id: { expression: { references: ['acme_disk.a.id', 'acme_disk.a'] } } },
    },
  },
}

const moduleAt = (folder, edit = (text) => text) => ({
  [`${folder}/main.tf`]: edit(ROOT),
  [`${folder}/inner/main.tf`]: edit(INNER),
})
const checkoutWith = (files) => folderWith({ '.git/HEAD': '', 'plan.json': plan, ...files })
const stackIn = async (cwd, path = 'plan.json') => (await readStack({ cwd, plans: [path] })).stack
const found = async (files) => (await stackIn(checkoutWith(files))).source?.directory

test("the one folder that matches is found, and the stack's name stays", async () => {
  const { name, source } = await stackIn(checkoutWith(moduleAt('envs/prod')))
  expect([name, source.directory]).toEqual(['plan', 'envs/prod'])
})

test.each([
  ['a constant', '"web"', '"api"'],
  ['a constant in a nested block', 'days = 7', 'days = 1'],
  ['a constant in a module', '/8', '/16'],
  ['a reference', 'size = var.size', 'size = local.size'],
  ['one more reference', 'size = var.size', 'size = var.size + local.more'],
  ['a default', 'default = 1', 'default = 2'],
  ['an argument more', 'size = var.size', 'size = var.size\n  zone = "a"'],
  ['an argument less', 'size = var.size', ''],
  ['a count', 'size = var.size', 'size = var.size\n  count = 1'],
  ['a block more', 'module "inner"', 'resource "acme_disk" "c" {}\nmodule "inner"'],
  ['an output', 'acme_disk.a.id', 'var.size'],
  ["a provider's version", '~> 2.0', '3.1.0'],
])('a folder that differs in %s is neither taken nor a rival', async (_, from, to) => {
  const alike = moduleAt('envs/test', (text) => text.replace(from, to))
  expect(await found(alike)).toBeUndefined()
  expect(await found({ ...alike, ...moduleAt('envs/prod') })).toBe('envs/prod')
})

test('neither of two is taken, nor one beside a folder that cannot be parsed', async () => {
  expect(await found({ ...moduleAt('a'), ...moduleAt('b') })).toBeUndefined()
  expect(await found({ ...moduleAt('a'), ...moduleAt('b', (text) => `${text}{`) })).toBeUndefined()
})

test('what the tools keep is no rival', async () => {
  expect(await found({ ...moduleAt('a'), ...moduleAt('a/.terraform/modules/x'), ...moduleAt('node_modules/x') })).toBe(
    'a',
  )
})

test("another root module in the plan's folder is not its source", async () => {
  const other = { 'main.tf': 'resource "acme_dns" "z" {}' }
  expect(await found({ ...other, ...moduleAt('a') })).toBe('a')
  expect(await found(other)).toBeUndefined()
})

test('a lock file, and a plan from outside the checkout, need a sign that the engine ran in the folder', async () => {
  const root = checkoutWith({ ...moduleAt('a'), 'a/.terraform.lock.hcl': LOCK })
  const outside = join(folderWith({ 'plan.json': plan }), 'plan.json')
  const state = async () => [
    (await stackIn(root)).source.lockedVersions.size,
    (await stackIn(root, outside)).source?.directory,
  ]
  expect(await state()).toEqual([0, undefined])
  mkdirSync(join(root, 'a/.terraform'))
  expect(await state()).toEqual([1, 'a'])
})

test.each([renderMarkdown, renderText])('missing source is said under "no changes"', async (render) => {
  const textFor = async (files) => render(await triage({ cwd: checkoutWith(files), plans: ['*.json'] }))
  expect(await textFor({})).toMatch(/no changes\s+(?:> \[!NOTE\]\n> )?No source was read, so/)
  expect(await textFor(moduleAt('a'))).not.toContain('No source')
  expect(await textFor({ ...moduleAt('a'), 'bare.json': { ...plan, configuration: {} } })).toContain(
    'No source was read for `bare`,',
  )
})
