// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are HCL
import type { Json } from '../../../src/values/json.ts'
import type { Random } from './random.ts'

export const quote = (text: string): string =>
  JSON.stringify(text)
    .replace(/([$%])\{/g, '$1$1{')
    .replace(/\\(\\|[bf])/g, (whole, letter) => ({ b: '\\u0008', f: '\\u000c' })[letter as 'b' | 'f'] ?? whole)

const words = (text: string): string[] => text.split(' ')

export const KEYS = words('a b c a b 1 10 B é')
export const TEXTS = ['', ' a ', 'a b', 'a\nb\n', ...words('a b c a b ab abc B 1 2 10 true false a,b a/b.txt a-12 a_b')]
export const ODD_TEXTS = [
  ...words(
    '05 1.50 -0 1e0 +1 0x10 Inf TRUE / // a/ <&> é e\u0301 \u0301 ß İ ǆ 🎉 👩‍👩‍👦 \uffee \u2028 \u00a0a \u0085a \ufeffa',
  ),
  ...words('a\r\nb \r \t \b \f \u007f \u0001 \\ " $ % \n\u0301 ZcyB YQ YQ== /w== 9007199254740993'),
]
export const NUMBERS = words('0 1 1 2 2 3 4 8 10 -1 -2 0.5 1.5')
export const ODD_NUMBERS = words(
  '-0 0.1 0.2 1.10 -0.5 999999 1000000 3600000 1e3 1e21 1e-7 0.000001 2147483648 9007199254740991 9007199254740993 0.30000000000000004 1e20',
)
export const NETWORKS = words(
  '10.0.0.0/16 10.1.2.3/8 192.168.0.0/24 10.0.0.0/30 0.0.0.0/0 255.255.255.0/24 10.0.0.1/32 010.0.0.0/8 10.0.0.0/016 10.0.0.0/33 10.0.0.0 ' +
    '2001:db8::/56 2001:DB8:0:1:1:1:1:0/112 2001:0:0:1:0:0:1:0/120 fd00::/8 ::/0 ::ffff:a00:0/104 1:2:3:4:5:6:7::/120 1::2:3:4:5:6:7:8/64 00001::/16',
)
export const PATTERN_PARTS = words(
  String.raw`a b a . \d \w \s \b ^ $ [a-c] [^a] [\w-.] [\d-a-z] [a-\d] [[:alpha:]] (a) (b)? (a*)? (|a)? (a|ab) (?:a|b) (?P<n>\w) (?<m>b) (?i) \. \_ \- a+ a* b? \w+? a{2} a{,2} a{01} a{1001} | - ] }`,
)
export const VERBS = words(
  '%s %s %d %v %v %q %5s %-5s %03d %3d %-3v %05s %05v %4q %[1]s %[2]v %[0]s %% %f %.1f %t %x %#v %+d % -',
)
export const JSON_TEXTS = [
  ...words(
    '{"a":1,"a":"x"} {"a":1,"a":1} -0 1e400 1e-400 1E2 1.0 9007199254740993 [1,] "\\ud800" {"e\\u0301":1} ["e\\u0301"] 01 {"__proto__":1}',
  ),
  ...words('[1,"a",null] {"a":{"b":[true]}} "a" 1.5 null [] {} 0.1234567890123456789'),
  ' 1 ',
  '1 2',
]
export const YAML_SCALARS = [
  ...words(
    'a b 1 1.5 true null x-y "a" \'b\' [] {} ~ -0 -0.0 no y True NULL tRUE nULL 0644 0x1f 1_000 _1 1e3 .5 .inf 1:30 = << é',
  ),
  ...words('2001-01-01 [a,b] [a:b] {a:1} {a} [a,] [?a] "\\/" "\\e" "a\\nb" &x *x !!str @a `a a#b - -a ? :a a: --- +a'),
  ...[
    '',
    'a b',
    'a #b',
    'a: b',
    '{a: 1}',
    '[a: 1]',
    '2001-01-01 10:00:00',
    '|\n  a\n  b',
    '>\n  a\n\n  b',
    '|+\n  a\n',
    'a\n  b',
    '"a\nb"',
    '\ta',
  ],
]

export const FILES: Record<string, string> = {
  'plain.txt': 'one\r\ntwo\n',
  'accent.txt': 'e\u0301',
  'loop.tpl': '%{ for k, x in a ~}\n ${k}=${x}\n%{ endfor ~}\n',
  'text.tpl': 'a is ${a}\n',
  'lone.tpl': '${a}',
  'branch.tpl': '%{ if true }${a}%{ else }${b}%{ endif }',
}

/** Values that are read as a plan gives them, without their types. */
export const PLANNED: Record<string, string> = {
  list: 'tolist(["b", "a", "b"])',
  set: 'toset(["b", "a"])',
  tuple: '[1, "a"]',
  numbers: 'toset([10, 9])',
  empty: 'slice(tolist([1]), 0, 0)',
  blocks: 'toset([{ a = "x", b = 1 }])',
  map: 'tomap({ a = "x", b = "1" })',
  counts: 'tomap({ a = 1 })',
  object: '{ a = 1, b = 2 }',
  text: '"a"',
  nothing: 'tostring(null)',
  nolist: 'true ? null : tolist(["a"])',
}

export interface Variable {
  name: string
  type: string
  value: Json
}

export const TYPE_NAMES = words('string number bool any list set map tuple object optional')

interface Constraint {
  type: string
  /** A value that converts to it. */
  give(): Json
}

function constraint(random: Random, kind: string, depth: number): Constraint {
  const { pick, several, chance } = random
  const inner = (): Constraint => {
    const { type, give } = constraint(random, pick(TYPE_NAMES.slice(0, depth > 0 ? undefined : 4)), depth - 1)
    return { type, give: () => (chance(0.1) && !type.includes('any') ? null : give()) }
  }
  if (kind === 'string') return { type: kind, give: () => pick<Json>(['a', 'b', '', '10', 1, 1.5, true]) }
  if (kind === 'number') return { type: kind, give: () => pick<Json>([1, 9, 10, '2', '1.50', '05']) }
  if (kind === 'bool') return { type: kind, give: () => pick<Json>([true, false, 'true']) }
  if (kind === 'any') {
    const alike = pick<Json[]>([
      [1, 'a'],
      [1, 2],
      [[1], ['a']],
      [[1], []],
      [{ a: 1 }, { a: 'x' }],
      [{ a: 1 }, { b: 'x' }],
    ])
    return { type: kind, give: () => pick(alike) }
  }
  if (kind === 'tuple') {
    const items = several(0, 2, inner)
    return { type: `tuple([${items.map(({ type }) => type)}])`, give: () => items.map(({ give }) => give()) }
  }
  if (kind === 'object' || kind === 'optional') {
    const members = several(1, 3, (at) => {
      const { type, give } = inner()
      const isOptional = kind === 'optional' && chance(0.8)
      const fallback = chance(0.6) ? `, ${JSON.stringify(give())}` : ''
      return { name: 'abc'.charAt(at), type: isOptional ? `optional(${type}${fallback})` : type, give, isOptional }
    })
    return {
      type: `object({${members.map(({ name, type }) => `${name} = ${type}`)}})`,
      give: () =>
        Object.fromEntries([
          ...members.flatMap(({ name, give, isOptional }) => (isOptional && chance(0.5) ? [] : [[name, give()]])),
          ...(chance(0.2) ? [['z', 1]] : []),
        ]),
    }
  }
  const element = inner()
  // The engine rejects a whole configuration for one default that does not convert, so a nested `any` is given alone.
  const most = element.type !== 'any' && element.type.includes('any') ? 1 : 3
  const items = (): Json[] => several(0, most, element.give)
  const give = (): Json =>
    kind === 'map' ? Object.fromEntries(items().map((item, at) => ['abc'.charAt(at), item])) : items()
  return { type: `${kind}(${element.type})`, give }
}

export function generateVariables(random: Random): Variable[] {
  return TYPE_NAMES.flatMap((kind) =>
    random.several(16, 16, (at) => {
      const { type, give } = constraint(random, kind, at < 8 ? 0 : 1)
      return { name: `${kind}_${at}`, type, value: at % 8 === 7 ? null : give() }
    }),
  )
}
