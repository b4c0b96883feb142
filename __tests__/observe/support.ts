import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { folderWith } from '../support/folder.ts'

export const CLI = join(import.meta.dirname, '../../dist/cli.js')
export const AWS = 'registry.terraform.io/hashicorp/aws'
export const TARGET = 'aws_cloudwatch_event_target'
const ENGINE = `#!${process.execPath}\n${readFileSync(join(import.meta.dirname, 'engine.cjs'), 'utf8')}`

/** An event target with a retry policy, which is a blind spot. Its import id is `default/rule/NAME`. */
export function target(name, rest = {}) {
  const retry_policy = [{ maximum_retry_attempts: 3 }]
  return { id: `rule-${name}`, event_bus_name: 'default', rule: 'rule', target_id: name, retry_policy, ...rest }
}

/** A plan with no changes, for objects of the root module by address, and the files of that module. */
export function stackOf(objects, { plan = {}, provider = 'aws' } = {}) {
  const resources = Object.entries(objects).map(([address, values]) => {
    const [type, name] = address.split('.')
    return { address, mode: 'managed', type, name, provider_name: AWS, provider_config_key: provider, values }
  })
  const block = ({ type, name, values }) =>
    `resource "${type}" "${name}" {\n${values.retry_policy ? '  retry_policy {\n    maximum_retry_attempts = 3\n  }\n' : ''}}\n`
  return {
    'main.tf': resources.map(block).join(''),
    '.terraform.lock.hcl': `provider "${AWS}" {\n  version = "6.46.0"\n}\n`,
    '.terraform/providers/installed': '',
    'plan.json': JSON.stringify({
      format_version: '1.2',
      terraform_version: '1.15.5',
      complete: true,
      resource_changes: resources.map(({ values, ...rest }) => ({
        ...rest,
        change: { actions: ['no-op'], before: values, after: values },
      })),
      prior_state: { values: { root_module: { resources } } },
      configuration: { root_module: { resources } },
      ...plan,
    }),
  }
}

/** See engine.cjs for `world`. */
export function standIn(world, programs = ['terraform', 'tofu']) {
  const home = folderWith({ 'world.json': world, ...Object.fromEntries(programs.map((name) => [name, ENGINE])) })
  const journal = join(home, 'calls.jsonl')
  const calls = () => (existsSync(journal) ? readFileSync(journal, 'utf8').trim().split('\n').map(JSON.parse) : [])
  return { env: { PATH: home, STAND_IN: home }, calls }
}

/** A root module at `live/prod`, an engine, and the built CLI. */
export function setUp(files, world, { programs, env: more } = {}) {
  const top = folderWith(Object.fromEntries(Object.entries(files).map(([name, text]) => [`live/prod/${name}`, text])))
  const { env, calls } = standIn(world, programs)
  const temporary = folderWith()
  const options = { cwd: join(top, 'live/prod'), env: { ...env, TMPDIR: temporary, ...more }, encoding: 'utf8' }
  const cli = (...args) => spawnSync(process.execPath, [CLI, ...args], options)
  return {
    options,
    temporary,
    calls,
    cli,
    observe: (...args) => cli('observe', 'plan.json', ...args),
    report: () => JSON.parse(cli('plan.json', '--format', 'json').stdout).plans[0],
    plans: () => calls().filter(({ verb }) => verb === 'plan'),
    path: (name) => join(options.cwd, name),
  }
}
