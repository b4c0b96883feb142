import { expect, test } from 'vitest'
import { createCatalogue } from '../../src/catalogue/catalogue.ts'
import { createPlanContext } from '../../src/classify/plan-context.ts'
import { parseHcl } from '../../src/hcl/index.ts'
import { literalOf } from '../../src/hcl/literal.ts'
import { readSource } from '../../src/input/source/read.ts'
import { providersNeedState, rootProviderOf } from '../../src/observe/providers.ts'
import { readRootFiles } from '../../src/observe/root-files.ts'
import { importBlock } from '../../src/observe/round.ts'
import { standInState } from '../../src/observe/stand-in-state.ts'
import { chooseTargets } from '../../src/observe/targets.ts'
import { folderWith } from '../support/folder.ts'
import { configurationOf, planOf, unchanged } from '../support/scenario.ts'

const providersIn = (folder) => readRootFiles(folder).flatMap(({ providers }) => providers)

test.each(['${file("x")}', '%{ if a }', 'a"\n}\n', '\\b\b\f', 'ü😀'])('the import id %j stays text', (id) => {
  const [block, surplus] = parseHcl(importBlock({ to: 'a.b', handle: { id }, provider: 'aws' })).blocks
  expect([literalOf(block.attributes.get('id').value), surplus]).toEqual([id, undefined])
})

const DECLARED = `
resource "a_cluster" "main" {}
data "a_token" "fixed" { name = var.name }
data "a_token" "read" { name = local.host }
locals {
  host  = a_cluster.main.host
  plain = [for zone in var.zones : zone.name]
  loop  = local.loop
}
`

test.each([
  [false, 'a = "${var.name}-${terraform.workspace}"'],
  [false, 'a = [local.plain, local.loop, data.a_token.fixed.token]'],
  [true, 'a = a_cluster.main[0].host'],
  [true, 'a = one(a_cluster.main[*].host)'],
  [true, 'a = upper(local.host)'],
  [true, 'a = data.a_token.read.token'],
  [true, 'dynamic "b" {\nfor_each = [1]\ncontent { a = module.cluster.host }\n}'],
])('a provider needs the state (%s): %s', (needs, body) => {
  const folder = folderWith({ 'main.tf': `${DECLARED}provider "a" {\n${body}\n}\n` })
  const root = readSource(folder, { repositoryRoot: folder }).modules.get('')
  expect(providersNeedState(providersIn(folder), root)).toBe(needs)
})

test('so does one in JSON', () => {
  const provider = { a: [{ alias: 'b', role: { arn: '${local.host}' } }] }
  const folder = folderWith({ 'main.tf': DECLARED, 'p.tf.json': { provider } })
  const root = readSource(folder, { repositoryRoot: folder }).modules.get('')
  expect(providersNeedState(providersIn(folder), root)).toBe(true)
})

test.each([
  ['aws', 'aws'],
  ['aws.west', 'aws.west'],
  ['aws.each', undefined],
  ['module.m:aws', undefined],
])("the root module's name for the provider %s is %s", (provider_config_key, name) => {
  const resources = [{ mode: 'managed', type: 'aws_vpc', name: 'a', provider_config_key }]
  const plan = planOf({ rootModule: { module_calls: { m: { module: { resources } } } } })
  const folder = folderWith({ 'main.tofu': 'provider "aws" {\n  alias = "each"\n  for_each = var.regions\n}\n' })
  expect(rootProviderOf(unchanged('module.m["x.y"].aws_vpc.a[0]', {}), plan, providersIn(folder))).toBe(name)
})

test('the stand-in state groups instances, and gives open types', () => {
  const open = { attributes: { any: { type: 'dynamic' } } }
  const block = { ...open, block_types: { rule: { nesting_mode: 'list', block: open } } }
  const schemas = { provider_schemas: { p: { resource_schemas: { a_b: { version: 2, block } } } } }
  const object = (address, values, rest) => ({
    address,
    mode: 'managed',
    type: 'a_b',
    provider_name: 'p',
    values,
    ...rest,
  })
  const state = [
    object('module.m["x.y"].a_b.c["k]"]', { id: '1', any: { a: [1, true] }, rule: [{ any: 'x' }, { any: null }] }),
    object('module.m["x.y"].a_b.c["l"]', { id: '2' }),
    object('module.m["x.y"].a_b.c["l"]', { id: 'old' }, { deposed_key: 'd' }),
    object('a_b.imported', {}),
    object('data.a_b.read', {}, { mode: 'data' }),
    object('a_b.unknown', {}, { provider_name: 'gone' }),
  ]
  const any = { value: { a: [1, true] }, type: ['object', { a: ['tuple', ['number', 'bool']] }] }
  const rule = [{ any: { value: 'x', type: 'string' } }, { any: null }]
  expect(standInState(planOf({ state }), schemas, new Set(['a_b.imported'])).resources).toEqual([
    {
      module: 'module.m["x.y"]',
      mode: 'managed',
      type: 'a_b',
      name: 'c',
      provider: 'provider["p"]',
      instances: [
        { index_key: 'k]', schema_version: 2, attributes: { id: '1', any, rule } },
        { index_key: 'l', schema_version: 2, attributes: { id: '2' } },
      ],
    },
  ])
})

test.each([
  ['google_sql_user', { project: 'p', instance: 'i', name: 'n', host: '' }, 'p/i/n'],
  ['google_sql_user', { project: 'p', instance: 'i', name: 'n', host: '%' }, 'p/i/%/n'],
  ['google_project_iam_member', { id: 'own', project: 'p', role: 'r', member: 'm', condition: [] }, 'p r m'],
  [
    'google_project_iam_member',
    { id: 'own', project: 'p', role: 'r', member: 'm', condition: [{ title: 't' }] },
    'own',
  ],
])('an import id is used only where its conditions hold: %s %j', (type, values, id) => {
  const scene = createPlanContext(
    planOf({ changes: [unchanged(`${type}.a`, values)] }),
    createCatalogue(),
    configurationOf(),
  )
  expect(chooseTargets(scene, true)[0].handles).toEqual([{ id }])
})

test.each([
  ['main.tf', 'provider "aws" {\n  region = "eu-west-1"\n  ignore_tags { keys = ["owner"] }\n}\n'],
  ['main.tf.json', '{"provider":{"aws":[{"region":"eu-west-1","ignore_tags":{"keys":["owner"]}}]}}'],
])('the scratch copy of %s reads the tags that the provider is told to ignore', (name, text) => {
  const [file] = readRootFiles(folderWith({ [name]: text }))
  expect(file.text).toContain('eu-west-1')
  expect(file.text).not.toContain('ignore_tags')
})
