import { expect } from 'vitest'
import { events } from '../support/action/events.ts'
import { destroy, plan, resize } from '../support/action/plans.ts'
import { scenario } from '../support/action/runner.ts'
import { BOT, HEAD } from '../support/github/state.ts'

const NEXT = 'c'.repeat(40)
const RUN = { GITHUB_RUN_ID: '5000000' }
const failing = { files: { 'plan.json': plan(destroy('gone')) }, 'fail-on': 'destroy' }
const passing = (name) => ({ files: { 'plan.json': plan(resize(name)) }, 'fail-on': 'destroy' })
const otherWorkflow = { GITHUB_WORKFLOW: 'DNS', GITHUB_WORKFLOW_REF: 'acme/infra/.github/workflows/dns.yml@main' }
const inFolder = (folder, { files, ...rest }) => ({ ...rest, files: { [`${folder}/plan.json`]: files['plan.json'] } })
const withVariable = (value, { files, ...rest }) => ({
  ...rest,
  files: { 'plan.json': JSON.stringify({ ...JSON.parse(files['plan.json']), variables: { stage: { value } } }) },
})

/** The resource that each comment is about. */
const commented = ({ github }) => github.comments.map(({ body }) => /`acme_thing\.(\w+)/.exec(body)?.[1])

scenario.for([
  ['two workflows', (use) => use, (use) => ({ ...use, env: otherWorkflow })],
  ['two steps of a job', (use) => use, (use) => ({ ...use, env: { GITHUB_ACTION: '__acme_plan-triage_2' } })],
  ['jobs of a matrix that calls a workflow', (use) => inFolder('prod', use), (use) => inFolder('dev', use)],
  ['such jobs with the same inputs', (use) => withVariable('prod', use), (use) => withVariable('dev', use)],
])('%s share the status, and keep a comment each', async ([, first, second], { world }) => {
  const run = (inputs, attempt) =>
    world.run({ ...inputs, labels: true, env: { ...RUN, GITHUB_RUN_ATTEMPT: attempt, ...inputs.env } })
  const { status } = await run(first(failing), '1')
  expect(await run(second(passing('other')), '1')).toMatchObject({
    code: 0,
    status: { description: status.description },
  })
  await run(second(passing('again')), '2')
  expect(new Set(world.github.statuses.map(({ context, state }) => `${context}: ${state}`))).toEqual(
    new Set(['Plan Triage: failure']),
  )
  expect(commented(world)).toEqual(['gone', 'again'])
  expect(world.github.pulls[0].labels).toEqual([{ name: 'plan-triage:destroy' }])

  expect((await run(first(passing('mended')), '3')).status.state).toBe('success')
  expect(commented(world)).toEqual(['mended', 'again'])
})

scenario('manual runs for different stacks are different uses', async ({ world }) => {
  await world.run({ ...failing, event: events.dispatch(HEAD, { stack: 'prod' }) })
  const run = await world.run({ ...passing('other'), event: events.dispatch(HEAD, { stack: 'dev' }) })
  expect([run.status.state, commented(world)]).toEqual(['failure', ['gone', 'other']])
})

scenario("a path that holds the run's number is the same use in the next run", async ({ world }) => {
  await world.run({ ...inFolder('plans-5000000', failing), env: RUN })
  const run = await world.run({ ...inFolder('plans-5000001', passing('mended')), env: { GITHUB_RUN_ID: '5000001' } })
  expect([run.status.state, commented(world)]).toEqual(['success', ['mended']])
})

scenario('a failure that lands between the reading and the writing of a pass still counts', async ({ world }) => {
  await world.run({ ...failing, env: otherWorkflow })
  const held = world.github.statuses.splice(0)
  world.github.faults = [{ operation: 'repos/create-commit-status', before: (state) => state.statuses.push(...held) }]
  await world.run(passing('other'))
  expect(world.github.statuses.map(({ state }) => state)).toEqual(['failure', 'success', 'failure'])
})

scenario("a pass is withheld if other uses' results cannot be read", async ({ world }) => {
  world.github.faults = [{ operation: 'repos/list-commit-statuses-for-ref', kind: 'server-error', times: 99 }]
  expect(await world.run(passing('a'))).toMatchObject({
    status: { state: 'pending' },
    warnings: expect.stringContaining('502'),
  })
})

scenario('of uses that finish together, one adopts the comment of release 1.0', async ({ world }) => {
  const state = { attempt: '1.1', stacks: 'ab', current: { commit: NEXT, failed: false, total: 0, items: [] } }
  const body = `<!-- plan-triage:12ae32cb1ec02d01 v1 ${btoa(JSON.stringify(state))} -->\nNo changes.`
  world.github.comments = [{ id: 1, issue: 7, html_url: '', user: { login: BOT }, body }]
  const uses = [inFolder('a', failing), inFolder('b', passing('b')), inFolder('c', passing('c'))]
  await Promise.all(uses.map((use) => world.run({ ...use, env: RUN })))
  expect(commented(world).sort()).toEqual(['b', 'c', 'gone'])
  expect(world.github.comments[0]).toMatchObject({ id: 1, body: expect.stringContaining('Since `ccccccc`') })
  expect(world.github.statuses.at(-1).state).toBe('failure')
})

scenario('a push that renames the job and corrects a path keeps the one comment', async ({ world }) => {
  await world.run({ plan: 'typo.json' })
  world.github.pulls[0].head.sha = NEXT
  await world.run({ ...passing('a'), event: events.pullRequest({ sha: NEXT }), env: { GITHUB_JOB: 'renamed' } })
  expect(commented(world)).toEqual(['a'])
})

scenario('with no status, jobs with the same inputs still keep a comment each', async ({ world }) => {
  const run = (stage, use, env) => world.run({ ...withVariable(stage, use), status: false, env: { ...RUN, ...env } })
  await run('prod', failing)
  await run('dev', passing('other'))
  await run('dev', passing('again'), { GITHUB_RUN_ATTEMPT: '2' })
  expect(commented(world)).toEqual(['gone', 'again'])
})
