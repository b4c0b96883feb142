import { describe, expect, test } from 'vitest'
import { reportOn } from '../support/planned.ts'
import { changeOf, unchanged } from '../support/scenario.ts'

const block = (address, body = '') => `resource "${address.replace('.', '" "')}" {\n${body}\n}\n`
const declared = (address, expressions) => {
  const [type, name] = address.split('.')
  return { address, mode: 'managed', type, name, expressions, provider_config_key: 'main' }
}

describe('a parent that shows what a sibling manages, under `ignore_changes`', () => {
  const PARENT = 'acme_server.web'

  /** The parent's attribute goes from `stored` to `live` on refresh. */
  function verdictWith(name, stored, live, type, values, body, written = '') {
    const lines = body ?? Object.entries(values).map(([key, value]) => `${key} = ${JSON.stringify(value)}`)
    const [was, is] = [stored, live].map((value) => ({ id: 'srv-1', name: 'web', [name]: value }))
    return reportOn([unchanged(PARENT, is), unchanged(`${type}.one`, { id: 'x-1', ...values })], {
      drift: [changeOf(PARENT, was, is)],
      source:
        block(PARENT, `${written}\nlifecycle { ignore_changes = [${name}] }`) + block(`${type}.one`, lines.join('\n')),
    }).verdicts[PARENT]
  }

  const volume = { server_id: 'srv-1', volume_id: 'vol-1' }
  const tag = { resource_id: 'srv-1', key: 'team', value: 'a' }
  const rule = { server_id: 'srv-1', direction: 'inbound', port: 22, cidr: '10.0.0.0/8' }
  const policy = (port) => JSON.stringify({ allow: [port] })

  test.each([
    ['volume_ids', [], ['vol-1'], 'acme_volume_attachment', volume],
    ['server_ids', [], ['srv-2'], 'acme_server_peer_server', { owner: 'srv-1', peer: 'srv-2' }],
    ['tags', {}, { team: 'a' }, 'acme_tag', tag],
    ['inbound', [], [{ port: 22, cidr: '10.0.0.0/8' }], 'acme_server_rule', rule],
    ['backup', [], [{ enabled: true }], 'acme_server_backup_configuration', { server: 'srv-1', status: 'On' }],
    ['inbound_rule', [], [{ port: 22, source: '10.0.0.0/8', note: '' }], 'acme_server_rule', rule],
    ['backup', [{ enabled: false }], [{ enabled: true }], 'acme_server_backup', { server: 'srv-1', enabled: true }],
    ['policy', policy(1), policy(2), 'acme_server_policy', { server: 'srv-1', document: policy(2) }],
    ['volume_ids', [], ['vol-1'], 'acme_volume_attachment', { server_name: 'web', volume_id: 'vol-1' }],
    [
      'volume_ids',
      [],
      ['vol-1'],
      'acme_volume_attachment',
      { name: 'web', volume_id: 'vol-1' },
      ['name = acme_server.web.name', 'volume_id = "vol-1"'],
    ],
    ['address', '', '192.0.2.7', 'acme_ip_association', { server: 'srv-1', public_address: '192.0.2.7' }],
  ])('%s is no drift', (...parts) => {
    expect(verdictWith(...parts)).toBeUndefined()
  })

  test.each([
    ['one more member', 'volume_ids', [], ['vol-1', 'vol-2'], 'acme_volume_attachment', volume],
    ["another parent's", 'volume_ids', [], ['vol-1'], 'acme_volume_attachment', { ...volume, server_id: 'srv-2' }],
    ['a type that only mentions it', 'volume_ids', [], ['vol-1'], 'acme_alarm', volume],
    ['more blocks than resources', 'rule', [], [{ port: 22 }, { port: 23 }], 'acme_server_rule', rule],
    ['another key', 'tags', {}, { owner: 'a' }, 'acme_tag', tag],
    ['another value', 'tags', {}, { team: 'b' }, 'acme_tag', tag],
    ['a wider rule', 'inbound_rule', [], [{ port: 22, source: '0.0.0.0/0' }], 'acme_server_rule', rule],
    ['the other direction', 'outbound_rule', [], [{ port: 22, cidr: '10.0.0.0/8' }], 'acme_server_rule', rule],
    ['a namesake', 'groups', [], ['x-1'], 'acme_group', { name: 'web' }],
    [
      'a value that reads as its name',
      'tags',
      {},
      { app: 'web' },
      'acme_tag',
      { resource_id: 'srv-2', key: 'app', value: 'web' },
    ],
    [
      "the block of another parent's",
      'backup',
      [{ enabled: true }],
      [{ enabled: false }],
      'acme_server_backup',
      { server: 'srv-2', name: 'web' },
    ],
    [
      'a setting that equals what is attached',
      'boundary',
      'a',
      'b',
      'acme_policy_attachment',
      { server: 'srv-1', policy: 'b' },
    ],
    [
      'a configured setting',
      'port',
      80,
      8080,
      'acme_pool_attachment',
      { server: 'srv-1', port: 8080 },
      undefined,
      'port = 80',
    ],
    ['a number by chance', 'size', 1, 22, 'acme_rule_attachment', rule],
    ['another document', 'policy', policy(1), policy(3), 'acme_server_policy', { server: 'srv-1', policy: policy(2) }],
    [
      'a copy of the attribute',
      'label',
      'a',
      'b',
      'acme_pool_attachment',
      { server: 'srv-1', target: 'b' },
      ['server = acme_server.web.id', 'target = acme_server.web.label'],
    ],
  ])('%s is drift', (_, ...parts) => {
    expect(verdictWith(...parts)).toBe('ignored-drift')
  })

  test.each([
    ['sg-2', undefined],
    ['sg-3', 'ignored-drift'],
  ])('a rule from %s, by an argument that the inline rules do not use', (source, verdict) => {
    const ports = (port) => ({ from_port: port, to_port: port, protocol: 'tcp', cidr_blocks: [], security_groups: [] })
    const ingress = [
      { ...ports(22), cidr_blocks: ['10.0.0.0/8'] },
      { ...ports(443), security_groups: [source] },
    ]
    const separate = { security_group_id: 'sg-1', from_port: 443, to_port: 443, ip_protocol: 'tcp' }
    const changes = [
      unchanged('aws_security_group.g', { id: 'sg-1', ingress }),
      unchanged('aws_vpc_security_group_ingress_rule.r', { ...separate, referenced_security_group_id: 'sg-2' }),
    ]
    const inline = 'ingress {\nfrom_port = 22\nto_port = 22\nprotocol = "tcp"\ncidr_blocks = ["10.0.0.0/8"]\n}'
    const text = block('aws_security_group.g', `${inline}\nlifecycle { ignore_changes = [ingress] }`)
    expect(reportOn(changes, { source: text }).verdicts['aws_security_group.g']).toBe(verdict)
  })
})

describe('a block that the provider keeps', () => {
  const TABLE = 'acme_table.a'
  const kept = unchanged(TABLE, { id: 't-1', index: [{ name: 'by-date' }] })
  const writing = (address) => ({ resources: [declared(address, { index: [{}] })] })
  const found = (others, { body, ...evidence }) => {
    const finding = reportOn([kept, ...others], { source: block(TABLE, body), ...evidence }).on(TABLE)
    return finding && `${finding.verdict} ${finding.confidence}`
  }
  const baseline = { changes: [kept], rootModule: writing(TABLE) }

  test('is drift if the base branch has it', () => {
    expect(found([], { baseline })).toBe('ignored-drift proven')
  })

  test('is likely drift if the type can exist without it, and another resource writes it', () => {
    const other = changeOf('acme_table.b', { index: [] }, { index: [{ name: 'by-owner' }] })
    expect(found([other], { rootModule: writing('acme_table.b') })).toBe('ignored-drift likely')
  })

  test.each([
    ['nothing shows that it was ever written', [], {}],
    ['it is still written', [], { baseline, body: 'index { name = "by-date" }' }],
    ['it is handed over', [], { baseline, body: 'lifecycle { ignore_changes = [index] }' }],
    [
      'a resource of its own has it',
      [changeOf('acme_table_index.i', null, { table: 't-1', name: 'by-date' })],
      { baseline },
    ],
    [
      'every table has one',
      [unchanged('acme_table.b', { index: [{ name: 'x' }] })],
      { rootModule: writing('acme_table.b') },
    ],
    ['no table writes it', [unchanged('acme_table.b', { index: [] })], {}],
  ])('is no drift if %s', (_, others, evidence) => {
    expect(found(others, evidence)).toBeUndefined()
  })
})

describe('a tag that only a fresh reading shows', () => {
  const QUEUE = 'aws_sqs_queue.q'
  const stored = { id: 'q', tags: { team: 'a' }, tags_all: { team: 'a', env: 'prod' } }
  const found = (tags) =>
    reportOn([unchanged(QUEUE, stored)], {
      source: block(QUEUE, 'tags = { team = "a" }'),
      observed: [
        unchanged(QUEUE, { id: 'q', tags: { team: 'a', ...tags }, tags_all: { ...stored.tags_all, ...tags } }),
      ],
      rootModule: { resources: [declared(QUEUE, {})] },
      providers: { main: { expressions: { ignore_tags: [{ key_prefixes: { constant_value: ['ops'] } }] } } },
    }).on(QUEUE)

  test.each([
    ['ops_owner', 'ignore-tags'],
    ['owner', 'not-read'],
  ])('%s is drift', (key, rule) => {
    expect(found({ [key]: 'ann' }).attributes).toMatchObject([{ path: `tags.${key}`, verdict: 'ignored-drift', rule }])
  })

  test('a default tag that the import puts among the others is none', () => {
    expect(found({ env: 'prod' })).toBeUndefined()
  })
})

describe('a secret whose version moves', () => {
  const SECRET = 'vault_kv_secret_v2.s'
  const at = (version, data_json = '{"a":"1"}') => ({ data_json, metadata: { version } })
  const actions = (change) =>
    reportOn([change], { drift: [changeOf(SECRET, at('1'), at('2'))], source: block(SECRET) }).findings.map(
      ({ action }) => action,
    )

  test('has drifted', () => expect(actions(unchanged(SECRET, at('2')))).toEqual(['drift']))

  test('has not, if the plan writes it again', () => {
    expect(actions(changeOf(SECRET, at('2'), at('2', '{"a":"2"}')))).toEqual(['update'])
  })
})
