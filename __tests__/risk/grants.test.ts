import { expect, test } from 'vitest'
import { createCatalogue } from '../../src/catalogue/catalogue.ts'
import { entrySchema } from '../../src/catalogue/entry.ts'
import { risksIn } from '../support/risks.ts'
import { changeOf, configurationOf, unchanged } from '../support/scenario.ts'

const said = (address, before, after, ...others) =>
  risksIn({ changes: [changeOf(address, before, after), ...others] })[address].map(
    ({ code, message }) => `${code}: ${message}`,
  )

const member = (role, rest) => ({ project: 'shop', member: 'user:a@example.com', role, ...rest })
const assigned = (role_definition_name, scope = '/subscriptions/1') => ({
  principal_id: 'p',
  role_definition_name,
  scope,
})
const attached = (name) => ({ role: 'ci', policy_arn: `arn:aws:iam::aws:policy/${name}` })
const bound = (name) => ({ role_ref: [{ name }], subject: [{ kind: 'Group', name: 'ops' }] })
const rule = (rest) => ({ rule: [{ api_groups: [''], resources: ['secrets'], verbs: ['get'], ...rest }] })
const vault = (rest) => ({ object_id: 'p', key_permissions: ['Get'], ...rest })

test.each([
  [
    'google_project_iam_member',
    member('roles/storage.objectViewer'),
    member('roles/storage.admin'),
    '`user:a@example.com` gets `roles/storage.admin` on `shop`.',
  ],
  [
    'google_project_iam_member',
    member('roles/viewer', { condition: [{ expression: 'x' }] }),
    member('roles/viewer'),
    '`user:a@example.com` gets `roles/viewer` on `shop` without the condition on `expression`.',
  ],
  [
    'azurerm_role_assignment',
    assigned('Storage Blob Data Reader'),
    assigned('Storage Blob Data Owner'),
    '`p` gets `Storage Blob Data Owner` on `/subscriptions/1`.',
  ],
  [
    'azurerm_role_assignment',
    assigned('Reader', '/subscriptions/1/resourceGroups/a'),
    assigned('Reader'),
    '`p` gets `Reader` on `/subscriptions/1`.',
  ],
  [
    'azurerm_key_vault_access_policy',
    vault(),
    vault({ secret_permissions: ['Get'] }),
    '`p` may now do `secret_permissions/Get`.',
  ],
  [
    'aws_iam_role_policy_attachment',
    attached('AmazonS3ReadOnlyAccess'),
    attached('AmazonS3FullAccess'),
    '`ci` gets `arn:aws:iam::aws:policy/AmazonS3FullAccess`.',
  ],
  [
    'aws_iam_role_policy_attachment',
    attached('AWSDenyAll'),
    null,
    '`ci` is no longer held back by `arn:aws:iam::aws:policy/AWSDenyAll`.',
  ],
  ['aws_iam_user_group_membership', null, { user: 'ann', groups: ['admins'] }, '`ann` joins `admins`.'],
  [
    'aws_iam_role',
    { permissions_boundary: 'limit' },
    { permissions_boundary: null },
    '`permissions_boundary` no longer limits access.',
  ],
  ['kubernetes_cluster_role_binding_v1', bound('admin'), bound('cluster-admin'), '`Group/ops` gets `cluster-admin`.'],
  ['kubernetes_role_v1', rule({ resource_names: ['tls'] }), rule(), 'Whoever holds it may now do `get` on `secrets`.'],
  [
    'vault_jwt_auth_backend_role',
    { bound_claims: { repo: 'a', ref: 'main' } },
    { bound_claims: { repo: 'a' } },
    '`bound_claims.ref` no longer limits access.',
  ],
  ['acme_project_member', { user: 'ann', role: 'viewer' }, { user: 'ann', role: 'editor' }, '`ann` gets `editor`.'],
])('%s is wider one way only: %#', (type, narrow, wide, message) => {
  expect(said(`${type}.a`, narrow, wide)).toEqual([`wider-access: ${message}`])
  expect(said(`${type}.a`, wide, narrow)).toEqual([])
})

test('a role of another service is new, whatever its rank', () => {
  expect(
    said('google_project_iam_member.a', member('roles/storage.admin'), member('roles/bigquery.dataViewer')),
  ).toHaveLength(1)
})

test('a grant to everyone is public, and narrowing it is no risk', () => {
  const [all, signedIn, one] = ['allUsers', 'allAuthenticatedUsers', 'user:a'].map((name) =>
    member('roles/viewer', { member: name }),
  )
  expect(said('google_project_iam_member.a', signedIn, all)).toEqual([
    'public-access: Anyone (`allUsers`) gets `roles/viewer` on `shop`.',
  ])
  expect([
    ...said('google_project_iam_member.a', all, signedIn),
    ...said('google_project_iam_member.a', all, one),
  ]).toEqual([])
})

test('a grant that moves from another resource is not new, but one that another resource keeps may be elsewhere', () => {
  const binding = { project: 'shop', role: 'roles/viewer', members: ['user:a@example.com'] }
  const create = ['google_project_iam_member.a', null, member('roles/viewer')]
  expect(said(...create, changeOf('google_project_iam_binding.a', binding, null))).toEqual([])
  expect(said(...create, changeOf('google_project_iam_binding.a', { ...binding, project: 'blog' }, null))).toHaveLength(
    1,
  )
  expect(said(...create, unchanged('google_project_iam_binding.a', binding))).toHaveLength(1)
})

test('a policy that the plan manages is attached for what it says', () => {
  const managed = (arn, Effect, Action) =>
    unchanged(`aws_iam_policy.${arn}`, {
      arn,
      policy: JSON.stringify({ Statement: [{ Effect, Action, Resource: '*' }] }),
    })
  const policies = [
    managed('fence', 'Deny', 'iam:*'),
    managed('big', 'Allow', 's3:*'),
    managed('small', 'Allow', 's3:Get*'),
  ]
  const count = (...sides) =>
    said(
      'aws_iam_role_policy_attachment.a',
      ...sides.map((policy_arn) => policy_arn && { role: 'ci', policy_arn }),
      ...policies,
    ).length
  expect([count(null, 'fence'), count('fence', null), count('big', 'small'), count('small', 'big')]).toEqual([
    0, 1, 0, 1,
  ])
})

test('a role is named as it is configured, and not by its old id as well', () => {
  const before = { ...assigned('Reader'), role_definition_id: 'old' }
  const change = changeOf('azurerm_role_assignment.a', before, assigned('Reader', '/'), {
    after_unknown: { role_definition_id: true },
  })
  expect(risksIn({ changes: [change] }, { configuration: configurationOf() })[change.address]).toMatchObject([
    { message: '`p` gets `Reader` on `/`.', path: ['scope'] },
  ])
})

test('a key that the user chose grants nothing', () => {
  expect(
    said('acme_user.a', { name: 'a', labels: { role: 'viewer' } }, { name: 'a', labels: { role: 'admin' } }),
  ).toEqual([])
})

test("a user's own entry adds a type, with its own levels", () => {
  const entry = { id: 'seat', kind: 'grant', types: 'acme_seat', who: 'person', roles: 'tier', levels: ['tin', 'gold'] }
  const catalogue = createCatalogue([entrySchema.parse(entry)])
  const risks = (...tiers) =>
    risksIn({ changes: [changeOf('acme_seat.a', ...tiers.map((tier) => ({ person: 'ann', tier })))] }, { catalogue })[
      'acme_seat.a'
    ]
  expect(risks('tin', 'gold')).toMatchObject([{ message: '`ann` gets `gold`.', path: ['tier'] }])
  expect(risks('gold', 'tin')).toEqual([])
})

test('a grant whose scope is unknown may be wider', () => {
  const address = 'azurerm_role_assignment.owner'
  const change = changeOf(address, assigned('Owner'), assigned('Owner', null), { after_unknown: { scope: true } })
  const configuration = configurationOf({ set: ['scope'] })

  expect(risksIn({ changes: [change] }, { configuration })[address].map(({ message }) => message)).toEqual([
    'Access may be wider: the grant is known only after apply.',
  ])
})
