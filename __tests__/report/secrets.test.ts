import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { substringSearch } from '../../src/secrets/search.ts'
import { attribute, build, plan, resource, result } from './builders.ts'
import { base64, knowing, MASK, marking, shown } from './masking.ts'

const SECRET = 'canary-7f3a"<&>/ é'

test.each([
  ['real', 'orders-api', 'billing-api'],
  ['real', '2001:db8::/64', 'billing-api'],
  ['noise', 'orders-api', MASK],
  ['real', SECRET, 'billing-api'],
  ['noise', SECRET, MASK],
])('what takes the place of a copy, in a %s change of %s, reads %s', (verdict, marked, expected) => {
  const attributes = [{ ...attribute(['input'], marked, 'billing-api'), verdict }]
  const [reported] = build({ results: [result({ attributes })], stack: knowing(marked) }).findings[0].attributes
  expect([reported.before, reported.after]).toEqual([MASK, expected])
})

test.each([
  ['orders-api', 'labels["(sensitive 1)"]'],
  ['orders_api', 'labels.orders_api'],
])('the name-like secret %s, as a key, gives the path %s', (marked, expected) => {
  const results = [result({ attributes: [attribute(['labels', marked], 'a', 'b')] })]
  expect(build({ results, stack: knowing(marked) }).findings[0].attributes[0].path).toBe(expected)
})

describe('a copy of a marked value', () => {
  const variable = { sensitive: true, default: SECRET }
  const call = { expressions: { v: { constant_value: SECRET } }, module: { variables: { v: { sensitive: true } } } }
  const places = {
    change: { changes: [marking(SECRET)] },
    'old value': { changes: [resource({ before: { a: [{ b: SECRET }] }, before_sensitive: { a: [{ b: true }] } })] },
    drift: { drift: [marking(SECRET)] },
    deferred: { deferred: [{ reason: 'r', change: marking(SECRET) }] },
    state: { state: [{ values: { a: SECRET }, sensitive_values: { a: true } }] },
    output: { outputs: { o: { actions: ['no-op'], after: [SECRET], after_sensitive: true } } },
    'state output': { stateOutputs: { o: { value: SECRET, sensitive: true } } },
    action: { invocations: [{ address: 'action.a.b', config_values: { a: SECRET }, config_sensitive: { a: true } }] },
    variable: { variables: { v: { value: SECRET } }, rootModule: { variables: { v: { sensitive: true } } } },
    "module's default": { rootModule: { module_calls: { m: { module: { variables: { v: variable } } } } } },
    "module's argument": { rootModule: { module_calls: { m: call } } },
    provider: { providers: { p: { expressions: { auth: [{ client_secret: { constant_value: SECRET } }] } } } },
    "provider's variable": {
      variables: { v: { value: SECRET } },
      providers: { p: { expressions: { token: { references: ['var.v'] } } } },
    },
    'plan with no marks': {
      changes: [{ ...resource(), change: { actions: ['no-op'], after: { sensitive_content: SECRET } } }],
    },
  }

  test.each(Object.keys(places))('is masked when the mark is in the %s', (place) => {
    for (const evidence of ['plan', 'baseline', 'observed']) {
      expect(shown(`x ${SECRET} y`, { stack: { [evidence]: plan(places[place]) } })).toBe(MASK)
    }
    expect(shown(`x ${SECRET} y`)).not.toBe(MASK)
  })

  test.each([
    JSON.stringify({ a: SECRET }),
    JSON.stringify(JSON.stringify(SECRET)),
    JSON.stringify(SECRET).replace('<', '\\u003c'),
    encodeURIComponent(SECRET),
    new URLSearchParams({ a: SECRET }).toString(),
    SECRET.replace('&', '&amp;').replace('<', '&#60;'),
    SECRET.toUpperCase(),
    ...['', 'a', 'ab'].flatMap((start) => [base64(`${start}${SECRET}!`), `/v1/${base64(start + SECRET)}`]),
    Buffer.from(SECRET).toString('base64url'),
    base64(JSON.stringify({ auth: base64(`me:${SECRET}`) })),
    base64(`${'x'.repeat(50)}${SECRET}`).replace(/.{76}/, '$&\n'),
  ])('is found in %j', (copy) => expect(shown(copy, { stack: knowing(SECRET) })).toBe(MASK))

  test.each([
    '{"db": {"licence": "canary-91be", "pool": 5}}',
    'db:\n  "licence": "canary-91be"\n',
    'FIRST=canary-91be\nSECOND=2\n',
    'postgres://app:canary-91be@db/app',
    base64('canary-91be'),
    'canary-91be\n',
  ])('is found as a part of %j', (marked) => expect(shown('a canary-91be', { stack: knowing(marked) })).toBe(MASK))

  test('does not mask the value that replaces it', () => {
    const results = [result({ attributes: [attribute(['input'], SECRET, 'its successor')] })]
    expect(build({ stack: knowing(SECRET), results }).findings[0].attributes).toMatchObject([
      { before: MASK, after: 'its successor', sensitive: true },
    ])
  })

  test('is masked as a number, a key, and deep in a value', () => {
    expect(shown(73914682, { stack: knowing('73914682') })).toBe(MASK)
    expect(shown({ a: [SECRET, 1], [SECRET]: 2 }, { stack: knowing(SECRET) })).toEqual({
      a: [MASK, 1],
      '(sensitive 1)': 2,
    })
  })

  test('is in no text of the report', () => {
    const token = 'canary-5c55'
    const address = `a.b["${token}"]`
    const keyed = attribute(['limits', token], 1, 2)
    const long = attribute(['script'], '', `${'x'.repeat(45)}${token}${'x'.repeat(500)}`)
    const causes = { addresses: [address, token] }
    const origin = { causes, deferred: [address], waitsFor: [address] }
    const unknown = attribute(['id'], 'a', undefined, { unknown: true, trace: { origin, edits: [] } })
    const attributes = [keyed, long, unknown]
    const renamed = { from: address, to: address, names: [long], way: 'move', successors: [] }
    const replacement = { kind: 'replace', forcing: attributes, others: attributes, unseen: [] }
    const reasons = [
      { kind: 'update', changes: attributes, noise: [] },
      { kind: 'noise', noise: attributes },
      { ...replacement, replaceReason: { kind: 'triggered', causes } },
      { ...replacement, replaceReason: { kind: 'other', actionReason: token }, unseen: [token] },
      { kind: 'rename', departure: renamed, arrival: renamed },
      { kind: 'create', names: [long] },
      { kind: 'write-only', argument: token },
      { kind: 'invokes-actions', actions: [address] },
      { kind: 'drift', groups: [{ attributes, why: 'ignore-changes', against: 'state', ignoredAt: token }] },
    ]
    const diagnostic = {
      title: `Cannot read ${token}`,
      detail: '',
      address,
      path: `a["${token}"]`,
      conditionMessage: token,
    }
    const report = build({
      stack: {
        plan: plan({
          changes: [marking(token), resource({ importing: {} }, address, { previous_address: `a.old["${token}"]` })],
          checks: [{ address, status: 'fail', messages: [token] }],
          invocations: [{ address, triggeredBy: address }],
          deferred: [{ reason: 'r', change: resource({}, address) }],
        }),
      },
      results: reasons.map((reason) =>
        result({
          resource: resource({}, address),
          attributes,
          reason,
          causedBy: [address],
          fixes: [{ kind: 'move', from: address, to: address }],
        }),
      ),
      editsOf: () => [{ file: 'a.tf', startLine: 1, endLine: 1, oldLines: [`a = "${token}"`], newLines: [] }],
      warnings: [
        { reason: { code: 'blind-spot', paths: [token], entries: [] }, address },
        { reason: { code: 'apply-risk', values: [address], entries: [] }, address },
        { reason: { code: 'stale-plan', against: 'log', contradiction: address } },
      ],
      failures: [{ diagnostic, entries: [], links: [] }],
      problems: [
        { kind: 'rule-failed', step: 'change', address, errorName: 'Error' },
        { kind: 'missing-blocks', count: 1, example: token },
        { kind: 'unread-source', message: token },
      ],
    })
    expect(JSON.stringify(report)).not.toContain('canary')
    expect(report.findings[0].address).toBe('a.b["(sensitive 1)"]')
    expect(report.errors[0].title).toBe('Cannot read (sensitive)')
  })
})

describe('what is not masked', () => {
  test.each([true, 'true', 'r1', 5432, 'production', 'us-east-1', '0.0.0.0/0', ''])(
    'a copy of a marked %j',
    (value) => {
      expect(shown(`it is ${value}`, { stack: knowing(value) })).toBe(`it is ${value}`)
    },
  )

  test('the ordinary words of a marked document', () => {
    const document = {
      Version: '2012-10-17',
      Statement: [{ Effect: 'Allow', Action: 's3:GetObject' }],
      type: 'ClusterIP',
    }
    expect(shown(document, { stack: knowing(JSON.stringify(document, null, 2)) })).toEqual(document)
  })

  test('an instance key that is a marked name; a value loses that name alone', () => {
    const attributes = [attribute(['url'], 'https://orders-api/v1', 'https://reorders-api/v1')]
    const results = [result({ resource: resource({}, 'a.b["orders-api"]'), attributes })]
    expect(build({ stack: knowing('orders-api'), results }).findings[0]).toMatchObject({
      address: 'a.b["orders-api"]',
      attributes: [{ before: 'https://(sensitive)/v1', after: 'https://reorders-api/v1' }],
    })
    expect(shown(base64('at orders-api'), { stack: knowing('orders-api') })).toBe(MASK)
  })

  test.each([
    ['secret_arn', 'abc123def456'],
    ['password_length', 2048],
    ['http_tokens', 'required'],
    ['token', 'arn:aws:ssm:eu-west-1:123456789012:parameter/token'],
    ['existingSecret', 'db-credentials'],
    ['key', 'state/prod.tfstate'],
    ['bypass', 'AzureServices'],
    ['policy', '{"Action":"secretsmanager:GetSecretValue","Resource":"arn:aws:secretsmanager:r:1:secret:db-AbC123"}'],
    ['script', 'export DB_PASSWORD=$DB_PASSWORD\ncurl https://example.com:8443/a@b'],
    ['description', 'Basic authentication for the token service'],
  ])('%s = %j', (name, value) => expect(shown(value, { path: [name] })).toBe(value))
})

describe('a secret that nothing marks', () => {
  test.each([
    'password',
    'db_pass',
    'clientSecret',
    'API_KEY',
    'private_key_pem',
    'auth-token',
    'sensitive_content',
    'value_wo',
  ])('is known by the name %s', (name) => {
    expect(shown('hunter', { path: ['settings', name] })).toBe(MASK)
    expect(shown([{ [name]: 'hunter', port: 1 }])).toEqual([{ [name]: MASK, port: 1 }])
  })

  test.each([
    `-----BEGIN RSA ${'PRIVATE'} KEY-----\nMIIE`,
    'redis://:hunter@cache:6379',
    `ghp_${'a1'.repeat(18)}`,
    `AKIA${'A'.repeat(16)}`,
    'Authorization: Bearer abc123def456',
    '#!/bin/sh\nexport DB_PASSWORD=hunter\n',
    'mysql --password hunter',
    'Server=db;Password=hunter;',
    'https://example.com/?a=1&access_token=hunter',
    'db:\n  password: correct horse\n',
    '{"env":[{"value":"hunter","name":"DB_PASSWORD"}]}',
    'env:\n- name: DB_PASSWORD\n  value: hunter\n',
    'kind: Secret\ndata:\n  licence: aHVudGVy\n',
    '<db><password>hunter</password></db>',
    base64('export API_TOKEN="hunter"'),
  ])('is known in %j', (text) => expect(shown(text)).toBe(MASK))

  test('is known by what stands beside it', () => {
    expect(shown({ name: 'DB_PASSWORD', value: 'hunter' })).toEqual({ name: 'DB_PASSWORD', value: MASK })
    expect(shown({ kind: 'Secret', data: { a: 'b' } })).toEqual({ kind: 'Secret', data: MASK })
  })

  test.each([
    [(env) => env, undefined],
    [(env) => JSON.stringify(env), 1],
    [(env) => env.map(({ name, value }) => `- name: ${name}\n  value: ${value}\n`).join(''), 1],
  ])('is known by a name that did not change', (write, documentAt) => {
    const side = (password, level) => ({
      env: write([
        { name: 'DB_PASSWORD', value: password },
        { name: 'LOG', value: level },
      ]),
    })
    const attributes = [
      attribute(['env', 0, 'value'], 'first', 'second', { documentAt }),
      attribute(['env', 1, 'value'], 'info', 'debug', { documentAt }),
    ]
    const changed = resource({ before: side('first', 'info'), after: side('second', 'debug') })
    const [found] = build({ results: [result({ resource: changed, attributes })] }).findings
    expect(found.attributes.map(({ after }) => after)).toEqual([MASK, 'debug'])
  })
})

test('a mark covers the keys under it, and their number', () => {
  const attributes = ['first', 'second'].map((key) => attribute(['data', key], undefined, 'x', { secretFrom: 1 }))
  expect(build({ results: [result({ attributes })] }).findings[0].attributes).toMatchObject([
    { path: 'data', before: MASK, after: MASK },
  ])
})

test("a user's pattern masks every value that it matches", () => {
  const config = { mask: [/acme-\d+/g] }
  expect(shown(['acme-12', 'acme-1', 'acme'], { config })).toEqual([MASK, MASK, 'acme'])
})

test('values: hide leaves paths alone, and drops edits that set a value', () => {
  const one = attribute(['size'], 'small', 'large')
  const results = [
    result({
      attributes: [one],
      fixes: [{ kind: 'respell', attribute: one }],
    }),
  ]
  const editsOf = () => [
    { file: 'a.tf', startLine: 1, endLine: 1, oldLines: ['size = "large"'], newLines: ['size = "small"'] },
  ]
  const report = build({ results, editsOf, config: { values: 'hide' } })
  expect(JSON.stringify(report)).not.toMatch(/small|large/)
  expect(report.findings[0].attributes[0].path).toBe('size')
  expect(build({ results, editsOf }).findings[0].edits).toHaveLength(1)
})

test("without a plan, the source's sensitive defaults are still known", () => {
  const failures = [{ diagnostic: { title: 'Bad value canary-e002', detail: '' }, entries: [], links: [] }]
  const report = build({ stack: { plan: undefined, source: { sensitiveDefaults: ['canary-e002'] } }, failures })
  expect(report.errors).toEqual([{ title: 'Bad value (sensitive)' }])
})

test('the search for many secrets agrees with looking for each', () => {
  const text = (minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom('a', 'b', 'é'), minLength, maxLength, size: 'max' })
  const property = fc.property(
    fc.array(text(6, 9), { maxLength: 40, size: 'max' }),
    text(0, 60),
    (secrets, haystack) => {
      expect(substringSearch(new Set(secrets))(haystack)).toBe(secrets.some((secret) => haystack.includes(secret)))
    },
  )
  fc.assert(property, { seed: 1, numRuns: 150 })
})
