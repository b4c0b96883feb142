import { expect, test } from 'vitest'
import { attribute, build, resource, result } from './builders.ts'
import { base64, MASK, shown } from './masking.ts'

// Put together here, so that no scanner takes this file for a leak.
const token = (start, length, letters = 'a1B2') => start + letters.repeat(length).slice(0, length)

test.each([
  'postgres://app:hunter@db/app',
  'postgres://app:$ecret@db/app',
  token('github_pat_', 82),
  token('glpat-', 20),
  token('xoxb-', 24),
  token('xapp-1-', 24),
  token('https://hooks.slack.com/services/', 24),
  token('https://discord.com/api/webhooks/1/', 24),
  token('AIza', 35),
  token('ya29.', 40),
  token('GOCSPX-', 28),
  token('https://files.example/a?sig=', 44),
  token('hvs.', 24),
  token('abc.atlasv1.', 60),
  token('sk_live_', 24),
  token('whsec_', 32),
  token('sk-', 48),
  token('npm_', 36),
  token('pypi-AgE', 60),
  token('dckr_pat_', 27),
  token('dop_v1_', 64, 'a1'),
  token(`${token('SG.', 22)}.`, 43),
  token('tskey-', 30),
  token('glsa_', 41),
  token('dapi', 32, 'a1'),
  token(`${token('eyJ', 17)}.eyJ`, 30),
  token('Bearer abc', 20),
  token('Bearer 1', 20),
  token(`${token('id eyJ', 17)}.eyJ`, 30),
  'Basic YWRtaW46aHVudGVy',
  token('H4sI', 40),
])('%s is known by its shape', (text) => expect(shown(text)).toBe(MASK))

test.each([
  [['password']],
  [['password', 0]],
  [['tokens', 0]],
  [['passwords', 0]],
  [['db_secrets', 'orders']],
  [['secrets', 'hostname']],
  [['secrets', 'identity']],
  [['secrets', 'db_name_suffix']],
  [['secret', 0, 'value']],
  [['next_gen_password']],
  [['db_password2']],
  [['API__KEY']],
])('a value at %j is secret', (path) => expect(shown('hunter', { path })).toBe(MASK))

test.each([[['secrets', 'name']], [['secrets', 'role_arn']], [['key_names', 0]], [['size', 0, 'value']]])(
  'a value at %j is not',
  (path) => expect(shown('hunter', { path })).toBe('hunter'),
)

test.each(['abc', 4821, 'my-var.1', '${prefix}hunter', '$ECRET99'])(
  'the password %j is no switch or pointer',
  (value) => {
    expect(shown(value, { path: ['db', 'password'] })).toBe(MASK)
  },
)

test.each([
  '{"password": 4821}',
  '{"tokens": ["hunter"]}',
  '\n {"tokens": ["hunter"]}',
  '{"password": "hunter", "cut',
  '- name: "DB_PASSWORD"\n  value: "hunter"\n',
  'env {\n  name = "DB_PASSWORD"\n  value = "hunter"\n}',
  'env = [{name="DB_PASSWORD", value="hunter"}]',
  '  kind: "Secret"\r\n  data:\r\n    licence: aHVudGVy\r\n',
  'kind: Secret \ndata:\n  licence: aHVudGVy\n',
  'kind:  Secret\ndata: {licence: aHVudGVy}\n',
  'kind: Secret\ndata:\n  # rotated yearly\n  licence: aHVudGVy\n',
])('a name gives away the secret in %j', (text) => expect(shown(text)).toBe(MASK))

test('a list is secret by its name', () => {
  expect(shown({ tokens: ['hunter'], ports: [1] })).toEqual({ tokens: [MASK], ports: [1] })
})

test.each([
  [
    'a Secret',
    (value) => JSON.stringify({ kind: 'Secret', data: { licence: value } }),
    ['data', 'licence'],
    base64('a'),
  ],
  ['a later entry', (value) => `kind: Secret\ndata:\n  a: b\n  licence: ${value}\n`, ['data', 'licence'], base64('a')],
  ['a padded value', (value) => `- name: DB_PASSWORD\n  value: "${value}"\n`, [0, 'value'], 'hunter '],
  ['a padded assignment', (value) => `kind: Secret\ndata:\n  licence: "${value}"\n`, ['data', 'licence'], ' hunter'],
])('a difference within a document is secret in %s', (_, write, path, value) => {
  const attributes = [attribute(['body', ...path], undefined, value, { documentAt: 1 })]
  const results = [result({ resource: resource({ after: { body: write(value) } }), attributes })]
  expect(build({ results }).findings[0].attributes[0].after).toBe(MASK)
})

test.each([
  ['password = "hunter"', undefined],
  ['password = var.password', expect.any(Array)],
])('an edit beside %s', (line, edits) => {
  const editsOf = () => [{ file: 'a.tf', startLine: 1, endLine: 1, oldLines: [line], newLines: [line, 'a = 1'] }]
  expect(build({ results: [result()], editsOf }).findings[0].edits).toEqual(edits)
})
