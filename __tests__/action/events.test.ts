import { expect } from 'vitest'
import { events, MERGE, QUEUED } from '../support/action/events.ts'
import { pageOf } from '../support/action/page.ts'
import { plan, report, resize } from '../support/action/plans.ts'
import { scenario } from '../support/action/runner.ts'
import { artifact, BASE, FORK, HEAD, pull } from '../support/github/state.ts'

const files = { 'plan.json': plan(resize('a')) }
const SOURCE = { 'infra/plan.json': plan(resize('a')), 'infra/main.tf': 'resource "acme_thing" "a" {\n  size = 2\n}\n' }
const READ_ONLY = ['contents: read', 'pull-requests: read', 'actions: read']
const locationOf = (run) => run.report.plans[0].findings[0].location

scenario.for([
  ['pull_request', events.pullRequest(), HEAD, 1],
  ['pull_request_target', events.pullRequestTarget(), HEAD, 1],
  ['workflow_run', events.workflowRun(), HEAD, 1],
  ['issue_comment', events.issueComment(), HEAD, 1],
  ['push to a pull request', events.push(), HEAD, 1],
  ['push to the default branch', events.push(BASE), BASE, 0],
  ['workflow_dispatch on the branch of a pull request', events.dispatch(), HEAD, 1],
  ['deployment_status', events.deploymentStatus({ id: 9, head_sha: BASE, conclusion: 'failure' }), HEAD, 1],
  ['deployment_status from no workflow', events.deploymentStatus(null), HEAD, 1],
  ['merge_group', events.mergeGroup(), QUEUED, 0],
  ['issue_comment on an issue', events.issueComment({ number: 7 }), undefined, 0],
  ['schedule', events.schedule(), undefined, 0],
])('%s reports on the right commit', async ([, event, sha, comments], { world }) => {
  const run = await world.run({ files, event })
  expect(run).toMatchObject({ code: 0, warnings: '' })
  expect(world.github.statuses.map((status) => status.sha)).toEqual(sha ? [sha] : [])
  expect(world.github.comments).toHaveLength(comments)
  expect(pageOf(run.summary).text).toContain('acme_thing.a')
})

scenario('pr-number names the pull request of a manual run', async ({ world }) => {
  const run = await world.run({ files, event: { ...events.schedule(), name: 'workflow_dispatch' }, 'pr-number': 7 })
  expect(run.status.sha).toBe(HEAD)
  expect(world.github.comments).toMatchObject([{ issue: 7 }])
})

scenario("a fork's read-only token leaves the exit code, summary and outputs", async ({ world }) => {
  Object.assign(world.github, { permissions: READ_ONLY, pulls: [pull({ repo: FORK })] })
  const event = events.pullRequest({ repo: FORK })
  const passing = await world.run({ files, event })
  const failing = await world.run({ files, event, 'fail-on': 'real' })
  expect([passing.code, failing.code]).toEqual([0, 1])
  expect(passing.warnings).toContain("A fork's pull request gets a read-only token")
  expect(pageOf(passing.summary).text).toContain('acme_thing.a')
})

scenario('Dependabot is told which permissions to raise', async ({ world }) => {
  world.github.permissions = READ_ONLY
  const run = await world.run({ files, env: { GITHUB_ACTOR: 'dependabot[bot]' } })
  expect(run.code).toBe(0)
  expect(run.warnings).toMatch(/`statuses: write`.*\n.*`pull-requests: write`/)
  expect(run.warnings).not.toContain('fork')
})

scenario(
  "workflow_run finds a fork's pull request from the API, and says whose word the report is",
  async ({ world }) => {
    const namesake = pull({ number: 8, repo: { ...FORK, id: 3 } })
    world.github.pulls = [pull({ number: 7 }), namesake, pull({ number: 9, repo: FORK })]
    world.github.artifacts = [artifact('report', { 'report.json': report('prod'), 'pr-number': '7' }, { runId: 55 })]
    const event = events.workflowRun({ head_repository: FORK, pull_requests: [{ number: 7 }] })
    const run = await world.run({ artifact: 'report', event })
    expect(world.github.comments).toMatchObject([{ issue: 9 }])
    expect(pageOf(run.comment).text).toContain("the fork's own word")
  },
)

scenario('workflow_run keeps its verdict on its own commit, whatever pr-number says', async ({ world }) => {
  const run = await world.run({ files, event: events.workflowRun({ head_sha: MERGE }), 'pr-number': 7 })
  expect(run).toMatchObject({ status: { sha: MERGE }, comment: undefined })
})

scenario('workflow_run fails if the run behind it did not succeed', async ({ world }) => {
  const run = await world.run({ files, event: events.workflowRun({ conclusion: 'cancelled' }) })
  expect(run).toMatchObject({ code: 1, status: { state: 'failure' } })
})

scenario.for([events.workflowRun(), events.issueComment()])(
  'under $name, where the status is the only gate, its refusal fails the step',
  async (event, { world }) => {
    world.github.permissions = ['contents: read', 'pull-requests: write']
    const run = await world.run({ files, event })
    expect(run).toMatchObject({ code: 1, outputs: { conclusion: 'pass' } })
    expect(run.errors).toContain('`statuses: write`')
  },
)

scenario("source is unused unless the checkout is the pull request's head or merge", async ({ world }) => {
  const base = world.commit(SOURCE)
  world.git('checkout', '-b', 'feature')
  const sha = world.commit({ 'notes.md': 'x' })
  world.github.pulls = [pull({ sha })]
  const inputs = { plan: 'infra/plan.json', event: { ...events.pullRequestTarget({ sha }), sha: base } }
  expect(locationOf(await world.run(inputs))).toEqual({ file: 'infra/main.tf', line: expect.any(Number) })

  world.git('checkout', 'main')
  const onBase = await world.run(inputs)
  expect(locationOf(onBase)).toBeUndefined()
  expect(pageOf(onBase.comment).text).toContain('The source is left unused')

  world.git('merge', '--no-ff', '-m', 'Merge', 'feature')
  expect(locationOf(await world.run(inputs))).toBeDefined()
})

scenario('issue_comment never passes a head that was pushed after the plan was made', async ({ world }) => {
  const planned = world.commit(files)
  const run = await world.run({ plan: 'plan.json', event: events.issueComment() })
  expect(world.github.statuses.map(({ sha }) => sha)).toEqual([planned])
  expect(run.comment).toBeUndefined()
})
