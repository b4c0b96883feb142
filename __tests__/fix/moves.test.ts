import { describe, expect, test } from 'vitest'
import { changeOf, unchanged } from '../support/scenario.ts'
import { block, fix, route } from './support.ts'

const moved = (from, to) => block('moved', `from = ${from}`, `to   = ${to}`)
const above = (text, ...routes) => routes.map(([from, to]) => `${moved(from, to)}\n`).join('') + text
const renamed = (from, to, name = from) => [changeOf(from, { name }, null), changeOf(to, null, { name })]
const call = (name, ...body) => block(`module "${name}"`, 'source = "./child"', ...body)
const [A, OLD] = ['acme_route.a', 'acme_route.old']

describe('a moved block', () => {
  test('goes above the new block and its comments', () => {
    const [head, source] = ['locals {}\n\n', `# One\n/* Two\n */\n${route()}`]
    expect(fix(head + source, renamed(OLD, A)).text).toBe(head + above(source, [OLD, A]))
  })

  test.each([
    [
      'at the end of moved.tf',
      { 'main.tf': route(), 'moved.tf': moved('a.b', 'a.c').trim() },
      `${moved('a.b', 'a.c')}\n${moved(OLD, A).trim()}`,
    ],
    ['in a new file beside JSON', { 'main.tf.json': '{"resource": {"acme_route": {"a": {}}}}' }, moved(OLD, A)],
  ])('goes %s', (_, files, text) => {
    expect(fix(files, renamed(OLD, A)).edited).toEqual({ 'moved.tf': text })
  })

  test('takes each index to its key, whatever the key holds', () => {
    const keyed = `${A}["é \\"$\${x}"]`
    const changes = [...renamed(`${A}[0]`, keyed), ...renamed(`${A}[1]`, `${A}["b"]`)]
    const { text } = fix(route('for_each = var.all'), changes)
    for (const each of [moved(`${A}[0]`, keyed), moved(`${A}[1]`, `${A}["b"]`)]) expect(text).toContain(each)
  })

  test('is one for all the instances of a resource, even where they look alike', () => {
    const changes = [0, 1].flatMap((at) => renamed(`${OLD}[${at}]`, `${A}[${at}]`, 'same'))
    expect(fix(route('count = 2'), changes).text).toBe(above(route('count = 2'), [OLD, A]))
  })

  test('is listed once where a hundred findings share its edit', () => {
    const changes = Array.from({ length: 100 }, (_, at) => renamed(`${A}[${at}]`, `${A}["${at}"]`)).flat()
    const { text, report } = fix(route('for_each = var.all'), changes)
    expect(text.match(/moved {/g)).toHaveLength(100)
    expect(report.findings.filter(({ edits }) => edits)).toHaveLength(1)
  })

  test('leaves out an instance that really goes', () => {
    const changes = [...renamed(`${OLD}[0]`, `${A}[0]`), changeOf(`${OLD}[1]`, { name: 'gone' }, null)]
    expect(fix(route('count = 1'), changes).text).toBe(above(route('count = 1'), [`${OLD}[0]`, `${A}[0]`]))
  })

  test('is one for a renamed module', () => {
    const changes = ['a', 'b'].flatMap((name) =>
      renamed(`module.old.acme_route.${name}`, `module.m.acme_route.${name}`),
    )
    const { edited } = fix({ 'main.tf': call('m'), 'child/main.tf': route() }, changes)
    expect(edited).toEqual({ 'main.tf': above(call('m'), ['module.old', 'module.m']) })
  })

  test('does not name a module that is still called', () => {
    const { text } = fix(
      { 'main.tf': call('m') + call('old'), 'child/main.tf': route('count = var.n') },
      renamed(`module.old.${A}[0]`, `module.m.${A}[0]`),
    )
    expect(text).toContain(moved(`module.old.${A}[0]`, `module.m.${A}[0]`))
  })

  test('goes in the module within which the object moves, once for all its calls', () => {
    const changes = ['x', 'y'].flatMap((name) => renamed(`module.${name}.${OLD}`, `module.${name}.${A}`))
    const { edited } = fix({ 'main.tf': call('x') + call('y'), 'child/main.tf': route() }, changes)
    expect(edited).toEqual({ 'child/main.tf': above(route(), [OLD, A]) })
  })

  test('goes in the caller where the calls need different keys', () => {
    const ends = (name) => [`module.${name}.${A}[0]`, `module.${name}.${A}["${name}"]`]
    const files = { 'main.tf': call('x') + call('y'), 'child/main.tf': route('for_each = var.all') }
    const { edited } = fix(files, [...renamed(...ends('x')), ...renamed(...ends('y'))])
    expect(edited).toEqual({ 'main.tf': above(call('x'), ends('x')) + above(call('y'), ends('y')) })
  })

  test('goes in the caller of a downloaded module', () => {
    const [source, ends] = [block('module "m"', 'source = "a/b/c"'), [`module.m.${OLD}`, `module.m.${A}`]]
    const files = {
      'main.tf': source,
      '.terraform/modules/modules.json': '{"Modules": [{"Key": "m", "Dir": "elsewhere"}]}',
      'elsewhere/main.tf': route(),
    }
    expect(fix(files, renamed(...ends)).edited).toEqual({ 'main.tf': above(source, ends) })
  })

  test.each([
    [
      'for a guess',
      route() + block('resource "acme_route" "b"'),
      [...renamed(OLD, A, 'x'), ...renamed(`${OLD}er`, 'acme_route.b', 'x')],
      {},
    ],
    ['beside one that leads to the same place', moved('acme_route.z', A) + route(), renamed(OLD, A), {}],
    ['for an engine that has none', route(), renamed(OLD, A), { engineVersion: '1.0.11' }],
    ['to a block that the source lacks', 'locals {}\n', renamed(OLD, A), {}],
  ])('is not written %s', (_, source, changes, options) => {
    const { edited, obstacles } = fix(source, changes, options)
    expect([edited, obstacles.length]).toEqual([{}, 1])
  })
})

describe('an index shift', () => {
  /** From a, b, c to a, c. */
  const shift = (address = A) => [
    unchanged(`${address}[0]`, { name: `${address} a` }),
    changeOf(`${address}[1]`, { name: `${address} b` }, { name: `${address} c` }, { replace_paths: [['name']] }),
    changeOf(`${address}[2]`, { name: `${address} c` }, null),
  ]
  const keyed = (text, address = A) =>
    above(text, [`${address}[0]`, `${address}["a"]`], [`${address}[2]`, `${address}["c"]`])
  const list = block('locals', 'all = ["a", "c"]')
  const counted = route('count = length(local.all)', 'name  = "acme_route.a ${local.all[count.index]}"')
  const converted = route('for_each = toset(local.all)', 'name     = "acme_route.a ${each.value}"')
  const output = (value) => block('output "x"', `value = ${value}`)

  test('turns count into for_each, and moves all but the object that goes', () => {
    expect(fix(list + counted, shift()).text).toBe(list + keyed(converted))
  })

  test('keys objects by a field that tells them apart', () => {
    const objects = block('locals', 'all = [{ name = "x", zone = "a" }, { name = "x", zone = "c" }]')
    expect(
      fix(objects + route('count = length(local.all)', 'name  = element(local.all, count.index).zone'), shift()).text,
    ).toBe(
      objects + keyed(route('for_each = { for item in local.all : item.zone => item }', 'name     = each.value.zone')),
    )
  })

  test.each([
    [`${A}[*].id`, `[for item in local.all : ${A}[item]][*].id`],
    [`${A}.0.id`, `${A}[local.all[0]].id`],
    [`${A}[length(${A}) - 1]`, `${A}[local.all[length([for item in local.all : ${A}[item]]) - 1]]`],
  ])('has %s give what it gave', (before, after) => {
    expect(fix(list + counted + output(before), shift()).text).toBe(list + keyed(converted) + output(after))
  })

  test('converts together the blocks that count one list', () => {
    const second = (...body) => block('resource "acme_route" "b"', ...body, `depends_on = [${A}]`)
    const source = list + counted + second('count      = length(local.all)', `name       = ${A}[count.index].name`)
    expect(fix(source, [...shift(), ...shift('acme_route.b')]).text).toBe(
      list +
        keyed(converted) +
        keyed(second('for_each   = toset(local.all)', `name       = ${A}[each.key].name`), 'acme_route.b'),
    )
  })

  test.each([
    ['the block uses its index', list + counted.replace('name ', 'rank  = count.index\n  name ')],
    [
      'its trigger uses the index',
      list + counted.replace(/}\n$/, 'lifecycle { replace_triggered_by = [a.b[count.index]] }\n}\n'),
    ],
    ['the list repeats an item', list.replace('"c"', '"a"') + counted],
    ['the keys are worked out', list.replace('"c"', 'lower("C")') + counted],
    ['count is a number', list + counted.replace('length(local.all)', '2')],
    ['an import names an index', list + counted + block('import', `to = ${A}[0]`, 'id = "x"')],
    ['other states are planned from it', { 'main.tf': list + counted, 'dev.tfvars': '' }],
  ])('is left to the user where %s', (_, source) => {
    const { edited, obstacles, report } = fix(source, shift())
    expect([edited, obstacles.length]).toEqual([{}, 1])
    expect(report.on(`${A}[2]`).fix).toContain('`for_each`')
  })
})
