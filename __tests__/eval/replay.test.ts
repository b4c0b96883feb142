import { describe, expect, test } from 'vitest'
import { change, configure, configureCase, unchanged, unsure } from './support.ts'

const upstream = unsure('a_up.x', { id: 'old-id', name: 'n' }, ['id'])
const ASSUMED = [{ address: 'a_up.x', path: ['id'] }]

function replay(expression, old, more = '') {
  const source = `resource "a_up" "x" {}\nresource "a_down" "y" {\n  value = ${expression}\n}\n${more}`
  return configure(source, [upstream, unsure('a_down.y', { value: old })]).replay('a_down.y', 'value')
}

describe('with source', () => {
  test('puts the old value in for an unknown, and the planned one for the rest', () => {
    expect(replay('"${a_up.x.name}/${a_up.x.id}"', 'any')).toEqual({
      value: 'n/old-id',
      assumed: ASSUMED,
      deferred: [],
    })
  })

  test('assumes only what the value is made of', () => {
    const locals = 'locals {\n both = merge({ a = a_up.x.id }, { b = uuid() })\n}'
    expect(replay('local.both.a', 'any', locals)).toEqual({ value: 'old-id', assumed: ASSUMED, deferred: [] })
  })

  test.each([
    'a_up.x.id == "old-id" ? "a" : "b"',
    '{ "old-id" = "a" }[a_up.x.id]',
    'try({}[a_up.x.id], "a")',
    'lookup({}, a_up.x.id, "a")',
    '[for x in ["b", "a"] : x if x == "a" || a_up.x.id == ""][0]',
    '{ for x in ["a"] : x => x if a_up.x.id != "" }.a',
    'lookup(merge({ k = "a" }, { for x in ["k"] : x => "b" if a_up.x.id == "" }), "k")',
    'merge({ k = "a" }, a_up.x.id == "" ? { k = "b" } : {}).k',
    'coalesce(replace(a_up.x.id, "old-id", ""), "a")',
    'concat(compact([replace(a_up.x.id, "old-id", "")]), ["a"])[0]',
    'tolist(toset([a_up.x.id, "a"]))[0]',
    '["a", "b"][length(toset([a_up.x.id, "old-id"])) - 1]',
    '{ k = "a", (a_up.x.id) = "b" }.k',
  ])('assumes an unknown that only steers %s', (expression) => {
    expect(replay(expression, 'a')).toMatchObject({ value: 'a', assumed: ASSUMED })
  })

  test.each(['uuid()', 'timestamp()', 'bcrypt("a")'])('%s is an edit', (call) => {
    expect(replay(`"\${a_up.x.id}\${${call}}"`, 'old-id').edit).toContain(call.split('(')[0])
  })

  test.each([
    ['"a-${yamlencode(a_up.x.id)}-b"', 'a-anything-b', 'a-anything-c'],
    ['"ab${yamlencode(a_up.x.id)}ba"', 'ABBA', 'aba'],
    ['format("%s/x", yamlencode(a_up.x.id))', 'a/x', 'a/y'],
    ['jsonencode({ a = yamlencode(a_up.x.id), b = 1 })', '{"b": 1, "a": "?"}', '{"b": 2, "a": "?"}'],
    ['{ a = yamlencode(a_up.x.id) }', { a: '?' }, { a: '?', b: 'dropped' }],
    ['[yamlencode(a_up.x.id), "b"]', ['b', '?'], ['c', '?']],
  ])('around the gap in %s, what is fixed must fit', (expression, fitting, other) => {
    expect(replay(expression, fitting)).toEqual({ assumed: ASSUMED, deferred: [], obstacle: expect.any(String) })
    expect(replay(expression, other).edit).toBeTypeOf('string')
  })

  test('gives no value where the source does not show why the plan has none', () => {
    expect(replay('"old"', 'old')).not.toHaveProperty('value')
  })

  test('lists an attribute of a new object, and has no value for it', () => {
    const { replay } = configure('resource "a_down" "y" {\n value = a_up.x.id\n}', [
      change('a_up.x', ['create'], null, {}, { id: true }),
      unsure('a_down.y', { value: 'old' }),
    ])
    expect(replay('a_down.y', 'value')).toEqual({ assumed: ASSUMED, deferred: [], obstacle: expect.any(String) })
  })

  test("goes through a module's typed inputs and its outputs", () => {
    const files = {
      'main.tf': `module "m" {\n source = "./m"\n for_each = toset(["a", "b.c"])\n given = { id = a_up.x.id, port = 80, extra = each.key }\n name = null\n}
        resource "a_down" "y" {\n value = module.m["b.c"].out\n}`,
      'm/main.tf': `variable "given" {\n type = object({ id = string, port = string, size = optional(number, "2"), tags = optional(map(string)) })\n}
        variable "name" {\n default = "d"\n nullable = false\n}
        output "out" {\n value = [var.given, var.name]\n}`,
    }
    expect(
      configure(files, [upstream, unsure('a_down.y', { value: 'old' })]).replay('a_down.y', 'value'),
    ).toMatchObject({
      value: [{ id: 'old-id', port: '80', size: 2, tags: null }, 'd'],
      assumed: ASSUMED,
    })
  })

  test.each([
    ['locals', (at) => `locals {\n l${at + 1} = "\${local.l${at}}"\n}`, 'old-id'],
    ['templates', (at) => `locals {\n l${at + 1} = "\${lower(local.l${at})}."\n}`, `old-id${'.'.repeat(3000)}`],
  ])('follows a chain of 3,000 %s', (_, link, value) => {
    const chain = Array.from({ length: 3000 }, (_, at) => link(at)).join('\n')
    expect(replay('local.l3000', 'any', `locals {\n l0 = a_up.x.id\n}\n${chain}`)).toMatchObject({
      value,
      assumed: ASSUMED,
    })
  })

  test('follows a chain of 2,000 modules', () => {
    const input = (at) => (at === 0 ? 'a_up.x.id' : `module.m${at - 1}.out`)
    const calls = Array.from({ length: 2000 }, (_, at) => `module "m${at}" {\n source = "./m"\n v = ${input(at)}\n}\n`)
    const files = {
      'main.tf': `${calls.join('')}resource "a_down" "y" {\n value = ${input(2000)}\n}`,
      'm/main.tf': 'variable "v" {}\noutput "out" {\n value = var.v\n}',
    }
    const { replay } = configure(files, [upstream, unsure('a_down.y', { value: 'any' })])
    expect(replay('a_down.y', 'value')).toMatchObject({ value: 'old-id', assumed: ASSUMED })
  })

  test.each([
    ['lists', (inner) => `[${inner}]`],
    ['templates around a gap', (inner) => `"x\${${inner}}"`],
  ])('%s that nest 5,000 deep have no value', (_, wrap) => {
    const chain = Array.from({ length: 5000 }, (_, at) => `l${at + 1} = ${wrap(`local.l${at}`)}`).join('\n')
    const result = replay('local.l5000', 'x'.repeat(5001), `locals {\n l0 = yamlencode(a_up.x.id)\n${chain}\n}`)
    expect(result).not.toHaveProperty('value')
    expect(result.assumed).toEqual(ASSUMED)
  })

  test.each([1, 200])('a cycle of %i locals is an obstacle', (length) => {
    const cycle = Array.from({ length }, (_, at) => `l${at} = local.l${(at + 1) % length}`).join('\n')
    expect(replay('local.l0', 'any', `locals {\n${cycle}\n}`).obstacle).toBe('its expression refers to itself')
  })
})

describe('members of a set', () => {
  const upstreams = [unsure('a_up.x', { id: 'x' }), unsure('a_up.z', { id: 'z' })]
  const replayRules = (source, after) => {
    const unknown = { rule: after.map(() => ({ id: true })) }
    const { replay } = configure(`resource "a_down" "y" {\n${source}\n}`, [
      ...upstreams,
      change('a_down.y', ['update'], { rule: after }, { rule: after }, unknown),
    ])
    return after.map((_, at) => replay('a_down.y', 'rule', at, 'id').value)
  }
  const rule = (port, id) => `rule {\n port = ${port}\n id = ${id}\n}\n`

  test('are matched by what is known of them', () => {
    expect(replayRules(rule(2, 'a_up.x.id') + rule('"1"', 'a_up.z.id'), [{ port: 1 }, { port: 2 }])).toEqual(['z', 'x'])
  })

  test('are matched within a dynamic block', () => {
    const source = `dynamic "rule" {\n for_each = { 2 = a_up.x, 1 = a_up.z }\n iterator = it\n content {\n port = it.key\n id = it.value.id\n }\n}`
    expect(replayRules(source, [{ port: 2 }, { port: 1 }])).toEqual(['x', 'z'])
  })

  test('that are planned alike are each used once', () => {
    expect(replayRules(rule(1, 'a_up.x.id') + rule(1, 'a_up.z.id'), [{ port: 1 }, { port: 1 }])).toEqual(['x', 'z'])
  })

  test('that cannot be told apart have no value', () => {
    const source = rule('parseint("1", 10)', 'a_up.x.id') + rule('parseint("2", 10)', 'a_up.z.id')
    expect(replayRules(source, [{ port: 2 }, { port: 1 }])).toEqual([undefined, undefined])
  })
})

describe('without source', () => {
  const resource = (name, expressions, more) => ({ mode: 'managed', type: 'a_down', name, expressions, ...more })
  const references = (...texts) => ({ references: texts })

  test('follows references through a module, and gives no value', () => {
    const module = { variables: { v: {} }, outputs: { out: { expression: references('var.v') } } }
    const rootModule = {
      resources: [resource('y', { value: references('module.m.out', 'module.m') })],
      module_calls: { m: { expressions: { v: references('a_up.x.id', 'a_up.x') }, module } },
    }
    const changes = [unsure('a_up.x', { id: 'old', arn: 'other' }), unsure('a_down.y', { value: 'old' })]
    expect(configure(undefined, changes, { rootModule }).replay('a_down.y', 'value')).toEqual({
      assumed: ASSUMED,
      deferred: [],
      obstacle: 'its source was not given',
    })
  })

  test('says so when a local hides what is read', () => {
    const rootModule = { resources: [resource('y', { value: references('local.l', 'a_up.x.id', 'a_up.x') })] }
    const { replay } = configure(undefined, [upstream, unsure('a_down.y', { value: 'old' })], { rootModule })
    expect(replay('a_down.y', 'value')).toMatchObject({ assumed: ASSUMED, isPartial: true })
  })

  test('ties an instance to the one with its own key', () => {
    const rootModule = {
      resources: [resource('y', { value: references('a_up.x', 'count.index') }, { count_expression: {} })],
    }
    const changes = [0, 1].flatMap((at) => [
      unsure(`a_up.x[${at}]`, { id: 'i' }),
      unsure(`a_down.y[${at}]`, { value: 'i' }),
    ])
    expect(configure(undefined, changes, { rootModule }).replay('a_down.y[1]', 'value').assumed).toEqual([
      { address: 'a_up.x[1]', path: ['id'] },
    ])
  })

  test('a module that is not installed falls back to the plan, and its caller does not', () => {
    const module = { variables: { v: {} }, resources: [resource('y', { value: references('var.v') })] }
    const { replay, of } = configure(
      'locals {\n l = a_up.x.id\n}\nmodule "m" {\n source = "acme/m/aws"\n v = local.l\n}',
      [upstream, unchanged('a_b.c'), unsure('module.m.a_down.y', { value: 'old-id' })],
      { rootModule: { module_calls: { m: { module } } } },
    )
    expect(of('module.m.a_down.y')).toMatchObject({ hasSource: false, isUnreadable: false })
    expect(replay('module.m.a_down.y', 'value')).toEqual({
      assumed: ASSUMED,
      deferred: [],
      obstacle: expect.any(String),
    })
    expect(of('a_b.c')).toBeUndefined()
  })

  test('reads a plan from 0.12', () => {
    const { replay } = configureCase('engine-every-action-0-12', { withSource: false })
    expect(replay('null_resource.pricing', 'triggers').assumed).toContainEqual({
      address: 'random_id.bucket',
      path: ['id'],
    })
  })
})
