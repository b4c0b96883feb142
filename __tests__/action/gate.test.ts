import { expect } from 'vitest'
import { events } from '../support/action/events.ts'
import { pageOf } from '../support/action/page.ts'
import { destroy, FAILED_LOG, finding, plan, report, resize } from '../support/action/plans.ts'
import { scenario } from '../support/action/runner.ts'
import { FORK, HEAD, REPOSITORY } from '../support/github/state.ts'

const ACCEPT = 'plan-triage:accept'
const CONFIG = '.github/plan-triage.yml'
const EXCUSE = 'accept:\n  - address: acme_thing.a\n    destroy: true\n    reason: Agreed.\n'
const NEXT = 'c'.repeat(40)
const blocked = { files: { 'plan.json': plan(destroy('a')) }, 'fail-on': 'destroy' }

const runAt = (minute, sha, repository = REPOSITORY) => ({
  head_branch: 'feature',
  head_sha: sha,
  head_repository: repository,
  created_at: `2026-01-01T10:0${minute}:00Z`,
})

/** The head was pushed at 10:01, and the label added at 10:05. */
function addLabel({ github }) {
  github.pulls[0].labels = [{ name: ACCEPT }]
  github.runs = [runAt(5, HEAD), runAt(1, HEAD)]
  github.issueEvents = [{ event: 'labeled', label: { name: ACCEPT }, created_at: '2026-01-01T10:05:00Z' }]
}

scenario('fail-on decides', async ({ world }) => {
  expect((await world.run(blocked)).code).toBe(1)
  expect((await world.run({ ...blocked, 'fail-on': 'spurious-replacement' })).code).toBe(0)
  expect((await world.run({ ...blocked, 'fail-on': 'destory' })).errors).toContain('destory')
})

scenario('the config is read from the base branch, so a pull request cannot excuse itself', async ({ world }) => {
  world.write({ [CONFIG]: EXCUSE })
  world.github.contents = { [HEAD]: { [CONFIG]: EXCUSE }, feature: { [CONFIG]: EXCUSE } }
  for (const event of [events.pullRequest(), events.push(), events.mergeGroup()]) {
    const run = await world.run({ ...blocked, event })
    expect(run.code).toBe(1)
    expect(pageOf(run.summary).text).toContain('is read from the base branch')
  }
  expect((await world.run({ ...blocked, event: events.schedule() })).code).toBe(0)
  world.github.contents.main = { [CONFIG]: EXCUSE }
  expect((await world.run(blocked)).code).toBe(0)
})

scenario('a config that cannot be read fails, and no value is shown without its masks', async ({ world }) => {
  const files = { 'plan.json': plan(resize('a')) }
  expect((await world.run({ files, config: 'typo.yml' })).errors).toContain('`typo.yml` does not exist')
  world.github.permissions = ['pull-requests: write', 'statuses: write']
  const run = await world.run({ files })
  expect(run).toMatchObject({ code: 1, status: { state: 'failure' }, report: { plans: [] } })
  expect(run.errors).toContain('`contents: read`')
})

scenario('the accept label passes the run that it triggers, and the report says so', async ({ world }) => {
  addLabel(world)
  world.github.permissions = ['contents: read', 'pull-requests: write', 'statuses: write']
  const run = await world.run({ ...blocked, event: events.labelled(ACCEPT) })
  expect(run).toMatchObject({ code: 0, status: { state: 'success', description: expect.stringContaining('Accepted') } })
  expect(pageOf(run.comment).text).toContain(ACCEPT)
})

scenario.for([events.labelled('docs'), events.workflowRun(), events.mergeGroup()])(
  'the label still counts on $name, until a push voids it',
  async (event, { world }) => {
    addLabel(world)
    expect((await world.run({ ...blocked, event })).code).toBe(0)

    world.github.runs.unshift(runAt(7, HEAD), runAt(6, NEXT))
    const run = await world.run({ ...blocked, event })
    expect(run.code).toBe(1)
    expect(pageOf(run.summary).text).toContain('remove it and add it again')
  },
)

scenario("a new push voids the label, whatever a fork's branch of that name has run", async ({ world }) => {
  addLabel(world)
  world.github.pulls[0].head.sha = NEXT
  world.github.runs = [runAt(6, NEXT), runAt(4, NEXT, FORK), runAt(1, HEAD)]
  expect((await world.run({ ...blocked, event: events.pullRequest({ sha: NEXT }) })).code).toBe(1)
  expect((await world.run({ ...blocked, event: events.labelled(ACCEPT) })).code).toBe(1)
})

scenario(
  'the label does not count once removed, for a failed plan, or if its history cannot be read',
  async ({ world }) => {
    const event = events.labelled(ACCEPT, { labels: [{ name: ACCEPT }] })
    expect((await world.run({ ...blocked, event })).code).toBe(1)
    addLabel(world)
    expect((await world.run({ files: { 'failed.log': FAILED_LOG }, plan: 'failed.json', event })).code).toBe(1)
    world.github.permissions = ['contents: read', 'pull-requests: write', 'statuses: write']
    expect(await world.run(blocked)).toMatchObject({ code: 1, warnings: expect.stringContaining('`actions: read`') })
  },
)

scenario('a label that the pull request was opened with counts, until a push', async ({ world }) => {
  addLabel(world)
  world.github.pulls[0].created_at = '2026-01-01T10:04:59Z'
  world.github.runs = [runAt(5, HEAD), runAt(1, NEXT)]
  const opened = (labels) => events.pullRequest({ labels }, { action: 'opened' })
  for (const event of [opened([{ name: ACCEPT }]), opened([]), events.labelled('docs'), events.workflowRun()]) {
    expect((await world.run({ ...blocked, event })).code).toBe(0)
  }
  world.github.pulls[0].head.sha = NEXT
  // The commit that it was opened with may have started no run.
  for (const runs of [[runAt(6, NEXT), runAt(5, HEAD)], [runAt(6, NEXT)]]) {
    world.github.runs = runs
    expect((await world.run({ ...blocked, event: events.pullRequest({ sha: NEXT }) })).code).toBe(1)
  }
})

scenario('labels say what the plan does, and leave other labels alone', async ({ world }) => {
  world.github.pulls[0].labels = [{ name: 'docs' }]
  const stages = [
    [plan(destroy('a'), resize('b')), ['plan-triage:destroy']],
    [plan(resize('b')), ['plan-triage:real']],
    [report('prod', [finding('a', { verdict: 'noise' })]), ['plan-triage:noise-only']],
    [plan(), ['plan-triage:no-changes']],
    ['{}', []],
  ]
  for (const [text, labels] of stages) {
    await world.run({ files: { 'plan.json': text }, labels: true })
    expect(world.github.pulls[0].labels.map(({ name }) => name)).toEqual(['docs', ...labels])
  }
})
