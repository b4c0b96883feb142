import type { Json, JsonObject } from '../../src/values/json.ts'

// Plans whose shape, not their size, could make the work grow faster than the input.

const times = <Item>(count: number, item: (at: number) => Item): Item[] =>
  Array.from({ length: count }, (_, at) => item(at))

function changeOf(type: string, name: string, before: Json, after: Json, rest: JsonObject = {}): Json {
  const actions = [before && after ? 'update' : before ? 'delete' : 'create']
  return { address: `${type}.${name}`, mode: 'managed', type, name, change: { actions, before, after, ...rest } }
}

function planOf(changes: Json[], resources: Json[] = []): Json {
  return { format_version: '1.2', resource_changes: changes, configuration: { root_module: { resources } } }
}

function reversedSet(size: number): Json {
  const rules = times(size, (at) => ({ from_port: at, to_port: at, protocol: 'tcp', cidr_blocks: ['192.0.2.0/24'] }))
  const edited = rules.map((rule, at) => (at === 7 ? { ...rule, protocol: 'udp' } : rule)).reverse()
  return planOf([changeOf('aws_security_group', 'this', { ingress: rules }, { ingress: edited })])
}

const ingressOf = (at: number, ports: number): JsonObject => ({
  protocol: 'tcp',
  from_port: at + 1,
  to_port: at + ports,
  cidr_blocks: [`10.${at >> 8}.${at & 255}.0/24`],
})

/** Each rule gains a port, or so many that it overlaps all the others. */
const widenedGroup =
  (ports: number) =>
  (size: number): Json => {
    const group = (width: number): Json => ({ id: 'sg-1', ingress: times(size, (at) => ingressOf(at, width)) })
    return planOf([changeOf('aws_security_group', 'this', group(1), group(ports))])
  }

function ruleResources(size: number): Json {
  const rule = (at: number): Json => ({ type: 'ingress', security_group_id: 'sg-1', ...ingressOf(at, 1) })
  return planOf(times(size, (at) => changeOf('aws_security_group_rule', `r${at}`, null, rule(at))))
}

const policyOf = (Statement: Json[]): Json => ({ role: 'app', policy: JSON.stringify({ Statement }) })

/** Each statement gains an action. With a leading wildcard, no index can tell the statements apart. */
const widenedPolicy =
  (start: string) =>
  (size: number): Json => {
    const policy = (...Action: string[]): Json =>
      policyOf(times(size, (at) => ({ Effect: 'Allow', Action, Resource: `${start}logs-${at}/*` })))
    return planOf([changeOf('aws_iam_role_policy', 'this', policy('s3:Get*'), policy('s3:Get*', 's3:PutObject'))])
  }

function movedMembers(size: number): Json {
  const binding = { project: 'shop', role: 'roles/viewer' }
  const members = times(size, (at) => `user:u${at}@example.com`)
  return planOf([
    changeOf('google_project_iam_binding', 'this', { ...binding, members }, null),
    ...members.map((member, at) => changeOf('google_project_iam_member', `m${at}`, null, { ...binding, member })),
  ])
}

function renames(size: number): Json {
  const pair = (at: number): Json[] => [
    changeOf('aws_s3_bucket', `old${at}`, { bucket: `b${at}` }, null),
    changeOf('aws_s3_bucket', `new${at}`, null, { bucket: `b${at}` }),
  ]
  return planOf(times(size, pair).flat())
}

/** Each resource is replaced because it reads the id of the one before. */
function chain(size: number): Json {
  const rest = { actions: ['delete', 'create'], after_unknown: { id: true, parent: true }, replace_paths: [['parent']] }
  const declared = (at: number): Json => ({
    address: `example_link.l${at}`,
    mode: 'managed',
    type: 'example_link',
    name: `l${at}`,
    expressions: { parent: { references: at > 0 ? [`example_link.l${at - 1}.id`] : [] } },
  })
  return planOf(
    times(size, (at) => changeOf('example_link', `l${at}`, { id: `i${at}`, parent: `i${at - 1}` }, {}, rest)),
    times(size, declared),
  )
}

function secrets(size: number): Json {
  const marks = { before_sensitive: { value: true }, after_sensitive: { value: true } }
  const values = (at: number, round: string): Json => ({ value: `Zq9${round}${at}x`, description: `${round} ${at}` })
  return planOf(
    times(size, (at) => changeOf('aws_ssm_parameter', `p${at}`, values(at, 'old'), values(at, 'new'), marks)),
  )
}

function longString(size: number): Json {
  const text = 'Line 1 of\n'.repeat(size / 10)
  return planOf([changeOf('aws_s3_object', 'this', { content: `${text}a` }, { content: `${text}b` })])
}

export const SHAPES: [name: string, size: number, plan: (size: number) => Json][] = [
  ['members of one set', 20_000, reversedSet],
  ['widened rules in one group', 10_000, widenedGroup(2)],
  ['rules that all overlap', 10_000, widenedGroup(20_000)],
  ['new rule resources of one group', 10_000, ruleResources],
  ['widened statements in one policy', 1000, widenedPolicy('arn:aws:s3:::')],
  ['widened statements in one policy', 10_000, widenedPolicy('arn:aws:s3:::')],
  ['statements that may all overlap', 10_000, widenedPolicy('*')],
  ['members moved out of one binding', 10_000, movedMembers],
  ['renames', 5000, renames],
  ['links in a chain of causes', 2000, chain],
  ['sensitive values', 10_000, secrets],
  ['characters in one string', 5_000_000, longString],
]
