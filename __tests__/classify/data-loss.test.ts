import { describe, expect, test } from 'vitest'
import { DEFAULT_CONFIG } from '../../src/config/model.ts'
import { DEFAULT_FAIL_ON, decide } from '../../src/report/decide.ts'
import { summarise } from '../../src/report/summary.ts'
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

describe('an object that is kept', () => {
  const replaced = (before, after) =>
    changeOf(
      'aws_cloudwatch_log_group.a',
      { name: 'a', skip_destroy: before },
      { name: 'b', skip_destroy: after },
      { replace_paths: [['name']] },
    )

  test('is not destroyed, in the gates, the counts or the words', () => {
    const report = run(deleted('aws_cloudwatch_log_group', { skip_destroy: true }), {}, ['data-loss', 'destroy'])
    expect(report.conclusion).toBe('pass')
    expect(summarise(report)).toMatchObject({ actions: { delete: 0, forget: 1 }, needsReview: true })
    expect(report.plans[0].findings).toMatchObject([{ verdict: 'real', action: 'delete', kept: true }])
    expect(report.plans[0].findings[0].explanation).toMatch(
      /^Stops managing .* because of its `skip_destroy`: it only leaves the state\.$/,
    )
  })

  test('is so by its prior state alone', () => {
    expect(run(replaced(true, false)).conclusion).toBe('pass')
    expect(run(replaced(false, true)).conclusion).toBe('fail')
  })

  test.each([
    ['acme_bucket', { skip_destroy: true }],
    ['google_sql_database', { deletion_policy: 'PREVENT' }],
    ['aws_db_instance', { skip_final_snapshot: false, deletion_protection: true }],
  ])('is not %s with %o', (type, values) => {
    expect(run(deleted(type, values)).conclusion).toBe('fail')
  })

  test('still blocks when it is replaced for no real change', () => {
    const plan = reportOn([replaced(true, true)])
    const findings = plan.findings.map((finding) => ({ ...finding, verdict: 'spurious-replacement' }))
    expect(decide([{ ...plan, findings }], { failOn: DEFAULT_FAIL_ON }).reasons).toEqual([
      '1 resource would be created again for no real change.',
    ])
  })
})
