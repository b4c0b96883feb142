import { describe, expect, test } from 'vitest'
import { risksIn } from '../support/risks.ts'
import { changeOf, unchanged } from '../support/scenario.ts'

const policy = (...Statement) => JSON.stringify({ Version: '2012-10-17', Statement })
const allow = (Action, Resource = '*', rest = {}) => ({ Effect: 'Allow', Action, Resource, ...rest })
const deny = (Action, Resource = '*', rest = {}) => ({ ...allow(Action, Resource, rest), Effect: 'Deny' })
const where = (operator, key, value) => ({ Condition: { [operator]: { [key]: value } } })
const said = (address, before, after, ...others) =>
  risksIn({ changes: [changeOf(address, before, after), ...others] })[address].map(
    ({ code, message }) => `${code}: ${message}`,
  )
const codes = (...change) => [...new Set(said(...change).map((line) => line.split(':')[0]))].join() || 'none'

describe("a role's policy", () => {
  const change = (before, after) => [
    'aws_iam_role_policy.a',
    ...[before, after].map((statements) => statements && { role: 'deploy', policy: policy(...statements) }),
  ]
  const tag = (operator, value) => [allow('s3:*', '*', where(operator, 'aws:PrincipalTag/team', value))]
  const age = (operator, value) => [allow('s3:*', '*', where(operator, 'aws:MultiFactorAuthAge', value))]
  const from = (range) => [allow('s3:*', '*', where('IpAddress', 'aws:SourceIp', range))]
  const allBut = (...NotAction) => [{ Effect: 'Allow', NotAction, Resource: '*' }]

  test.each([
    ['a wildcard', [allow('s3:GetObject')], [allow('S3:get*')]],
    ['a wildcard for one character', [allow('s3:*', 'logs-1')], [allow('s3:*', 'logs-?')]],
    ['a wider wildcard', [allow('s3:*', 'logs-?')], [allow('s3:*', 'logs-*')]],
    ['merged statements', [allow('s3:Get*', 'a'), allow('s3:Put*', 'b')], [allow(['s3:Get*', 's3:Put*'], ['a', 'b'])]],
    ['NotAction in place of a list', [allow('s3:*')], allBut('iam:*')],
    ['a shorter NotAction', allBut('iam:*', 'kms:*'), allBut('iam:*')],
    ['a narrower NotAction', allBut('iam:*'), allBut('iam:Delete*')],
    ['NotResource', [allow('s3:*', 'a')], [{ Effect: 'Allow', Action: 's3:*', NotResource: 'b' }]],
    ['a smaller Deny', [deny(['iam:*', 'kms:*'])], [deny('iam:*')]],
    ['a condition on a Deny', [deny('iam:*')], [deny('iam:*', '*', where('Bool', 'aws:SecureTransport', false))]],
    ['a condition that goes', tag('StringEquals', 'a'), [allow('s3:*')]],
    ['one more value', tag('StringEquals', 'a'), tag('StringEquals', ['a', 'b'])],
    ['one value less in a negated test', tag('StringNotEquals', ['a', 'b']), tag('StringNotEquals', 'a')],
    ['a pattern for a value', tag('StringEquals', 'ab'), tag('StringLike', 'a*')],
    ['IfExists', tag('StringEquals', 'a'), tag('StringEqualsIfExists', 'a')],
    ['a higher bound', age('NumericLessThan', 300), age('NumericLessThanEquals', 300)],
    ['a larger network', from('10.1.0.0/16'), from('10.0.0.0/8')],
    ['a create', null, [allow('s3:*')]],
    ['the delete of a Deny', [deny('iam:*')], null],
  ])('is wider with %s, and not the other way round', (_, narrow, wide) => {
    expect(codes(...change(narrow, wide))).toBe('wider-access')
    expect(codes(...change(wide, narrow))).toBe('none')
  })

  test.each([
    [
      'split by action',
      [allow(['s3:Get*', 's3:Put*'], ['a', 'b'])],
      [allow('s3:Get*', ['a', 'b']), allow('s3:Put*', ['a', 'b'])],
    ],
    [
      'split by a condition',
      tag('StringEquals', ['a', 'b']),
      [...tag('StringEquals', 'a'), ...tag('StringEquals', 'b')],
    ],
    ['split around NotAction', [allow('*')], [...allBut('iam:*'), allow('iam:*')]],
    ['given an action that it denies', [deny('iam:*')], [deny('iam:*'), allow('iam:PassRole')]],
  ])('is the same when %s', (_, one, other) => {
    expect([...said(...change(one, other)), ...said(...change(other, one))]).toEqual([])
  })

  test.each([
    [[], [allow('iam:*')], '`deploy` may now do `iam:*` on every resource.'],
    [
      [allow('s3:Get*', 'a')],
      [allow(['s3:GetObject', 's3:PutObject'], 'a')],
      '`deploy` may now do `s3:PutObject` on `a`.',
    ],
    [allBut('iam:*', 'kms:*'), allBut('iam:*'), '`deploy` may now do `kms:*` on every resource.'],
    [[deny(['iam:*', 'kms:*'])], [deny('iam:*')], 'A Deny no longer stops `kms:*` on every resource.'],
    [
      from('10.0.0.0/8'),
      [allow('s3:*')],
      '`deploy` may now do `s3:*` on every resource without the condition on `aws:SourceIp`.',
    ],
  ])('says only what is new: %#', (before, after, message) => {
    expect(said(...change(before, after))).toEqual([`wider-access: ${message}`])
  })

  test('leads with the widest statement, and counts those that it does not list', () => {
    const messages = said(...change([], [...'abcdef'].map((name) => allow(`s3:${name}`, name)).concat(allow('iam:*'))))
    expect(messages[0]).toContain('`iam:*`')
    expect(messages.slice(4)).toEqual(['wider-access: Access is wider in 3 more ways.'])
  })

  test('is no risk to delete with its role', () => {
    const role = changeOf('aws_iam_role.a', { id: 'deploy', name: 'deploy' }, null)
    expect(said(...change([deny('iam:*')], null), role)).toEqual([])
  })

  test('may be wider if it cannot be read', () => {
    expect(said('aws_iam_policy.a', { policy: policy(allow('*')) }, { policy: '{"Statement": 1' })).toEqual([
      'wider-access: Access may be wider: the policy is in a form that cannot be compared.',
    ])
  })

  test('is compared exactly with 1,000 statements, split or merged', () => {
    const buckets = Array.from({ length: 1000 }, (_, at) => `arn:aws:s3:::b${at}/*`)
    const split = buckets.map((bucket) => allow(['s3:Get*', 's3:List*'], bucket))
    const merged = [allow(['s3:Get*', 's3:List*'], [...buckets, 'new'])]
    expect(said(...change(merged, split))).toEqual([])
    expect(said(...change(split, merged))).toEqual([
      'wider-access: `deploy` may now do `s3:Get*` and `s3:List*` on `new`.',
    ])
  })

  test('is said to be too large where every statement must be tried against every other', () => {
    const many = (start) => Array.from({ length: 2000 }, (_, at) => allow('*', `*${start}${at}`))
    expect(said(...change(many('a'), many('b')))).toEqual([
      'wider-access: Access may be wider: the policy is too large to compare.',
    ])
  })
})

describe("a resource's policy", () => {
  const read = (Principal, rest) => allow('s3:GetObject', 'arn:aws:s3:::site/*', { Principal, ...rest })
  const bucket = (...statements) => ({ bucket: 'site', policy: policy(...statements) })
  const onlyFrom = deny('s3:*', '*', { Principal: '*', ...where('StringNotEquals', 'aws:SourceVpce', 'vpce-1') })

  test.each([
    ['public-access', [read('*')]],
    ['public-access', [read({ AWS: ['*'] }, where('Bool', 'aws:SecureTransport', true))]],
    ['public-access', [read('*', where('StringLike', 'aws:Referer', 'https://example.com/*'))]],
    ['public-access', [read('*', where('IpAddress', 'aws:SourceIp', '0.0.0.0/0'))]],
    ['public-access', [read('*', where('StringEqualsIfExists', 'aws:PrincipalOrgID', 'o-1'))]],
    ['public-access', [read('*', where('StringNotEquals', 'aws:PrincipalAccount', '111122223333'))]],
    ['public-access', [read('*', where('ArnLike', 'aws:PrincipalArn', 'arn:aws:iam::*:role/ci'))]],
    ['public-access', [read(undefined, { NotPrincipal: { AWS: '111122223333' } })]],
    ['wider-access', [read('*', where('StringEquals', 'aws:PrincipalOrgID', 'o-1'))]],
    ['wider-access', [read('*', where('IpAddress', 'aws:SourceIp', '203.0.113.0/24'))]],
    ['wider-access', [read('*'), onlyFrom]],
    ['none', [onlyFrom]],
  ])('is %s to create: %#', (code, statements) => {
    expect(codes('aws_s3_bucket_policy.a', null, bucket(...statements))).toBe(code)
  })

  test('becomes public when the Deny that limited it goes', () => {
    expect(said('aws_s3_bucket_policy.a', bucket(read('*'), onlyFrom), bucket(read('*')))[0]).toBe(
      'public-access: Anyone may now do `s3:GetObject` on `arn:aws:s3:::site/*`.',
    )
  })

  test('names another account as such, and knows an account by its id or its ARN', () => {
    const own = unchanged('aws_iam_role.a', { arn: 'arn:aws:iam::111122223333:role/a' })
    const after = bucket(read({ AWS: ['arn:aws:iam::111122223333:root', '999988887777'] }))
    expect(said('aws_s3_bucket_policy.a', bucket(read({ AWS: '111122223333' })), after, own)).toEqual([
      'wider-access: `999988887777`, of another account, may now do `s3:GetObject` on `arn:aws:s3:::site/*`.',
    ])
  })

  test("is public when it trusts every GitHub repository, and not for one owner's", () => {
    const Principal = { Federated: 'arn:aws:iam::111122223333:oidc-provider/token.actions.githubusercontent.com' }
    const role = (sub) => ({
      assume_role_policy: policy({
        Effect: 'Allow',
        Action: 'sts:*',
        Principal,
        ...where('StringLike', 'token.actions.githubusercontent.com:sub', sub),
      }),
    })
    expect(codes('aws_iam_role.a', role('repo:acme/shop:*'), role('repo:acme/*'))).toBe('wider-access')
    expect(codes('aws_iam_role.a', role('repo:acme/shop:*'), role('repo:*'))).toBe('public-access')
  })

  test("takes API Gateway's short form for the ARN that it stores", () => {
    const api = (resource) => ({ policy: policy(allow('execute-api:Invoke', resource, { Principal: '*' })) })
    const stored = api('arn:aws:execute-api:eu-west-1:111122223333:a1/prod/*')
    expect(codes('aws_api_gateway_rest_api_policy.a', stored, api('execute-api:/prod/GET/*'))).toBe('none')
    expect(codes('aws_api_gateway_rest_api_policy.a', stored, api('execute-api:/*'))).toBe('public-access')
  })

  test('says of a deleted service control policy only what it denied', () => {
    expect(said('aws_organizations_policy.a', { content: policy(deny('iam:*')) }, null)).toEqual([
      'wider-access: A Deny no longer stops `iam:*` on every resource.',
    ])
  })

  test('only limits a VPC endpoint', () => {
    const [narrow, wide] = [read('*'), allow('*', '*', { Principal: '*' })].map((one) => ({ policy: policy(one) }))
    expect(codes('aws_vpc_endpoint.a', null, wide)).toBe('none')
    expect(codes('aws_vpc_endpoint.a', narrow, wide)).toBe('wider-access')
    expect(codes('aws_vpc_endpoint.a', narrow, null)).toBe('none')
    expect(codes('aws_vpc_endpoint_policy.a', narrow, null)).toBe('wider-access')
  })

  test("is no risk on a new key if it names only the key's own account", () => {
    const own = unchanged('aws_iam_role.a', { arn: 'arn:aws:iam::111122223333:role/a' })
    const key = (AWS) => ({ policy: policy(allow('kms:*', '*', { Principal: { AWS } })) })
    expect(codes('aws_kms_key.a', null, key('arn:aws:iam::111122223333:root'), own)).toBe('none')
    expect(codes('aws_kms_key.a', null, key('arn:aws:iam::111122223333:role/a'), own)).toBe('wider-access')
  })

  test('is found on any provider, but not at a key that the user chose', () => {
    const open = policy(read('*'))
    expect(codes('minio_s3_bucket_policy.a', null, { policy: open })).toBe('public-access')
    expect(
      codes('minio_s3_bucket.a', null, { tags: { policy: open }, content: open, retry_policy: '{"tries": 3}' }),
    ).toBe('none')
  })
})

describe('a Vault policy', () => {
  const of = (paths) => ({
    policy: Object.entries(paths)
      .map(([path, can]) => `path "${path}" {\n  capabilities = ${JSON.stringify(can.split(' '))}\n}\n`)
      .join(''),
  })
  test.each([
    [{ 'kv/a/*': 'read' }, { 'kv/*': 'read' }],
    [{ 'kv/a/x': 'read' }, { 'kv/+/x': 'read' }],
    [{ 'kv/+': 'read' }, { 'kv/*': 'read' }],
    [{ 'kv/*': 'read', 'kv/pay/*': 'deny' }, { 'kv/*': 'read' }],
    [{ 'kv/*': 'read update', 'kv/pay/*': 'read' }, { 'kv/*': 'read update' }],
    [{ 'kv/*': 'deny' }, { 'kv/*': 'deny', 'kv/a': 'read' }],
  ])('%j is narrower than %j', (narrow, wide) => {
    expect(codes('vault_policy.a', of(narrow), of(wide))).toBe('wider-access')
    expect(codes('vault_policy.a', of(wide), of(narrow))).toBe('none')
  })

  test('is the same without a path that a wider one repeats', () => {
    expect(said('vault_policy.a', of({ 'kv/*': 'read', 'kv/a/*': 'read' }), of({ 'kv/*': 'read' }))).toEqual([])
  })
})
