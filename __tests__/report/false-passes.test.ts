import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { renderMarkdown, triage } from '../../src/index.ts'
import { decide } from '../../src/report/decide.ts'
import { summarise } from '../../src/report/summary.ts'
import { A, declared, OLD, OTHER, RESPELLED } from '../classify/support.ts'
import { folderWith } from '../support/folder.ts'
import { reportOn } from '../support/planned.ts'
import { changeOf, unchanged } from '../support/scenario.ts'

const CHANGES = {
  update: changeOf(A, { cidr: OLD }, { cidr: OTHER }),
  delete: changeOf(A, { cidr: OLD }, null, { action_reason: 'delete_because_no_resource_config' }),
  replace: changeOf(A, { cidr: OLD }, { cidr: OTHER }, { replace_paths: [['cidr']] }),
  spurious: changeOf(A, { cidr: OLD }, { cidr: RESPELLED }, { replace_paths: [['cidr']] }),
}
const accepting = (fields) => ({ accept: [{ address: A, reason: 'Known.', hasExpired: false, ...fields }] })
const codesOf = ({ warnings }) => warnings.map(({ code }) => code)

describe('accept', () => {
  test.each([
    ['update', {}, true],
    ['delete', {}, false],
    ['delete', { verdict: 'real' }, false],
    ['delete', { destroy: false }, false],
    ['delete', { destroy: true }, true],
    ['replace', { paths: ['cidr'] }, false],
    ['replace', { paths: ['cidr'], destroy: true }, true],
    ['spurious', {}, false],
    ['spurious', { verdict: 'spurious-replacement' }, true],
    ['spurious', { destroy: true }, true],
  ])('%s with %j: %s', (change, fields, isAccepted) => {
    const plan = reportOn([CHANGES[change]], { config: accepting(fields) })
    expect(plan.on(A).accepted !== undefined).toBe(isAccepted)
    expect(codesOf(plan)).toEqual(isAccepted ? [] : ['destroy-not-accepted'])
  })

  test('does not undo always-real by naming the verdict', () => {
    const config = { ...accepting({ verdict: 'spurious-replacement' }), alwaysReal: [A] }
    expect(decide([reportOn([CHANGES.spurious], { config })], { failOn: ['spurious-replacement'] }).conclusion).toBe(
      'fail',
    )
  })
})

describe('fail-on: real', () => {
  const invocations = [{ address: 'action.acme_wipe.a' }]
  test.each([
    ['an action', [], { invocations }, ['1 action would run.']],
    ['an accepted action', [], { invocations, config: accepting({ address: 'action.*' }) }, []],
    [
      'an action beside accepted paths',
      [],
      { invocations, config: accepting({ address: '*', paths: ['tags'] }) },
      ['1 action would run.'],
    ],
    [
      'a deferred delete',
      [],
      { deferred: [{ reason: 'x', change: CHANGES.delete }] },
      ['1 change is deferred to a later plan.'],
    ],
    ['a spurious replacement', [CHANGES.spurious], {}, ['1 resource would be destroyed for no real change.']],
    ['noise', [changeOf(A, { cidr: OLD }, { cidr: RESPELLED })], {}, []],
  ])('%s', (_, changes, parts, reasons) => {
    expect(decide([reportOn(changes, parts)], { failOn: ['real'] }).reasons).toEqual(reasons)
  })
})

describe('a plan that leaves resources out', () => {
  const kept = [unchanged(A, { id: 'a' })]
  const withBlock = (fields) => ({ resources: [declared(A), { ...declared('acme_net.b'), ...fields }] })
  const disabled = 'resource "acme_net" "a" {}\nresource "acme_net" "b" {\nlifecycle {\nenabled = false\n}\n}'

  test.each([
    ['says so', { complete: false }, true],
    ['has no instance of a block', { rootModule: withBlock({}) }, true],
    [
      'has no instance of a block with a count',
      { rootModule: withBlock({ count_expression: { constant_value: 2 } }) },
      true,
    ],
    ['has a count of none', { rootModule: withBlock({ count_expression: { constant_value: 0 } }) }, false],
    ['has a count that may be none', { rootModule: withBlock({ count_expression: { references: ['var.n'] } }) }, false],
    ['has a block that is not enabled', { rootModule: withBlock({}), source: disabled }, false],
  ])('%s', (_, parts, isPartial) => {
    const report = decide([reportOn(kept, parts)], { failOn: [] })
    expect(summarise(report).needsReview).toBe(isPartial)
    expect(renderMarkdown(report).includes('no changes')).toBe(!isPartial)
  })
})

describe('files from different runs', () => {
  const input = (value) => ({ input: { constant_value: value } })
  const plan = {
    planned_values: {},
    complete: true,
    resource_changes: [changeOf('terraform_data.a', { input: 0 }, { input: 1 }), unchanged('terraform_data.b', {})],
    configuration: {
      root_module: {
        resources: [declared('terraform_data.a', input(1)), declared('terraform_data.b')],
        variables: { size: { default: 1 } },
      },
    },
  }
  const [a, b] = ['resource "terraform_data" "a" { input = 1 }\n', 'resource "terraform_data" "b" {}\n']
  const logOf = (name) =>
    `  # terraform_data.${name} will be updated in-place\n\nPlan: 0 to add, 1 to change, 0 to destroy.\n`
  const run = (files, plans = ['plan.json']) => triage({ cwd: folderWith(files), plans, failOn: [] })

  test.each([
    ['its own log and source', { 'plan.log': logOf('a'), 'main.tf': a + b }, 'pass'],
    ['a log of two runs', { 'plan.log': logOf('b') + logOf('a') }, 'pass'],
    ['a value that looks like a summary', { 'plan.log': `    Plan: 9 to add, 0 to change, 0 to destroy.\n` }, 'pass'],
    ['a log with other counts', { 'plan.log': 'Plan: 1 to add, 1 to change, 0 to destroy.\n' }, 'fail'],
    ['a log of no changes', { 'plan.log': 'No changes. Your infrastructure matches the configuration.\n' }, 'fail'],
    [
      'a JSON log',
      { 'plan.log': '{"@level":"info","@message":"Plan: 0 to add, 0 to change, 2 to destroy."}\n' },
      'fail',
    ],
    ['a log of another resource', { 'plan.log': logOf('b') }, 'fail'],
    ['source with a new block', { 'main.tf': `${a}${b}resource "terraform_data" "c" {}` }, 'fail'],
    ['source with a new module', { 'main.tf': `${a}${b}module "c" { source = "x/y/z" }` }, 'fail'],
    ['source without a block', { 'main.tf': a }, 'fail'],
    ['source with another constant', { 'main.tf': a.replace('1', '2') + b }, 'fail'],
    ['source with a new argument', { 'main.tf': a + b.replace('{}', '{ input = 3 }') }, 'fail'],
    ['source with another default', { 'main.tf': `${a}${b}variable "size" { default = 2 }` }, 'fail'],
    ['source with a default of another type', { 'main.tf': `${a}${b}variable "size" { default = "1.0" }` }, 'pass'],
    ['a unit in which Terragrunt generates a block', { 'main.tf': a, 'terragrunt.hcl': '' }, 'pass'],
    ['the source of another root module', { 'main.tf': 'resource "acme_net" "z" {}' }, 'pass'],
  ])('a plan beside %s: %s', async (_, files, conclusion) => {
    const report = await run({ 'plan.json': plan, ...files })
    expect(report.conclusion).toBe(conclusion)
    expect(codesOf(report.plans[0]).includes('stale-plan')).toBe(conclusion === 'fail')
  })

  test.each([
    ['empty', { 'plan.json': '' }],
    ['missing', {}],
  ])('a plan that is %s beside a good log blames `show`', async (_, files) => {
    await expect(run({ ...files, 'plan.log': logOf('a') })).rejects.toThrow(/planning succeeded, so it is `show -json`/)
  })

  const cache = (unit, file) => join(unit, '.terragrunt-cache/x/y', file)
  test.each([
    ['**/plan.json', ['.hidden', 'a', 'b', 'c']],
    ['.', ['.hidden', 'a', 'b', 'c']],
  ])('%s finds plans in hidden folders, once each', async (pattern, names) => {
    const files = {
      [cache('a', 'plan.json')]: plan,
      'a/plan.log': logOf('a'),
      'b/plan.json': plan,
      [cache('b', 'plan.json')]: plan,
      [cache('b', 'plan.log')]: '',
      [cache('b', 'policy.json')]: {},
      'c/plan.json': plan,
      'c/.terraform/modules/m/test/plan.json': plan,
      '.hidden/plan.json': plan,
      '.vscode/settings.json': {},
    }
    const { plans } = await run(files, [pattern])
    expect(plans.map(({ name }) => name).sort()).toEqual(names)
    expect(plans.find(({ name }) => name === 'a').evidence.used).toContain('log')
  })
})
