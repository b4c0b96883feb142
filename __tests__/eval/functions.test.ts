import { expect, test } from 'vitest'
import { configure, unchanged } from './support.ts'

function evaluate(expression) {
  const main = `resource "a_b" "c" {\n  value = ${expression}\n}`
  return configure({ 'main.tf': main, 'a.txt': 'one\r\n' }, [unchanged('a_b.c')]).replay('a_b.c', 'value')
}

// Each value is what `terraform console` 1.15.5 gives.
test.each([
  [
    'yamlencode({ b = [1, "x y", [1, []], { k = 1, l = [2] }], a = { d = null, e = {} } })',
    '"a":\n  "d": null\n  "e": {}\n"b":\n- 1\n- "x y"\n- - 1\n  - []\n- "k": 1\n  "l":\n  - 2\n',
  ],
  [
    'yamlencode([{ a = { b = "one\\n\\ntwo\\n" } }, "one\\ntwo", "q\\"\\\\", 1.5, ""])',
    '- "a":\n    "b": |\n      one\n\n      two\n- |-\n  one\n  two\n- "q\\"\\\\"\n- 1.5\n- ""\n',
  ],
  [
    'yamldecode("a: 1\\nb: [x, \\"no\\", true, ~]\\nc:\\n  d: 1.5\\n  e: a b\\n")',
    { a: 1, b: ['x', 'no', true, null], c: { d: 1.5, e: 'a b' } },
  ],
  ['[cidrsubnet("10.1.2.3/16", 4, 15), cidrsubnet("2001:db8::/56", 8, 162)]', ['10.1.240.0/20', '2001:db8:0:a2::/64']],
  [
    '[cidrhost("10.12.112.0/20", 268), cidrhost("10.0.0.0/24", -2), cidrhost("2001:db8::/64", 34)]',
    ['10.12.113.12', '10.0.0.254', '2001:db8::22'],
  ],
  ['cidrsubnets("10.1.0.0/16", 4, 4, 8, 4)', ['10.1.0.0/20', '10.1.16.0/20', '10.1.32.0/24', '10.1.48.0/20']],
  ['format("%03d|%5s|%-5s|%q|%v|%d|%%", 4, "a", "b", "c", true, "7")', '004|    a|b    |"c"|true|7|%'],
  ['format("%[2]s%[1]s%s", "a", "b")', 'bab'],
  ['[formatlist("%s/%s", "a", ["b", "c"]), formatlist("%s", []), formatlist("%s", "a")]', [['a/b', 'a/c'], [], ['a']]],
  [
    '[regex("^[a-z]+", "ab1"), regex("(\\\\w+)-(\\\\d+)(x)?", "a-12"), regex("(?P<n>\\\\d+)", "a12")]',
    ['ab', ['a', '12', null], { n: '12' }],
  ],
  ['[regexall("[a-c]", "abd"), regexall("x", "abd")]', [['a', 'b'], []]],
  [
    '[replace("a12b3", "/[0-9]+/", "N"), replace("ab", "/(a)(b)/", "$2-$1"), replace("a/b", "/", "-")]',
    ['aNbN', 'b-a', 'a-b'],
  ],
  [
    '[title("ab c_d e-f 1g"), strrev("abc"), trim("?!a!b?", "!?"), trim("aa", "a"), indent(2, "a\\nb\\n")]',
    ['Ab C_d E-F 1g', 'cba', 'a!b', '', 'a\n  b\n  '],
  ],
  [
    '[urlencode("a b/~*é\'"), basename("a/b.txt"), base64sha512("a") == base64sha256("a")]',
    ['a+b%2F~%2A%C3%A9%27', 'b.txt', false],
  ],
  [
    '[ceil(10 / 4), ceil(-0.5), floor(2.5), abs(-2), sum([1, 2]), 10 * 1.5, index(["a", "b"], "b")]',
    [3, 0, 2, 2, 3, 15, 1],
  ],
  [
    '[setunion(["b"], ["a", "b"]), setintersection(["a", "b"], ["b"]), setsubtract(["c", "a", "b"], ["b"])]',
    [['a', 'b'], ['b'], ['a', 'c']],
  ],
  ['[1e3, 1E-2, -2e+1, 1.5e2, "1e3"]', [1000, 0.01, -20, 150, '1e3']],
  [
    '[filemd5("a.txt"), filebase64("a.txt"), filebase64sha256("a.txt")]',
    ['444bbb761e4019a61231b6f54ab82280', 'b25lDQo=', 'UlnUaklkS/dnkiMe9zFbUpNnfEnd1+adlVVwE+EDINQ='],
  ],
])('%j', (expression, value) => expect(evaluate(expression).value).toEqual(value))

test.each([
  'yamlencode({ a = "word word word word word word word word word word word word word word word word word " })',
  'yamlencode({ a = "é" })',
  'yamldecode("a: 0644")',
  'yamldecode("a: &x 1\\nb: *x")',
  'cidrsubnet("10.0.0.0/16", 2, 4)',
  'cidrsubnet("010.0.0.0/8", 8, 1)',
  'cidrhost("10.0.0.0/30", 4)',
  'format("%.1f", 1)',
  'format("%03d", -1)',
  'formatlist("%s%s", ["a"], ["b", "c"])',
  'regex("(a+)+b", "aab")',
  'regex("[[:alpha:]]", "a")',
  'regex("a*a*a*a*a*a*b", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab")',
  'replace("ab", "/x*/", "-")',
  'replace("ab", "/(a)/", "$1x")',
  '1.1 * 3',
  '9007199254740990 + 0.25',
  'filemd5("missing.txt")',
])('%s is a gap, and no guess', (expression) => {
  expect(evaluate(expression)).not.toHaveProperty('value')
})
