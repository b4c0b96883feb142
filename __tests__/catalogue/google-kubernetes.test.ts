import { expect, test } from 'vitest'
import { changeOf, classified, configurationOf } from '../support/scenario.ts'

const KEY = 'projects/shop/locations/eu/keyRings/r/cryptoKeys/k'
const GPU = { key: 'nvidia.com/gpu', value: 'present', effect: 'NO_SCHEDULE' }
const ARM = { key: 'kubernetes.io/arch', value: 'arm64', effect: 'NO_SCHEDULE' }

/** `shape` builds the resource around the one value that is edited. */
function verdictOf([type, version, shape, before, after]) {
  const changes = [changeOf(`${type}.this`, shape(before), shape(after))]
  const configuration = configurationOf({ version, set: ['max_instances'] })
  return classified({ changes }, { configuration }).results[0].verdict
}

const labelRemoved = (type, version, key) => [
  type,
  version,
  (labels) => ({ labels }),
  { a: 'b', [key]: 'x' },
  { a: 'b' },
]
const runKeyRemoved = (map, key) => [
  'google_cloud_run_service',
  '4.84.0',
  (keys) => ({ metadata: [{ [map]: keys }] }),
  { a: 'b', [key]: 'x' },
  { a: 'b' },
]
const taintRemoved = (version, machine_type, removed) => [
  'google_container_node_pool',
  version,
  (taint) => ({ node_config: [{ machine_type, guest_accelerator: [{ count: 1 }], taint }] }),
  [{ key: 'team' }, removed],
  [{ key: 'team' }],
]
const projectPrefixed = (type, shape) => [type, '7.0.0', shape, '4815', 'projects/4815']
const template = (before, after) => [
  'google_dataflow_job',
  '7.0.0',
  (bucket) => ({ template_gcs_path: `gs://${bucket}/latest/Word_Count` }),
  before,
  after,
]
const objectKey = (before, after) => [
  'google_storage_bucket_object',
  '7.0.0',
  (version) => ({ kms_key_name: KEY + version }),
  before,
  after,
]
const throughput = (after) => [
  'google_vpc_access_connector',
  '5.0.0',
  (max_throughput) => ({ max_instances: 7, max_throughput }),
  700,
  after,
]
const repositoryUnset = (scope) => [
  'google_cloudfunctions2_function',
  '5.0.0',
  (docker_repository) => ({ project: 'shop', location: 'eu', build_config: [{ docker_repository }] }),
  `${scope}/repositories/gcf-artifacts`,
  '',
]
const dataprocImage = (before, after) => [
  'google_dataproc_cluster',
  '7.0.0',
  (image_version) => ({ cluster_config: [{ software_config: [{ image_version }] }] }),
  before,
  after,
]
const mysqlMinorDropped = (version) => [
  'google_sql_database_instance',
  version,
  (database_version) => ({ database_version }),
  'MYSQL_8_0_37',
  'MYSQL_8_0',
]
const indexNameRemoved = (api_scope, order) => [
  'google_firestore_index',
  '7.0.0',
  (paths) => ({ api_scope, fields: paths.map((field_path) => ({ field_path, order })) }),
  ['a', '__name__'],
  ['a'],
]
const ownersRemoved = (version) => [
  'google_storage_bucket_acl',
  version,
  (role_entity) => ({ role_entity }),
  ['READER:allUsers', 'OWNER:project-owners-1623'],
  ['READER:allUsers'],
]
const spannerConfig = (project) => [
  'google_spanner_instance',
  '7.0.0',
  (config) => ({ project: 'shop', config }),
  'custom-eur3',
  `projects/${project}/instanceConfigs/custom-eur3`,
]
const dashboardName = (after) => [
  'google_monitoring_dashboard',
  '7.0.0',
  (name) => ({ dashboard_json: JSON.stringify({ displayName: 'a', name }) }),
  'projects/1/dashboards/a',
  after,
]
const uptimeProjectRemoved = (type) => [
  'google_monitoring_uptime_check_config',
  '5.0.0',
  (labels) => ({ monitored_resource: [{ type, labels }] }),
  { a: 'b', project_id: 'shop' },
  { a: 'b' },
]
const podMemberRemoved = (shape, name) => [
  'kubernetes_pod_v1',
  '3.0.0',
  (names) => ({ spec: [shape(names.map((name) => ({ name })))] }),
  ['data', name],
  ['data'],
]
const volumes = (volume) => ({ volume })
const mounts = (volume_mount) => ({ container: [{ volume_mount }] })
const webhookTimeoutSet = (version) => [
  'kubernetes_manifest',
  '3.0.0',
  (timeoutSeconds) => ({
    manifest: { apiVersion: `admissionregistration.k8s.io/${version}`, webhooks: [{ name: 'a', timeoutSeconds }] },
  }),
  null,
  10,
]

test.each([
  [
    'a tag key’s parent, which has one spelling',
    projectPrefixed('google_tags_tag_key', (parent) => ({ parent })),
    projectPrefixed('google_project_service', (project) => ({ project })),
  ],
  [
    'a label that the user manages',
    labelRemoved('google_storage_bucket', '5.0.0', 'goog-dataplex-lake-id'),
    labelRemoved('google_storage_bucket', '4.84.0', 'goog-dataplex-lake-id'),
  ],
  [
    'a label of another service',
    labelRemoved('google_bigquery_dataset', '4.84.0', 'goog-dataproc-cluster-name'),
    labelRemoved('google_dataproc_cluster', '4.84.0', 'goog-dataproc-cluster-name'),
  ],
  [
    'a label named as one of Cloud Run’s annotations',
    runKeyRemoved('labels', 'serving.knative.dev/creator'),
    runKeyRemoved('annotations', 'serving.knative.dev/creator'),
  ],
  [
    'a template from another region',
    template('dataflow-templates-us-central1', 'dataflow-templates-europe-west1'),
    template('dataflow-templates-us-central1', 'dataflow-templates'),
  ],
  ['a key version that is pinned', objectKey('', '/cryptoKeyVersions/2'), objectKey('/cryptoKeyVersions/2', '')],
  ['a throughput that is not the provider’s default', throughput(500), throughput(300)],
  [
    'a build repository in another project',
    repositoryUnset('projects/media/locations/eu'),
    repositoryUnset('projects/shop/locations/eu'),
  ],
  ['Ubuntu given up', dataprocImage('2.1.35-ubuntu20', '2.1'), dataprocImage('2.1.35-debian11', '2.1')],
  ['a major version alone', dataprocImage('2.1.35-debian11', '2'), dataprocImage('2.1.35-debian11', '2.1.35')],
  ['a shorter MySQL version that is sent', mysqlMinorDropped('6.30.0'), mysqlMinorDropped('6.31.0')],
  ['a GPU taint that the user manages', taintRemoved('5.0.0', 'n1', GPU), taintRemoved('4.84.0', 'n1', GPU)],
  ['an Arm taint that the user manages', taintRemoved('5.0.0', 't2a-1', ARM), taintRemoved('4.84.0', 't2a-1', ARM)],
  [
    'an Arm taint with another effect',
    taintRemoved('4.84.0', 't2a-1', { ...ARM, effect: 'NO_EXECUTE' }),
    taintRemoved('4.84.0', 't2a-1', ARM),
  ],
  ...['ASCENDING', 'DESCENDING'].map((order) => [
    `an index field, ${order}, that Firestore does not add`,
    indexNameRemoved('MONGODB_COMPATIBLE_API', order),
    indexNameRemoved('ANY_API', order),
  ]),
  ['a grant to a project’s owners that is revoked', ownersRemoved('7.10.0'), ownersRemoved('7.11.0')],
  ['a Spanner configuration in another project', spannerConfig('media'), spannerConfig('shop')],
  ['another dashboard’s name', dashboardName('projects/1/dashboards/b'), dashboardName(undefined)],
  ['the project of a monitored machine', uptimeProjectRemoved('gce_instance'), uptimeProjectRemoved('uptime_url')],
  ...Object.entries({ volumes, mounts }).map(([name, shape]) => [
    `one of the user’s ${name}, named like a token’s`,
    podMemberRemoved(shape, 'default-token-cache'),
    podMemberRemoved(shape, 'default-token-x7k2p'),
  ]),
  ['a webhook’s timeout where the default is 30', webhookTimeoutSet('v1beta1'), webhookTimeoutSet('v1')],
])('%s is real, though its like is noise', (_, edit, like) => {
  expect([edit, like].map(verdictOf)).toEqual(['real', 'noise'])
})

test('Cloud Run stores the name of its client, so an edit of it is real', () => {
  expect(verdictOf(['google_cloud_run_v2_service', '7.0.0', (client) => ({ client }), 'gcloud', 'ci'])).toBe('real')
})
