import { describe, expect, test } from 'vitest'
import { attribute, build, plan, resource, result } from './builders.ts'
import { base64, knowing, MASK, marking, shown } from './masking.ts'

const ODD = 'k9Xq27vLm4Tz'
const LONG = Array.from({ length: 200 }, (_, at) => `${at}q`).join('')
const all = (...values) => ({ plan: plan({ changes: values.map((value) => marking(value)) }) })

test.each([
  ['a number', 73914682],
  ['six characters', 'k9Xq27'],
  ['a long word', 'correcthorsebatterystaple'],
  ['a long phrase', 'correct horse battery staple '.repeat(3).trim()],
  ['what ends like a region', 'k9Xus-east-1'],
  ['what starts like a region', 'us-east-1k9X'],
  ['what ends like a range', 'k9Xq27::/64'],
  ['what starts like a range', 'ab::/64k9Xq27'],
  ['a word with a mark', 'hunter2!'],
  ['a few marks', 'k#-q!-x'],
  ['a year and a word', '2024Summer'],
  ['a region and a mark', 'us-east-1!'],
])('%s, once marked, is found within a word', (_, marked) => {
  expect(shown(`x${marked}x`, { stack: knowing(marked) })).toBe(MASK)
})

test.each([
  [`${ODD} and more`, [ODD, `${ODD} and less`, `${ODD} and`]],
  [`${ODD}z`, [ODD, `${ODD}a`]],
  [`x${LONG}`, [LONG]],
  [LONG.slice(0, 300), [LONG]],
  [LONG.slice(-300), [LONG]],
  [JSON.stringify(`${ODD}\t${ODD}`), [`${ODD}\t${ODD}`]],
  [JSON.stringify('k9X\tq27'), ['k9X\tq27']],
  ['k9X&#x3c;q27', ['k9X<q27']],
  ['k9X&#x27;q27', ["k9X'q27"]],
  ...['DE4DE4', 'ABC'.repeat(20)].map((marked) => [base64(marked), [marked]]),
  [base64('barbar'), ['barbar']],
  ['xhunterx', ['password: hunter\nport: 1']],
  ['xhunterx', ['postgres://app:hunter@db/app']],
  ...['/', 'x/', 'xy/'].map((start) => [start + base64(ODD), [ODD]]),
  [JSON.stringify('orders-api"7f3a'), ['orders-api', 'orders-api"7f3a']],
])('%j is a copy', (copy, marked) => expect(shown(copy, { stack: all(...marked) })).toBe(MASK))

test.each([
  ['a later line', `-----BEGIN A-----\n${ODD}\n-----END A-----`],
  ['a line with CRLF', `first\r\n${ODD}\r\nlast`],
  ['a quoted item', `keys:\n  - "${ODD}"\n`],
  ['a word of a command', JSON.stringify({ command: `login ${ODD} now` })],
  ['a member of a list', JSON.stringify([ODD])],
  ['an assignment', `FIRST=${ODD}`],
  ['padded base64', base64(`${ODD}\n`)],
])('a copy of %s of a marked value is masked', (_, marked) => expect(shown(ODD, { stack: knowing(marked) })).toBe(MASK))

test.each([
  ['orders-api', '{"host": "orders-api"}', 'content'],
  ['hunter', 'postgres://app:hunter@db/app', 'content'],
  ['hunter', 'password: hunter\nport: 1', 'content'],
  ['hunter', 'hunter', 'content'],
  ['k9Xq', 'k9Xq', 'password'],
  ['k9Xq', '#k9Xq', 'password'],
])('%s is masked as a word, given %j as a marked %s', (word, marked, name) => {
  expect(shown(`use ${word} here`, { stack: knowing(marked, name) })).not.toContain(word)
})

test.each([
  ['orders-api', 'orders-api orders-apis orders', '(sensitive) orders-apis orders'],
  ['orders-api-', 'orders-api-1', '(sensitive)1'],
])('the marked name %s leaves of %j only %j', (marked, text, rest) => {
  expect(shown(text, { stack: knowing(marked) })).toBe(rest)
})

test('marked names that overlap are both masked', () => {
  expect(shown('a orders-api-west b', { stack: all('orders-api-west', 'orders-api', 'api-west') })).toBe(
    'a (sensitive) b',
  )
  expect(shown('a orders-api-west b', { stack: all('orders-api-west', 'orders') })).toBe('a (sensitive) b')
})

test('the key of a marked map is masked as a key elsewhere, unless it is a name', () => {
  expect(shown({ [ODD]: 1, size: 2 }, { stack: knowing({ [ODD]: 'a', size: 'b' }) })).toEqual({
    '(sensitive 1)': 1,
    size: 2,
  })
})

test('an edit that quotes a marked name is withheld', () => {
  const editsOf = () => [{ file: 'a.tf', startLine: 1, endLine: 1, oldLines: ['a = "orders-api"'], newLines: [] }]
  expect(build({ stack: knowing('orders-api'), results: [result()], editsOf }).findings[0].edits).toBeUndefined()
})

describe('a short value is hunted when its name is a secret’s', () => {
  const constant = { constant_value: 'k9Xq' }
  const variables = { v: { value: 'k9Xq' } }

  test.each([
    { rootModule: { variables: { password: { sensitive: true, default: 'k9Xq' } } } },
    { variables: { password: variables.v }, rootModule: { variables: { password: { sensitive: true } } } },
    { rootModule: { outputs: { password: { sensitive: true, expression: constant } } } },
    { providers: { p: { expressions: { password: constant } } } },
    {
      variables: { db: variables.v },
      providers: { p: { expressions: { password: { references: ['local.a', 'var.absent', 'var.db'] } } } },
    },
  ])('in %j', (fields) => expect(shown('k9Xq', { stack: { plan: plan(fields) } })).toBe(MASK))
})

describe('a secret that only its name gives away is hunted', () => {
  const unmarked = (change) => ({ ...resource(), change: { actions: ['no-op'], ...change } })

  test.each([
    { variables: { db_password: { value: 'k9Xq27' } } },
    { variables: { db_password: { value: 'k9Xq27' } }, rootModule: { variables: { db_password: {} } } },
    { changes: [unmarked({ before: { password: 'k9Xq27' } })] },
    { outputs: { password: { actions: ['no-op'], after: 'k9Xq27' } } },
  ])('from %j', (fields) => expect(shown('k9Xq27', { stack: { plan: plan(fields) } })).toBe(MASK))

  test('from a changed attribute', () => {
    const attributes = [attribute(['password'], undefined, ODD), attribute(['input'], undefined, ODD)]
    const results = [result({ resource: resource({ after: { password: ODD } }), attributes })]
    expect(build({ results }).findings[0].attributes[1].after).toBe(MASK)
  })

  test('but not if it is like a name', () => {
    const stack = { plan: plan({ variables: { db_password: { value: 'orders-api' } } }) }
    expect(shown('orders-api', { stack })).toBe('orders-api')
  })
})

describe('an attribute that the classifier calls secret', () => {
  const reported = (...attributes) => build({ results: [result({ attributes })] }).findings[0].attributes

  test.each([
    [true, false, { before: MASK, after: MASK }],
    [undefined, 'a', { before: null, after: MASK }],
    ['a', undefined, { before: MASK, after: null }],
    [undefined, undefined, { before: null, after: null }],
  ])('shows neither %j nor %j', (before, after, expected) => {
    expect(reported(attribute(['a'], before, after, { secretFrom: 1 }))).toMatchObject([
      { ...expected, sensitive: true },
    ])
  })

  test.each([
    [['licence'], 'orders-api', MASK],
    [['block', 'password'], 'hunter', MASK],
    [['block', 'licence'], ODD, MASK],
    [['block', 'host'], 'orders-api', 'orders-api'],
  ])('at %j leaves a copy of %s as %s', (path, value, expected) => {
    const secret = attribute(path, undefined, value, { secretFrom: 1 })
    expect(reported(secret, attribute(['input'], undefined, value))[1].after).toBe(expected)
  })

  test('is alone in being listed once for several differences', () => {
    const member = attribute(['zones', 0], 'a', undefined)
    expect(reported(member, { ...member })).toHaveLength(2)
  })
})

test.each([
  [ODD, undefined],
  [undefined, ODD],
])('a copy on one side, from %j to %j, is flagged', (before, after) => {
  const results = [result({ attributes: [attribute(['input'], before, after)] })]
  expect(build({ stack: knowing(ODD), results }).findings[0].attributes[0].sensitive).toBe(true)
})

test.each([
  ['a part of another', { changes: [marking(JSON.stringify([base64(ODD)])), marking(base64(ODD))] }],
  [
    'a guess',
    {
      variables: { credentials: { value: `{"id":"${ODD}"}` } },
      providers: { p: { expressions: { credentials: { references: ['var.credentials'] } } } },
    },
  ],
])('a marked value is taken apart, though it was first met as %s', (_, fields) => {
  expect(shown(ODD, { stack: { plan: plan(fields) } })).toBe(MASK)
})

test('an unknown value is flagged, so that it does not read as removed', () => {
  const attributes = [attribute(['a'], 1, undefined, { unknown: true, forcesReplacement: true })]
  expect(build({ results: [result({ attributes })] }).findings[0].attributes).toMatchObject([
    { unknown: true, forcesReplacement: true },
  ])
})

test('a short value is hunted once any of its marks has a secret’s name', () => {
  const changes = [marking('k9Xq'), marking('k9Xq', 'password'), marking('k9Xq')]
  expect(shown('k9Xq', { stack: { plan: plan({ changes }) } })).toBe(MASK)
})
