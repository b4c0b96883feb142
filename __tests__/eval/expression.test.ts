import { expect, test } from 'vitest'
import { configure, unchanged } from './support.ts'

function evaluate(expression, files = {}) {
  const main = `resource "a_b" "c" {\n  value = ${expression}\n}`
  return configure({ 'main.tf': main, ...files }, [unchanged('a_b.c')]).replay('a_b.c', 'value')
}

// Each value is what `terraform console` 1.15.5 gives.
test.each([
  ['"a${1}b${true}"', 'a1btrue'],
  ['"${[1]}"', [1]],
  ['"${""}${1}"', '1'],
  ['"a ${~ "b" ~} c"', 'abc'],
  ['"%{ for k, v in { b = 1, a = 2 } }${k}=${v},%{ endfor }"', 'a=2,b=1,'],
  ['"%{ if 1 > 2 }x%{ else }y%{ if true }z%{ endif }%{ endif }!"', 'yz!'],
  ['"$${a} %%{b} $ ${"$"}{c}"', '${a} %{b} $ ${c}'],
  ['"a\\n  ${~ "b"}"', 'ab'],
  ['"${"b" ~} \\n  c"', 'bc'],
  ['<<-T\n    a ${1}\n\n      b\n    T', 'a 1\n\n  b\n'],
  ['<<-T\n    a\n${1}\n  T', '    a\n1\n'],
  ['<<-T\n  %{ for x in ["a", "b"] ~}\n    - ${x}\n  %{ endfor ~}\n  end\n  T', '    - a\n    - b\n  end\n'],
  ['<<T\n%{~ for x in [1, 2] }\n ${x}\n  %{~ endfor }\nT', '\n 1\n\n 2\n\n'],
  ['<<T\n${1}\nT', '1\n'],
  ['<<-T\n  a\n  %{~ if true ~}\n  b\n  %{~ endif ~}\n  T', '  a\n  b\n'],
  ['1 + 2 * 3 - 8 / 4 % 3', 5],
  ['-[1, 2][1] + 5', 3],
  ['10 - 3 - 2', 5],
  ['!false && 1 >= 2 || "a" != "b"', true],
  ['true ? 1 : false ? 2 : 3', 1],
  ['false ? 1 : true ? 2 : 3', 2],
  ['true ? false ? 1 : 2 : 3', 2],
  ['true ? 1 : "a"', '1'],
  ['true ? { a = 1, b = "x" } : {}', { a: '1', b: 'x' }],
  ['true ? [1] : ["a"]', ['1']],
  ['true ? { a = 1, b = "x" } : null', { a: 1, b: 'x' }],
  ['1 == "1"', false],
  ['[1] == null', false],
  ['[{ a = [1, 2] }, { a = [3] }][*].a[0]', [1, 3]],
  ['[{ a = [1, 2] }, { a = [3] }].*.a[0]', [1, 2]],
  ['[{ a = [{ b = 1 }] }, { a = [] }][*].a[*].b', [[1], []]],
  ['{ a = 1 }[*].a', [1]],
  ['null[*]', []],
  ['[[5, 6]].0[1]', 6],
  ['["a", "b"]["1"]', 'b'],
  ['{ 1 = "a", "__proto__" = "b" }["__proto__"]', 'b'],
  ['[for i, x in ["a", "b", "c"] : upper(x) if i != 1]', ['A', 'C']],
  ['{ for x in ["ab", "ac", "b"] : substr(x, 0, 1) => x... }', { a: ['ab', 'ac'], b: ['b'] }],
  ['[for k, v in toset(["b", "a", "b"]) : "${k}${v}"]', ['aa', 'bb']],
  ['tolist(toset([10, 9, 1]))', [1, 9, 10]],
  ['tolist([1, "a"])', ['1', 'a']],
  ['tomap({ a = true, b = "x" })', { a: 'true', b: 'x' }],
  ['tonumber("12") + length(tostring(345))', 15],
  [
    'jsonencode({ b = "<é&>\\n", a = [1.5, null, true], "10" = 1, "9" = 2 })',
    '{"10":1,"9":2,"a":[1.5,null,true],"b":"\\u003cé\\u0026\\u003e\\n"}',
  ],
  ['jsondecode("{\\"a\\": [1, null]}").a', [1, null]],
  ['merge({ a = 1, b = 1 }, null, { b = { c = 2 } })', { a: 1, b: { c: 2 } }],
  ['merge([{ a = 1 }, { b = 2 }]...)', { a: 1, b: 2 }],
  ['concat(["a"], [], [1])', ['a', 1]],
  ['lookup({ a = 1 }, "b", "none")', 'none'],
  ['lookup({ a = null }, "a", "none")', null],
  ['element(["a", "b"], 3)', 'b'],
  ['flatten([["a", ["b"]], [], "c"])', ['a', 'b', 'c']],
  ['format("%s-%d-%v 100%%", "a", 2, "c")', 'a-2-c 100%'],
  ['join("/", ["a", 1], [true])', 'a/1/true'],
  ['split(",", "a,,b")', ['a', '', 'b']],
  ['split(",", "")', ['']],
  ['try({}.a, [][0], null.b, "c")', 'c'],
  ['try({ a = {}.b }, "fallback")', 'fallback'],
  ['try(coalesce("", null), "none")', 'none'],
  ['try("${null}x", "none")', 'none'],
  ['[can({}.a), can(1)]', [false, true]],
  ['coalesce(null, "", 1, "b")', '1'],
  ['coalescelist([], ["a"])', ['a']],
  ['[one([]), one(["a"])]', [null, 'a']],
  [
    '[keys({ b = 1, a = 2 }), values({ b = 1, a = 2 })]',
    [
      ['a', 'b'],
      [2, 1],
    ],
  ],
  ['replace("a.b.c", ".", "$&")', 'a$&b$&c'],
  [
    '[lower("AB"), trimspace(" a\\n"), chomp("a\\r\\n\\n"), trimprefix("aab", "a"), trimsuffix("abb", "b")]',
    ['ab', 'a', 'a', 'ab', 'ab'],
  ],
  ['[substr("abcdef", -3, 2), substr("abc", 1, -1), substr("abc", 1, 0)]', ['de', 'bc', '']],
  [
    '[startswith("ab", "a"), endswith("ab", "a"), strcontains("ab", "b"), contains(["a"], "b")]',
    [true, false, true, false],
  ],
  [
    '[base64encode("é"), base64decode("w6k="), md5("a"), sha1("a"), base64sha256("a")]',
    [
      'w6k=',
      'é',
      '0cc175b9c0f1b6a831c399e269772661',
      '86f7e437faa5a7fce15d1ddcb9eaeaea377667b8',
      'ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=',
    ],
  ],
  [
    '[compact(["a", "", null]), distinct(["b", "a", "b"]), sort(["b", "B", "10", "9"]), reverse([1, 2])]',
    [['a'], ['b', 'a'], ['10', '9', 'B', 'b'], [2, 1]],
  ],
  ['[range(3), range(4, 0, -2), slice([1, 2, 3], 1, 2), zipmap(["a"], [1])]', [[0, 1, 2], [4, 2], [2], { a: 1 }]],
  ['[min(3, 1), max([1, 4]...), alltrue([]), anytrue([false, "true"])]', [1, 4, true, true]],
  ['nonsensitive(sensitive("a"))', 'a'],
])('%j', (expression, value) => {
  expect(evaluate(expression).value).toEqual(value)
})

test.each([
  '0.1 + 0.2',
  '1 / 3',
  '9007199254740993',
  'jsondecode("[9007199254740993]")',
  'toset([{ a = 1 }, { a = 2 }])',
  'upper("ß")',
  'length("🎉")',
  'constructor(1)',
  'try(yamldecode("a: no").a, "fallback")',
  'can(regex("a", "b"))',
  'terraform.workspace',
  'file("missing.txt")',
  'local.missing',
  'try(local.missing, 1)',
])('%s is a gap, and no guess', (expression) => {
  expect(evaluate(expression)).not.toHaveProperty('value')
  expect(evaluate(expression).obstacle).toBeTypeOf('string')
})

test('reads files and templates', () => {
  const files = { 'a.txt': 'one\r\n', 'b.tpl': '%{ for x in items ~}\n "${x}"\n%{ endfor ~}\n' }
  expect(evaluate('file("${path.module}/a.txt")', files).value).toBe('one\r\n')
  expect(evaluate('templatefile("b.tpl", { items = [1, 2] })', files).value).toBe(' "1"\n "2"\n')
})
