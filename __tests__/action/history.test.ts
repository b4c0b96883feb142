import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect } from 'vitest'
import { historyFileName, stackArtifactName } from '../../src/action/history/names.ts'
import { applyFiles, countsOf, respelt, runRecord, upload } from '../support/action/applies.ts'
import { events } from '../support/action/events.ts'
import { pageOf } from '../support/action/page.ts'
import { scenario } from '../support/action/runner.ts'
import { stackWithHistory, update } from '../support/applies.ts'
import { artifact, BASE, FORK, HEAD, workflowRun } from '../support/github/state.ts'

/** A history that makes the change noise. */
let PROOF = ''
beforeEach(async () => {
  const stack = stackWithHistory()
  await stack.apply([respelt])
  await stack.apply([respelt])
  PROOF = readFileSync(stack.history, 'utf8')
})

const EMPTY = JSON.stringify({ version: 1, applies: [], resources: [] })

const stored = (text, run, rest) =>
  artifact(stackArtifactName('app'), { [historyFileName('app')]: text }, { run, ...rest })
const triage = (world, inputs) => world.run({ files: applyFiles('app'), ...inputs })
const footerOf = ({ comment }) => pageOf(comment).text.trim().split('\n').at(-1)
const USED = { code: 0, warnings: '', outputs: { noise: '1', real: '0' } }
const UNUSED = { code: 0, outputs: { noise: '0', real: '1', recurring: '0' } }

scenario('two recorded applies make the next pull request call it noise', async ({ world }) => {
  expect(footerOf(await triage(world))).toContain('No history: No apply has been recorded')
  for (const count of [1, 2]) {
    const run = await runRecord(world, 'app', { files: applyFiles('app') })
    expect(run).toMatchObject({ code: 0, warnings: '' })
    expect(countsOf(run)).toEqual([count])
    expect(upload(world, run).name).toBe('plan-triage-history-app-4e5ef144c51c')
  }
  const run = await triage(world)
  expect(run).toMatchObject(USED)
  expect(footerOf(run)).not.toContain('No history')
})

const FORGERIES = [
  ["a fork's branch named main", { event: 'pull_request', head_repository: FORK }],
  ["a fork's branch named main, whatever its event", { head_repository: FORK }],
  ["a pull request's own run", { event: 'pull_request', head_branch: 'feature', head_sha: HEAD }],
  ['a pull request from the default branch', { event: 'pull_request' }],
  ["a push to a pull request's branch", { head_branch: 'feature', head_sha: HEAD }],
  ['a tag named main', { head_sha: HEAD }],
  ...['pull_request_target', 'workflow_run', 'issue_comment', 'workflow_dispatch', 'schedule'].map((event) => [
    `a ${event} run on the default branch`,
    { event },
  ]),
]

scenario.for(FORGERIES)('an artifact from %s is not downloaded', async ([, fields], { world }) => {
  world.github.artifacts = [stored(PROOF, workflowRun(9, fields))]
  const run = await triage(world)
  expect(run).toMatchObject(UNUSED)
  expect(run.requests).not.toContain('actions/download-artifact')
  expect(footerOf(run)).toContain('None comes from a push to the default branch')
})

scenario('forgeries neither hide the true history, nor are carried forward', async ({ world }) => {
  const forged = (text) => FORGERIES.map(([, fields], at) => stored(text, workflowRun(10 + at, fields)))
  const flood = Array.from({ length: 120 }, () => forged(EMPTY)[0])
  world.github.artifacts = [stored(PROOF, workflowRun(9)), ...forged(EMPTY), ...flood]
  expect(await triage(world)).toMatchObject(USED)
  world.github.artifacts = forged(PROOF)
  expect(countsOf(await runRecord(world, 'app'))).toEqual([1])
})

scenario('`history-workflow` admits its own manual runs, and no other workflow or event', async ({ world }) => {
  const from = (fields) => {
    world.github.artifacts = [stored(PROOF, workflowRun(9, fields))]
    return triage(world, { 'history-workflow': 'nightly.yml, .github/workflows/apply.yml' })
  }
  expect(await from({ event: 'workflow_dispatch', path: '.github/workflows/apply.yml@main' })).toMatchObject(USED)
  expect(await from({ path: '.github/workflows/lint.yml' })).toMatchObject(UNUSED)
  expect(await from({ event: 'issue_comment' })).toMatchObject(UNUSED)
})

scenario("a history in a pull request's checkout or beside its plan is never read", async ({ world }) => {
  const files = { ...applyFiles('app'), 'app/plan.history.json': PROOF }
  expect(await triage(world, { files })).toMatchObject(UNUSED)
  const named = await triage(world, { history: 'app/plan.history.json' })
  expect(named).toMatchObject(UNUSED)
  expect(footerOf(named)).toContain('is not on the default branch')

  world.github.artifacts = [artifact('app', { 'plan.json': files['app/plan.json'], 'plan.history.json': PROOF })]
  expect(await world.run({ artifact: 'app', source: 'app' })).toMatchObject(UNUSED)

  world.github.contents.main = { 'app/plan.history.json': PROOF }
  world.write({ 'app/plan.history.json': EMPTY })
  expect(await triage(world, { history: 'app/plan.history.json' })).toMatchObject(USED)
})

scenario('`history` can name a file or a folder outside the workspace, or none', async ({ world }) => {
  for (const history of ['../kept/app.json', '../folder']) {
    await runRecord(world, 'app', { files: applyFiles('app'), history })
    const { outputs, requests } = await runRecord(world, 'app', { files: applyFiles('app'), history })
    expect([outputs.history, outputs['history-artifact']]).toEqual([join(world.workspace, history), undefined])
    expect(requests.join()).not.toContain('actions/')
    expect(await triage(world, { history })).toMatchObject(USED)
  }
  world.github.artifacts = [stored(PROOF, workflowRun(9))]
  const off = await triage(world, { history: 'none' })
  expect(off).toMatchObject(UNUSED)
  expect(footerOf(off)).not.toContain('history')
})

scenario(
  'the newest counts in any order, on an earlier commit, and without a default branch in the event',
  async ({ world }) => {
    const older = Array.from({ length: 101 }, () => stored(EMPTY, workflowRun(8)))
    const artifacts = [...older, stored(PROOF, workflowRun(9))]
    Object.assign(world.github, { artifacts, listsOldestFirst: true, mainCommits: [BASE, 'c'.repeat(40)] })
    expect(await triage(world, { event: { ...events.schedule(), payload: {} } })).toMatchObject(USED)
  },
)

scenario.for([
  ['has expired', (state) => state.artifacts.push(stored(PROOF, workflowRun(10), { expired: true })), 'It has expired'],
  [
    'may not be read',
    (state) => (state.permissions = ['contents: read', 'pull-requests: write', 'statuses: write']),
    'actions: read',
  ],
  ['is no zip file', (state) => (state.artifacts[0].base64 = 'AAAA'), 'damaged zip'],
  [
    'is behind a GitHub that fails',
    (state) => state.faults.push({ operation: 'actions/get-workflow-run', kind: 'server-error', times: 9 }),
    '502',
  ],
  [
    'is listed in the wrong shape',
    (state) => state.faults.push({ operation: 'actions/list-artifacts-for-repo', kind: 'wrong-shape' }),
    'not what',
  ],
])('a history that %s fails nothing, and the footer says so', async ([, spoil, cause], { world }) => {
  world.github.artifacts = [stored(PROOF, workflowRun(9))]
  spoil(world.github)
  const run = await triage(world)
  expect(run).toMatchObject({ ...UNUSED, warnings: '' })
  expect(footerOf(run)).toContain(cause)
})

scenario('a damaged history fails nothing, and `record` starts anew', async ({ world }) => {
  world.github.artifacts = [stored('{"version": 1', workflowRun(9))]
  const run = await triage(world)
  expect(run).toMatchObject(UNUSED)
  expect(run.comment).toContain('is damaged')
  expect(await runRecord(world, 'app')).toMatchObject({ code: 0, summary: expect.stringContaining('starts anew') })
})

scenario.for([{ kind: 'server-error' }, { kind: 'cut-off' }, { kind: 'secondary-limit' }])(
  '$kind on each request for the history is waited out',
  async (fault, { world }) => {
    const operations = [
      'actions/list-artifacts-for-repo',
      'actions/get-workflow-run',
      'repos/get-branch',
      'repos/compare-commits',
    ]
    const faults = operations.map((operation) => ({ operation, ...fault }))
    Object.assign(world.github, { artifacts: [stored(PROOF, workflowRun(9))], mainCommits: [BASE, HEAD], faults })
    expect(await triage(world)).toMatchObject(USED)
    expect(faults.map(({ times }) => times)).toEqual([0, 0, 0, 0])
  },
)

scenario("a matrix job's cause reaches the merged comment, and an empty plan asks for nothing", async ({ world }) => {
  const job = await triage(world, { publish: false })
  const empty = await world.run({ files: applyFiles('idle', []), publish: false })
  expect(empty.requests.join()).not.toContain('actions/')
  world.github.artifacts = [job, empty].map(({ report }, at) =>
    artifact(`r${at}`, { 'report.json': JSON.stringify(report) }),
  )
  expect(footerOf(await world.run({ artifact: 'r0\nr1' }))).toContain('No history for 1 stack: No apply')
})

scenario('one artifact carries all the stacks of a step, also those that an apply left out', async ({ world }) => {
  for (const name of ['a', 'b'])
    world.write({ [`stacks/${name}/main.tf`]: 'resource "acme_user" "a" {\n  group = "Admins"\n}\n' })
  const both = () => ({ ...applyFiles('stacks/a'), ...applyFiles('stacks/b') })
  upload(world, await runRecord(world, 'stacks/*', { files: both() }))
  const run = await runRecord(world, 'stacks/[a]', { files: both() })
  expect(run).toMatchObject({ code: 0, outputs: { 'history-artifact': 'plan-triage-histories' } })
  expect(readdirSync(run.outputs.history)).toEqual(['stacks/a', 'stacks/b'].map(historyFileName))
  expect(countsOf(run)).toEqual([2, 1])
  upload(world, run)
  expect(await world.run({ plan: 'stacks/*/plan.json' })).toMatchObject({ outputs: { noise: '1', real: '1' } })

  const settled = update('acme_user.a', { group: 'Admins' }, { group: 'Admins' }, { actions: ['no-op'] })
  // The difference takes at last, and is recorded by itself. A later upload of the group still holds the old proof.
  upload(world, await runRecord(world, 'stacks/a', { files: applyFiles('stacks/a', [respelt], { replan: [settled] }) }))
  upload(world, run)
  expect(await world.run({ plan: 'stacks/a/plan.json' })).toMatchObject(UNUSED)
})

scenario('a run whose history will not be used says so', async ({ world }) => {
  const notices = async (inputs) => (await runRecord(world, 'app', { files: applyFiles('app'), ...inputs })).commands
  const event = { ...events.dispatch(BASE), ref: 'refs/heads/main' }
  expect(await notices({ event })).toMatchObject([{ name: 'notice', message: expect.stringContaining('will not use') }])
  expect(await notices({ event, 'history-workflow': 'plan.yml' })).toEqual([])
})
