import { describe, expect, test } from 'vitest'
import { policy } from '../../src/equivalence/policy.ts'
import { change, configure, configureCase, deferred, planOf, unchanged, unsure } from './support.ts'

/** Replays `expression` beside the deferred `data`, which waits for an update of `a_up.x`. */
function replay(data, expression, old, { body = '', others = [], files, upstream, ...more } = {}) {
  const main = `data "${data.type}" "${data.name}" {\n depends_on = [a_up.x]\n${body}\n}\nresource "a_down" "y" {\n value = ${expression}\n}`
  const changes = [upstream ?? unsure('a_up.x', { id: 'old-id' }), data, unsure('a_down.y', { value: old }), ...others]
  return configure({ 'main.tf': main, ...files }, changes, more).replay('a_down.y', 'value')
}

const stateOf = (address, values) => ({ address, mode: 'data', type: address.split('.')[1], values })

describe('a policy document', () => {
  const render = (given, unknown = {}, body = '') => {
    const data = change('data.aws_iam_policy_document.d', ['read'], null, given, { json: true, ...unknown })
    return replay(data, 'data.aws_iam_policy_document.d.json', '{}', { body })
  }

  test('comes back as the old policy, and names what defers it', () => {
    const { replay, resource } = configureCase('aws-policy-document-deferred')
    const policies = (address) =>
      [replay(address, 'policy').value, resource(address).change.before.policy].map((text) => JSON.parse(text))
    expect(policies('aws_iam_policy.checkout')[0]).toEqual(policies('aws_iam_policy.checkout')[1])
    expect(policies('aws_iam_policy.operator')[0]).not.toEqual(policies('aws_iam_policy.operator')[1])
    expect(replay('aws_iam_policy.checkout', 'policy').deferred).toEqual([
      { address: 'data.aws_iam_policy_document.checkout', waitsFor: ['aws_sfn_state_machine.checkout'] },
    ])
  })

  test.each([
    ['aws-large-container-platform', 'module.restock.aws_iam_policy.start', 'policy'],
    ['aws-large-container-platform', 'module.service["orders"].aws_iam_role_policy.secrets', 'policy'],
    ['aws-module-depends-on-defers-data', 'module.export.aws_iam_role.this', 'assume_role_policy'],
    ['aws-policy-document-deferred', 'aws_iam_policy.scheduler', 'policy'],
    ['aws-sqs-tag-defers-policy', 'aws_sqs_queue_policy.orders', 'policy'],
  ])('grants what the provider wrote in %s, for %s', (name, address, attribute) => {
    const { replay, resource } = configureCase(name)
    const recorded = policy.canonical(resource(address).change.before[attribute])
    expect(recorded).toBeDefined()
    expect(policy.canonical(replay(address, attribute).value)).toEqual(recorded)
  })

  test('merges principals and conditions, and expands policy variables', () => {
    const statement = {
      effect: 'Deny',
      not_actions: ['a', 'b'],
      resources: ['home/&{aws:username}'],
      principals: [{ type: '*', identifiers: ['*'] }],
      not_principals: ['x', 'y'].map((id) => ({ type: 'AWS', identifiers: [id] })),
      condition: ['1', '2'].map((value) => ({ test: 'T', variable: 'v', values: [value] })),
    }
    expect(JSON.parse(render({ statement: [statement] }).value).Statement).toEqual([
      {
        Effect: 'Deny',
        NotAction: ['b', 'a'],
        Resource: 'home/${aws:username}',
        Principal: '*',
        NotPrincipal: { AWS: ['y', 'x'] },
        Condition: { T: { v: ['1', '2'] } },
      },
    ])
  })

  test('takes in source documents, and lets an override replace a statement by its Sid', () => {
    const document = (...Statement) => [JSON.stringify({ Statement })]
    const { value } = render({
      source_policy_documents: document({ Action: 'source' }),
      statement: [{ sid: 'A', actions: ['replaced'] }, { actions: ['own'] }],
      override_policy_documents: document({ Sid: 'A', Action: 'override' }, { Action: 'added' }),
    })
    expect(JSON.parse(value).Statement.map(({ Action }) => Action)).toEqual(['source', 'override', 'own', 'added'])
  })

  test('assumes the unknowns in its statements', () => {
    const unknown = { statement: [{ resources: [true] }] }
    const result = render(
      { statement: [{ resources: [null] }] },
      unknown,
      'statement {\n resources = ["${a_up.x.id}/*"]\n}',
    )
    expect(JSON.parse(result.value).Statement).toEqual([{ Effect: 'Allow', Resource: 'old-id/*' }])
    expect(result.assumed).toEqual([{ address: 'a_up.x', path: ['id'] }])
  })

  test('without source, is an edit only where its statements differ', () => {
    const { replay } = configureCase('aws-baseline-deferred-policy-documents', { withSource: false })
    expect(replay('aws_iam_policy.operator', 'policy').edit).toContain('its actions differ')
    expect(replay('aws_iam_policy.viewer', 'policy')).toMatchObject({ obstacle: 'its source was not given' })
  })
})

test('a Google policy merges the bindings of a role', () => {
  const binding = [
    ['b', 'z'],
    ['a', 'y'],
    ['b', 'x'],
  ].map(([role, member]) => ({ role, members: [member], condition: [] }))
  const data = deferred('data.google_iam_policy.d', { binding, audit_config: [] }, 'policy_data')
  expect(replay(data, 'data.google_iam_policy.d.policy_data', '').value).toBe(
    '{"bindings":[{"members":["y"],"role":"a"},{"members":["x","z"],"role":"b"}]}',
  )
})

describe('the account', () => {
  const data = deferred('data.aws_caller_identity.d', {}, 'account_id', 'arn')
  const role = (name, account) => unchanged(`aws_iam_role.${name}`, { arn: `arn:aws:iam::${account}:role/r` })
  const ask = (more, attribute = 'account_id') =>
    replay(data, `data.aws_caller_identity.d.${attribute}`, '1', more).value

  test('is the one that all ARNs agree on', () => {
    expect(ask({ others: [role('a', 7)] })).toBe('7')
    expect(ask({ others: [role('a', 7), role('b', 8)] })).toBeUndefined()
    expect(ask({ others: [role('a', 7)] }, 'arn')).toBeUndefined()
  })

  test('is not known where the provider is configured twice', () => {
    const providers = { aws: { name: 'aws' }, 'aws.other': { name: 'aws' } }
    expect(ask({ others: [role('a', 7)], providers })).toBeUndefined()
  })

  test("is the baseline's, if the provider is set up alike there", () => {
    const rootModule = { resources: [{ mode: 'data', type: 'aws_caller_identity', name: 'd' }] }
    const providers = { aws: { name: 'aws', expressions: { profile: { references: ['var.profile'] } } } }
    const setUp = (value) => ({ rootModule, providers, variables: { profile: { value } } })
    const baseline = planOf([], { ...setUp('a'), state: [stateOf(data.address, { account_id: '9' })] })
    expect(ask({ ...setUp('a'), baseline })).toBe('9')
    expect(ask({ ...setUp('b'), baseline })).toBeUndefined()
  })
})

describe('a lookup', () => {
  const given = { name: 'east', resource_group_name: 'shop' }
  const network = deferred('data.azurerm_virtual_network.d', given, 'id', 'tags')
  const id = (group, rest) => `/subscriptions/1/resourceGroups/${group}/providers/Microsoft.Network/${rest}`
  const ask = (old, more) => replay(network, 'data.azurerm_virtual_network.d.id', old, more)

  test('comes back if the old value spells out its arguments', () => {
    const old = id('SHOP', 'virtualNetworks/east')
    expect(ask(old).value).toBe(old)
    expect(replay(network, '"${data.azurerm_virtual_network.d.id}/subnets/a"', `${old}/subnets/a`).value).toBe(
      `${old}/subnets/a`,
    )
  })

  test.each([id('shop', 'virtualNetworks/west'), id('other', 'virtualNetworks/east')])('is an edit from %s', (old) => {
    expect(ask(old).edit).toContain('another object')
  })

  test.each([id('shop', 'routeTables/east'), id('shop', 'virtualNetworks/east/subnets/east'), 'opaque'])(
    'does not come back as %s',
    (old) => {
      expect(ask(old)).not.toHaveProperty('value')
    },
  )

  test('does not take one kind of identifier for another', () => {
    const role = deferred('data.aws_iam_role.d', { name: 'r' }, 'id', 'arn')
    const old = 'arn:aws:iam::1:role/r'
    expect(['arn', 'id'].map((name) => replay(role, `data.aws_iam_role.d.${name}`, old).value)).toEqual([
      old,
      undefined,
    ])
  })

  test("leaves the project to the provider only if that is the old value's", () => {
    const data = deferred('data.google_compute_network.d', { name: 'n' }, 'id')
    const providers = { google: { name: 'google', expressions: { project: { constant_value: 'ours' } } } }
    const ask = (project) =>
      replay(data, 'data.google_compute_network.d.id', `projects/${project}/global/networks/n`, { providers })
    expect(ask('ours')).toHaveProperty('value')
    expect(ask('theirs')).not.toHaveProperty('value')
  })

  test('assumes the id of an object that is managed here', () => {
    const managed = unsure('azurerm_virtual_network.m', { ...given, id: 'managed' }, ['id'])
    expect(ask('old', { others: [managed] })).toMatchObject({
      value: 'managed',
      assumed: [{ address: managed.address }],
    })
  })

  test('takes a lasting attribute from the baseline, if it was asked the same', () => {
    const baselineOf = (name) =>
      planOf([], { state: [stateOf(network.address, { ...given, name, id: 'base', tags: 't' })] })
    expect(ask('old', { baseline: baselineOf('east') }).value).toBe('base')
    expect(ask('old', { baseline: baselineOf('west') }).value).toBeUndefined()
    expect(
      replay(network, 'data.azurerm_virtual_network.d.tags', 't', { baseline: baselineOf('east') }).value,
    ).toBeUndefined()
  })
})

test('an answer that can move is an obstacle, whatever the baseline holds', () => {
  const image = deferred('data.aws_ami.d', { most_recent: true }, 'id')
  const baseline = planOf([], { state: [stateOf(image.address, { most_recent: true, id: 'old' })] })
  expect(replay(image, 'data.aws_ami.d.id', 'old', { baseline })).toEqual({
    assumed: [],
    deferred: [{ address: image.address, waitsFor: ['a_up.x'] }],
    obstacle: expect.stringContaining('aws_ami'),
  })
})

test('an unknown argument is read back', () => {
  const image = deferred('data.aws_ami.d', {}, 'id', 'name')
  expect(replay(image, 'data.aws_ami.d.name', 'x', { body: 'name = a_up.x.id' }).value).toBe('old-id')
})

test('a file is as the source has it, unless a create comes first and may write it', () => {
  const file = deferred('data.local_file.d', { filename: 'a.txt' }, 'content')
  const ask = (upstream) =>
    replay(file, 'data.local_file.d.content', 'text', {
      body: 'filename = "a.txt"',
      files: { 'a.txt': 'text' },
      upstream,
    }).value
  expect(ask()).toBe('text')
  expect(ask(change('a_up.x', ['delete', 'create'], {}))).toBeUndefined()
  expect(ask(unchanged('a_up.x'))).toBeUndefined()
})

test("a module's depends_on defers its data sources, and feeds nothing", () => {
  const { replay } = configureCase('aws-module-depends-on-defers-data')
  expect(replay('module.export.aws_iam_role_policy_attachment.this', 'policy_arn')).toEqual({
    value: 'arn:aws:iam::aws:policy/AmazonS3FullAccess',
    assumed: [],
    deferred: [{ address: 'module.export.data.aws_partition.current', waitsFor: ['aws_sfn_state_machine.checkout'] }],
  })
})

test('a chain of 2,000 deferred data sources is followed', () => {
  const name = (at) => (at === 0 ? 'a_up.x.id' : `data.a_c.d${at - 1}.name`)
  const blocks = Array.from({ length: 2000 }, (_, at) => `data "a_c" "d${at}" {\n name = ${name(at)}\n}\n`)
  const others = blocks.map((_, at) => deferred(`data.a_c.d${at}`, {}, 'name'))
  const result = replay(deferred('data.a_c.other', {}), name(2000), 'any', {
    others,
    files: { 'chain.tf': blocks.join('') },
  })
  expect(result.value).toBe('old-id')
  expect(result.deferred).toHaveLength(2000)
})
