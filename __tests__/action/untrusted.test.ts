import { chmodSync, existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { strToU8, zipSync } from 'fflate'
import { expect } from 'vitest'
import { events } from '../support/action/events.ts'
import { pageOf } from '../support/action/page.ts'
import { change, plan, report, spurious } from '../support/action/plans.ts'
import { scenario } from '../support/action/runner.ts'
import { artifact } from '../support/github/state.ts'

const AWKWARD = [
  '```\n# heading | cell',
  '</details><img src=x><script>1</script>',
  '@octocat #12 [link](https://link.test)',
  '\n::set-output name=x::1\r::add-mask::x ##[group]x',
  '<!-- plan-triage:0 v1 -->',
].join(' ')

function expectOnlyText(run) {
  for (const [markdown, markers] of [
    [run.comment, 2],
    [run.summary, 0],
  ]) {
    const page = pageOf(markdown)
    expect(page.text).toContain('octocat')
    expect(page.tags.filter((tag) => ['img', 'script', 'h1'].includes(tag))).toEqual([])
    expect(page.prose).not.toMatch(/@octocat|#12/)
    expect(page.hidden.filter((text) => text.includes('plan-triage'))).toHaveLength(markers)
    expect(page.links.filter((link) => !link.startsWith('https://github.test/acme/infra/'))).toEqual([])
    expect(new Set(page.rows.map(({ length }) => length)).size).toBeLessThanOrEqual(1)
  }
  expect(run.commands.filter(({ name }) => !['error', 'warning', 'notice'].includes(name))).toEqual([])
  expect(run.log).not.toContain('##[')
}

scenario("a plan's keys and values stay text", async ({ world }) => {
  const awkward = change('a', ['delete', 'create'], { [AWKWARD]: 'x' }, { [AWKWARD]: AWKWARD })
  const address = `acme_thing.a[${JSON.stringify(AWKWARD)}]`
  expectOnlyText(await world.run({ files: { 'plan.json': plan({ ...awkward, address, index: AWKWARD }) } }))
})

scenario("every field of a fork's report stays text", async ({ world }) => {
  const location = { file: AWKWARD, line: 1 }
  const texts = { address: AWKWARD, explanation: AWKWARD, fix: AWKWARD, location }
  const failed = { status: 'failed', errors: [{ title: AWKWARD, message: AWKWARD, location }] }
  world.github.artifacts = [
    artifact('report', {
      'a.json': report(AWKWARD, [spurious('a', texts)], { warnings: [{ code: AWKWARD, message: AWKWARD }] }),
      'b.json': report(`${AWKWARD} too`, [], failed),
    }),
    artifact('report-@octocat `#12` ##[group]', { '<img src=x>\n::set-output name=x::1.json': '{}' }),
  ]
  expectOnlyText(await world.run({ artifact: 'report*', 'expect-plans': 3, event: events.workflowRun() }))
})

scenario("an artifact's paths cannot leave their folder", async ({ world }) => {
  const outside = join(world.workspace, 'escaped.json')
  world.github.artifacts = [
    artifact('plan-up', { '../../../../workspace/escaped.json': plan() }),
    artifact('plan-absolute', { [outside]: plan() }),
  ]
  const run = await world.run({ artifact: 'plan-*' })
  expect(run.report.errors).toEqual([
    expect.stringContaining('leaves its folder'),
    expect.stringContaining('leaves its folder'),
  ])
  expect(existsSync(outside)).toBe(false)
})

scenario.for([
  ['pull_request_target', { event: events.pullRequestTarget() }, false],
  ['workflow_run', { event: events.workflowRun(), artifact: 'plan' }, false],
  ["another run's artifact", { artifact: 'plan', 'run-id': 9 }, false],
  ['pull_request', {}, true],
])('whether a binary plan is run: %s', async ([, inputs, isRun], { world }) => {
  const tfplan = zipSync({ tfplan: strToU8('x') })
  const trace = join(world.workspace, 'was-run')
  world.write({ tfplan, 'bin/terraform': `#!/bin/sh\ntouch '${trace}'\necho '${plan()}'\n` })
  chmodSync(join(world.workspace, 'bin/terraform'), 0o755)
  world.github.artifacts = [artifact('plan', { tfplan })]
  const env = { PATH: join(world.workspace, 'bin') + delimiter + process.env.PATH }
  const run = await world.run({ plan: 'tfplan', env, ...inputs })
  expect(existsSync(trace)).toBe(isRun)
  expect(run.errors.includes('binary plan')).toBe(!isRun)
})
