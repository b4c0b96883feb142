import { expect } from 'vitest'
import { events } from '../support/action/events.ts'
import { pageOf } from '../support/action/page.ts'
import { change, FAILED_LOG, finding, plan, report } from '../support/action/plans.ts'
import { scenario } from '../support/action/runner.ts'
import { BOT, FORK, HEAD } from '../support/github/state.ts'

const onMain = (event) => ({ ...event, ref: 'refs/heads/main' })
const valued = (name, after, more) =>
  finding(name, { attributes: [{ path: 'x', before: 0, after, verdict: 'real', rule: 'changed' }], ...more })

/** A nightly run on one stack, on a day of March 2030. */
function night(world, day, findings, { name = 'app', fields, env, ...inputs } = {}) {
  return world.run({
    files: { 'report.json': report(name, findings, fields) },
    event: events.schedule(),
    issue: true,
    env: { TEST_DAY: `2030-03-${String(day).padStart(2, '0')}`, ...env },
    ...inputs,
  })
}

const textOf = ({ body }) => pageOf(body).text
const writes = ({ requests }) => requests.filter((id) => /create|update/.test(id))

scenario('one issue opens, is edited, tells only of what is new, closes and reopens', async ({ world }) => {
  const { issues, comments } = world.github
  world.github.permissions = ['contents: read', 'issues: write']
  expect(writes(await night(world, 1, [finding('n', { verdict: 'noise' })]))).toEqual([])

  const first = await night(world, 2, [finding('a')])
  expect(first).toMatchObject({ code: 0, warnings: '', outputs: { 'issue-url': issues[0].html_url } })
  expect(writes(await night(world, 3, [finding('a')]))).toEqual(['issues/update'])

  await night(world, 4, [finding('a'), finding('b', { verdict: 'ignored-drift', action: 'drift' })])
  expect(textOf(issues[0])).toMatch(/2030-03-04: acme_thing\.b\n2030-03-02: acme_thing\.a\n/)
  expect(comments.map(textOf)).toEqual([expect.stringContaining('New since the last run: acme_thing.b.')])

  await night(world, 5, [finding('a', { accepted: { reason: 'Known' } }), finding('n', { verdict: 'noise' })])
  expect(issues).toMatchObject([{ state: 'closed', state_reason: 'completed' }])
  expect(writes(await night(world, 6, []))).toEqual([])

  await night(world, 7, [finding('a')])
  expect(issues).toMatchObject([{ state: 'open', state_reason: 'reopened' }])
  expect(textOf(issues[0])).toContain('2030-03-07: acme_thing.a')
  expect(comments).toHaveLength(2)

  const risks = [{ code: 'public-access', message: 'Open.' }]
  await night(world, 8, [finding('a', { accepted: { reason: 'Known' }, risks })])
  expect(issues).toMatchObject([{ state: 'open' }])
})

scenario.for([
  ['a text', (to) => valued('a', `cidr-${to}`), 1],
  ['a number that guards access', (to) => valued('a', to, { guardsAccess: true }), 1],
  ['a number with a risk', (to) => valued('a', to, { risks: [{ code: 'wider-access', message: 'Wider.' }] }), 1],
  ['any other number', (to) => valued('a', to), 0],
])('when %s moves again, the finding keeps its date', async ([, moved, told], { world }) => {
  await night(world, 1, [moved(1)])
  await night(world, 2, [moved(2)])
  expect(world.github.comments.map(textOf)).toEqual(Array(told).fill(expect.stringContaining('Changed since')))
  expect(textOf(world.github.issues[0])).toContain('2030-03-01: acme_thing.a')
})

scenario.for([
  ['a failed plan', { files: { 'app.log': FAILED_LOG }, plan: 'app.json' }],
  ['a missing file', { plan: 'none.json' }],
  ['a planning step that failed', { 'plan-result': 'failure', name: 'other' }],
  ['a targeted plan', { fields: { warnings: [{ code: 'incomplete-plan', message: 'Targeted.' }] } }],
])('%s never closes the issue, is told once, and loses no date', async ([, inputs], { world }) => {
  const { issues, comments } = world.github
  await night(world, 1, [finding('a')])
  await night(world, 2, [], inputs)
  await night(world, 3, [], inputs)
  expect(issues).toMatchObject([{ state: 'open' }])
  expect(textOf(issues[0])).toContain('app had 1 finding, since 2030-03-01, in its last report')
  await night(world, 4, [finding('a')])
  expect(textOf(issues[0])).toContain('2030-03-01: acme_thing.a')
  expect(comments).toHaveLength(1)
})

scenario("each id has its own issue, and a clean stack never closes another's", async ({ world }) => {
  const { issues } = world.github
  await night(world, 1, [finding('a')])
  await night(world, 1, [finding('a')], { matrix: '{"stack":"prod"}' })
  expect(issues.map(({ title }) => title.split(':')[0])).toEqual(['Plan Triage', 'Plan Triage (prod)'])

  const other = await night(world, 2, [], { name: 'network' })
  expect(other.warnings).toContain('its own `id`')
  expect(writes(other)).toEqual([])

  issues[0].state = 'closed'
  expect(await night(world, 3, [], { name: 'network' })).toMatchObject({ warnings: '' })
  expect(issues.map(({ state }) => state)).toEqual(['closed', 'open'])
})

scenario("a stranger's issue and a pull request with our marker are not ours", async ({ world }) => {
  await night(world, 1, [finding('a')])
  const { issues } = world.github
  issues.push({ ...issues[0], id: 1, number: 1, pull_request: {} })
  issues[0].user = { login: 'visitor' }
  const before = structuredClone(issues.map(({ body, state }) => ({ body, state })))
  await night(world, 2, [finding('b')])
  expect(issues).toMatchObject([...before, { user: { login: BOT }, state: 'open' }])

  // Without the token's login the list is not filtered, and the authors are still checked.
  world.github.faults = [{ operation: 'graphql', kind: 'server-error', times: 99 }]
  await night(world, 3, [])
  expect(issues).toMatchObject([...before, { state: 'closed' }])
})

scenario('closed by hand, it reopens; closed as not planned, it waits for something new', async ({ world }) => {
  const { issues } = world.github
  await night(world, 1, [finding('a')])
  Object.assign(issues[0], { state: 'closed', state_reason: 'completed', title: 'Ours' })
  await night(world, 2, [finding('a')])
  expect(issues).toMatchObject([{ state: 'open', title: 'Ours' }])
  Object.assign(issues[0], { state: 'closed', state_reason: 'not_planned' })
  await night(world, 3, [finding('a')])
  expect(issues).toMatchObject([{ state: 'closed' }])
  await night(world, 4, [finding('a'), finding('b')])
  expect(issues).toMatchObject([{ state: 'open' }])
})

const afterRun = (fields) => events.workflowRun({ event: 'schedule', head_branch: 'main', ...fields })

scenario.for([
  ['a push to the default branch', onMain(events.push()), 1],
  ['a manual run there', onMain(events.dispatch('c'.repeat(40))), 1],
  ['a run that a nightly run triggered', afterRun(), 1],
  ['a pull request', events.pullRequest(), 0],
  ['a pull request that was just merged', onMain(events.pullRequest({ state: 'closed' })), 0],
  ['a push to another branch', events.push('c'.repeat(40)), 0],
  ["a run that a fork's branch named main triggered", afterRun({ event: 'pull_request', head_repository: FORK }), 0],
])('whether %s opens an issue', async ([, event, count], { world }) => {
  await night(world, 1, [finding('a')], { event })
  expect(world.github.issues).toHaveLength(count)
})

scenario('a re-run on an older commit leaves the issue alone', async ({ world }) => {
  await night(world, 1, [finding('a')])
  const event = { ...events.schedule(), sha: HEAD }
  expect(writes(await night(world, 2, [], { event, env: { GITHUB_RUN_ID: '5' } }))).toEqual([])
})

const FAULTS = [
  { kind: 'primary-limit' },
  { kind: 'secondary-limit', status: 429 },
  { kind: 'server-error' },
  { kind: 'stored-then-error' },
  { kind: 'cut-off' },
]

scenario.for(FAULTS)('$kind on every request gives one issue and one comment', async (fault, { world }) => {
  const operations = ['list-for-repo', 'create', 'update', 'list-comments', 'create-comment']
  world.github.faults = operations.map((name) => ({ operation: `issues/${name}`, ...fault }))
  expect(await night(world, 1, [finding('a')])).toMatchObject({ code: 0, warnings: '' })
  expect(await night(world, 2, [finding('b')])).toMatchObject({ code: 0, warnings: '' })
  expect(world.github.faults.map(({ times }) => times)).toEqual(operations.map(() => 0))
  expect(world.github.issues.map(textOf)).toEqual([expect.stringContaining('acme_thing.b')])
  expect(world.github.comments).toHaveLength(1)
})

scenario('a time-out gives no second issue', async ({ world }) => {
  world.github.faults = [{ operation: 'issues/create', kind: 'stored-then-no-answer' }]
  expect(await night(world, 1, [finding('a')], { env: { TEST_TIMEOUT_MS: '2000' } })).toMatchObject({ code: 0 })
  expect(world.github.issues).toHaveLength(1)
})

scenario.for([{ kind: 'cut-off', times: 99 }, { kind: 'wrong-shape' }])(
  'a list of issues that stays $kind fails the step, and gives no second issue',
  async (fault, { world }) => {
    await night(world, 1, [finding('a')])
    world.github.faults = [{ operation: 'issues/list-for-repo', ...fault }]
    expect(await night(world, 2, [finding('b')])).toMatchObject({
      code: 1,
      errors: expect.stringContaining('tracking'),
    })
    expect(world.github.issues).toHaveLength(1)
  },
)

scenario('an issue that the list showed too late leaves one open', async ({ world }) => {
  Object.assign(world.github, { issueLag: 1, faults: [{ operation: 'issues/create', kind: 'stored-then-error' }] })
  await night(world, 1, [finding('a')])
  await night(world, 2, [finding('a')])
  expect(world.github.issues).toMatchObject([{ state: 'open' }, { state: 'closed', body: 'Duplicate of #1000' }])
})

scenario('it is found behind many other issues, and opened again once deleted', async ({ world }) => {
  await night(world, 1, [finding('a')])
  const other = (_, at) => ({
    id: at,
    number: 2000 + at,
    html_url: '',
    state: 'open',
    body: null,
    user: { login: BOT },
  })
  world.github.issues.push(...Array.from({ length: 150 }, other))
  expect(writes(await night(world, 2, [finding('a')]))).toEqual(['issues/update'])
  world.github.faults = [{ operation: 'issues/update', before: (state) => state.issues.shift() }]
  expect(writes(await night(world, 3, [finding('a')]))).toEqual(['issues/update', 'issues/create'])
})

scenario.for(['issues/update', 'issues/create-comment'])(
  'news is told exactly once, though %s fails for a night',
  async (operation, { world }) => {
    await night(world, 1, [finding('a')])
    world.github.faults = [{ operation, kind: 'server-error', times: 3 }]
    for (const day of [2, 3, 4]) await night(world, day, [finding('a'), finding('b')])
    expect(world.github.comments.map(textOf)).toEqual([expect.stringContaining('acme_thing.b')])
  },
)

scenario('a refusal names its cause, and fails the step only if a finding would be lost', async ({ world }) => {
  world.github.faults = [{ operation: 'issues/create', kind: 'refuse', status: 410 }]
  expect(await night(world, 1, [finding('a')])).toMatchObject({
    code: 1,
    errors: expect.stringContaining('turned off'),
  })
  world.github.permissions = ['contents: read']
  expect(await night(world, 2, [finding('a')])).toMatchObject({
    code: 1,
    errors: expect.stringContaining('`issues: write`'),
  })
  expect(await night(world, 3, [])).toMatchObject({ code: 0, warnings: expect.stringContaining('`issues: write`') })
})

scenario('thousands of findings fit, are told once, and one more is still told', async ({ world }) => {
  const many = Array.from({ length: 4000 }, (_, at) => finding(`long_name_of_a_resource_${at}`))
  await night(world, 1, many)
  expect(await night(world, 2, many)).toMatchObject({ code: 0, warnings: '' })
  expect(world.github.comments).toEqual([])
  await night(world, 3, [...many, finding('z')])
  await night(world, 4, [...many, finding('z')])
  expect(world.github.comments).toHaveLength(1)
})

scenario('no secret is published, and an address mentions no one', async ({ world }) => {
  const marks = { before_sensitive: { key: true }, after_sensitive: { key: true } }
  const secret = (name) => change(name, ['update'], { key: 'old-planted-value' }, { key: 'new-planted-value' }, marks)
  const run = (...changes) => night(world, 1, [], { files: { 'plan.json': plan(...changes) } })
  await run(secret('a'))
  await run(secret('a'), secret('b["@octocat `#1"]'))
  const bodies = [...world.github.issues, ...world.github.comments].map(({ body }) => body)
  expect(bodies.join()).not.toContain('planted')
  expect(bodies.map((body) => pageOf(body).text)).toEqual(Array(2).fill(expect.stringContaining('@octocat')))
  expect(bodies.map((body) => pageOf(body).prose).join()).not.toMatch(/@octocat|#1/)
})
