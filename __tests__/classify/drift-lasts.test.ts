import { describe, expect, test } from 'vitest'
import { reportOn } from '../support/planned.ts'
import { changeOf, unchanged } from '../support/scenario.ts'

const block = (address, body = '') => `resource "${address.replace('.', '" "')}" {\n${body}\n}\n`
const A = 'acme_thing.a'

describe('what a refresh finds in an attribute that is not configured', () => {
  function verdictOn(stored, live, body = '') {
    const [was, is] = [stored, live].map((values) => ({ id: 't-1', ...values }))
    return reportOn([unchanged(A, is)], { drift: [changeOf(A, was, is)], source: block(A, body) }).verdicts[A]
  }

  test.each([
    ['a respelling', { pause: '60m' }, { pause: '1h' }],
    ['another order', { zones: ['b', 'a'] }, { zones: ['a', 'b'] }],
    ['a current version', { current_version: '1.29' }, { current_version: '2.0' }],
    ['a patch release', { master_version: '1.29.9-gke.1' }, { master_version: '1.29.10-gke.1' }],
    ['a platform release', { platform_version: 'eks.9' }, { platform_version: 'eks.12' }],
    ['a status block', { status: [{ nodes: 1 }] }, { status: [{ nodes: 2 }] }],
    ['a reported condition', { conditions: [] }, { conditions: [{ type: 'Ready', status: 'True' }] }],
    ['a value that was never read', { note: '', bits: null }, { note: '', bits: 256 }],
    ['an attribute that is new', { a: null, b: null, c: null }, { a: 1, b: true, c: ['x'] }],
    [
      'a block of settings that comes with those',
      { a: null, b: null, c: null, tune: [] },
      { a: 1, b: 2, c: 3, tune: [{ ttl: '768h' }] },
    ],
  ])('is no drift if it is %s', (_, stored, live) => {
    expect(verdictOn(stored, live)).toBeUndefined()
  })

  test.each([
    ['another length of time', { pause: '60m' }, { pause: '2h' }],
    [
      'another order of rules',
      {
        step: [
          { n: 1, m: 'a' },
          { n: 2, m: 'b' },
        ],
      },
      {
        step: [
          { n: 2, m: 'b' },
          { n: 1, m: 'a' },
        ],
      },
    ],
    ['a switch in a status block', { status: [{ enabled: true }] }, { status: [{ enabled: false }] }],
    ['a condition that someone adds', { conditions: [] }, { conditions: [{ field: 'env', value: 'test' }] }],
    ['a flag that is named like a report', { use_latest: false }, { use_latest: true }],
    ['a larger upgrade', { master_version: '1.29.9' }, { master_version: '1.30.1' }],
    ['a step back', { engine_version: '8.0.35' }, { engine_version: '8.0.32' }],
    ['a version of TLS', { tls_version: '1.2' }, { tls_version: '1.3' }],
    ['a value that was read as empty', { note: '', key: '' }, { note: '', key: 'k-1' }],
    ['a lone value, where `null` means none', { key: null }, { key: 'k-1' }],
    ['a lone block', { note: '', tune: [] }, { note: '', tune: [{ ttl: '1h' }] }],
    ['access, among new attributes', { a: null, b: null, c: null, public: null }, { a: 1, b: 2, c: 3, public: true }],
  ])('is drift if it is %s', (_, stored, live) => {
    expect(verdictOn(stored, live)).toBe('ignored-drift')
  })

  test("is drift if the catalogue's entry for it does not hold", () => {
    const address = 'vault_transit_secret_backend_key.a'
    const [was, is] = [1, 2].map((latest_version) => ({ auto_rotate_period: 0, latest_version }))
    const report = reportOn([unchanged(address, is)], { drift: [changeOf(address, was, is)], source: block(address) })
    expect(report.verdicts[address]).toBe('ignored-drift')
  })

  test('is drift if `ignore_changes` names it', () => {
    const ignoring = 'lifecycle { ignore_changes = [engine_version] }'
    expect(verdictOn({ engine_version: '8.0.32' }, { engine_version: '8.0.35' }, ignoring)).toBe('ignored-drift')
  })
})

describe('a plan that puts back what was applied', () => {
  function undoes(name, stored, live) {
    const [was, is] = [stored, live].map((value) => ({ id: 't-1', note: '', [name]: value }))
    const source = block(A, stored === null ? '' : `${name} = ${JSON.stringify(stored)}`)
    return reportOn([changeOf(A, is, was)], { drift: [changeOf(A, was, is)], source })
      .on(A)
      .explanation.includes('undoes')
  }

  test.each([
    ['tier', 'Basic', 'basic', false],
    ['teams', ['Ops', 'dev'], ['dev', 'ops'], false],
    ['revocation', null, 'NONE', false],
    ['tier', 'Basic', 'premium', true],
    ['teams', ['Ops', 'dev'], ['dev', 'ops', 'root'], true],
    ['description', 'Shop', 'shop', true],
  ])('%s from %j to %j undoes a change: %s', (name, stored, live, expected) => {
    expect(undoes(name, stored, live)).toBe(expected)
  })
})

describe('access that an apply has taken into the state', () => {
  function findingOn(values, { address = A, others = {}, body, ...parts } = {}) {
    const all = Object.entries({ [address]: { id: 't-1', ...values }, ...others })
    const source = all.map(([at]) => block(at, at === address ? body : '')).join('')
    return reportOn(
      all.map(([at, one]) => unchanged(at, one)),
      { source, ...parts },
    ).on(address)
  }

  const rdp = { port: 3389, source: '0.0.0.0/0', description: '' }
  const database = { port: 5432, source: '10.0.0.0/16', description: '' }
  const policy = (statement) => JSON.stringify({ Statement: [{ Effect: 'Allow', Principal: '*', ...statement }] })
  const exported = { stateOutputs: { firewall: { value: 't-1' } } }

  test.each([
    ['a rule', { inbound_rule: [rdp] }, {}],
    ['a rule within a block', { network: [{ mode: 'a', firewall_rule: [rdp] }] }, {}],
    ['an address in an allow list', { ip_allow_list: ['198.51.100.7/32'] }, {}],
    ['a public policy', { policy: policy() }, {}],
    [
      'a role that its peer does without',
      { roles: ['admin'] },
      { others: { 'acme_thing.b': { id: 't-2', roles: [] } } },
    ],
    [
      'a rule that a namesake has too',
      { name: 'web', ingress: [rdp] },
      { others: { 'acme_acl.a': { id: 'a-1', name: 'web', ingress: [rdp] } } },
    ],
    ['a rule for everyone, in an object that other stacks add to', { ingress: [rdp] }, exported],
  ])('%s is likely drift', (_, values, options) => {
    expect(findingOn(values, options)).toMatchObject({
      verdict: 'ignored-drift',
      confidence: 'likely',
      guardsAccess: true,
    })
  })

  test.each([
    ["the service's rule for everything", { egress: [{ port: 0, cidr: '0.0.0.0/0' }] }, {}],
    ['an allow list that is open by default', { ip_allow_list: ['0.0.0.0/0'] }, {}],
    ['a default policy', { policy: policy({ Condition: { StringEquals: { owner: '1' } } }) }, {}],
    ['roles that the service may give', { roles: ['member'] }, {}],
    ["a directory's members", { members: [...'abcd'] }, { others: { 'acme_thing.b': { id: 't-2', members: [] } } }],
    ['default rules', { default_rule: [database] }, {}],
    [
      'what is configured under another name',
      { cidr: '10.1.0.0/16', allowed_ips: ['10.1.0.0/16'] },
      { body: 'cidr = "10.1.0.0/16"' },
    ],
    ['what `ignore_changes` hands over', { ingress: [rdp] }, { body: 'lifecycle { ignore_changes = [ingress] }' }],
    ["a controller's rule", { ingress: [{ ...rdp, description: 'elbv2.k8s.aws/targetGroupBinding=shared' }] }, {}],
    ['a private rule, in an object that other stacks add to', { ingress: [database] }, exported],
  ])('%s is not', (_, values, options) => {
    expect(findingOn(values, options)).toBeUndefined()
  })

  test('only the rule that no resource manages is listed', () => {
    const others = { 'acme_opening.db': { id: 'o-1', thing: 't-1', number: 5432, range: '10.0.0.0/16' } }
    const { attributes } = findingOn({ inbound_rule: [rdp, database] }, { others })
    expect(attributes.map(({ after }) => after.port)).toEqual([3389])
  })

  test('a security group lists the rule made by hand, and not those of a controller or another stack', () => {
    const rule = (port, more) => ({
      from_port: port,
      to_port: port,
      protocol: 'tcp',
      cidr_blocks: [],
      security_groups: [],
      ...more,
    })
    const own = rule(5432, { cidr_blocks: ['10.0.0.0/16'] })
    const ingress = [
      own,
      rule(22, { cidr_blocks: ['10.9.0.0/16'] }),
      rule(30080, { cidr_blocks: ['0.0.0.0/0'], description: 'kubernetes.io/rule/nlb/client=a1' }),
      rule(5432, { security_groups: ['sg-of-another-stack'] }),
    ]
    const others = { 'aws_security_group_rule.db': { id: 'r-1', security_group_id: 't-1', type: 'ingress', ...own } }
    const { attributes } = findingOn({ ingress }, { address: 'aws_security_group.db', others, ...exported })
    expect(attributes.map(({ after }) => after.from_port)).toEqual([22])
  })
})
