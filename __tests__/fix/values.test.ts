import { describe, expect, test } from 'vitest'
import { changeOf, unchanged } from '../support/scenario.ts'
import { BARE, block, fix, KEPT, lines, respelled, route } from './support.ts'

const variable = (...body) => block('variable "ip"', ...body)
const given = { variables: { ip: { value: BARE } } }
const reader = route('network = var.ip')
const local = block('locals', `ip = "${BARE}"`) + route('network = local.ip')
const child = { 'child/main.tf': variable() + reader }
const call = (name, ...body) => block(`module "${name}"`, 'source = "./child"', ...body)
const withKept = (text) => text.replace(BARE, KEPT)

describe('a spelling is written where the value is set', () => {
  test.each([
    ['a literal', { 'main.tf': route(`network = "${BARE}"`) }],
    ['a local', { 'main.tf': local }],
    ['a JSON file', { 'main.tf.json': `{"resource": {"acme_route": {"a": {"network": "${BARE}"}}}}` }],
    ['CRLF, after wide characters', { 'main.tf': `# 日本語 😀\n${local}`.replaceAll('\n', '\r\n') }],
    ['a byte order mark', { 'main.tf': `\uFEFFlocals { ip = "${BARE}" }\n${route('network = local.ip')}` }],
    ['no final line break', { 'main.tf': `${route('network = local.ip')}locals { ip = "${BARE}" }` }],
    ['an override', { 'override.tf': route(`network = "${BARE}"`), 'main.tf': route(`network = "${BARE}"`) }],
    ['a member of a merged map', { 'main.tf': route(`network = merge({ a = "x" }, { a = "${BARE}" }).a`) }],
    ['what is also only compared', { 'main.tf': local.replace('= local.ip', '= local.ip == "" ? null : local.ip') }],
    ["a variable's default", { 'main.tf': variable(`default = "${BARE}"`) + reader }],
    [
      'terraform.tfvars',
      { 'terraform.tfvars': `ip = "${BARE}"\n`, 'main.tf': variable(`default = "${BARE}"`) + reader },
    ],
    [
      'the last automatic file',
      {
        'z.auto.tfvars.json': `{"ip": "${BARE}"}`,
        'terraform.tfvars': `ip = "${BARE}"\n`,
        'main.tf': variable() + reader,
      },
    ],
    [
      'the -var-file that fits',
      { 'prod.tfvars': `ip = "${BARE}"\n`, 'dev.tfvars': 'ip = "10.9.9.9"\n', 'main.tf': variable() + reader },
    ],
  ])('%s', (_, files) => {
    const [[name, text]] = Object.entries(files)
    expect(fix(files, [respelled()], given)).toMatchObject({ obstacles: [] })
    expect(fix(files, [respelled()], given).edited).toEqual({ [name]: withKept(text) })
  })

  test("a module call's argument, and not that of a call which is as it should be", () => {
    const source = call('a', `ip     = "${BARE}"`) + call('b', `ip     = "${BARE}"`)
    const changes = [respelled('module.a.acme_route.a'), unchanged('module.b.acme_route.a', { network: BARE })]
    expect(fix({ 'main.tf': source, ...child }, changes).edited).toEqual({ 'main.tf': withKept(source) })
  })

  test('two instances on one line share one edit', () => {
    const source = route('for_each = { x = "10.0.0.1", y = "10.0.0.2" }', 'network  = each.value')
    const { text, report } = fix(source, [respelled('acme_route.a["x"]'), respelled('acme_route.a["y"]', '10.0.0.2')])
    expect(text).toContain('{ x = "10.0.0.1/32", y = "10.0.0.2/32" }')
    expect(report.findings[0].edits).toEqual(report.findings[1].edits)
  })

  test('a real change beside it stays as it is written', () => {
    const change = changeOf('acme_route.a', { network: KEPT, note: KEPT }, { network: BARE, note: BARE })
    expect(fix(route(`network = "${BARE}"`, `note    = "${BARE}"`), [change]).text).toBe(
      route(`network = "${KEPT}"`, `note    = "${BARE}"`),
    )
  })

  test('an instance that is yet to be created does not stand in the way', () => {
    const changes = [respelled('acme_route.a[0]'), changeOf('acme_route.a[1]', null, { network: BARE })]
    expect(fix(route('count   = 2', `network = "${BARE}"`), changes).text).toContain(KEPT)
  })

  test("what copies another resource's attribute is mended with it", () => {
    const source = route(`network = "${BARE}"`) + block('resource "acme_route" "b"', 'network = acme_route.a.network')
    expect(fix(source, [respelled(), respelled('acme_route.b')])).toMatchObject({
      text: withKept(source),
      obstacles: [],
    })
  })

  test('trailing comments stay in line, unless they were not', () => {
    const edited = (padding) =>
      fix(route(`network = "${BARE}" # one`, `name    = "é"${padding}# two`), [respelled()]).text
    expect(edited(' '.repeat(8))).toBe(route(`network = "${KEPT}" # one`, 'name    = "é"           # two'))
    expect(edited(' ')).toBe(route(`network = "${KEPT}" # one`, 'name    = "é" # two'))
  })
})

describe('a document', () => {
  const change = (before, after) => [changeOf('acme_route.a', { document: before }, { document: after })]
  const heredoc = (...text) => route('document = <<-END', ...text.map((line) => `  ${line}`), 'END')

  test('stays a heredoc, with its indentation and escapes', () => {
    const { text } = fix(heredoc('{"a": "$${b}"}'), change('{\n  "a": "${b}"\n}\n', '{"a": "${b}"}\n'))
    expect(text).toBe(heredoc('{', '  "a": "$${b}"', '}'))
  })

  test('stays a quoted string', () => {
    expect(fix(route('document = "{\\"a\\":1}"'), change('{\n"a": 1}', '{"a":1}')).text).toContain('"{\\n\\"a\\": 1}"')
  })

  test('is not squeezed from a heredoc into one line', () => {
    const { edited, obstacles } = fix(heredoc('{ "a": 1 }'), change('{"a":1}', '{ "a": 1 }\n'))
    expect([edited, obstacles]).toEqual([{}, [expect.stringContaining('layout')]])
  })
})

describe('no edit is made to', () => {
  const other = (value) => block('resource "acme_note" "b"', `text = ${value}`)
  const note = unchanged('acme_note.b', { text: BARE })

  test.each([
    ['what another attribute reads', local + other('local.ip'), 'acme_note.b', [note]],
    ['what a template reads', local + other('"ip ${local.ip}"'), 'acme_note.b', [note]],
    ['what an unknown function reads', local + other('provider::a::b(local.ip)'), 'acme_note.b', [note]],
    ['what decides a condition', local + other(`local.ip == "10.0.0.${1}" ? "a" : "b"`), 'acme_note.b', [note]],
    ['what a block with no instance reads', local + other('local.ip'), 'acme_note.b'],
    ['what another object was made from', local + other('acme_route.a.network'), 'acme_note.b', [note]],
    ['what an output reads', local + block('output "ip"', 'value = local.ip'), 'output "ip"'],
    ['what a provider reads', local + block('provider "acme"', 'host = local.ip'), 'provider "acme"'],
    ['what a data source reads', local + block('data "acme_note" "b"', 'ip = local.ip'), 'data.acme_note.b'],
    [
      'what a provisioner reads',
      local.replace(/}\n$/, `${block('provisioner "x"', 'command = local.ip')}}\n`),
      'acme_route.a',
    ],
    ['what is also a key', local + block('resource "acme_note" "b"', 'for_each = toset([local.ip])'), 'keys of'],
    [
      'what is also the key of a map',
      local + block('resource "acme_note" "b"', 'for_each = { (local.ip) = 1 }'),
      'keys of',
    ],
    [
      'what a module that is not installed reads',
      local + block('module "m"', 'source = "a/b/c"', 'ip = local.ip'),
      'module.m',
    ],
    ['what an unparsed file may read', { 'main.tf': local, 'broken.tf': 'a = {' }, 'cannot be read'],
    [
      'what a validation may refuse',
      variable(`default = "${BARE}"`, block('validation', 'condition = length(var.ip) < 9')) + reader,
      'a condition of',
    ],
    ['what is worked out', route('network = "10.0.0.${1}"'), 'worked out'],
    ['what was given with -var', variable('default = "10.9.9.9"') + reader, 'outside the source'],
    [
      'what two files may have given',
      { 'main.tf': variable(`default = "${BARE}"`) + reader, 'prod.tfvars': `ip = "${BARE}"` },
      'outside the source',
    ],
    ['a sensitive variable', variable(`default = "${BARE}"`, 'sensitive = true') + reader, 'secret'],
    ['a line that holds a secret', route(`network = { ip = "${BARE}", password = "hunter2-canary" }.ip`), 'secret'],
    ['source that is not what was planned', route('network = "10.9.9.9"'), 'the source has changed since'],
  ])('%s', (_, source, reason, others = []) => {
    const { edited, obstacles } = fix(source, [respelled(), ...others], given)
    expect([edited, obstacles]).toEqual([{}, [expect.stringContaining(reason)]])
  })

  test('a downloaded module, though the argument that is passed to it is edited', () => {
    const files = (body) => ({
      'main.tf': block('module "m"', 'source = "a/b/c"', `ip     = "${BARE}"`),
      '.terraform/modules/modules.json': '{"Modules": [{"Key": "m", "Dir": ".terraform/modules/m"}]}',
      '.terraform/modules/m/main.tf': variable() + body,
    })
    const changes = [respelled('module.m.acme_route.a')]
    expect(fix(files(local), changes)).toMatchObject({
      text: undefined,
      obstacles: [expect.stringContaining('downloaded')],
    })
    expect(Object.keys(fix(files(reader), changes).edited)).toEqual(['main.tf'])
  })

  test.each([
    ['whose state has it as it is written', unchanged('acme_route.a[1]', { network: BARE })],
    ['for which it is a real change', changeOf('acme_route.a[1]', { network: '10.9.9.9' }, { network: BARE })],
  ])('a literal that it shares with an instance %s', (_, sibling) => {
    expect(fix(route('count = 2', `network = "${BARE}"`), [respelled('acme_route.a[0]'), sibling]).edited).toEqual({})
  })

  test('a literal that is kept in two spellings', () => {
    const changes = ['::1/128', '0::1/128'].map((kept, at) =>
      changeOf(`acme_route.a[${at}]`, { network: kept }, { network: '::1' }),
    )
    expect(fix(route('count = 2', 'network = "::1"'), changes).obstacles).toEqual([
      expect.stringContaining('differently'),
    ])
  })

  test.each([
    [{ errored: true }],
    [{ complete: false }],
    [{ state: [{ address: 'acme_app.untargeted', mode: 'managed', type: 'acme_app' }] }],
    [{ config: { values: 'hide' } }],
  ])('anything, given %j', (options) => {
    expect(fix(local, [respelled()], options).edited).toEqual({})
  })
})

describe('an order', () => {
  const peers = (before, after) => [changeOf('acme_route.a', { peers: before }, { peers: after })]

  test('moves the items, not their values', () => {
    const source = block('locals', 'b = "b"') + route('peers = [local.b, "a"]')
    expect(fix(source, peers(['a', 'b'], ['b', 'a'])).text).toBe(source.replace('local.b, "a"', '"a", local.b'))
  })

  test('takes comments along, and respells on the way', () => {
    const source = route('peers = [', '  # the office', '  "10.0.0.20/32", # since May', `  "${BARE}"`, ']')
    expect(fix(source, peers([KEPT, '10.0.0.20/32'], ['10.0.0.20/32', BARE])).text).toBe(
      route('peers = [', `  "${KEPT}",`, '  # the office', '  "10.0.0.20/32" # since May', ']'),
    )
  })

  test('moves blocks', () => {
    const rule = (name) => ['rule {', `  name = "${name}"`, '}']
    const change = changeOf(
      'acme_route.a',
      { rule: [{ name: 'a' }, { name: 'b' }] },
      { rule: [{ name: 'b' }, { name: 'a' }] },
    )
    expect(fix(route('# B', ...rule('b'), '', ...rule('a')), [change]).text).toBe(
      route(...rule('a'), '', '# B', ...rule('b')),
    )
  })

  test('is left where something reads the first item', () => {
    const source =
      block('locals', 'all = ["b", "a"]') + route('peers = local.all') + block('output "first"', 'value = local.all[0]')
    expect(fix(source, peers(['a', 'b'], ['b', 'a'])).edited).toEqual({})
  })
})

describe('a default', () => {
  const lost = (before, after, address = 'acme_route.a') =>
    changeOf(address, before, after, { replace_paths: Object.keys(before).map((name) => [name]) })
  const mode = [lost({ mode: 'STANDARD' }, { mode: null })]
  const dns = [lost({ dns: [{ mode: 'STANDARD', scope: 'ZONE' }] }, { dns: [] })]
  const options = [lost({ options: { a: 'b', mode: 'STANDARD' } }, { options: { a: 'b' } })]
  const settings = ['mode  = "STANDARD"', 'scope = "ZONE"'].map((line) => `  ${line}`)
  const switched = (forEach) => ['dynamic "dns" {', `  for_each = ${forEach}`, '  content {}', '}']

  test.each([
    [
      'lines up with its neighbours',
      mode,
      route('a = 1 # one', 'b = "x = y"'),
      route('a    = 1 # one', 'b    = "x = y"', 'mode = "STANDARD"'),
    ],
    [
      'lines up across a heredoc',
      mode,
      route('a = <<END\nb = {\nEND'),
      route('a    = <<END\nb = {\nEND', 'mode = "STANDARD"'),
    ],
    ['does not line up across a list', mode, route('a = [', ']'), route('a = [', ']', 'mode = "STANDARD"')],
    ['opens a one-line block', mode, 'resource "acme_route" "a" { a = 1 }\n', route('a    = 1', 'mode = "STANDARD"')],
    ['takes the place of null', mode, route('mode = null'), route('mode = "STANDARD"')],
    ['makes a block', dns, route('a = 1'), route('a = 1', '', 'dns {', ...settings, '}')],
    ['joins a map', options, route('options = { a = "b" }'), route('options = { a = "b", mode = "STANDARD" }')],
    [
      'joins a map of several lines',
      options,
      route('options = {', '  a = "b",', '}'),
      route('options = {', '  a    = "b",', '  mode = "STANDARD"', '}'),
    ],
    [
      'stands in for a dynamic block that is off',
      dns,
      route(...switched('1 > 2 ? [1] : []')),
      route(
        ...switched('1 > 2 ? [1] : []'),
        '',
        'dynamic "dns" {',
        '  for_each = 1 > 2 ? [] : [1]',
        '  content {',
        ...settings.map((line) => `  ${line}`),
        '  }',
        '}',
      ),
    ],
  ])('%s', (_, changes, source, edited) => {
    expect(fix(source, changes).text).toBe(edited)
  })

  test('joins a JSON block', () => {
    const json = (...body) => lines('{"resource": {"acme_route": {"a": {', ...body, '}}}}')
    expect(fix({ 'main.tf.json': json('  "a": 1') }, mode).edited).toEqual({
      'main.tf.json': json('  "a": 1,', '  "mode": "STANDARD"'),
    })
  })

  test.each([
    [
      'where a sibling lacks it',
      route('count = 2'),
      [lost({ mode: 'STANDARD' }, { mode: null }, 'acme_route.a[0]'), unchanged('acme_route.a[1]', { mode: null })],
    ],
    ['beside a dynamic block that loops', route(...switched('[]')), dns],
    ['as a block of zeros', route(), [lost({ logs: [{ enabled: false }] }, { logs: [] })]],
  ])('is not written %s', (_, source, changes) => {
    const { edited, obstacles } = fix(source, changes)
    expect([edited, obstacles.length]).toEqual([{}, 1])
  })
})
