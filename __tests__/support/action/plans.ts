import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export function change(name, actions, before, after, marks = {}) {
  return {
    address: `acme_thing.${name}`,
    mode: 'managed',
    type: 'acme_thing',
    name,
    provider_name: 'registry.terraform.io/acme/acme',
    change: { actions, before, after, after_unknown: {}, before_sensitive: {}, after_sensitive: {}, ...marks },
  }
}

export const resize = (name, size = 2) => change(name, ['update'], { size: 1 }, { size })
export const destroy = (name) => change(name, ['delete'], { label: name }, null)

/** The text of a plan, as `show -json` writes it. */
export function plan(...changes) {
  return JSON.stringify({
    format_version: '1.2',
    terraform_version: '1.15.5',
    planned_values: { root_module: {} },
    resource_changes: changes,
    configuration: { root_module: {} },
    errored: false,
  })
}

export const FAILED_LOG = '╷\n│ Error: Unsupported argument\n│\n│   on main.tf line 3:\n│    3:   sizes = 1\n╵\n'

export function finding(name, fields = {}) {
  return {
    address: `acme_thing.${name}`,
    action: 'update',
    verdict: 'real',
    confidence: 'proven',
    explanation: `${name} changes.`,
    attributes: [],
    ...fields,
  }
}

export const spurious = (name, fields = {}) =>
  finding(name, { action: 'replace', verdict: 'spurious-replacement', ...fields })

/** The text of a report on one stack, as a matrix job uploads it. */
export function report(name, findings = [], fields = {}) {
  const plans = [{ name, status: 'ok', findings, warnings: [], errors: [], ...fields }]
  return JSON.stringify({ version: 1, conclusion: 'pass', plans })
}

/** The files of a labelled case, as they would lie in `folder`. */
export function caseFiles(name, folder) {
  const root = join(import.meta.dirname, '../../fixtures/cases', name)
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  return Object.fromEntries(
    files.map((file) => {
      const path = join(file.parentPath, file.name)
      return [join(folder, path.slice(root.length)), readFileSync(path)]
    }),
  )
}
