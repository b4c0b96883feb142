// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are HCL
import {
  FILES,
  JSON_TEXTS,
  KEYS,
  NETWORKS,
  NUMBERS,
  ODD_NUMBERS,
  ODD_TEXTS,
  PATTERN_PARTS,
  PLANNED,
  quote,
  TEXTS,
  type Variable,
  VERBS,
  YAML_SCALARS,
} from './inputs.ts'
import type { Random } from './random.ts'

/** What a function or operator gives, then what it takes. `*` repeats an operand, and `?` may leave it out. */
const SIGNATURES: Record<string, string> = {
  'abs ceil floor': 'number number',
  'min max': 'number number*',
  sum: 'number numbers',
  'alltrue anytrue': 'bool bools',
  'base64encode base64sha256 base64sha512 md5 sha1 sha256 sha512 urlencode': 'text text',
  'basename chomp lower upper title strrev trimspace': 'text text',
  base64decode: 'text base64',
  'trim trimprefix trimsuffix': 'text text text',
  'startswith endswith strcontains': 'bool text text',
  substr: 'text text number number',
  indent: 'text number text',
  split: 'list text text',
  join: 'text text list*',
  replace: 'text text search replacement',
  'regex regexall': 'any pattern subject',
  format: 'text verbs any*',
  formatlist: 'list verbs any*',
  jsonencode: 'text any',
  yamlencode: 'text document',
  jsondecode: 'any json',
  yamldecode: 'any yaml',
  cidrhost: 'text network number',
  cidrsubnet: 'text network number place',
  cidrsubnets: 'list network number*',
  'file filebase64 filebase64sha256 filebase64sha512 filemd5 filesha1 filesha256 filesha512': 'text path',
  templatefile: 'text path variables',
  range: 'list number number? number?',
  'compact sort distinct reverse flatten tolist toset': 'list list',
  'concat coalescelist setunion setintersection': 'list list*',
  setsubtract: 'list list list',
  slice: 'list list place place',
  element: 'any list number',
  one: 'any list',
  contains: 'bool list member',
  index: 'number repeats member',
  length: 'number any',
  'keys values': 'list map',
  lookup: 'any map key any?',
  merge: 'map map*',
  tomap: 'map map',
  zipmap: 'map list list',
  'coalesce try': 'any any*',
  'sensitive nonsensitive': 'any any',
  can: 'bool any',
  tostring: 'text any',
  tonumber: 'number number',
  tobool: 'bool bool',
  '+ - * / %': 'number number number',
  '< <= > >=': 'bool number number',
  '== !=': 'bool any any',
  '&& ||': 'bool bool bool',
}

const CALLS = new Map(
  Object.entries(SIGNATURES).flatMap(([names, signature]) =>
    names.split(' ').map((name) => [name, signature.split(' ')] as const),
  ),
)

const SORTS = ['text', 'text', 'number', 'number', 'bool', 'list', 'list', 'map']
const VARIABLES: Record<string, RegExp> = {
  text: /^string/,
  number: /^number/,
  bool: /^bool/,
  list: /^(?:list|set|tuple)/,
  map: /^(?:map|object)/,
}
const NULLS = ['null', 'null', 'tostring(null)', 'tonumber(null)', 'tolist(null)', 'tomap(null)']
const FAILURES = [
  '{}.a',
  '[][0]',
  '"${{}.a}x"',
  '[{}.a]',
  '(1 + {}.a)',
  'upper({}.a)',
  'upper("é")',
  'cidrhost("a", 1)',
  'uuidv5("dns", "a")',
]

/** For each function, operator and form of syntax, a way to write an expression that has it outermost. */
export function createGenerators(random: Random, variables: Variable[]): Map<string, () => string> {
  const { pick, chance, several } = random
  let bound: string[] = []
  let readsPlan = false

  const text = (): string => pick(chance(0.8) ? TEXTS : ODD_TEXTS)
  const pattern = (): string => several(1, 3, () => pick(PATTERN_PARTS)).join('')
  const items = (sort: string, depth: number): string[] => several(0, 3, () => of(sort, depth - 1))
  const memberSort = (depth: number): string =>
    pick(depth < -1 ? ['text', 'number'] : ['text', 'text', 'member', 'member', 'number', 'bool', 'list', 'map', 'any'])
  const wrapped = (names: string[], inner: string): string => (chance(0.4) ? `${pick(names)}(${inner})` : inner)
  const yamlLine = (at: number, isList: boolean): string =>
    `${isList ? '-' : `${chance(0.9) ? 'abc'.charAt(at) : pick(YAML_SCALARS)}:`} ${pick(YAML_SCALARS)}`

  const literals: Record<string, (depth: number) => string> = {
    text: () => quote(chance(0.8) ? text() : text() + text()),
    number: () => pick(chance(0.85) ? NUMBERS : ODD_NUMBERS),
    bool: () => pick(['true', 'false', 'true', 'false', '"true"']),
    list: (depth) => wrapped(['tolist', 'toset'], `[${items(memberSort(depth), depth)}]`),
    map: (depth) =>
      wrapped(['tomap'], `{${items(memberSort(depth), depth).map((item) => `${quote(pick(KEYS))} = ${item}`)}}`),
    numbers: (depth) => wrapped(['tolist', 'toset'], `[${items('number', depth)}]`),
    bools: (depth) => wrapped(['tolist', 'toset'], `[${items('bool', depth)}]`),
    member: () => pick(['"a"', '"b"', '"1"', '1', '1', '2', '"a"', 'true', '["a"]', 'tolist(["a"])']),
    repeats: (depth) => wrapped(['tolist', 'toset'], `[${several(3, 6, () => of('member', depth))}]`),
    document: (depth) => of(pick(['list', 'map', 'map', 'any']), depth),
    key: () => quote(pick(KEYS)),
    place: () => pick(['0', '0', '1', '1', '2']),
    base64: () => quote(Buffer.from(text()).toString('base64')),
    network: () => quote(pick(chance(0.5) ? NETWORKS.slice(0, 3) : NETWORKS)),
    pattern: () => quote(pattern()),
    subject: () => quote(several(0, 8, () => pick([...'aaabb1 -._\n'])).join('')),
    search: () => quote(chance(0.5) ? text() : `/${pattern()}/`),
    replacement: () => quote(pick([text(), '$1', '$2-$1', '$1x', '$0', '$$', '${1}', '$n'])),
    verbs: () => quote(several(1, 2, () => pick(VERBS)).join(pick(['', '-', 'e']))),
    json: () => quote(pick(JSON_TEXTS)),
    yaml() {
      const isList = chance(0.3)
      return quote(
        chance(0.15) ? pick(YAML_SCALARS) : several(1, 2, (at) => yamlLine(at, isList)).join('\n') + pick(['', '\n']),
      )
    },
    path: () => quote(pick(Object.keys(FILES))),
    variables: (depth) => `{a = ${of('any', depth)}${pick(['', ', b = 1', ', "1" = 1'])}}`,
  }

  function call(name: string, depth: number): string {
    const operands = (CALLS.get(name) ?? []).slice(1).flatMap((sort) => {
      const [least, most] = sort.endsWith('*')
        ? [1, name.startsWith('format') ? 2 : 3]
        : sort.endsWith('?')
          ? [0, 1]
          : [1, 1]
      return several(least, most, () => of(sort.replace(/[*?]/, ''), depth))
    })
    if (!/^\w/.test(name)) return `(${operands.join(` ${name} `)})`
    // The engine would fill the memory with spaces.
    if (name === 'indent') operands[0] = `min(${operands[0]}, 8)`
    if (chance(0.02)) operands.pop()
    if (chance(0.02)) operands.push(of('any', 0))
    return chance(0.03) ? `${name}([${operands}]...)` : `${name}(${operands})`
  }

  function loop(depth: number, write: (head: string, filter: string) => string): string {
    const [outer, collection] = [bound, of(pick(['list', 'map']), depth)]
    const names = [`k${outer.length}`, `v${outer.length}`]
    bound = [...outer, ...names]
    const filter = pick(['', '', ` if ${of('bool', 0)}`, ` if ${pick(names)} != ${of('member', 0)}`])
    const result = write(`for ${names} in ${collection}`, filter)
    bound = outer
    return result
  }

  const own = (depth: number): string => (chance(0.6) ? pick(bound.slice(-2)) : of('any', depth))
  const strip = (): string => pick(['', '', '~'])
  const tag = (sign: string, inner: string): string => `${sign}{${strip()} ${inner} ${strip()}}`
  function template(depth: number, gaps: string[]): string {
    const piece = (): string => pick(gaps)
    const part = (): string =>
      pick([
        piece,
        piece,
        () => tag('$', of(pick(['text', 'text', 'number', 'any']), depth)),
        () => tag('%', `if ${of('bool', 0)}`) + piece() + pick(['', tag('%', 'else') + piece()]) + tag('%', 'endif'),
        () => loop(0, (head) => tag('%', head) + piece() + tag('$', own(0)) + piece() + tag('%', 'endfor')),
      ])()
    return several(1, 4, part).join('')
  }

  const forms: Record<string, (depth: number, sort: string) => string> = {
    conditional: (depth, sort) => `(${of('bool', 0)} ? ${of(sort, depth)} : ${of(sort, depth)})`,
    'conditional of lists': (depth) => `(${pick(['true', 'false'])} ? ${of('list', depth)} : ${of('list', depth)})`,
    'conditional of maps': (depth) => `(${pick(['true', 'false'])} ? ${of('map', depth)} : ${of('map', depth)})`,
    'conditional beside a failure': (depth) => `(true ? ${of('any', depth)} : ${pick(FAILURES)})`,
    'index of a list': (depth) => `${of('list', depth)}[${of('place', 0)}]`,
    'index of a map': (depth) => `${of('map', depth)}${pick(['.a', '.b', `[${of('key', 0)}]`])}`,
    splat: (depth) =>
      `(${of(pick(['list', 'any']), depth)}${pick(['[*]', '[*]', '[*].a', '.*.a', '[*][0]', '[*].a[*]'])})`,
    'for to a tuple': (depth) => loop(depth, (head, filter) => `[${head} : ${own(depth)}${filter}]`),
    'for to an object': (depth) =>
      loop(depth, (head, filter) => `{${head} : ${own(0)} => (${own(depth)})${pick(['', '...'])}${filter}}`),
    template: (depth) =>
      `"${template(depth, ['a', ' ', ' b ', '\\n', '\\t', 'e', '\\u0301', '$${a}', '%%{', '\u00a0', '\\u0085'])}"`,
    not: (depth) => `(!${of('bool', depth)})`,
    negation: (depth) => `(- ${of('number', depth)})`,
    precedence: () =>
      `(${several(2, 4, () => `${pick(['', '', '- '])}${of('number', -1)} ${pick([...'+-*/%'])} `).join('')}2${pick(['', ' < 3 == true', ' > 1 || false && false', ' >= 2 ? 1 : 2 + 1'])})`,
  }

  /** Most often of the sort that is asked for, as mistakes must be tried too. */
  function of(wanted: string, depth: number): string {
    if (chance(0.02)) return `(${pick(chance(0.7) ? NULLS : FAILURES)})`
    if (bound.length > 0 && chance(0.1)) return pick(bound)
    if (readsPlan && chance(0.4)) return `planned.${pick(Object.keys(PLANNED))}`
    const sort = wanted === 'any' || chance(0.04) ? pick(depth < -1 ? SORTS.slice(0, 5) : SORTS) : wanted
    const kind = VARIABLES[sort]
    if (kind && depth > 0 && chance(0.5)) {
      if (chance(0.3)) return forms[chance(0.5) ? 'conditional' : pick(Object.keys(forms))]?.(depth - 1, sort) ?? ''
      return call(pick([...CALLS].filter(([, [result]]) => result === sort || result === 'any'))[0], depth - 1)
    }
    if (kind && chance(0.25)) return `var.${pick(variables.filter(({ type }) => kind.test(type))).name}`
    return `(${literals[sort]?.(depth)})`
  }

  const depth = (): number => pick([0, 0, 1, 2])
  const plain = [
    ...[...CALLS.keys()].map((name) => [name, () => call(name, depth())] as const),
    ...Object.entries(forms).map(([name, form]) => [name, () => form(depth(), 'any')] as const),
  ]
  const moving = plain.filter(([name]) => /list|map|any/.test(CALLS.get(name)?.join() ?? 'any'))
  const any = (): string => pick(moving)[1]()
  function fromPlan(): string {
    readsPlan = true
    const expression = any()
    readsPlan = false
    return expression
  }
  const variable = (kind: string): string => `var.${pick(variables.filter(({ name }) => name.startsWith(kind))).name}`
  /** JSON does not show a type, but these do. */
  const probe = (inner: string): string =>
    pick([
      `[for k, v in ${inner} : k]`,
      `(true ? [1, 1] : ${inner})`,
      `(true ? {z = 1} : ${inner})`,
      `(true ? 1 : ${inner})`,
      `lookup(${inner}, "z", 1)`,
      `concat(${inner}, tolist([1]), tolist(["a"]))`,
      `[for v in [${inner}] : v == [for x in v : x]]`,
      `[for v in ${inner} : true ? 1 : v]`,
    ])
  const kinds = [...new Set(variables.map(({ name }) => name.replace(/_.*/, '')))]
  return new Map([
    ...plain,
    ...kinds.map(
      (kind) => [`variable of type ${kind}`, () => (chance(0.6) ? variable(kind) : probe(variable(kind)))] as const,
    ),
    [
      'heredoc',
      () =>
        `<<${pick(['', '-'])}END\n${template(0, ['a', '  ', '\n', '\n  ', '\n    b\n  ', '\n\t', ' \n', '\\n', '$${a}'])}\n${pick(['', '  '])}END\n`,
    ],
    ['the type of a result', () => probe(any())],
    ['an error that is caught', () => `try(${any()}, "caught")`],
    ['a value from the plan', fromPlan],
    ['a value from the plan, within try', () => `try(${fromPlan()}, "caught")`],
    ['the type of a value from the plan', () => `try(${probe(fromPlan())}, "caught")`],
  ])
}
