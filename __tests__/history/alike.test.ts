import { expect, test } from 'vitest'
import { likenessOf } from '../../src/history/alike.ts'

test.each([
  ['admins', 'Admins', ['case'], true],
  ['STANDARD', 'standard', ['case'], true],
  ['Ops', 'OPS', ['case'], false],
  ['web', 'web ', ['white-space'], true],
  ['web ', 'web', ['white-space'], false],
  ['a,b', 'a, b', ['white-space'], true],
  ['pki/', 'pki', ['trailing'], true],
  ['example.com', 'Example.com.', ['case', 'trailing'], true],
  ['0', '0.0', ['notation'], true],
  [5, '5', ['notation'], true],
  ['1Gi', '1024Mi', ['notation'], true],
  ['3600', '1h', ['notation'], true],
  ['2031-01-01T00:00:00Z', '2031-01-01T01:00:00+01:00', ['notation'], true],
  ['10.0.0.1/32', '10.0.0.1', ['notation'], true],
  [['a', 'b'], ['b', 'a'], ['order'], true],
  [['b', 'a'], ['a', 'b'], ['order'], false],
  ['a,b', 'b,a', ['order'], true],
  [['billing', 'dev', 'ops'], ['Dev', 'Ops', 'billing'], ['case', 'order'], true],
  [[{ port: 80, note: '' }, { port: 443 }], [{ port: 443 }, { port: 80, note: null }], ['order', 'empty'], true],
  ['{"a":1,"b":"x"}', '{ "b": ["x"], "a": 1 }', ['document'], true],
  ['a: 1\nb: 2\n', 'b: 2\na:   1\n', ['document'], true],
])('%j is like %j', (live, configured, ways, isNormalForm) => {
  expect(likenessOf(live, configured)).toEqual({ ways, isNormalForm })
})

test.each([
  ['api:1.2.7', 'api:1.2'],
  ['10', '1'],
  ['1.1', '1.10'],
  ['1G', '1Gi'],
  ['10.0.0.0/24', '10.0.0.0/32'],
  ['ab', 'a b'],
  ['/', ''],
  [' ', ''],
  ['a/..', 'a/.'],
  [true, false],
  [false, null],
  [0, null],
  [1, true],
  ['', undefined],
  [['*'], []],
  [[{}], []],
  [['a'], ['a', 'a']],
  [
    ['a', 'a', 'b'],
    ['a', 'b', 'b'],
  ],
  [{ a: 1 }, { A: 1 }],
  ['{"a":{}}', '{"a":null}'],
  ['{"n":9007199254740993}', '{"n":9007199254740992}'],
  ['a:\n  b: 1\nc: 2\n', 'a:\n  b: 1\n  c: 2\n'],
  ['2031-01-01T00:00:00Z', '2031-01-01T01:00:00-01:00'],
])('%j is not like %j', (live, configured) => {
  expect(likenessOf(live, configured)).toBeUndefined()
})

test('a version is no number', () => {
  expect(likenessOf('8', '8.0', 'weight')).toBeDefined()
  expect(likenessOf('8', '8.0', 'engine_version')).toBeUndefined()
})
