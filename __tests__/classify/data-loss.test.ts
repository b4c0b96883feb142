import { describe, expect, test } from 'vitest'
import { DEFAULT_CONFIG } from '../../src/config/model.ts'
import { DEFAULT_FAIL_ON, decide } from '../../src/report/decide.ts'
import { reportOn } from '../support/planned.ts'
import { changeOf } from '../support/scenario.ts'

const deleted = (type, values = {}) => changeOf(`${type}.a`, { name: 'a', ...values }, null)
const run = (change, config = {}, failOn = DEFAULT_FAIL_ON) =>
  decide([reportOn([change], { config: { ...DEFAULT_CONFIG, ...config } })], { failOn })

test.each([
  ['aws_dsql_cluster', 'fail'],
  ['aws_sqs_queue', 'fail'],
  ['aws_cloudwatch_log_group', 'fail'],
  ['aws_route53_zone', 'fail'],
  ['azurerm_mysql_server', 'fail'],
  ['azurerm_key_vault_secret', 'fail'],
  ['mongodbatlas_advanced_cluster', 'fail'],
  ['awscc_rds_db_instance', 'fail'],
  ['aws_db_subnet_group', 'pass'],
  ['aws_s3_bucket_policy', 'pass'],
  ['aws_volume_attachment', 'pass'],
  ['aws_rds_cluster_instance', 'pass'],
  ['github_actions_secret', 'pass'],
])('deleting %s is a %s', (type, conclusion) => {
  expect(run(deleted(type)).conclusion).toBe(conclusion)
})

describe('the config', () => {
  const holds = (types, more) => ({ catalogue: [{ id: 'own', kind: 'holds-data', types: [types], ...more }] })

  test.each([
    ['adds a type', 'aws_instance', holds('aws_instance'), 'fail'],
    ['takes out a type that is inferred', 'aws_sqs_queue', holds('aws_sqs_queue', { value: false }), 'pass'],
    ['takes out a type that is listed', 'aws_s3_bucket', holds('aws_s3_*', { value: false }), 'pass'],
    ['takes out nothing by a condition', 'aws_sqs_queue', holds('aws_*', { when: [{ path: 'x', is: [1] }] }), 'fail'],
    ['disables a list', 'aws_s3_bucket', { disable: ['aws/holds-data'] }, 'pass'],
    ['disables inference', 'aws_sqs_queue', { disable: ['any/holds-data'] }, 'pass'],
    ['disables inference and keeps the lists', 'aws_s3_bucket', { disable: ['any/holds-data'] }, 'fail'],
  ])('%s', (_, type, config, conclusion) => {
    expect(run(deleted(type), config).conclusion).toBe(conclusion)
  })
})
