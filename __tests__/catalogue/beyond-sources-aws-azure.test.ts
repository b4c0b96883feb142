import { expect, test } from 'vitest'
import { changeOf, classified, configurationOf } from '../support/scenario.ts'

const guid = 'f81d4fae-7dec-11d0-a765-00a0c91e6bf6'
const baseline = 'pb-0123456789abcdef0'
const key = 'ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAAAgQC0'

const containers = (hostPort) => JSON.stringify([{ name: 'app', portMappings: [{ containerPort: 80, hostPort }] }])
const processor = (parameters) => ({
  extended_s3_configuration: [
    { processing_configuration: [{ processors: [{ type: 'MetadataExtraction', parameters }] }] },
  ],
})

// Each edit lies just past what an entry's source says: the type, the resource with a value in it, and the two values.
test.each([
  ['aws_instance', (iops) => ({ root_block_device: [{ volume_type: 'gp2', iops }] }), 100, 3000],
  ['aws_instance', (throughput) => ({ root_block_device: [{ volume_type: 'io2', throughput }] }), 0, 500],
  ['aws_ecs_task_definition', (port) => ({ network_mode: 'host', container_definitions: containers(port) }), 80, 8080],
  ['aws_dynamodb_table', (attribute_name) => ({ ttl: [{ enabled: false, attribute_name }] }), 'expires', 'ends'],
  ['aws_route53_record', (zone_id) => ({ alias: [{ zone_id }] }), 'Z1', '/hostedzone/Z1'],
  ['aws_glue_job', (worker_type) => ({ glue_version: '1.0', max_capacity: 10, worker_type }), 'G.1X', null],
  ['aws_mq_broker', (engine_version) => ({ engine_version }), '5.17.6', '5.17'],
  ['aws_neptune_cluster', (engine_version) => ({ engine_version }), '1.3.1.0', '1.3'],
  [
    'aws_elasticache_global_replication_group',
    (engine_version) => ({ engine_version, engine_version_actual: '6.0.5' }),
    '6.0',
    '6.x',
  ],
  [
    'aws_kinesis_firehose_delivery_stream',
    processor,
    [{ parameter_name: 'NumberOfRetries', parameter_value: '3' }],
    [],
  ],
  [
    'aws_kinesis_firehose_delivery_stream',
    processor,
    [{ parameter_name: 'BufferIntervalInSeconds', parameter_value: '60' }],
    [],
  ],
  [
    'aws_ssm_patch_group',
    (baseline_id) => ({ baseline_id }),
    `arn:aws:ssm:eu-west-1:123456789012:patchbaseline/${baseline}`,
    baseline,
  ],
  [
    'aws_guardduty_organization_configuration_feature',
    (additional_configuration) => ({ additional_configuration }),
    [{ name: 'EC2_AGENT_MANAGEMENT', auto_enable: 'NONE' }],
    [],
  ],
  ['aws_datasync_location_smb', (subdirectory) => ({ subdirectory }), '/data/', '/data'],
  ['azurerm_ssh_public_key', (public_key) => ({ public_key }), `${key}\nAQ== a`, `${key}AQ== a`],
  [
    'azurerm_kubernetes_cluster_node_pool',
    (labels) => ({ priority: 'Spot', node_labels: { team: 'batch', ...labels } }),
    { 'kubernetes.azure.com/scalesetpriority': 'spot' },
    {},
  ],
  // The provider turns high availability off, and on again.
  [
    'azurerm_mysql_flexible_server',
    (zone) => ({ high_availability: [{ mode: 'ZoneRedundant', standby_availability_zone: zone }] }),
    '2',
    null,
  ],
  [
    'azurerm_linux_web_app',
    (hours) => ({ auth_settings: [{ enabled: false, token_refresh_extension_hours: hours }] }),
    72,
    720,
  ],
  ['azuread_group_member', (member_object_id) => ({ member_object_id }), guid, `/applications/${guid}`],
])('%s, edit %#, is real', (type, resourceWith, before, after) => {
  const change = changeOf(`${type}.this`, resourceWith(before), resourceWith(after))
  const configuration = configurationOf({ version: '99.0.0', set: ['max_capacity'] })
  expect(classified({ changes: [change] }, { configuration }).results[0].verdict).toBe('real')
})
