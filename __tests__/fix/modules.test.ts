import { describe, expect, test } from 'vitest'
import { reportOn } from '../support/planned.ts'
import { changeOf } from '../support/scenario.ts'
import { block, fix, lines, respelled, route } from './support.ts'

const moved = (from, to) => block('moved', `from = ${from}`, `to   = ${to}`)
const call = (name, ...body) => block(`module "${name}"`, 'source = "./child"', ...body)
const inModules = (name, before, after = before, [from, to] = ['module.old', 'module.new'], more = {}) => [
  changeOf(`${from}.${name}`, before, null),
  changeOf(`${to}.${name}`, null, after, more),
]
const named = (name, modules) => inModules(`acme_route.${name}`, { name }, { name }, modules)
const password = (modules) => inModules('random_password.a', { length: 8 }, { length: 8 }, modules)
const changed = (name) => inModules(`acme_route.${name}`, { name }, { name: `other ${name}` })
const source = (child = route(), root = call('new')) => ({ 'main.tf': root, 'child/main.tf': child })
const blocksOf = ({ findings }) => [
  ...new Set(findings.flatMap(({ moved = [] }) => moved.map(({ from, to }) => `${from} ${to}`))),
]

describe('a renamed module', () => {
  test('gets one block, which takes along what really changes in it', () => {
    const { text, report } = fix(source(), [...named('a'), ...named('b'), ...changed('c')])
    expect(text).toBe(`${moved('module.old', 'module.new')}\n${call('new')}`)
    expect(blocksOf(report)).toEqual(['module.old module.new'])
    expect(report.verdicts['module.old.acme_route.c']).toBe('real')
    expect(report.on('module.old.acme_route.a').location).toEqual({ file: 'main.tf', line: 1 })
  })

  test('includes objects that adopt what the service made', () => {
    const acl = block('resource "acme_acl" "a"', 'lifecycle {', '  ignore_changes = [subnets]', '}')
    const changes = [
      ...named('a'),
      ...inModules('acme_acl.a', { name: 'acl', subnets: ['s'] }, { name: 'acl', subnets: null }),
      ...inModules('acme_group.a', { name: 'default', name_prefix: '', size: 1 }, { size: 1 }, undefined, {
        after_unknown: { name: true, name_prefix: true },
      }),
    ]
    const { verdicts } = reportOn(changes, { source: source(route() + acl + block('resource "acme_group" "a"')) })
    expect(new Set(Object.values(verdicts))).toEqual(new Set(['spurious-replacement']))
  })

  test('keeps a difference real that the configuration sets, even under ignore_changes', () => {
    const acl = block('resource "acme_acl" "a"', 'subnets = ["t"]', 'lifecycle {', '  ignore_changes = [subnets]', '}')
    const changes = [
      ...named('a'),
      ...inModules('acme_acl.a', { name: 'x', subnets: ['s'] }, { name: 'x', subnets: ['t'] }),
    ]
    expect(reportOn(changes, { source: source(route() + acl) }).verdicts['module.old.acme_acl.a']).toBe('real')
  })

  test('does not swap look-alikes with another renamed module', () => {
    const [first, second] = [
      ['module.a', 'module.z'],
      ['module.b', 'module.y'],
    ]
    const changes = [...named('one', first), ...password(first), ...named('two', second), ...password(second)]
    const report = reportOn(changes, { source: source(route(), call('y') + call('z')) })
    expect(blocksOf(report).sort()).toEqual(['module.a module.z', 'module.b module.y'])
    expect(report.findings.every(({ confidence }) => confidence === 'proven')).toBe(true)
  })

  test('takes the modules within it and all of its instances', () => {
    const changes = ['x', 'y'].flatMap((key) =>
      named(key, [`module.old["${key}"].module.in`, `module.new["${key}"].module.in`]),
    )
    expect(blocksOf(reportOn(changes))).toEqual(['module.old module.new'])
  })

  test.each([
    ['share only a password', [...password(), ...changed('a'), ...changed('b')]],
    ['share one name, and differ in the rest', [...named('a'), ...password(), ...changed('b'), ...changed('c')]],
    ['lose an object to a third place', [...named('a'), ...named('b'), ...named('c', ['module.old', 'module.third'])]],
  ])('is not two modules that %s', (_, changes) => {
    const { report, text = '' } = fix(source(route(), call('new') + call('third')), changes)
    expect(blocksOf(report)).not.toContain('module.old module.new')
    expect(text).not.toMatch(/from = module.old\n|random_password/)
  })

  const users = ['module.new["contractor"]', 'module.new["admin"]']
  const holder = (name, modules) => inModules(`terraform_data.${name}`, { input: name }, { input: name }, modules)
  test.each([
    ['is only a password', password(), 'likely'],
    ['is the next key, and names nothing', [...password(users), ...holder('a', users)], 'likely'],
    [
      'shares only what any instance has',
      [...password(), ...holder('a'), ...holder('b'), ...holder('c'), ...changed('d')],
      'likely',
    ],
    ['is the next key, and keeps a name', [...password(users), ...named('a', users)], 'proven'],
    ['names nothing, and moves whole', [...password(), ...holder('a')], 'proven'],
  ])('that %s gives its password the right confidence', (_, changes, confidence) => {
    const { findings } = reportOn(changes)
    expect(findings.find(({ address }) => address.includes('random_password')).confidence).toBe(confidence)
  })
})

describe('in a downloaded module', () => {
  const child = lines(
    'variable "name" {}\nvariable "tags" {}\nvariable "extra_tags" {}\nvariable "wanted" {}\nvariable "network" {}',
    'locals {\n  label = "${var.name}-x"\n}',
    route(
      'count = var.wanted ? 1 : 0',
      'name = local.label',
      'size = 2',
      'network = var.network',
      'tags = merge(var.tags, var.extra_tags)',
    ),
  )
  const files = {
    'main.tf': block(
      'module "m"',
      'source = "acme/route/acme"',
      'name = "new"',
      'tags = { a = "1" }',
      'extra_tags = { b = "22" }',
      'wanted = true',
      'network = "10.0.0.1"',
    ),
    '.terraform/modules/modules.json': JSON.stringify({ Modules: [{ Key: 'm', Dir: '.terraform/modules/m' }] }),
    '.terraform/modules/m/main.tf': child,
  }
  const A = 'module.m.acme_route.a[0]'

  test.each([
    ['the argument that feeds it through a local', changeOf(A, { name: 'old-x' }, { name: 'new-x' }), 3],
    [
      'the one of two arguments that holds the new value',
      changeOf(A, { tags: { a: '1' } }, { tags: { a: '1', b: '22' } }),
      5,
    ],
    ['the argument that switches it on', changeOf(A, null, { name: 'new-x' }), 6],
    ['the call, where no argument feeds it', changeOf(A, { size: 1 }, { size: 2 }), 1],
    ['the call, where its block is gone', changeOf('module.m.acme_route.gone', { size: 1 }, null), 1],
  ])('a finding points to %s', (_, change, line) => {
    expect(reportOn([change], { source: files }).findings[0].location).toEqual({ file: 'main.tf', line })
  })

  test('a finding points to the call of a module that is not installed', () => {
    const { findings } = reportOn([changeOf(A, { size: 1 }, { size: 2 })], { source: files['main.tf'] })
    expect(findings[0].location).toEqual({ file: 'main.tf', line: 1 })
  })

  test('a value that the provider rewrites is not taken for changed source', () => {
    const rewritten = { ...files, '.terraform/modules/m/main.tf': route('network = "10.000.0.1"') }
    expect(fix(rewritten, [respelled('module.m.acme_route.a')]).obstacles).toEqual([
      'It is set in a downloaded module.',
    ])
  })
})
