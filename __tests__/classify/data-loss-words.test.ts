import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { seemsToHoldData } from '../../src/classify/data-loss/infer.ts'

const labelled = readFileSync(new URL('../fixtures/data-loss/types.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line && !line.startsWith('#'))
  .map((line) => line.split(' '))

function shareCaught(wanted) {
  const types = labelled.filter(([, label]) => label === wanted)
  return types.filter(([type, , ...attributes]) => seemsToHoldData(type, attributes)).length / types.length
}

test('catches the labelled types that hold data, and few of the rest', () => {
  expect(shareCaught('data')).toBeGreaterThan(0.94)
  expect(shareCaught('none')).toBeLessThan(0.015)
})

test.each([
  ['acme_storage_bucket', 'acme_storage_bucket_policy'],
  ['acme_db_instance', 'acme_db_subnet_group'],
  ['acme_volume_v3', 'acme_volume_attachment_v3'],
  ['acme_nosql_table', 'acme_route_table'],
  ['acme_kms_key', 'acme_api_key'],
  ['acme_dns_zone', 'acme_landing_zone'],
  ['acme_kafka_topic', 'acme_sns_topic'],
  ['acme_message_queue', 'acme_batch_job_queue'],
  ['acme_kubernetes_cluster', 'acme_ecs_cluster'],
  ['acme_analytics_table', 'acme_analytics_output_table'],
  ['acme_snapshot_from_url', 'acme_snapshot_schedule'],
  ['acme_project', 'argocd_project'],
  ['acme_kvstore', 'acme_truststore'],
  ['acme_lun', 'acme_lun_map'],
  ['acme_repository_maven_hosted', 'acme_repository_maven_proxy'],
  ['heroku_addon', 'acme_eks_addon'],
  ['acme_image', 'docker_image'],
])('%s holds data, and %s does not', (store, other) => {
  expect([store, other].map((type) => seemsToHoldData(type, []))).toEqual([true, false])
})

test.each([
  ['acme_widget', 'skip_final_snapshot', true],
  ['acme_widget', 'storage_size_gb', true],
  ['acme_widget_service', 'deletion_protection', true],
  ['acme_widget_service', 'name', false],
  ['acme_widget_policy', 'backup_retention_days', false],
  ['acme_lb', 'deletion_protection', false],
  ['acme_run_service', 'deletion_protection', false],
  ['acme_iam_user', 'force_destroy', false],
])('%s with %s', (type, attribute, holds) => {
  expect(seemsToHoldData(type, [attribute])).toBe(holds)
})
