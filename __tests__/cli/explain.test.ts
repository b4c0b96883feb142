import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { triageCommand } from '../../src/cli/triage.ts'
import { change, folderOf } from '../eval/support.ts'

const ENTRY = { id: 'ours/mode', kind: 'spelling', types: 'acme_cache', paths: 'rule[0].mode', as: 'case' }

async function explained(fields, { version, after = 'fast', marks, flags = ['--explain', 'acme_cache.c'] } = {}) {
  const [old, planned] = ['FAST', after].map((mode) => ({ tier: 'basic', rule: [{ mode }] }))
  const resource = change('acme_cache.c', ['update'], old, planned, {}, marks)
  const folder = folderOf({
    'main.tf': `resource "acme_cache" "c" {\n  rule { mode = var.mode }\n}`,
    'config.yml': JSON.stringify({ catalogue: [{ ...ENTRY, ...fields }] }),
    'plan.json': JSON.stringify({
      format_version: '1.2',
      planned_values: {},
      resource_changes: [{ ...resource, provider_name: 'registry.terraform.io/acme/acme' }],
    }),
  })
  if (version)
    writeFileSync(
      join(folder, '.terraform.lock.hcl'),
      `provider "registry.terraform.io/acme/acme" {\n  version = "${version}"\n}\n`,
    )
  const files = [join(folder, 'plan.json'), '--source', folder, '--config', join(folder, 'config.yml')]
  return (await triageCommand([...files, ...flags])).output
}

test('an entry with the path that --explain prints applies', async () => {
  expect(await explained({})).toMatch(/rule\[0\]\.mode.*verdict: noise.*entry: +ours\/mode/s)
})

test.each([
  [{ versions: '>=2.0.0' }, {}, /versions `>=2.0.0`, and no lock file says which/],
  [{ fixedIn: '2.0.0' }, { version: '2.1.0' }, /versions before 2.0.0, and this one is `2.1.0`/],
  [{ when: [{ path: 'rule.mode' }, { path: 'tier', is: ['pro'] }] }, {}, /condition on `tier` is not met/],
  [{}, { after: 'slow' }, /does not cover these two values/],
])('it says why an entry with %j did not apply', async (fields, options, reason) => {
  const [line] = /not applied: ours\/mode\. .*/.exec(await explained(fields, options))
  expect(line).toMatch(reason)
})

test.each([
  ['that would not have matched anyway', { after: 'slow' }],
  ['where that would tell of a secret', { marks: { after_sensitive: { rule: [{ mode: true }] } } }],
  ['without --explain', { flags: ['--format', 'json'] }],
])('it names no entry %s', async (_, options) => {
  expect(await explained({ versions: '>=2.0.0' }, options)).not.toContain('ours/mode')
})
