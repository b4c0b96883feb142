import { describe, expect, test } from 'vitest'
import { change, configure, unchanged, unsure } from './support.ts'

const DECLARED = `
variable "texts" {
  type = map(string)
}
variable "names" {
  type = set(string)
}
variable "ports" {
  type = list(number)
}
variable "nothing" {
  type = string
}
variable "nested" {
  type = map(any)
}
variable "rules" {
  type = list(object({ a = optional(string, 1), b = optional(object({ c = optional(bool, true) }), {}) }))
}
variable "wide" {}
locals {
  broken  = {}.a
  partial = { a = uuidv5("dns", "a"), b = 1 }
}
`
const GIVEN = {
  texts: { a: 'x' },
  names: ['y', 'x'],
  ports: ['80'],
  nothing: null,
  nested: { a: { n: 1 }, b: { n: 'x' } },
  rules: [{ z: 1 }],
  wide: '9007199254740993',
}
const variables = Object.fromEntries(Object.entries(GIVEN).map(([name, value]) => [name, { value }]))
const planned = unchanged('a_b.planned', { items: ['b', 'a'], counts: { a: 1 }, nothing: null, wide: GIVEN.wide })

function evaluate(expression) {
  const main = `${DECLARED}resource "a_b" "c" {\n  value = ${expression}\n}`
  return configure(main, [unchanged('a_b.c'), planned], { variables }).replay('a_b.c', 'value')
}

// Each value is what `terraform console` 1.15.5 gives.
test.each([
  ['lookup(var.texts, "z", 30)', '30'],
  ['lookup(tomap({ a = 1 }), "b", "05")', 5],
  ['concat(var.ports, tolist(["a"]))', ['80', 'a']],
  ['concat(var.ports, ["a"])', [80, 'a']],
  ['true ? ["b", "a", "a"] : var.names', ['a', 'b']],
  ['true ? 80 : var.nothing', '80'],
  ['true ? [{ a = 1 }, { a = "x" }] : []', [{ a: '1' }, { a: 'x' }]],
  ['true ? 1 : {}.a', 1],
  ['true ? 1 : "${{}.a}x"', '1'],
  ['coalesce(var.nothing, 5)', '5'],
  ['tolist([[1], ["a"]])', [['1'], ['a']]],
  ['distinct([[1], ["1"]])', [['1']]],
  ['[tolist([1]) == [1], tolist([1]) == tolist([1]), contains([tolist(["a"])], ["a"])]', [false, true, false]],
  ['[for k, v in slice([var.names], 0, 1)[0] : k]', ['x', 'y']],
  ['var.nested', { a: { n: '1' }, b: { n: 'x' } }],
  ['var.rules', [{ a: '1', b: { c: true } }]],
  ['replace("e_", "_", "\\u0301")', '\u00e9'],
  ['"${"a" ~}\\u0085b"', 'ab'],
  ['local.partial.b', 1],
  ['a_b.planned.items[0]', 'b'],
  ['true ? a_b.planned.items : []', ['b', 'a']],
  ['try(a_b.planned.items[5], "none")', 'none'],
])('%s', (expression, value) => expect(evaluate(expression).value).toEqual(value))

test.each([
  'true ? 1 : upper("é")',
  'true ? true : 1',
  'format("%v", 3600000)',
  'format("%s", "a", "b")',
  'tostring(-0)',
  'tostring(0 * -1)',
  'jsonencode(0.0000001)',
  'sum([9007199254740991, 2, -2])',
  'substr("a\\r\\nb", 0, 2)',
  'regex("(a*)?b", "b")',
  'yamldecode("a: 2001-01-01 10:00:00")',
  'jsondecode("{\\"a\\":1,\\"a\\":\\"x\\"}")',
  'cidrsubnet("::ffff:a00:0/104", 8, 1)',
  'cidrhost("10.0.0.0/24")',
  'concat(var.names, ["b"])',
  'tolist([1, true])',
  'toset(true ? null : [1])[*]',
  'compact(regexall("(a)", "b"))',
  'cidrsubnets("0.0.0.0/0", 10, 2)',
  'toset(true ? null : [1, true])',
  'try(["a", "b"]["1e0"], "d")',
  'try([cidrhost("a", 1), 1][1], "d")',
  'can(length([cidrhost("a", 1)]))',
  'try(local.broken, "d")',
  'try(a_b.planned.items[0], "d")',
  'true ? ["b", "a", "a"] : a_b.planned.items',
  'true ? 1 : a_b.planned.nothing',
  'try(compact([a_b.planned.nothing]), "d")',
  'cidrsubnets("10.0.0.0/16", 3600000, 1)',
  'lookup(a_b.planned.counts, "z", "05")',
  'jsonencode(a_b.planned.wide)',
  'jsonencode(var.wide)',
])('%s has no value', (expression) => expect(evaluate(expression)).not.toHaveProperty('value'))

describe('an unknown member of what may be a set', () => {
  function replay(after) {
    const source = change('a_b.source', ['update'], { ids: ['a', 'b'] }, { ids: after }, { ids: [false, true] })
    const main = 'resource "a_b" "c" {\n  value = join(",", a_b.source.ids)\n}'
    return configure(main, [source, unsure('a_b.c', { value: 'a,b' })]).replay('a_b.c', 'value')
  }
  test('is the old one where the others kept their places', () => expect(replay(['a', null]).value).toBe('a,b'))
  test('is not known where they moved', () => expect(replay(['b', null])).not.toHaveProperty('value'))
})

describe('terraform_data, which stores the type of its input', () => {
  function replay(type, expression, old) {
    const changes = [unsure('a_b.source', { id: 'a' }), unsure(`${type}.c`, { input: old })]
    return configure(`resource "${type}" "c" {\n  input = ${expression}\n}`, changes).replay(`${type}.c`, 'input')
  }
  test('has no proof for a collection', () =>
    expect(replay('terraform_data', 'toset([a_b.source.id])', ['a'])).not.toHaveProperty('value'))
  test('has proof for text', () => expect(replay('terraform_data', 'a_b.source.id', 'a').value).toBe('a'))
  test('differs from a resource with a schema', () =>
    expect(replay('a_b', 'toset([a_b.source.id])', ['a']).value).toEqual(['a']))
})
