import { describe, expect, test } from 'vitest'
import { change, configure, configureCase, deferred, unchanged, unsure } from './support.ts'

const block = (body, more = '') => `resource "a_b" "c" {\n${body}\n}\n${more}`
const declared = (body, values = {}, more = '', others = []) =>
  configure(block(body, more), [unchanged('a_b.c', values), ...others]).of('a_b.c')

describe('ignore_changes', () => {
  const ignored = (list) => declared(`lifecycle {\n ignore_changes = ${list}\n}`).ignoredPaths

  test.each([
    ['[a, tags["x.y"], rule[0].port]', [['a'], ['tags', 'x.y'], ['rule', 0, 'port']]],
    ['["a", "rule.0.port", "tags[\\"x\\"]"]', [['a'], ['rule', 0, 'port'], ['tags', 'x']]],
    ['all', [[]]],
    ['["*"]', [[]]],
    ['[all]', [['all']]],
    ['[]', []],
  ])('%s', (list, paths) => expect(ignored(list).map(({ path }) => path)).toEqual(paths))

  test('each path has its own line', () => {
    expect(ignored('[\n a,\n b,\n]').map(({ location }) => location.line)).toEqual([4, 5])
  })

  test('comes from overrides, and from JSON', () => {
    expect(configureCase('engine-override-files').of('local_file.pricing').ignoredPaths).toMatchObject([
      { path: ['file_permission'], location: { file: expect.stringContaining('override.tf') } },
    ])
    expect(configureCase('engine-tf-json-source').of('local_file.geocoder').ignoredPaths).toMatchObject([{ path: [] }])
  })
})

describe('triggers', () => {
  const changes = ['a_b.c[1]', 'a_up.x[0]', 'a_up.x[1]', 'a_up.y'].map((address) => unchanged(address))
  const triggers = (list) =>
    configure(block(`count = 2\nlifecycle {\n replace_triggered_by = ${list}\n}`), changes)
      .of('a_b.c[1]')
      .triggers()

  test.each([
    [
      '[a_up.x[count.index].id, a_up.y.tags["a"]]',
      [
        ['a_up.x[1]', 'id'],
        ['a_up.y', 'tags', 'a'],
      ],
    ],
    ['[a_up.x]', [['a_up.x[0]'], ['a_up.x[1]']]],
    ['[]', []],
    ['[a_up.y, a_up.missing]', undefined],
  ])('%s', (list, reads) => expect(triggers(list)?.map(({ address, path }) => [address, ...path])).toEqual(reads))

  test('are read from JSON, and are not known without source', () => {
    const triggers = (withSource) =>
      configureCase('engine-tf-json-source', { withSource }).of('terraform_data.telemetry').triggers()
    expect(triggers(true)).toEqual([{ address: 'terraform_data.feeds', path: [] }])
    expect(triggers(false)).toBeUndefined()
  })
})

describe('what is set', () => {
  test('with source', () => {
    const body = `count = 1\na = 1\nb = null\nc = yamlencode(1)\nd = local.missing\nrule {\n port = 1\n}\ndynamic "none" {\n for_each = []\n content {}\n}\nlifecycle {}`
    const declaration = declared(body, { rule: [{ port: 1 }] })
    expect(declaration.attributeNames()).toEqual(['a', 'b', 'c', 'd', 'rule', 'none'])
    expect(['a', 'b', 'c', 'd', 'e', 'rule', 'none'].map((name) => declaration.isSet([name]))).toEqual([
      true,
      false,
      true,
      undefined,
      false,
      true,
      false,
    ])
    expect(['port', 'id'].map((name) => declaration.isSet(['rule', 0, name]))).toEqual([true, false])
  })

  test('without source, a dynamic block may set what is shaped like a block', () => {
    const expressions = { a: { constant_value: 1 }, one: [{ port: {} }], more: [{ port: { constant_value: 1 } }] }
    const rootModule = { resources: [{ mode: 'managed', type: 'a_b', name: 'c', expressions }] }
    const values = { id: 'i', tags: { a: 'b' }, rule: [{ port: 1 }], one: [{}], more: [{}, {}] }
    const declaration = configure(undefined, [unchanged('a_b.c', values)], { rootModule }).of('a_b.c')
    expect([['a'], ['id'], ['tags'], ['one', 0, 'id']].map((path) => declaration.isSet(path))).toEqual([
      true,
      false,
      false,
      false,
    ])
    expect([['rule'], ['rule', 0, 'port'], ['more', 1, 'id']].map((path) => declaration.isSet(path))).toEqual([
      undefined,
      undefined,
      undefined,
    ])
    expect(['a', 'more'].map((name) => declaration.configuredValue(name))).toEqual([1, undefined])
  })

  test('JSON may give a block as an object, or hide a dynamic one in it', () => {
    const c = { rule: { port: 1 }, outer: { dynamic: { inner: {} } } }
    const files = { 'main.tf.json': JSON.stringify({ resource: { a_b: { c } } }) }
    const declaration = configure(files, [unchanged('a_b.c', { rule: [{ port: 1 }], outer: [{}] })]).of('a_b.c')
    expect(
      [
        ['rule', 0, 'port'],
        ['rule', 0, 'id'],
        ['outer', 0, 'inner'],
      ].map((path) => declaration.isSet(path)),
    ).toEqual([true, false, undefined])
    expect(['rule', 'outer'].map((name) => declaration.configuredValue(name))).toEqual([[{ port: 1 }], undefined])
  })
})

describe('the configured value', () => {
  test('leaves out what is unknown, volatile or null', () => {
    const body = `a = a_up.x.name\nb = a_up.x.id\nc = timestamp()\nd = ["x", a_up.x.id]\nrule {\n port = 1\n id = a_up.x.id\n note = null\n}`
    const declaration = declared(body, {}, '', [unsure('a_up.x', { id: 'i', name: 'n' }, ['id'])])
    expect(['a', 'b', 'c', 'd', 'e', 'rule'].map((name) => declaration.configuredValue(name))).toEqual([
      'n',
      undefined,
      undefined,
      undefined,
      undefined,
      [{ port: 1 }],
    ])
  })

  test("takes a root variable from the plan, in the variable's type", () => {
    const source = block(
      'a = var.n + 1\nb = var.n\nc = var.absent',
      'variable "n" {\n type = number\n default = 1\n}\nvariable "absent" {\n default = 1\n}',
    )
    const declaration = configure(source, [unchanged('a_b.c')], { variables: { n: { value: '5' } } }).of('a_b.c')
    expect(['a', 'b', 'c'].map((name) => declaration.configuredValue(name))).toEqual([6, 5, undefined])
  })

  test.each([
    ['"x-${var.key}"', true],
    ['{ inner = [base64encode(sensitive("a"))] }', true],
    ['a_up.x.password', true],
    ['jsonencode(a_up.x)', true],
    ['[for x in var.key[*] : "a"]', true],
    ['a_up.x.name', false],
    ['{ a = var.key, b = 1 }.b', false],
  ])('%s is secret: %s', (expression, isSecret) => {
    const marked = change(
      'a_up.x',
      ['no-op'],
      { name: 'n', password: 'p' },
      undefined,
      {},
      { after_sensitive: { password: true } },
    )
    const source = block(`a = ${expression}`, 'variable "key" {\n sensitive = true\n}')
    const declaration = configure(source, [marked, unchanged('a_b.c')], { variables: { key: { value: 'k' } } }).of(
      'a_b.c',
    )
    expect(declaration.readsSecret('a')).toBe(isSecret)
  })
})

describe('reads', () => {
  const others = ['a', 'b'].map((key) => unchanged(`a_up.x["${key}"]`, { id: key, tags: { t: '1' } }))
  const reads = (body, more, ...changes) =>
    configure(block(body, more), [...others, ...changes, unchanged('a_b.c["b"]')])
      .of('a_b.c["b"]')
      .reads(['value'])
      .map(({ address, path }) => [address, ...path].join(' '))

  test.each([
    ['for_each = toset(["b"])\nvalue = a_up.x[each.key].id', ['a_up.x["b"] id']],
    ['for_each = a_up.x\nvalue = each.value.tags', ['a_up.x["b"] tags']],
    ['for_each = { for k, v in a_up.x : k => v.tags.t }\nvalue = each.value', ['a_up.x["b"] tags t']],
    ['for_each = toset([for x in a_up.x : x.id])\nvalue = each.value', ['a_up.x["b"] id']],
    ['value = values(a_up.x)[*].id', ['a_up.x["a"] id', 'a_up.x["b"] id']],
    ['value = yamlencode(a_up.x["a"])', ['a_up.x["a"]']],
    ['value = 1\ndepends_on = [a_up.x]', []],
  ])('%j', (body, expected) => expect(reads(body)).toEqual(expected))

  test('go through a deferred data source', () => {
    const data = 'data "a_c" "d" {\n name = a_up.x["a"].id\n}'
    expect(reads('value = data.a_c.d.id', data, deferred('data.a_c.d', { name: 'a' }, 'id'))).toEqual([
      'a_up.x["a"] id',
    ])
  })
})

test('a block in a file that does not parse falls back to the plan', () => {
  const rootModule = { resources: [{ mode: 'managed', type: 'a_b', name: 'c' }] }
  expect(configure('resource {{', [unchanged('a_b.c')], { rootModule }).of('a_b.c')).toMatchObject({
    hasSource: false,
    isUnreadable: true,
  })
})

describe('providerVersion', () => {
  const resource = { type: 'aws_vpc', provider_name: 'registry.opentofu.org/hashicorp/aws' }
  const requiring = (source, version) =>
    `terraform {\n required_providers {\n aws = { source = "${source}", version = "${version}" }\n }\n}`

  test.each([
    ['~> 5.46', '>=5.46.0 <6.0.0'],
    ['~> 5.46.1', '>=5.46.1 <5.47.0'],
    ['~> 5', '>=5.0.0 <6.0.0'],
    ['>= 4, < 5.1, != 4.2.0', '>=4.0.0 <5.1.0'],
    ['= 5.1', '5.1.0'],
    ['latest', '*'],
  ])('%s', (constraint, range) => {
    expect(configure(requiring('hashicorp/aws', constraint), []).providerVersion(resource)).toBe(range)
  })

  test("the lock file outranks constraints, and a namesake's version is not taken", () => {
    const lock = (namespace) => ({
      'main.tf': requiring(`${namespace}/aws`, '~> 5.0'),
      '.terraform.lock.hcl': `provider "registry.terraform.io/${namespace}/aws" {\n version = "5.31.0"\n}`,
    })
    expect(configure(lock('hashicorp'), []).providerVersion(resource)).toBe('5.31.0')
    expect(configure(lock('acme'), []).providerVersion(resource)).toBe('*')
  })

  test('0.12 names a provider by its name and alias', () => {
    const providers = { aws: { name: 'aws', version_constraint: '~> 2.70' } }
    expect(
      configure(undefined, [], { providers }).providerVersion({ type: 'aws_vpc', provider_name: 'aws.east' }),
    ).toBe('>=2.70.0 <3.0.0')
  })
})
