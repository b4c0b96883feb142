import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { createConfiguration } from '../../src/eval/index.ts'
import { readPlan, toPlan } from '../../src/input/read-plan.ts'
import { readSource } from '../../src/input/source/read.ts'
import { parseAddress } from '../../src/values/address.ts'
import { valueAt } from '../../src/values/path.ts'

const LOOKUPS = { azurerm_virtual_network: ['name'], aws_iam_role: ['name'], google_compute_network: ['name'] }

/** A folder that holds these files until the test ends. */
export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'plan-triage-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
  return folder
}

export function change(address, actions, before, after = before, unknown = {}, more = {}) {
  const { mode, type, name } = parseAddress(address)
  return { address, mode, type, name, change: { actions, before, after, after_unknown: unknown, ...more } }
}

export const unchanged = (address, values = {}) => change(address, ['no-op'], values)

/** An update in which these attributes become unknown. */
export function unsure(address, before, names = Object.keys(before)) {
  const after = Object.fromEntries(Object.entries(before).filter(([name]) => !names.includes(name)))
  return change(address, ['update'], before, after, Object.fromEntries(names.map((name) => [name, true])))
}

export function deferred(address, given, ...answers) {
  return change(address, ['read'], null, given, Object.fromEntries(answers.map((name) => [name, true])))
}

export function planOf(changes, more = {}) {
  return { ...toPlan({ planned_values: {}, resource_changes: changes }, 'plan.json'), ...more }
}

function ask(stack) {
  const configuration = createConfiguration({ name: 'test', ...stack }, (type) => LOOKUPS[type])
  const resource = (address) => stack.plan.changes.find((each) => each.address === address)
  const of = (address) => configuration.declarationOf(resource(address))
  const replay = (address, ...path) => of(address).replay(path, valueAt(resource(address).change.before, path))
  return { ...configuration, plan: stack.plan, resource, of, replay }
}

/** `files` is the text of `main.tf`, or several files by path. */
export function configure(files, changes, { baseline, ...more } = {}) {
  const folder = files && folderOf(typeof files === 'string' ? { 'main.tf': files } : files)
  return ask({
    plan: planOf(changes, more),
    baseline,
    source: folder && readSource(folder, { repositoryRoot: folder }),
  })
}

export function configureCase(name, { withSource = true } = {}) {
  const folder = join(import.meta.dirname, '../fixtures/cases', name)
  const read = (file) =>
    existsSync(join(folder, file)) ? readPlan(readFileSync(join(folder, file)), file)[0] : undefined
  const plan = read('plan.json')
  const source = withSource
    ? readSource(join(folder, 'source'), { repositoryRoot: folder, engine: plan.engine })
    : undefined
  return ask({ plan, source, baseline: read('baseline.json') })
}
