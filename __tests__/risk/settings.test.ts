import { describe, expect, test } from 'vitest'
import { createCatalogue } from '../../src/catalogue/catalogue.ts'
import { entrySchema } from '../../src/catalogue/entry.ts'
import { risksIn } from '../support/risks.ts'
import { changeOf, configurationOf, unchanged } from '../support/scenario.ts'

const said = (changes, options) =>
  Object.values(risksIn({ changes }, options)).flatMap((risks) =>
    risks.map(({ code, message }) => `${code}: ${message}`),
  )
const edited = (type, before, after, change) => said([changeOf(`${type}.a`, before, after, change)])

describe('a setting', () => {
  test.each([
    [
      'acme_db',
      { deletion_protection: true },
      { deletion_protection: false },
      'weaker-safeguard: Deletion protection is turned off: `deletion_protection` goes from `true` to `false`.',
    ],
    ['acme_db', null, { public: true }, 'public-access: It is made public: `public` is `true`.'],
    [
      'acme_repo',
      { visibility: 'private' },
      { visibility: 'internal' },
      'wider-access: More people can see it: `visibility` goes from `private` to `internal`.',
    ],
    [
      'acme_topic',
      { retention_period: 'P7D' },
      { retention_period: 'PT100H' },
      'weaker-safeguard: Data is kept for less time: `retention_period` goes from `P7D` to `PT100H`.',
    ],
    [
      'google_storage_bucket',
      { versioning: [{ enabled: true }] },
      { versioning: [] },
      'weaker-safeguard: Versioning is turned off: `versioning.enabled` is removed.',
    ],
    [
      'aws_eks_cluster',
      { enabled_cluster_log_types: ['api', 'audit'] },
      { enabled_cluster_log_types: ['api', 'scheduler'] },
      'weaker-safeguard: Less is logged: `enabled_cluster_log_types` loses `audit`.',
    ],
    [
      'google_project_iam_audit_config',
      { audit_log_config: [{ log_type: 'ADMIN_READ' }, { log_type: 'DATA_READ' }] },
      { audit_log_config: [{ log_type: 'DATA_READ' }] },
      'weaker-safeguard: Less is logged: `audit_log_config.log_type` loses `ADMIN_READ`.',
    ],
  ])('%s: %j to %j', (type, before, after, message) => {
    expect(edited(type, before, after)).toEqual([message])
    if (before && type !== 'aws_eks_cluster') expect(edited(type, after, before)).toEqual([])
  })

  const disks = (...encrypted) => ({
    ebs_block_device: encrypted.map(([device_name, encrypted]) => ({ device_name, encrypted })),
  })

  test.each([
    ['a new object without protection', 'acme_db', null, { deletion_protection: false, force_destroy: true }],
    ['a deleted object', 'acme_db', { deletion_protection: true }, null],
    ['what was public and stays so', 'acme_db', { public: true, size: 1 }, { public: true, size: 2 }],
    [
      'a retention of 0 that means for ever',
      'aws_cloudwatch_log_group',
      { retention_in_days: 30 },
      { retention_in_days: 0 },
    ],
    ['a disk that is removed', 'aws_instance', disks(['a', true]), disks()],
    [
      'disks in another order',
      'aws_instance',
      disks(['a', true], ['b', false]),
      disks(['b', false], ['c', false], ['a', true]),
    ],
    ['a tag', 'aws_instance', { tags: { public: 'false' } }, { tags: { public: 'true' } }],
    [
      'a variable',
      'aws_lambda_function',
      { environment: [{ variables: { require_tls: 'true' } }] },
      { environment: [{ variables: { require_tls: 'false' } }] },
    ],
  ])('%s is no risk', (_, type, before, after) => {
    expect(edited(type, before, after)).toEqual([])
  })

  test('blocks are paired by their names', () => {
    expect(edited('aws_instance', disks(['a', true], ['b', false]), disks(['c', true], ['a', false]))).toHaveLength(1)
  })

  test('a value that becomes unknown is not taken for one that is removed', () => {
    expect(edited('acme_db', { kms_key_id: 'a' }, {}, { after_unknown: { kms_key_id: true } })).toEqual([])
    expect(edited('acme_db', { kms_key_id: 'a' }, {})).toHaveLength(1)
  })

  test("a provider's default is no risk, on a create or where it is new", () => {
    const changes = [changeOf('acme_db.a', null, { public: true }), changeOf('acme_db.b', {}, { public: true })]
    expect(said(changes, { configuration: configurationOf() })).toEqual([])
    expect(said(changes)).toHaveLength(2)
  })

  test('a manifest is read like a typed resource, and its `object` adds nothing', () => {
    const pod = (privileged) => {
      const manifest = {
        apiVersion: 'v1',
        kind: 'Pod',
        spec: { containers: [{ name: 'a', securityContext: { privileged } }] },
      }
      return { manifest, object: manifest }
    }
    expect(edited('kubernetes_manifest', pod(false), pod(true))).toHaveLength(1)
  })

  test("the user's own entry comes first", () => {
    const entry = {
      id: 'own',
      kind: 'setting',
      types: 'acme_db',
      paths: 'retention',
      safer: 'lower',
      says: 'Personal data is kept for longer',
    }
    const catalogue = createCatalogue([entrySchema.parse(entry)])
    const judged = (before, after) =>
      said([changeOf('acme_db.a', { retention: before }, { retention: after })], { catalogue })
    expect(judged(7, 30)).toEqual([
      'weaker-safeguard: Personal data is kept for longer: `retention` goes from `7` to `30`.',
    ])
    expect(judged(30, 7)).toEqual([])
  })
})

describe('a resource that protects another', () => {
  const values = { id: 'logs', bucket: 'logs' }
  const deleted = changeOf('aws_s3_bucket_public_access_block.a', values, null)

  test.each([
    ['stays', [unchanged('aws_s3_bucket.a', values)]],
    ['is managed elsewhere', []],
    [
      'stays while its policy goes',
      [unchanged('aws_s3_bucket.a', values), changeOf('aws_s3_bucket_policy.a', values, null)],
    ],
    ['is replaced', [changeOf('aws_s3_bucket.a', values, values, { actions: ['delete', 'create'] })]],
    [
      'is not the one that gets a new block',
      [changeOf('aws_s3_bucket_public_access_block.b', null, { bucket: 'other' })],
    ],
  ])('is a risk to delete if that one %s', (_, others) => {
    expect(said([deleted, ...others])).toEqual([
      'public-access: Public access is no longer blocked: this protected `logs`.',
    ])
  })

  test.each([
    ['the object goes too', [deleted, changeOf('aws_s3_bucket.a', values, null)]],
    ['another takes its place', [deleted, changeOf('aws_s3_bucket_public_access_block.b', null, values)]],
    ['it is only forgotten', [changeOf(deleted.address, values, null, { actions: ['forget'] })]],
  ])('is none if %s', (_, changes) => {
    expect(said(changes)).toEqual([])
  })
})

describe('a setting that is known only after apply', () => {
  const turnsUnknown = (name, value, options) =>
    said([changeOf('acme_db.a', { [name]: value }, {}, { after_unknown: { [name]: true } })], options)

  test.each([
    ['deletion_protection', true, 'weaker-safeguard'],
    ['retention_days', 30, 'weaker-safeguard'],
    ['public', false, 'wider-access'],
  ])('%s may be less safe than %s', (name, value, code) => {
    expect(turnsUnknown(name, value)).toEqual([
      `${code}: It may be less safe: \`${name}\` was \`${value}\`, and is now known only after apply.`,
    ])
  })

  test.each([
    ['deletion_protection', false],
    ['public', true],
    ['acl', 'public-read-write'],
    ['kms_key_id', 'k1'],
  ])('%s can be no worse than %s', (name, value) => {
    expect(turnsUnknown(name, value)).toEqual([])
  })

  test('is no risk where the provider computes it', () => {
    expect(turnsUnknown('deletion_protection', true, { configuration: configurationOf() })).toEqual([])
  })
})

describe('a setting in a JSON document', () => {
  const task = (...containers) => ({ container_definitions: JSON.stringify(containers) })
  const [app, proxy] = [{ name: 'app' }, { name: 'proxy', privileged: true }]

  test('is named by its keys, and placed at the attribute', () => {
    const changes = [changeOf('aws_ecs_task_definition.a', task(app), task({ ...app, privileged: true }))]
    expect(risksIn({ changes })['aws_ecs_task_definition.a']).toMatchObject([
      {
        path: ['container_definitions'],
        message: 'The container is less confined: `container_definitions.privileged` is `true`.',
      },
    ])
  })

  test.each([
    ['containers change places', task(app, proxy), task(proxy, { ...app, cpu: 2 })],
    ['only its name is known', task({ ...app, encrypted: true }), task({ ...app, encrypted: false })],
    ['the document cannot be read', task(app), { container_definitions: '[{"privileged": true' }],
  ])('is no risk where %s', (_, before, after) => {
    expect(edited('aws_ecs_task_definition', before, after)).toEqual([])
  })
})

describe('a protection that is switched off', () => {
  const block = (acls, policy) => ({ bucket: 'logs', block_public_acls: acls, block_public_policy: policy })

  test.each([
    ['aws_s3_bucket_public_access_block', block(false, false), 0],
    ['aws_s3_bucket_public_access_block', block(false, true), 1],
    ['aws_guardduty_detector', { enable: false }, 0],
    ['aws_guardduty_detector', { enable: true }, 1],
  ])('deleting %s with %j has %i risks', (type, values, count) => {
    expect(edited(type, values, null)).toHaveLength(count)
  })

  test('does not take the place of one that is deleted', () => {
    const type = 'aws_s3_bucket_public_access_block'
    const changes = [changeOf(`${type}.a`, block(true, true), null), unchanged(`${type}.b`, block(false, false))]
    expect(said(changes)).toEqual(['public-access: Public access is no longer blocked: this protected `logs`.'])
  })
})
