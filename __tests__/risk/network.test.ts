import { describe, expect, test } from 'vitest'
import { reportOn } from '../support/planned.ts'
import { risksIn } from '../support/risks.ts'
import { changeOf, configurationOf, unchanged } from '../support/scenario.ts'

const said = (plan, options) =>
  Object.values(risksIn(plan, options)).flatMap((risks) => risks.map(({ code, message }) => `${code}: ${message}`))
const saidOf = (...changes) => said({ changes })

const tcp = (ports, ...cidr_blocks) => {
  const [from_port, to_port = from_port] = [ports].flat()
  return { protocol: 'tcp', from_port, to_port, cidr_blocks }
}
const WORLD = '0.0.0.0/0'

describe('rules as blocks', () => {
  const group = (before, after) =>
    saidOf(changeOf('aws_security_group.a', before && { id: 'sg-1', ingress: before }, after && { ingress: after }))

  test.each([
    [[tcp(22, '10.0.0.0/8')], [tcp(22, WORLD)], 'public-access: Port 22 opens to everyone.'],
    [[], [tcp(22, '0.0.0.0/1'), tcp(22, '128.0.0.0/1')], 'public-access: Port 22 opens to everyone.'],
    [null, [tcp(80, WORLD), tcp(443, WORLD)], 'public-access: Ports 80 and 443 open to everyone.'],
    [[tcp(443, WORLD)], [tcp(443, WORLD, '::/0')], 'public-access: Port 443 opens to everyone over IPv6.'],
    [[], [{ ...tcp(0, WORLD), protocol: '-1' }], 'public-access: Every port opens to everyone.'],
    [[], [{ ...tcp(-1, WORLD), protocol: 'icmp' }], 'public-access: ICMP opens to everyone.'],
    [[tcp(53, WORLD)], [{ ...tcp(53, WORLD), protocol: '17' }], 'public-access: UDP port 53 opens to everyone.'],
    [[tcp(80, '10.0.0.0/8')], [tcp([80, 90], '10.0.0.0/8')], 'wider-access: Ports 81-90 open to `10.0.0.0/8`.'],
    [[], [{ ...tcp(22), security_groups: ['sg-2'] }], 'wider-access: Port 22 opens to `sg-2`.'],
  ])('%j to %j', (before, after, message) => {
    expect(group(before, after)).toEqual([message])
  })

  test.each([
    ['a range inside one that is allowed', [tcp(22, '10.0.0.0/8')], [tcp(22, '10.0.0.0/8', '10.1.0.0/16')]],
    ['ranges that are merged', [tcp(22, '10.0.0.0/25', '10.0.0.128/25')], [tcp(22, '10.0.0.0/24')]],
    ['ports that are merged', [tcp(80, WORLD), tcp(81, WORLD)], [tcp([80, 81], WORLD)]],
    ['a new description', [tcp(22, WORLD)], [{ ...tcp(22, WORLD), description: 'ssh' }]],
    ['a group in place of everyone', [tcp(22, WORLD)], [{ ...tcp(22), security_groups: ['sg-2'] }]],
    ['a delete', [tcp(22, WORLD)], null],
  ])('%s is no risk', (_, before, after) => {
    expect(group(before, after)).toEqual([])
  })

  test('egress is no risk', () => {
    expect(saidOf(changeOf('aws_security_group.a', { egress: [] }, { egress: [tcp(443, WORLD)] }))).toEqual([])
  })

  test('many openings are counted, and the public one is named', () => {
    const rules = Array.from({ length: 50 }, (_, at) => tcp(1000 + at, `10.0.${at}.0/24`))
    const messages = group([], [...rules, tcp(22, WORLD)])
    expect(messages).toHaveLength(7)
    expect(messages[0]).toBe('public-access: Port 22 opens to everyone.')
    expect(messages[6]).toBe('wider-access: More traffic gets in through 45 other rules.')
  })

  test('ports that are not in use open nothing', () => {
    const rule = { protocol: 'TCP', port: 22, from_port: -1, to_port: -1, v4_cidr_blocks: [WORLD] }
    expect(saidOf(changeOf('acme_security_group.a', null, { ingress: [rule] }))).toEqual([
      'public-access: Port 22 opens to everyone.',
    ])
  })
})

describe('rules as resources', () => {
  const rule = (security_group_id, ...rest) => ({ type: 'ingress', security_group_id, ...tcp(...rest) })
  const created = changeOf('aws_security_group_rule.new', null, rule('sg-1', 22, '10.1.0.0/16'))

  test('a new rule counts unless another of its own group allowed as much', () => {
    expect(saidOf(created, unchanged('aws_security_group_rule.old', rule('sg-1', 22, '10.0.0.0/8')))).toEqual([])
    expect(saidOf(created, unchanged('aws_security_group_rule.old', rule('sg-2', 22, '10.0.0.0/8')))).toEqual([
      'wider-access: Port 22 opens to `10.1.0.0/16`.',
    ])
  })

  test('a rule that moves out of its group into a resource opens nothing', () => {
    const group = changeOf(
      'aws_security_group.a',
      { id: 'sg-1', ingress: [tcp(22, '10.1.0.0/16')] },
      { id: 'sg-1', ingress: [] },
    )
    expect(saidOf(created, group)).toEqual([])
  })

  test('a rule that moves to another group opens that one', () => {
    expect(saidOf(changeOf('aws_security_group_rule.a', rule('sg-1', 22, WORLD), rule('sg-2', 22, WORLD)))).toEqual([
      'public-access: Port 22 opens to everyone.',
    ])
  })

  test('drift is judged beside the rules that other resources manage', () => {
    const drift = [
      changeOf(
        'aws_security_group.a',
        { id: 'sg-1', ingress: [] },
        { id: 'sg-1', ingress: [tcp(22, WORLD), tcp(443, WORLD)] },
      ),
    ]
    const changes = [unchanged('aws_security_group_rule.a', rule('sg-1', 443, WORLD))]
    expect(said({ changes, drift })).toEqual(['public-access: Port 22 opens to everyone.'])
  })
})

test('a rule that is added by hand is a risk of the drift, wherever it is in the list', () => {
  const full = (rule) => ({ ...rule, ipv6_cidr_blocks: [], self: false })
  const [own, added] = [full(tcp(443, WORLD)), full(tcp(22, WORLD))]
  for (const ingress of [
    [own, added],
    [added, own],
  ]) {
    const live = { id: 'sg-1', ingress }
    const drift = [changeOf('aws_security_group.a', { id: 'sg-1', ingress: [own] }, live)]
    const { risks } = reportOn([unchanged('aws_security_group.a', live)], { drift }).on('aws_security_group.a')
    expect(risks.map(({ message }) => message)).toEqual(['Port 22 opens to everyone.'])
  }
})

test.each([
  ['aws_security_group', 'ingress', [tcp(22, '10.0.0.0/8')], [tcp(22, '198.51.100.77/32')], [{ cidr_blocks: [true] }]],
  ['acme_cluster', 'allowed_ips', ['10.0.0.0/8'], ['198.51.100.77/32'], true],
])('a sensitive source of %s is not quoted', (type, name, before, after, marks) => {
  const change = changeOf(`${type}.a`, { [name]: before }, { [name]: after }, { after_sensitive: { [name]: marks } })
  const { risks } = reportOn([change]).on(`${type}.a`)
  expect(risks.map(({ code }) => code)).toEqual(['wider-access'])
  expect(JSON.stringify(risks)).not.toContain('198.51')
})

describe('actions and priorities', () => {
  const inbound = (access, priority, destination_port_range) => ({
    direction: 'Inbound',
    access,
    priority,
    protocol: 'Tcp',
    source_address_prefix: '*',
    destination_port_range,
  })
  const rule = (...parts) => ({ resource_group_name: 'rg', network_security_group_name: 'web', ...inbound(...parts) })
  const address = 'azurerm_network_security_rule.deny'
  const allowAll = unchanged('azurerm_network_security_rule.allow', rule('Allow', 200, '*'))
  const deleted = changeOf(address, rule('Deny', 100, '22'), null)
  const group = { resource_group_name: 'rg', name: 'web', security_rule: [inbound('Deny', 100, '22')] }

  test('an allow behind a deny opens nothing', () => {
    const allow = changeOf('azurerm_network_security_rule.allow', null, rule('Allow', 200, '22'))
    expect(saidOf(unchanged(address, rule('Deny', 100, '22')), allow)).toEqual([])
  })

  test.each([
    ['is deleted', [deleted]],
    ['goes behind the allow', [changeOf(address, rule('Deny', 100, '22'), rule('Deny', 300, '22'))]],
    ['is deleted, while its group still lists it', [deleted, unchanged('azurerm_network_security_group.a', group)]],
  ])('a deny that %s opens its port', (_, changes) => {
    expect(saidOf(allowAll, ...changes)).toEqual(['public-access: Port 22 opens to everyone.'])
  })

  test('a deny that is deleted counts even where no allow is in sight, but not with its group', () => {
    expect(saidOf(deleted)).toEqual(['wider-access: Port 22 is no longer denied.'])
    expect(saidOf(deleted, changeOf('azurerm_network_security_group.a', group, null))).toEqual([])
  })

  test('a rule that is enabled, or loses its targets, opens', () => {
    const firewall = { network: 'default', allow: [{ protocol: 'tcp', ports: ['22'] }], source_ranges: [WORLD] }
    const edited = (before, after) =>
      saidOf(changeOf('google_compute_firewall.a', { ...firewall, ...before }, { ...firewall, ...after }))
    expect(edited({ disabled: true }, { disabled: false })).toHaveLength(1)
    expect(edited({ target_tags: ['web'] }, {})).toHaveLength(1)
    expect(edited({}, { target_tags: ['web'] })).toEqual([])
    expect(edited({ network: 'https://www.googleapis.com/compute/v1/projects/p/global/networks/default' }, {})).toEqual(
      [],
    )
  })
})

describe('a source that is known only after apply', () => {
  const rule = { security_group_id: 'sg-1', ip_protocol: 'tcp', from_port: 5432, to_port: 5432 }
  const before = { ...rule, referenced_security_group_id: 'sg-2' }
  const edit = changeOf('aws_vpc_security_group_ingress_rule.a', before, rule, {
    after_unknown: { referenced_security_group_id: true },
  })
  const judged = (reads, ...others) =>
    said({ changes: [edit, ...others] }, { configuration: configurationOf({ isSet: () => true, reads: () => reads }) })
  const source = (was) => changeOf('aws_security_group.app', was, {}, { after_unknown: { id: true } })
  const reads = [{ address: 'aws_security_group.app', path: ['id'] }]

  test('is the same source if it is only replaced', () => {
    expect(judged(reads, source({ id: 'sg-2' }))).toEqual([])
  })

  test('goes by its reference if it is new', () => {
    expect(judged(reads, source(null))).toEqual(['wider-access: Port 5432 opens to `aws_security_group.app.id`.'])
  })

  test('may be wider if nothing shows what it is', () => {
    expect(judged([])).toEqual(['wider-access: Access may be wider: the rules are known only after apply.'])
  })
})

describe('allow lists', () => {
  const listed = (before, after) =>
    saidOf(changeOf('acme_cluster.a', before && { allowed_ips: before }, { allowed_ips: after }))

  test.each([
    [['192.0.2.0/24'], [], ['public-access: Network access opens to everyone.']],
    [
      ['192.0.2.0/25'],
      ['192.0.2.0/24', '10.0.0.1'],
      ['wider-access: Network access opens to `192.0.2.0/24` and `10.0.0.1`.'],
    ],
    [null, [WORLD], ['public-access: Network access opens to everyone.']],
    [[], ['192.0.2.0/24'], []],
    [[], [WORLD], []],
    [null, ['192.0.2.0/24'], []],
    [null, [], []],
  ])('%j to %j', (before, after, messages) => {
    expect(listed(before, after)).toEqual(messages)
  })

  test('a list is found in a block, and not in a map', () => {
    const [before, after] = [{ allowed_ips: '192.0.2.1' }, { allowed_ips: WORLD }]
    expect(saidOf(changeOf('acme_cluster.a', { network: [before] }, { network: [after] }))).toHaveLength(1)
    expect(saidOf(changeOf('acme_cluster.a', { tags: before }, { tags: after }))).toEqual([])
  })

  test('a list that grows behind a closed endpoint is no risk', () => {
    const cluster = (...public_access_cidrs) => ({
      vpc_config: [{ endpoint_public_access: false, public_access_cidrs }],
    })
    expect(saidOf(changeOf('aws_eks_cluster.a', cluster('192.0.2.0/24'), cluster(WORLD)))).toEqual([])
  })
})

describe('network policies', () => {
  const policy = (...ingress) => ({
    metadata: [{ namespace: 'shop' }],
    spec: [{ pod_selector: [{}], policy_types: ['Ingress'], ingress }],
  })
  const from = (match_labels) => ({
    from: [{ pod_selector: [{ match_labels }] }],
    ports: [{ port: '5432', protocol: 'TCP' }],
  })
  const address = 'kubernetes_network_policy_v1.a'
  const [wide, narrow] = [policy(from({ app: 'api' })), policy(from({ app: 'api', tier: 'web' }))]

  test('a selector that asks for less lets more in', () => {
    expect(saidOf(changeOf(address, narrow, wide))).toEqual([
      'wider-access: Port 5432 opens to `app=api, in this namespace`.',
    ])
    expect(saidOf(changeOf(address, wide, narrow))).toEqual([])
  })

  test('the first policy of a namespace only closes, and a later one opens', () => {
    expect(saidOf(changeOf(address, null, wide))).toEqual([])
    expect(
      saidOf(changeOf(address, null, wide), unchanged('kubernetes_network_policy_v1.deny', policy())),
    ).toHaveLength(1)
  })

  test('to delete the default deny opens the pods', () => {
    expect(saidOf(changeOf(address, policy(), null))).toEqual(['wider-access: Network access is no longer denied.'])
  })
})
