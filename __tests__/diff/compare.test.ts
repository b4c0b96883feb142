import { describe, expect, test } from 'vitest'
import { createCatalogue } from '../../src/catalogue/catalogue.ts'
import { entrySchema } from '../../src/catalogue/entry.ts'
import { createPlanContext, rootChangeOf } from '../../src/classify/plan-context.ts'
import { compare } from '../../src/diff/compare.ts'
import { formatPath } from '../../src/values/path.ts'
import { changeOf, configurationOf, planOf } from '../support/scenario.ts'

/** Each differing path, with the rule that excuses it or `real`, under these entries for a type of no known provider. */
function diff(entries, before, after, { state = [], version, set, ...change } = {}) {
  const own = entries.map((entry, at) => entrySchema.parse({ id: `own/${at}`, types: 'acme_thing', ...entry }))
  const context = createPlanContext(
    planOf({ state }),
    createCatalogue(own),
    configurationOf({ version, set, isWrittenAsBlock: ([name]) => ['b', 'dns'].includes(name) || undefined }),
  )
  const resource = changeOf('acme_thing.a', before, after, change)
  const differences = compare(rootChangeOf(context, resource, context.configuration.declarationOf(resource)))
  return differences.map(
    ({ path, ruleMatch, unknown }) =>
      `${formatPath(path)} ${unknown === true ? 'unknown' : (ruleMatch?.rule ?? 'real')}`,
  )
}

describe('emptiness', () => {
  test.each([
    [{ x: null }, { x: '' }, 'x empty'],
    [{ x: [] }, { x: null }, 'x empty'],
    [{}, { x: {} }, 'x empty'],
    [{ b: [{ x: '' }] }, { b: [{ x: null }] }, 'b[0].x empty'],
    [{ x: null }, { x: false }, 'x real'],
    [{ x: null }, { x: 0 }, 'x real'],
    [{ x: [] }, { x: [{}] }, 'x[0] real'],
    [{ x: null }, { x: { y: null } }, 'x.y real'],
    [{ map: { a: '1' } }, { map: { a: '1', b: '' } }, 'map.b real'],
  ])('%j to %j is %s', (before, after, expected) => {
    expect(diff([], before, after)).toEqual([expected])
  })

  test('says something under a presence entry, and below a verbatim field', () => {
    expect(diff([{ kind: 'presence', paths: 'x' }], { x: null }, { x: {} })).toEqual(['x real'])
    expect(diff([{ kind: 'verbatim', paths: 'x' }], { x: { y: null } }, { x: { y: '' } })).toEqual(['x.y real'])
    expect(diff([{ kind: 'verbatim', paths: 'x' }], { x: null }, { x: {} })).toEqual(['x empty'])
  })
})

describe('a blank member that the older SDK plans beside a changed one', () => {
  const entries = [
    { kind: 'set', paths: 'm' },
    { kind: 'spelling', paths: 'm.host', as: 'case' },
  ]
  const [old, respelled, blank] = [
    { host: 'A', to: null },
    { host: 'a', to: null },
    { host: null, to: null },
  ]

  test('is no change', () => {
    expect(diff(entries, { m: [old] }, { m: [respelled, blank] })).toEqual(['m[0].host case'])
  })

  test.each([
    ['no member changes', entries, [old, blank]],
    ['there are more of them than changed members', entries, [respelled, blank, blank]],
    ['it holds a value', entries, [respelled, { ...blank, to: false }]],
    ['the list is not known to be a set', entries.slice(1), [respelled, blank]],
    ['an empty member says something', [...entries, { kind: 'presence', paths: 'm' }], [respelled, blank]],
    ['the user gives it an unknown', entries, [respelled, { host: null }], { m: [{}, { to: true }] }],
  ])('is real if %s', (_, own, m, after_unknown) => {
    expect(diff(own, { m: [old] }, { m }, { after_unknown, set: ['m'] }).join()).toMatch(/m\[\d\] real/)
  })
})

describe('levels', () => {
  const convention = { kind: 'spelling', paths: '**.host', as: 'case' }
  const pair = [{ b: { host: 'A' } }, { b: { host: 'a' } }]

  test('a verbatim field is closed to a convention, but not to its own entry', () => {
    const verbatim = { kind: 'verbatim', paths: 'b' }
    expect(diff([convention], ...pair)).toEqual(['b.host case'])
    expect(diff([convention, verbatim], ...pair)).toEqual(['b.host real'])
    expect(diff([{ ...convention, paths: 'b.host' }, verbatim], ...pair)).toEqual(['b.host case'])
  })

  test('a field’s own entry outranks a convention', () => {
    expect(diff([convention, { kind: 'spelling', paths: 'b.host', as: 'trim' }], ...pair)).toEqual(['b.host real'])
  })

  test('a convention does not reach into a document', () => {
    const document = { kind: 'spelling', paths: 'doc', as: 'json' }
    const [before, after] = [{ doc: '{"host":"A"}' }, { doc: '{"host":"a"}' }]
    expect(diff([convention, document], before, after)).toEqual(['doc.host real'])
    expect(diff([{ ...convention, paths: 'doc.**.host' }, document], before, after)).toEqual(['doc json'])
  })

  test.each([
    ['2.1.0', 'b.host case'],
    ['>=2.0.0 <2.5.0', 'b.host case'],
    ['3.0.0', 'b.host real'],
    ['*', 'b.host real'],
  ])('noise needs the version to be known: %s', (version, expected) => {
    expect(diff([{ ...convention, versions: '<3' }], ...pair, { version })).toEqual([expected])
  })

  test('a condition must hold on both sides', () => {
    const entry = { kind: 'spelling', paths: 'x', as: 'case', when: [{ path: 'mode', is: ['dns'] }] }
    expect(diff([entry], { mode: 'dns', x: 'A' }, { mode: 'dns', x: 'a' })).toEqual(['x case'])
    expect(diff([entry], { mode: 'dns', x: 'A' }, { mode: 'text', x: 'a' })).toEqual(['mode real', 'x real'])
  })

  test.each([
    [{ path: './kind', matches: '^a' }, 'b[0].x discarded'],
    [{ path: './kind', matches: '^b' }, 'b[0].x real'],
    [{ path: './kind', isNot: ['ab'] }, 'b[0].x real'],
    [{ path: 'b.kind', empty: true }, 'b[0].x real'],
    [{ path: 'b', configured: true }, 'b[0].x discarded'],
    [{ path: 'b', configured: false }, 'b[0].x real'],
    [{ path: './x', side: 'after', is: [2] }, 'b[0].x discarded'],
    [{ path: './x', side: 'before', is: [2] }, 'b[0].x real'],
  ])('the condition %j', (condition, expected) => {
    const entry = { kind: 'discarded', paths: 'b.x', when: [condition] }
    expect(diff([entry], { b: [{ kind: 'ab', x: 1 }] }, { b: [{ kind: 'ab', x: 2 }] }, { set: ['b'] })).toEqual([
      expected,
    ])
  })
})

describe('lists', () => {
  const set = { kind: 'set', paths: 'rule' }
  const rules = Array.from({ length: 40 }, (_, at) => ({ port: 1000 + at, from: `10.0.${at}.0/24`, protocol: 'tcp' }))

  test('one edited member among forty is one attribute, wherever it sorts to', () => {
    const after = [{ ...rules[17], port: 22 }, ...rules.toSpliced(17, 1)]
    expect(diff([], { rule: rules }, { rule: after })).toEqual(['rule[0].port real'])
  })

  test('an added and a removed member are shown whole', () => {
    expect(diff([], { rule: rules }, { rule: rules.slice(1) })).toEqual(['rule[0] real'])
    expect(diff([set], { rule: ['a'] }, { rule: ['b', 'a'] })).toEqual(['rule[0] real'])
  })

  test('order is real, unless the list is a set', () => {
    const pair = [{ rule: ['a', 'b'] }, { rule: ['b', 'a'] }]
    expect(diff([], ...pair)).toEqual(['rule real'])
    expect(diff([set], ...pair)).toEqual(['rule order'])
    expect(
      diff(
        [
          { ...set, paths: '**.rule' },
          { kind: 'ordered', paths: 'rule' },
        ],
        ...pair,
      ),
    ).toEqual(['rule real'])
  })

  test('a repeat is noise only in a set', () => {
    expect(diff([set], { rule: ['a', 'a'] }, { rule: ['a'] })).toEqual(['rule[1] repeat'])
    expect(diff([], { rule: ['a', 'a'] }, { rule: ['a'] })).toEqual(['rule[1] real'])
  })

  test.each([
    ['a', 'b', 'rule order'],
    ['a.x', 'a.y', 'rule order'],
    ['a', 'a', 'rule real'],
    ['a', 'a.x', 'rule real'],
    ['a[0]', 'a', 'rule real'],
  ])('members keyed %s and %s trade places: %s', (first, second, expected) => {
    const rule = [
      { name: first, n: 1 },
      { name: second, n: 2 },
    ]
    expect(diff([{ ...set, key: 'name' }], { rule }, { rule: rule.toReversed() })).toEqual([expected])
  })

  test('values that trade members are real', () => {
    const [before, after] = [
      [
        { name: 'a', n: 1 },
        { name: 'b', n: 2 },
      ],
      [
        { name: 'a', n: 2 },
        { name: 'b', n: 1 },
      ],
    ]
    expect(diff([set], { rule: before }, { rule: after })).toEqual(['rule[0].n real', 'rule[1].n real'])
  })

  test('the same rules, grouped otherwise', () => {
    const spread = { ...set, spread: 'from' }
    const before = { rule: [{ port: 1, from: ['a', 'b'] }] }
    expect(
      diff([spread], before, {
        rule: [
          { port: 1, from: ['b'] },
          { port: 1, from: ['a'] },
        ],
      }),
    ).toEqual(['rule regrouped'])
    expect(
      diff([spread], before, {
        rule: [
          { port: 2, from: ['b'] },
          { port: 1, from: ['a'] },
        ],
      }).join(),
    ).toContain('real')
  })

  test('a member with an unknown finds its old self', () => {
    const after_unknown = { rule: [{ id: true }, { id: true }] }
    const before = {
      rule: [
        { id: 1, on: true },
        { id: 2, on: false },
      ],
    }
    expect(diff([set], before, { rule: [{ on: false }, { on: true }] }, { after_unknown })).toEqual([
      'rule[0].id unknown',
      'rule[1].id unknown',
      'rule order',
    ])
  })

  test('the service’s own members, up to its number', () => {
    const added = { kind: 'added', paths: 'zone', upTo: 3 }
    expect(diff([added], { zone: ['a', 'b', 'c'] }, { zone: ['a', 'b'] })).toEqual(['zone[2] added'])
    expect(diff([added], { zone: ['a', 'b', 'c', 'd'] }, { zone: ['a', 'b', 'c'] })).toEqual(['zone[3] real'])
    expect(diff([added], { zone: ['a', 'b'] }, { zone: ['a', 'b', 'c'] })).toEqual(['zone[2] real'])
    expect(diff([{ ...added, pattern: '^sys' }], { zone: ['a', 'b'] }, { zone: ['a'] })).toEqual(['zone[1] real'])
  })
})

describe('defaults', () => {
  const block = { kind: 'default', paths: 'dns', value: [{ mode: 'AUTO' }] }

  test.each([
    [[{ mode: 'AUTO', zone: '' }], ['dns[0].mode default']],
    [[{ mode: 'OWN', zone: '' }], ['dns[0] real']],
    [[{ mode: 'AUTO', zone: 'x' }], ['dns[0] real']],
    [[{ mode: 'AUTO', strict: false }], ['dns[0] real']],
  ])('dropping the block %j', (dns, expected) => {
    expect(diff([block], { dns }, { dns: [] })).toEqual(expected)
  })

  test('a zero that the default names may be of a field that this version lacks', () => {
    const entry = { ...block, value: [{ mode: 'AUTO', wait: 0, tries: 3 }] }
    expect(diff([entry], { dns: [{ mode: 'AUTO', tries: 3 }] }, { dns: [] }).join()).not.toContain('real')
    expect(diff([entry], { dns: [{ mode: 'AUTO', tries: 3, wait: 5 }] }, { dns: [] })).toEqual(['dns[0] real'])
    expect(diff([entry], { dns: [{ mode: 'AUTO', wait: 0 }] }, { dns: [] })).toEqual(['dns[0] real'])
  })

  test('only absence takes the default', () => {
    const entry = { kind: 'default', paths: 'n', value: 30 }
    expect(diff([entry], { n: null }, { n: 30 })).toEqual(['n default'])
    expect(diff([entry], { n: 0 }, { n: 30 })).toEqual(['n real'])
    expect(diff([entry], { n: 31 }, { n: null })).toEqual(['n real'])
  })
})

describe('names', () => {
  const reference = { kind: 'reference', paths: 'net', targets: 'acme_net', names: ['name', 'id'] }
  const net = (name, id, more) => ({ type: 'acme_net', values: { name, id, ...more } })

  test('two names are one object only where the state shows it', () => {
    const pair = [
      { net: 'n/1', project: 'p' },
      { net: 'main', project: 'p' },
    ]
    expect(diff([reference], ...pair, { state: [net('main', 'n/1')] })).toEqual(['net reference'])
    expect(diff([reference], ...pair, { state: [net('main', 'n/2'), net('other', 'n/1')] })).toEqual(['net real'])
    expect(diff([reference], ...pair, { state: [net('main', 'n/1'), net('main', 'n/2')] })).toEqual(['net real'])
    expect(diff([reference], ...pair, { state: [net('main', 'n/1', { project: 'q' })] })).toEqual(['net real'])
    expect(diff([reference], ...pair)).toEqual(['net real'])
  })

  test('a rewrite takes the resource’s own account, and does nothing without one', () => {
    const rewrite = { kind: 'rewrite', paths: 'role', pattern: '^(\\w+)$', to: '{account}:$1' }
    const arn = 'arn:aws:x:r:111:y'
    expect(diff([rewrite], { arn, role: '111:a' }, { arn, role: 'a' })).toEqual(['role rewrite'])
    expect(diff([rewrite], { arn, role: '222:a' }, { arn, role: 'a' })).toEqual(['role real'])
    expect(diff([rewrite], { role: ':a' }, { role: 'a' })).toEqual(['role real'])
  })

  test('an alias holds only for the same value', () => {
    const alias = { kind: 'alias', paths: 'via', storedAs: 'nat', pattern: '^nat-' }
    expect(diff([alias], { via: '', nat: 'nat-1' }, { via: 'nat-1', nat: '' })).toEqual(['nat alias', 'via alias'])
    expect(diff([alias], { via: '', nat: 'nat-1' }, { via: 'nat-2', nat: '' })).toEqual(['nat real', 'via real'])
    expect(diff([alias], { via: '', nat: 'x-1' }, { via: 'x-1', nat: '' })).toEqual(['nat real', 'via real'])
  })

  test.each([
    [{ port: '', ports: ['80'] }, { port: '80', ports: null }, 'alias'],
    [{ port: '80', ports: [] }, { port: null, ports: ['80'] }, 'alias'],
    [{ port: '', ports: ['80', '443'] }, { port: '80', ports: null }, 'real'],
    [{ port: '80', ports: [] }, { port: null, ports: ['81'] }, 'real'],
    [{ port: '80', ports: [] }, { port: null, ports: ['80', '81'] }, 'real'],
  ])('a lone value and a list: %j to %j is %s', (before, after, rule) => {
    const alias = { kind: 'alias', paths: 'port', storedAs: 'ports', asMember: true }
    expect(new Set(diff([alias], before, after).map((line) => line.split(' ')[1]))).toEqual(new Set([rule]))
  })

  test.each([
    [{ image: 'app:v1', tag: null }, ['image alias', 'tag alias']],
    [{ image: 'app:v2', tag: null }, ['image real', 'tag real']],
    [{ image: 'web:v1', tag: null }, ['image real', 'tag real']],
    [{ image: 'app:v2', tag: 'v1' }, ['image real']],
    [{ image: 'app', tag: null }, ['tag real']],
  ])('a part of a value that is stored apart: %j', (after, expected) => {
    const alias = { kind: 'alias', paths: 'image', storedAs: 'tag', part: ':(\\w+)$' }
    expect(diff([alias], { image: 'app', tag: 'v1' }, after)).toEqual(expected)
  })

  describe('a block that stands for one value', () => {
    const where = [{ path: 'sticky', isNot: [true] }]
    const alias = { kind: 'alias', paths: 'forward', storedAs: 'to', field: 'group.id', where }
    const forward = (ids, sticky = false) => [{ group: ids.map((id) => ({ id })), sticky }]
    const plain = { to: 'a', forward: [] }

    test.each([
      ['alone', plain, { to: null, forward: forward(['a']) }],
      ['beside that value', { to: 'a', forward: forward(['a']) }, plain],
    ])('is that value, %s', (_, before, after) => {
      expect(diff([alias], before, after).join()).toMatch(/^forward\[0\] alias(,to alias)?$/)
    })

    test.each([
      ['it holds another', { to: null, forward: forward(['b']) }],
      ['it contradicts the value', { to: 'a', forward: forward(['b']) }],
      ['it holds two', { to: null, forward: forward(['a', 'b']) }],
      ['it says more', { to: null, forward: forward(['a'], true) }],
      ['it may say more', { to: null, forward: forward(['a'], null) }, { forward: [{ sticky: true }] }],
    ])('is real if %s', (_, after, after_unknown) => {
      expect(diff([alias], plain, after, { after_unknown })).toContain('forward[0] real')
    })
  })

  test('the service adds only the members that meet the conditions', () => {
    const added = { kind: 'added', paths: 'log', where: [{ path: 'on', is: [false] }] }
    const log = (name, on) => ({ name, on })
    const kept = log('a', true)
    expect(diff([added], { log: [kept, log('b', false)] }, { log: [kept] })).toEqual(['log[1] added'])
    expect(diff([added], { log: [kept, log('b', true)] }, { log: [kept] })).toEqual(['log[1] real'])
    expect(diff([added], { log: [kept] }, { log: [log('a', false)] })).toEqual(['log[0].on real'])
    expect(diff([added], { log: [log('a', false)] }, { log: [kept] })).toEqual(['log[0].on real'])
    expect(diff([added], { log: [kept] }, { log: [kept, log('b', false)] })).toEqual(['log[1] real'])
    expect(diff([added], { log: kept }, { log: null }).join()).not.toContain('added')
  })

  test.each([
    ['6.2', 'v resolved'],
    ['6.x', 'v resolved'],
    ['6.2.1', 'v real'],
    ['6.0', 'v real'],
  ])('asking for %s where 6.2.16 runs', (v, expected) => {
    const entry = { kind: 'resolved', paths: 'v', actual: 'running', partial: '^\\d+\\.(?:\\d+|x)$' }
    expect(diff([entry], { v: '6', running: '6.2.16' }, { v, running: '6.2.16' })).toEqual([expected])
  })

  test.each([
    ['6.2.16', 'v resolved'],
    ['6.2', 'v real'],
    ['6', 'v real'],
  ])('asking for %s where 6.2.16 runs, and no shorter version is known to be safe', (v, expected) => {
    const entry = { kind: 'resolved', paths: 'v', actual: 'running' }
    expect(diff([entry], { v: '6.x', running: '6.2.16' }, { v, running: '6.2.16' })).toEqual([expected])
  })
})

describe('what is the same as none', () => {
  const entries = [
    { kind: 'inert', paths: 'v', pattern: '_UNSET$' },
    { kind: 'inert', paths: 'm', where: [{ path: 'on', isNot: [true] }] },
  ]
  const [on, off] = [
    { name: 'a', on: true },
    { name: 'b', on: false },
  ]

  test.each([
    [{ v: null }, { v: 'A_UNSET' }, 'v inert'],
    [{ v: 'A_UNSET' }, { v: '' }, 'v inert'],
    [{ v: 'A' }, { v: 'A_UNSET' }, 'v real'],
    [{ v: 'A_UNSET' }, { v: 'A' }, 'v real'],
    [{ v: [''] }, { v: ['A_UNSET'] }, 'v[0] real'],
    [{ m: [on] }, { m: [on, off] }, 'm[1] inert'],
    [{ m: [off] }, { m: [] }, 'm[0] inert'],
    [{ m: [] }, { m: [on] }, 'm[0] real'],
    [{ m: [on] }, { m: [{ ...on, on: false }] }, 'm[0].on real'],
    [{ m: [off] }, { m: [{ ...off, on: true }] }, 'm[0].on real'],
  ])('%j to %j is %s', (before, after, expected) => {
    expect(diff(entries, before, after)).toEqual([expected])
  })

  test('is never a member that is partly unknown', () => {
    const after_unknown = { m: [{ on: true }] }
    expect(diff(entries, { m: [] }, { m: [{ name: 'a' }] }, { after_unknown })).toEqual(['m[0] real'])
  })

  test('must say which values', () => {
    expect(() => diff([{ kind: 'inert', paths: 'v' }], {}, {})).toThrow('needs `pattern` or `where`')
  })
})

test.each([
  ['teams/shop/keys/a', 'key reference'],
  ['teams/shop/keys/b', 'key real'],
  ['teams/media/keys/a', 'key real'],
])('an object that is named in a part of the value: %s', (key, expected) => {
  const entry = {
    kind: 'reference',
    paths: 'key',
    targets: 'acme_team',
    names: ['slug', 'n'],
    within: '(?<=^teams/)\\w+',
  }
  const state = [{ address: 'acme_team.a', mode: 'managed', type: 'acme_team', values: { slug: 'shop', n: '7' } }]
  expect(diff([entry], { key: 'teams/7/keys/a' }, { key }, { state })).toEqual([expected])
})

test('`__proto__` is an ordinary key', () => {
  expect(diff([], JSON.parse('{"m":{"__proto__":"a"}}'), JSON.parse('{"m":{"__proto__":"b"}}'))).toEqual([
    'm.__proto__ real',
  ])
})
