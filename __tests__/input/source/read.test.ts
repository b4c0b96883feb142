import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { literalOf } from '../../../src/hcl/literal.ts'
import { findResource, locationOf } from '../../../src/input/source/locate.ts'
import { readSource } from '../../../src/input/source/read.ts'
import { folderOf } from '../../eval/support.ts'

function locateResource(source, address) {
  const block = findResource(source, address)
  return block && locationOf(block)
}

function read(files, { root = '.', engine = 'terraform' } = {}) {
  const folder = folderOf(files)
  return readSource(join(folder, root), { repositoryRoot: folder, engine })
}

const resource = (body = '') => `resource "a_b" "c" {\n${body}\n}\n`
const call = (name, source) => `module "${name}" {\n  source = "${source}"\n}\n`
const settingOf = (source, name) => literalOf(findResource(source, 'a_b.c').attributes.get(name)?.value)

describe('files', () => {
  test('a folder with no configuration is no source', () => {
    expect(read({ 'plan.json': '{}', '.hidden.tf': resource(), 'main.tf~': resource(), 'x.tf/y': '' })).toBeUndefined()
    expect(read({}, { root: 'missing' })).toBeUndefined()
  })

  test.each([
    ['terraform', 'tf'],
    ['opentofu', 'tofu'],
  ])('%s reads main.%s', (engine, extension) => {
    const source = read({ 'main.tf': resource('x = "tf"'), 'main.tofu': resource('x = "tofu"') }, { engine })
    expect(settingOf(source, 'x')).toBe(extension)
    expect(source.modules.get('').files).toHaveLength(1)
  })

  test.each([
    ['UTF-8 with a byte order mark', (text) => Buffer.from(`\ufeff${text}`)],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ])('%s reads as a clean file does', (_, save) => {
    const source = read({ 'main.tf': save(`# é\n${resource('x = "日本"')}`) })
    expect(settingOf(source, 'x')).toBe('日本')
    expect(locateResource(source, 'a_b.c')).toEqual({ file: 'main.tf', line: 2 })
  })

  test('JSON gives lines, and offsets for its values', () => {
    const text = '{\n\t"resource": {"a_b": [{\n\t\t"c": {"//": "note", "x": "a\\/b", "y": 1e3}\n\t}]}\n}'
    const source = read({ 'main.tf.json': text })
    const { attributes, line } = findResource(source, 'a_b.c')
    const { start, end } = attributes.get('x').value
    expect([line, text.slice(start, end), ...attributes.keys()]).toEqual([3, '"a\\/b"', 'x', 'y'])
    expect([settingOf(source, 'x'), settingOf(source, 'y')]).toEqual(['a/b', 1000])
  })

  test('a file that does not parse costs itself alone, and is not quoted', () => {
    const source = read({ 'a.tf': 'password = "hunter2', 'b.tf.json': '{"hunter2"', 'main.tf': resource() })
    expect(source.problems).toEqual(['a.tf could not be parsed.', 'b.tf.json could not be parsed.'])
    expect(findResource(source, 'a_b.c')).toBeDefined()
  })
})

describe('overrides', () => {
  test('replace attributes and blocks in the order of their names, wherever they sort', () => {
    const source = read({
      'main.tf': resource('x = 1\ny = 1\nrule {}\nrule {}\nother {}'),
      'a_override.tf': resource('x = 2\ndynamic "rule" {}'),
      'override.tf': resource('x = 3'),
    })
    const block = findResource(source, 'a_b.c')
    expect([settingOf(source, 'x'), settingOf(source, 'y')]).toEqual([3, 1])
    expect(block.blocks.map(({ type }) => type)).toEqual(['other', 'dynamic'])
    expect([block.file.path, block.attributes.get('x').file.path]).toEqual(['main.tf', 'override.tf'])
  })

  test('one that does not parse leaves no block to trust', () => {
    expect(findResource(read({ 'main.tf': resource(), 'override.tf': '{{' }), 'a_b.c')).toBeUndefined()
  })
})

describe('modules', () => {
  test('a local module is found from an address, with its path in the repository', () => {
    const source = read(
      { 'prod/main.tf': call('m', '../shared'), 'shared/main.tf': `\n${resource()}` },
      { root: 'prod' },
    )
    expect(source.directory).toBe('prod')
    expect(locateResource(source, 'module.m["x.y"].a_b.c[0]')).toEqual({ file: 'shared/main.tf', line: 2 })
    expect(locateResource(source, 'a_b.c')).toBeUndefined()
  })

  test('an installed module is read, and has no location', () => {
    const source = read({
      'main.tf': call('m', 'acme/m/aws') + call('absent', 'acme/n/aws'),
      '.terraform/modules/modules.json': JSON.stringify({ Modules: [{ Key: 'm', Dir: '.terraform/modules/m' }] }),
      '.terraform/modules/m/main.tf': call('inner', './inner'),
      '.terraform/modules/m/inner/main.tf': resource(),
    })
    expect(findResource(source, 'module.m.module.inner.a_b.c')).toBeDefined()
    expect(locateResource(source, 'module.m.module.inner.a_b.c')).toBeUndefined()
    expect(source.problems).toEqual(['The source of the module absent was not read, as it is not installed.'])
  })

  test('a cycle, a missing folder and a broken manifest are problems', () => {
    const { problems } = read({
      'main.tf': call('m', './m') + call('gone', './gone'),
      'm/main.tf': call('back', '../'),
      '.terraform/modules/modules.json': '{',
    })
    expect(problems).toEqual([
      '.terraform/modules/modules.json could not be parsed.',
      'The files of the module gone were not found.',
      'The module m.back calls itself.',
    ])
  })

  test('calls that double at each level are cut short', () => {
    const levels = Array.from({ length: 40 }, (_, at) => [
      `${at}/main.tf`,
      call('a', `../${at + 1}`) + call('b', `../${at + 1}`),
    ])
    expect(read(Object.fromEntries(levels), { root: '0' }).problems).toEqual([
      'Only the first 20000 module calls were read.',
    ])
  })
})

test('variable files come in the order that the engine reads them, and show what is sensitive', () => {
  const source = read({
    'main.tf': `variable "key" {\n sensitive = true\n default = "one"\n}\nvariable "open" {\n default = "no"\n}\nmodule "m" {\n source = "./m"\n key = ["three"]\n}`,
    'm/main.tf': 'variable "key" {\n sensitive = true\n}',
    'a.auto.tfvars.json': '{"key": "${two}"}',
    'prod.tfvars': 'open = "no"',
    'terraform.tfvars': '',
  })
  expect(source.variableFiles.map(({ values, isAutomatic }) => [[...values.keys()], isAutomatic])).toEqual([
    [[], true],
    [['key'], true],
    [['open'], false],
  ])
  expect(source.sensitiveDefaults).toEqual(['one', '${two}', ['three']])
})

test("only the repository's own files are read by name", () => {
  const names = ['${path.module}/in.txt', '../out.txt', 'link.txt', '.git/config', '${var.x}.txt']
  const folder = folderOf({
    'repo/main.tf': resource(`x = [${names.map((name) => `file("${name}")`)}]`),
    'repo/in.txt': 'in',
    'repo/.git/config': 'token',
    'out.txt': 'out',
  })
  symlinkSync(join(folder, 'out.txt'), join(folder, 'repo/link.txt'))
  const repositoryRoot = join(folder, 'repo')
  expect([...readSource(repositoryRoot, { repositoryRoot }).namedFiles]).toEqual([['in.txt', 'in']])
})
