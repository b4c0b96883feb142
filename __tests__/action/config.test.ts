import { expect, test } from 'vitest'
import { loadConfig } from '../../src/config/load.ts'
import { events } from '../support/action/events.ts'
import { pageOf } from '../support/action/page.ts'
import { change, plan, resize } from '../support/action/plans.ts'
import { scenario } from '../support/action/runner.ts'
import { folderWith } from '../support/folder.ts'
import { BASE, HEAD, pull } from '../support/github/state.ts'

const YML = '.github/plan-triage.yml'
const YAML = '.github/plan-triage.yaml'
const EXCUSE = 'accept:\n  - address: acme_thing.a\n    reason: Agreed.\n'
const blocked = { files: { 'plan.json': plan(resize('a')) }, 'fail-on': 'real' }
const masking = (word) => `mask: ["^${word}"]\n`
const COLOURS = plan(change('a', ['update'], { roof: 'x', wall: 'x' }, { roof: 'crimson', wall: 'ochre' }))
const shown = (run) => ['crimson', 'ochre'].filter((word) => JSON.stringify(run).includes(word))

test('the CLI finds a config named .yaml, and refuses two', async () => {
  expect((await loadConfig(undefined, folderWith({ [YAML]: masking('a') }))).mask).toEqual([/^a/])
  await expect(loadConfig(undefined, folderWith({ [YAML]: '', [YML]: '' }))).rejects.toThrow('two config files')
})

scenario('a config named .yaml is found, and two are an error', async ({ world }) => {
  world.github.contents = { main: { [YAML]: masking('crimson') } }
  expect(shown(await world.run({ files: { 'plan.json': COLOURS } }))).toEqual(['ochre'])
  world.github.contents.main[YML] = ''
  expect(await world.run({ plan: 'plan.json' })).toMatchObject({
    code: 1,
    errors: expect.stringContaining(`${YML} and ${YAML}`),
  })
})

scenario.for([
  ['checked out', (world, text) => world.write({ [YAML]: text })],
  ['not checked out', (world, text) => Object.assign(world.github.contents, { [HEAD]: { [YML]: text } })],
])('masks add up from the base and a head that is %s, which excuses nothing', async ([, propose], { world }) => {
  world.github.contents = { main: { [YML]: masking('crimson') } }
  propose(world, masking('ochre') + EXCUSE)
  const run = await world.run({ ...blocked, files: { 'plan.json': COLOURS } })
  expect(run).toMatchObject({ code: 1, outputs: { real: '1' } })
  expect(shown(run)).toEqual([])

  propose(world, 'mask: ["(ochre"]')
  expect(await world.run({ plan: 'plan.json' })).toMatchObject({ code: 1, report: { plans: [] } })
})

scenario("where the base is checked out, the head's masks still apply", async ({ world }) => {
  world.commit({ [YML]: '' })
  world.github.contents = { [HEAD]: { [YML]: 'values: hide' } }
  const run = await world.run({ files: { 'plan.json': COLOURS }, event: events.pullRequestTarget() })
  expect([run.outputs.real, shown(run)]).toEqual(['1', []])
})

scenario.for([
  ['the usual config', YML, {}],
  ['a config named from the workspace', 'ci/triage.yml', { config: 'code/app/ci/triage.yml' }],
  ['a config named from the repository', 'ci/triage.yml', { config: 'ci/triage.yml' }],
  ['a plan outside the checkout', YML, { plan: 'plan.json', source: 'code/app/infra' }],
])('a checkout with a path has its masks, links and annotations: %s', async ([, config, inputs], { world }) => {
  const source = { 'infra/main.tf': 'resource "acme_thing" "a" {}\n', 'infra/plan.json': COLOURS }
  const sha = world.commit({ ...source, [config]: masking('ochre') }, 'code/app')
  world.write({ 'plan.json': COLOURS })
  world.github.pulls = [pull({ sha })]
  world.github.contents = { main: { [config]: masking('crimson') } }
  const event = { ...events.pullRequest({ sha }), sha }
  const run = await world.run({ plan: 'code/app/infra/plan.json', event, ...inputs })
  expect([run.code, shown(run)]).toEqual([0, []])
  expect(pageOf(run.comment).links).toContain(`https://github.test/acme/infra/blob/${sha}/infra/main.tf#L1`)
  expect(run.log).toContain('file=infra/main.tf,line=1')
})

scenario(
  "the checkout is found apart from the plan, and another repository's is not taken for it",
  async ({ world }) => {
    world.commit({ [YML]: masking('crimson') }, 'a-tool')
    world.git('-C', 'a-tool', 'remote', 'add', 'origin', 'https://github.test/acme/tool')
    world.commit({ [YML]: masking('ochre') }, 'code/app')
    expect(shown(await world.run({ files: { 'plan.json': COLOURS } }))).toEqual(['crimson'])
  },
)

scenario.for([
  events.push(),
  events.dispatch(),
  events.deploymentStatus(null),
  { ...events.push(), name: 'release', ref: 'refs/tags/main' },
])('on $name, a branch with no pull request is excused only by the default branch', async (event, { world }) => {
  world.github.pulls = []
  world.write({ [YML]: EXCUSE })
  world.github.contents = { [HEAD]: { [YML]: EXCUSE }, feature: { [YML]: EXCUSE } }
  const run = await world.run({ ...blocked, event })
  expect(run).toMatchObject({ code: 1, status: { sha: HEAD, state: 'failure' } })
  expect(pageOf(run.summary).text).toContain('is read from the default branch')
  world.github.contents.main = { [YML]: EXCUSE }
  expect((await world.run({ ...blocked, event })).code).toBe(0)
})

scenario('a run on the default branch trusts its checkout, unless that is of another commit', async ({ world }) => {
  const sha = world.commit({ [YML]: EXCUSE })
  const runAt = (sha) => world.run({ ...blocked, event: { ...events.dispatch(sha), ref: 'refs/heads/main' } })
  expect([(await runAt(sha)).code, (await runAt(BASE)).code]).toEqual([0, 1])
})

scenario('of two pull requests with one head, the one into the default branch counts', async ({ world }) => {
  world.github.pulls.unshift(pull({ number: 8, base: { ...pull().base, ref: 'lenient' } }))
  world.github.contents = { lenient: { [YML]: EXCUSE } }
  expect((await world.run({ ...blocked, event: events.dispatch() })).code).toBe(1)
  expect(world.github.comments).toMatchObject([{ issue: 7 }])
})
