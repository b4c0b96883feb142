import { readFileSync } from 'node:fs'
import { expect } from 'vitest'
import { connect } from '../../src/action/github/client.ts'
import { writeSection } from '../../src/action/github/section.ts'
import { events, MERGE } from '../support/action/events.ts'
import { pageOf } from '../support/action/page.ts'
import { change, destroy, FAILED_LOG, finding, plan, report, resize } from '../support/action/plans.ts'
import { scenario } from '../support/action/runner.ts'
import { FORK, pull } from '../support/github/state.ts'

const OTHER = 'c'.repeat(40)
const EARLIER = 'd'.repeat(40)
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const planOf = (...changes) => ({ files: { 'plan.json': plan(...changes) } })
const merge = (merged, commits = [MERGE]) =>
  Object.assign(merged, { state: 'closed', merged_at: '2026-01-02T00:00:00Z', commits })
const verify = (world, inputs) => world.run({ command: 'verify', event: events.merge(), ...inputs })

async function reviewAndMerge(world, inputs = planOf(resize('a'))) {
  await world.run(inputs)
  merge(world.github.pulls[0])
}

scenario('a plan that was reviewed passes, and writes nothing', async ({ world }) => {
  await reviewAndMerge(world, planOf(resize('a'), resize('b')))
  const before = structuredClone([world.github.comments, world.github.statuses])
  world.github.permissions = ['contents: read', 'pull-requests: read']
  const run = await verify(world, planOf(resize('a')))
  expect(run).toMatchObject({ code: 0, warnings: '', outputs: { conclusion: 'pass' } })
  expect(run.summary).toContain('1 reviewed change is no longer needed')
  expect([world.github.comments, world.github.statuses]).toEqual(before)
})

scenario('a mismatch fails, is told once beside the review, and goes on only with its own code', async ({ world }) => {
  await reviewAndMerge(world, planOf(resize('a'), resize('same')))
  const review = world.github.comments[0].body
  const later = planOf(resize('a', 3), resize('same'), destroy('b'))
  const failed = await verify(world, later)
  expect(failed).toMatchObject({ code: 1, outputs: { conclusion: 'fail' } })
  expect(pageOf(failed.comment).text).toMatch(/Different from.*acme_thing\.a.*New since.*acme_thing\.b/s)
  expect(failed.comment).not.toContain('acme_thing.same')

  const [approve] = failed.errors.match(/[0-9a-f]{16}/)
  expect((await verify(world, { ...planOf(resize('a', 3), destroy('b'), destroy('c')), approve })).code).toBe(1)
  const approved = await verify(world, { ...later, approve, env: { GITHUB_TRIGGERING_ACTOR: 'octocat' } })
  expect(approved).toMatchObject({ code: 0, warnings: expect.stringContaining('octocat') })
  await verify(world, planOf())
  expect(world.github.comments.map(({ body }) => body)).toEqual([review, expect.stringContaining('octocat')])
})

scenario.for([
  ['direct push', (github) => Object.assign(github.pulls[0], { commits: [] })],
  ['direct push', (github) => Object.assign(github.pulls[0].base, { ref: 'staging' })],
  ['no comment', (github) => github.comments.pop()],
  ['no comment', (github) => Object.assign(github.comments[0], { user: { login: 'stranger' } })],
  ['edited by someone else', (github) => Object.assign(github.comments[0], { editor: 'a-person' })],
  ['edited by someone else', (github) => Object.assign(github.comments[0], { editor: 'github-actions' })],
  ['edited by someone else', (github) => Object.assign(github.comments[0], { editor: null })],
  ['older commit', (github) => Object.assign(github.pulls[0].head, { sha: OTHER })],
  ['`pull-requests: read`', (github) => Object.assign(github, { permissions: ['contents: read'] })],
  ['who last edited', (github) => github.faults.push({ operation: 'graphql', kind: 'server-error', times: 99 })],
  [
    'Could not find the merged pull request',
    (github) =>
      github.faults.push({
        operation: 'repos/list-pull-requests-associated-with-commit',
        kind: 'cut-off',
        skip: 1,
        times: 99,
      }),
  ],
])('with nothing to compare with (%#), a change fails and the cause is named', async ([cause, spoil], { world }) => {
  await reviewAndMerge(world)
  spoil(world.github)
  const run = await verify(world, planOf(resize('a')))
  expect(run.code).toBe(1)
  expect(run.errors).toContain(cause)
  expect((await verify(world, planOf())).code).toBe(0)
})

// As release 1.0 wrote it, for a plan of `resize('a')`.
const RELEASED = readFileSync(new URL('../fixtures/released-comment.md', import.meta.url), 'utf8')

scenario(
  "the last release's comment verifies nothing, and the next run edits it into one that does",
  async ({ world }) => {
    await world.run(planOf(resize('a')))
    world.github.comments[0].body = RELEASED
    const open = { ...planOf(resize('a')), event: events.issueComment() }
    expect((await verify(world, { ...open, comment: 'never' })).errors).toContain('from an earlier release')

    world.github.pulls[0].head.sha = OTHER
    const next = await world.run({ ...planOf(resize('a'), resize('b')), event: events.pullRequest({ sha: OTHER }) })
    expect(world.github.comments).toHaveLength(1)
    expect(pageOf(next.comment).text).toContain('1 new (acme_thing.b)')
    expect((await verify(world, open)).code).toBe(0)
  },
)

scenario('a failed plan passes neither as the review nor as the plan, whatever the code', async ({ world }) => {
  const failed = { files: { 'failed/plan.log': FAILED_LOG }, plan: 'failed/plan.json', name: 'prod' }
  await reviewAndMerge(world, failed)
  const run = await verify(world, { ...planOf(resize('a')), name: 'prod' })
  expect(run.errors).toContain('failed or was stale')
  expect((await verify(world, { ...failed, approve: run.errors.match(/[0-9a-f]{16}/)[0] })).code).toBe(1)
})

scenario('an open pull request counts where a team applies first, and a closed one does not', async ({ world }) => {
  await world.run(planOf(resize('a')))
  for (const event of [events.issueComment(), events.pullRequest(), events.push(), events.mergeGroup()]) {
    expect((await verify(world, { ...planOf(resize('a')), event })).code).toBe(0)
  }
  const onMain = events.merge(world.github.pulls[0].head.sha)
  expect((await verify(world, { ...planOf(resize('a')), event: onMain })).errors).toContain('direct push')
  world.github.pulls[0].state = 'closed'
  expect((await verify(world, { ...planOf(resize('a')), 'pr-number': 7 })).errors).toContain('without merging')
})

scenario(
  'each pull request of one push answers for its own changes, even if GitHub lists it late',
  async ({ world }) => {
    world.github.pulls.push(pull({ number: 8, sha: OTHER }))
    await world.run(planOf(resize('a')))
    await world.run({ ...planOf(resize('b')), event: events.pullRequest({ number: 8, sha: OTHER }) })
    merge(world.github.pulls[0], [EARLIER])
    const before = (state) => merge(state.pulls[1])
    world.github.faults = [{ operation: 'repos/list-pull-requests-associated-with-commit', skip: 2, before }]
    const event = events.merge(MERGE, [EARLIER])
    expect((await verify(world, { ...planOf(resize('a'), resize('b')), event })).code).toBe(0)
    expect((await verify(world, { ...planOf(resize('a'), resize('b', 3)), event })).code).toBe(1)
    expect(world.github.comments.map(({ issue }) => issue)).toEqual([7, 8, 8, 7])
  },
)

scenario("one environment's review does not pass another's plan", async ({ world }) => {
  const [dev, prod] = ['dev', 'prod'].map((name) => ({ matrix: JSON.stringify({ name }) }))
  await world.run({ ...planOf(destroy('a')), ...dev })
  await reviewAndMerge(world, { ...planOf(resize('b')), ...prod })
  const codeOf = async (inputs) => (await verify(world, { ...planOf(destroy('a')), ...inputs })).code
  expect([await codeOf(dev), await codeOf(prod), await codeOf({}), await codeOf({ id: 'qa' })]).toEqual([0, 1, 1, 1])
  world.github.comments[1].editor = 'a-person'
  expect([await codeOf(prod), await codeOf({})]).toEqual([1, 1])
})

scenario("a fork's report cannot have a change reviewed by calling it noise", async ({ world }) => {
  const attribute = { path: 'size', before: 1, after: 2, verdict: 'noise', rule: 'same' }
  const files = { 'report.json': report('plan', [finding('a', { verdict: 'noise', attributes: [attribute] })]) }
  const later = { ...planOf(resize('a')), name: 'plan', event: events.issueComment(), comment: 'never' }
  await world.run({ files })
  expect((await verify(world, later)).code).toBe(0)
  world.github.pulls = [pull({ repo: FORK })]
  await world.run({ files, event: events.workflowRun({ head_repository: FORK }), 'pr-number': 7 })
  world.github.comments = world.github.comments.slice(-1)
  expect((await verify(world, later)).errors).toContain('1 change was not reviewed')
})

scenario.for([
  ['issues/create-comment', 'stored-then-error'],
  ['issues/create-comment', 'cut-off'],
  ['issues/create-comment', 'secondary-limit'],
  ['issues/list-comments', 'cut-off'],
  ['graphql', 'server-error'],
  ['repos/list-pull-requests-associated-with-commit', 'primary-limit'],
])('%s survives %s, with one comment on the mismatch', async ([operation, kind], { world }) => {
  await reviewAndMerge(world)
  world.github.faults = [{ operation, kind, times: 2, skip: operation === 'graphql' ? 1 : 0 }]
  const run = await verify(world, planOf(resize('a'), resize('b')))
  expect(run).toMatchObject({ code: 1, warnings: '', errors: expect.stringContaining('1 change was not reviewed') })
  expect(world.github.comments).toHaveLength(2)
})

scenario('among 5,000 changes, the one that differs is named', async ({ world }) => {
  const changes = times(5000, (index) => resize(`r${index}`))
  await reviewAndMerge(world, planOf(...changes))
  expect((await verify(world, planOf(...changes.slice(300)))).code).toBe(0)
  const run = await verify(world, planOf(...changes.with(4321, resize('r4321', 3))))
  expect(run.code).toBe(1)
  expect(run.comment.match(/acme_thing\.r\d+/g)).toEqual(['acme_thing.r4321'])
  const unlike = await verify(world, planOf(...times(5000, (index) => resize(`r${index}`, 3))))
  expect(unlike).toMatchObject({ code: 1, warnings: '' })
  expect(unlike.comment).toContain('5,000 changes were not reviewed')
})

scenario('a secret changes nothing in the comment, and is counted as not compared', async ({ world }) => {
  const marks = { before_sensitive: { token: true }, after_sensitive: { token: true } }
  const rotate = (token) => planOf(change('a', ['update'], { token: 'old-canary' }, { token }, marks))
  const [one, other] = [await world.run(rotate('first-canary')), await world.run(rotate('second-canary'))]
  expect(one.comment.split('\n')[1]).toBe(other.comment.split('\n')[1])
  merge(world.github.pulls[0])
  const run = await verify(world, rotate('third-canary'))
  expect(run).toMatchObject({ code: 0, summary: expect.stringContaining('1 masked value') })
  expect(run.log).not.toContain('canary')
})

scenario('a section keeps the review valid, and never vouches for an edit by someone else', async ({ world }) => {
  await reviewAndMerge(world, { ...planOf(resize('a')), name: 'prod' })
  const github = connect({ token: 'test', apiUrl: world.url, repo: { owner: 'acme', repo: 'infra' } })
  const write = (id, text) => writeSection(github, { pullNumber: 7, id, names: ['prod'] }, () => text)
  const { comments } = world.github
  await Promise.all([write('', 'First try.'), write('eu', 'Another job.')])
  await write('', 'Second try.')
  expect(comments).toHaveLength(1)
  expect(comments[0].body.match(/First try|Another job|Second try/g).sort()).toEqual(['Another job', 'Second try'])
  expect((await verify(world, { ...planOf(resize('a')), name: 'prod' })).code).toBe(0)

  comments[0].editor = 'a-person'
  await write('', 'Third try.')
  expect(comments).toMatchObject([{ editor: 'a-person' }, { body: expect.stringContaining('Third try.') }])
})
