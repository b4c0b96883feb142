import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { fixCommand } from '../../src/cli/fix.ts'
import { triage } from '../../src/triage.ts'
import { change, plan } from '../support/action/plans.ts'
import { folderWith } from '../support/folder.ts'
import { changeOf } from '../support/scenario.ts'
import { block, fix, route } from './support.ts'

const A = 'acme_route.a'
const rekeyed = (names, address = A) =>
  names.flatMap((name, at) => [
    changeOf(`${address}[${at}]`, { name }, null),
    changeOf(`${address}["${name}"]`, null, { name }),
  ])
const list = (names) => JSON.stringify(names)
const [STAGING, PROD] = [
  ['web', 'api'],
  ['api', 'web'],
]
const variables = { names: { value: STAGING } }
const declared = (...body) => block('variable "names"', ...body)
const keyed = route('for_each = toset(local.names)') + block('locals', 'names = var.names')
const withDefault = declared(`default = ${list(STAGING)}`) + keyed

describe('with one plan', () => {
  test.each([
    [
      'another variable file has another order',
      { 'main.tf': withDefault, 'envs/prod.tfvars': `names = ${list(PROD)}` },
    ],
    [
      'the keys are written out, but the old order may have differed',
      { 'main.tf': route(`for_each = toset(${list(STAGING)})`) + declared(), 'prod.tfvars': 'names = []' },
    ],
    ['the value is given from outside', declared() + keyed],
    [
      'there are workspaces, whose variables are out of sight',
      withDefault + block('locals', 'env = terraform.workspace'),
    ],
    ['the keys read the workspace', route('for_each = toset(local.all[terraform.workspace])')],
  ])('no move by key is written where %s', (_, source) => {
    const { edited, obstacles, report } = fix(source, rekeyed(STAGING), { variables })
    expect([edited, obstacles]).toEqual([{}, [expect.stringContaining('another workspace')]])
    expect(report.findings[0].fix).toContain('another workspace')
  })

  test('none is written where the keys reach a module through its call', () => {
    const source = {
      'main.tf': declared() + block('module "m"', 'source = "./child"', 'names = var.names'),
      'child/main.tf': declared() + keyed,
    }
    expect(fix(source, rekeyed(STAGING, `module.m.${A}`), { variables }).edited).toEqual({})
  })

  test('no index gets a name of its own where another variable file exists', () => {
    const source = { 'main.tf': declared() + route() + block('resource "acme_route" "b"'), 'prod.tfvars': 'names = []' }
    const changes = ['a', 'b'].flatMap((name, at) => [
      changeOf(`acme_route.old[${at}]`, { name }, null),
      changeOf(`acme_route.${name}`, null, { name }),
    ])
    expect(fix(source, changes, { variables }).edited).toEqual({})
  })

  test.each([
    ['the only value is the default', withDefault],
    ['the keys are written out', route(`for_each = toset(${list(STAGING)})`)],
    [
      'every variable file has the same keys',
      {
        'main.tf': declared() + keyed,
        'a.tfvars': `names = ${list(STAGING)}`,
        'b.tfvars': `names = ${list(STAGING)}\nsize = 2`,
      },
    ],
    [
      'the other file belongs to another root module',
      { 'main.tf': withDefault, 'other/main.tf': '', 'other/prod.tfvars': 'names = []' },
    ],
  ])('the moves are written where %s', (_, source) => {
    const { text, report } = fix(source, rekeyed(STAGING), { variables })
    expect(text.match(/moved {/g)).toHaveLength(2)
    expect(report.findings[0].fix).not.toContain('workspace')
  })

  test('no object is moved out of a block that other variables switch on', () => {
    const source =
      declared() + block('resource "acme_route" "old"', 'count = length(var.names) > 2 ? 1 : 0') + route('count = 1')
    const changes = [changeOf('acme_route.old[0]', { name: 'web' }, null), changeOf(`${A}[0]`, null, { name: 'web' })]
    const { edited, obstacles } = fix(source, changes, { variables })
    expect([edited, obstacles]).toEqual([{}, [expect.stringContaining('another workspace')]])
  })

  test('a move that keeps the keys holds in every workspace', () => {
    const changes = STAGING.flatMap((name) => [
      changeOf(`acme_route.old["${name}"]`, { name }, null),
      changeOf(`${A}["${name}"]`, null, { name }),
    ])
    expect(fix(declared() + keyed, changes, { variables }).text).toContain('from = acme_route.old\n')
  })
})

describe('with several plans', () => {
  const planFor = (names, changes = rekeyed(names)) => ({
    ...JSON.parse(plan()),
    resource_changes: changes,
    variables: { names: { value: names } },
  })

  async function fixed(source, plans, more = {}) {
    const files = Object.fromEntries(plans.map((one, at) => [`${at}.json`, one]))
    const root = folderWith({ 'main.tf': source, ...files, ...more })
    const paths = Object.keys(files).map((name) => join(root, name))
    const { output } = await fixCommand([...paths, '--write'])
    return { output, text: readFileSync(join(root, 'main.tf'), 'utf8'), paths }
  }

  test('moves on which they agree are written once', async () => {
    const { text } = await fixed(declared() + keyed, [planFor(STAGING), planFor([...STAGING, 'db'])])
    expect(text.match(/(?<=to {3}= ).*/g).sort()).toEqual(['api', 'db', 'web'].map((key) => `${A}["${key}"]`))
  })

  test.each([
    ['they disagree', [planFor(STAGING), planFor(PROD)], {}],
    [
      'a variable file has no plan',
      [planFor(STAGING), planFor([...STAGING, 'db'])],
      { 'prod.tfvars': `names = ${list(PROD)}` },
    ],
  ])('none is written where %s', async (_, plans, more) => {
    const { text, output } = await fixed(declared() + keyed, plans, more)
    expect(text).toBe(declared() + keyed)
    expect(output).toContain('No edit:')
  })

  test('the report gives no blocks that contradict each other', async () => {
    const { paths } = await fixed(withDefault, [planFor(STAGING), planFor(PROD)])
    const findings = (await triage({ plans: paths })).plans.flatMap((one) => one.findings)
    expect(findings.map(({ moved, edits }) => moved ?? edits)).toEqual(Array(8).fill(undefined))
    expect(findings[0].fix).toContain('`state mv`')
  })

  const thing = block('resource "acme_thing" "a"', 'cidr = "10.0.0.1"')
  const noise = change('a', ['update'], { cidr: '10.0.0.1/32' }, { cidr: '10.0.0.1' })
  const settled = change('a', ['no-op'], { cidr: '10.0.0.1' }, { cidr: '10.0.0.1' })

  test.each([
    ['is edited if both ask for it', [noise], '10.0.0.1/32'],
    ['is edited if the other has no such object', [], '10.0.0.1/32'],
    ["stays if the other's object has it as written", [settled], '10.0.0.1'],
  ])('a value %s', async (_, others, value) => {
    const { text } = await fixed(thing, [planFor([], [noise]), planFor(['x'], others)])
    expect(text).toBe(thing.replace('10.0.0.1', value))
  })
})
