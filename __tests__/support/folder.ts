import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'

/** A folder of these files, which lasts as long as the test. An object is written as JSON. */
export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'plan-triage-')))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    const isRaw = typeof content === 'string' || content instanceof Uint8Array
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content), { mode: 0o755 })
  }
  return folder
}

export const casePath = (path) => fileURLToPath(new URL(`../fixtures/cases/${path}`, import.meta.url))
export const caseFile = (path) => readFileSync(casePath(path))

/** What `show -json` prints for a plan that creates these resources. */
export function planCreating(...names) {
  const resource_changes = names.map((name) => ({
    address: `terraform_data.${name}`,
    mode: 'managed',
    type: 'terraform_data',
    name,
    change: { actions: ['create'], before: null, after: {} },
  }))
  return { format_version: '1.2', planned_values: {}, resource_changes }
}
