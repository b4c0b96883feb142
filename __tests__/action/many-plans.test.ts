import { readdirSync, readFileSync } from 'node:fs'
import { expect } from 'vitest'
import { pageOf } from '../support/action/page.ts'
import { destroy, FAILED_LOG, plan, report, resize, spurious } from '../support/action/plans.ts'
import { scenario } from '../support/action/runner.ts'
import { artifact, BASE, HEAD } from '../support/github/state.ts'

const namesOf = (run) => run.report.plans.map(({ name }) => name)

scenario(
  'a glob of files gives one comment, with the most urgent stack first and a shared change once',
  async ({ world }) => {
    const files = {
      'stacks/a/plan.json': plan(),
      'stacks/b/plan.json': plan(resize('shared')),
      'stacks/c/plan.json': plan(resize('shared'), destroy('gone')),
      'stacks/d/plan.log': FAILED_LOG,
    }
    const run = await world.run({ files, plan: 'stacks/*/plan.json' })
    const page = pageOf(run.comment)
    expect(world.github.comments).toHaveLength(1)
    expect(run.code).toBe(1)
    expect(page.rows.slice(1, 4).map(([stack]) => stack)).toEqual(['d', 'c', 'b'])
    expect(page.text.split('acme_thing.shared')).toHaveLength(2)
  },
)

scenario('artifacts are paged, zipped or not, hold several files, and a re-run supersedes', async ({ world }) => {
  world.github.artifacts = [
    artifact('plan-old', { 'plan.json': plan(destroy('stale')) }),
    artifact('plan-two', { 'east/plan.json': plan(resize('east')), 'west/plan.json': plan(resize('west')) }),
    artifact('plan-loose.json', plan(resize('loose'))),
    artifact('plan-old', { 'plan.json': plan(resize('fresh')) }),
    artifact('plan-of-another-run', { 'plan.json': plan(destroy('other')) }, { runId: 1 }),
    ...Array.from({ length: 120 }, (_, index) => artifact(`coverage-${index}`, 'x')),
  ]
  const run = await world.run({ artifact: 'plan-*', 'expect-plans': 4 })
  const addresses = run.report.plans.flatMap(({ findings }) => findings.map(({ address }) => address.split('.')[1]))
  expect(run).toMatchObject({ code: 0, warnings: '' })
  expect(addresses.sort()).toEqual(['east', 'fresh', 'loose', 'west'])
  expect(new Set(namesOf(run)).size).toBe(4)
  expect(
    readdirSync(run.temp, { recursive: true }).filter((path) => /plan.*\.json$/.test(path.split(/[\\/]/).at(-1))),
  ).toEqual([])
})

scenario('`plan` picks a path inside an artifact, whose log explains a plan that is missing', async ({ world }) => {
  world.github.artifacts = [artifact('plan', { 'out/plan.log': FAILED_LOG, 'package.json': '{}' })]
  const run = await world.run({ artifact: 'plan', plan: 'out/plan.json' })
  expect(run.report).toMatchObject({ conclusion: 'fail', errors: [], plans: [{ status: 'failed' }] })
})

scenario(
  'an expired, empty or damaged artifact fails the check, and the others are still reported',
  async ({ world }) => {
    world.github.artifacts = [
      artifact('plan-expired', { 'plan.json': plan() }, { expired: true }),
      artifact('plan-empty', { 'notes.txt': 'x' }),
      artifact('plan-damaged', 'PK not a zip', { isZipped: true }),
      artifact('plan-good', { 'plan.json': plan(resize('a')) }),
    ]
    const run = await world.run({ artifact: 'plan-*' })
    expect(run).toMatchObject({ code: 1, status: { state: 'failure' }, outputs: { real: '1' } })
    expect(run.report.errors).toHaveLength(3)
    expect(run.errors).toMatch(/plan-damaged.*damaged.*plan-expired.*expired.*plan-empty/)
    expect(run.warnings).toContain('Set `expect-plans`')
  },
)

scenario('expect-plans fails the check when a stack never arrives', async ({ world }) => {
  world.github.artifacts = [artifact('report-dev', { 'report.json': report('dev') })]
  const run = await world.run({ artifact: 'report-*', 'expect-plans': 'dev\nprod', 'fail-on': 'none' })
  expect(run).toMatchObject({ code: 1, status: { state: 'failure' } })
  expect(pageOf(run.comment).text).toContain('No plan arrived for prod')
})

scenario('no artifact at all fails, unless none was expected', async ({ world }) => {
  expect((await world.run({ artifact: 'report-*' })).errors).toContain('No artifact matches `report-*`')
  expect(await world.run({ artifact: 'report-*', 'expect-plans': '[]' })).toMatchObject({ code: 0 })
})

scenario('a matrix that was skipped passes only if no plan was expected', async ({ world }) => {
  const codeOf = async (expected, result) =>
    (await world.run({ artifact: 'report-*', 'expect-plans': expected, 'plan-result': result })).code
  expect([await codeOf('[]', 'skipped'), await codeOf('[]', 'failure')]).toEqual([0, 1])
  world.github.artifacts = [artifact('report-dev', { 'report.json': report('dev') })]
  expect(await codeOf('dev', 'skipped')).toBe(1)
})

scenario(
  "Terragrunt's tree of plans is read with its prefixed log, and a failed unit is not lost",
  async ({ world }) => {
    const files = {
      'plans/vpc/tfplan.json': plan(),
      'plans/app/tfplan.json': plan(resize('a')),
      'terragrunt.log': FAILED_LOG.replace(/^(?=.)/gm, '12:00:00.000 STDERR [db] terraform: '),
    }
    const run = await world.run({ files, plan: 'plans/**/tfplan.json', log: 'terragrunt.log' })
    expect(run.code).toBe(1)
    expect(run.report.plans.map(({ name, status }) => [/vpc|app|db/.exec(name)?.[0], status]).sort()).toEqual([
      ['app', 'ok'],
      ['db', 'failed'],
      ['vpc', 'ok'],
    ])
  },
)

scenario("Terragrunt's units are named by their folders, and read with their source", async ({ world }) => {
  const resources = [{ address: 'acme_thing.a', mode: 'managed', type: 'acme_thing', name: 'a' }]
  const planned = { ...JSON.parse(plan(resize('a'))), configuration: { root_module: { resources } } }
  const files = {
    'plans/prod/app/tfplan.json': JSON.stringify(planned),
    'live/prod/app/terragrunt.hcl': 'terraform {\n  source = "../../../modules//app"\n}\n',
    'modules/app/main.tf': '\nresource "acme_thing" "a" {}\n',
  }
  const run = await world.run({ files, plan: 'plans/**/tfplan.json', 'expect-plans': 'live/prod/app' })
  expect(run.code).toBe(0)
  expect(run.report.plans[0].findings).toMatchObject([{ location: { file: 'modules/app/main.tf', line: 2 } }])
})

scenario("Terragrunt's several plans in one file are each a stack", async ({ world }) => {
  const run = await world.run({ files: { 'all.json': `${plan(resize('a'))}\n${plan(destroy('b'))}\n` } })
  expect(run.report.plans).toHaveLength(2)
  expect(run.outputs).toMatchObject({ update: '1', delete: '1' })
})

scenario('matrix jobs only write reports, and the last job merges them and decides', async ({ world }) => {
  const jobs = {
    dev: { 'dev.json': plan(destroy('a')) },
    prod: { 'prod.json': plan() },
    broken: { 'broken.json': '{}' },
  }
  for (const [name, files] of Object.entries(jobs)) {
    const job = await world.run({ files, name, publish: false, 'fail-on': 'destroy' })
    expect(job).toMatchObject({ code: 0, summary: '', errors: '' })
    const asked = job.requests.filter((id) => id !== 'actions/list-artifacts-for-repo')
    expect(new Set(asked)).toEqual(new Set(['repos/get-content']))
    world.github.artifacts.push(artifact(`report-${name}`, { 'report.json': readFileSync(job.outputs.report) }))
  }
  const lenient = await world.run({ artifact: 'report-dev\nreport-prod', 'expect-plans': 'dev, prod' })
  expect(lenient).toMatchObject({ code: 0, outputs: { delete: '1' } })
  expect(namesOf(lenient)).toEqual(['dev', 'prod'])

  const all = await world.run({ artifact: 'report-*', 'fail-on': 'none' })
  expect(all.code).toBe(1)
  expect(pageOf(all.comment).text).toContain('broken.json')
})

scenario("a stored report's own conclusion is not trusted", async ({ world }) => {
  const run = await world.run({ files: { 'report.json': report('prod', [spurious('a')]) } })
  expect(run).toMatchObject({ code: 1, status: { state: 'failure' } })
})

scenario("a run-id whose artifacts are another commit's fails", async ({ world }) => {
  world.github.artifacts = [artifact('report', { 'report.json': report('prod') }, { runId: 9, headSha: BASE })]
  expect((await world.run({ artifact: 'report', 'run-id': 9 })).errors).toContain('made for another commit')
  world.github.artifacts[0].headSha = HEAD
  expect((await world.run({ artifact: 'report', 'run-id': 9 })).code).toBe(0)
})
