import { readdirSync } from 'node:fs'
import { expect } from 'vitest'
import { events } from '../support/action/events.ts'
import { scenario } from '../support/action/runner.ts'
import { artifact } from '../support/github/state.ts'
import { stackOf, standIn, TARGET, target } from './support.ts'

const files = stackOf({ [`${TARGET}.a`]: target('a'), [`${TARGET}.b`]: target('b') })
const cleared = { objects: { 'default/rule/a': target('a', { retry_policy: [] }) } }

scenario('observe: true reports the drift, and what it could not read', async ({ world }) => {
  const { env, calls } = standIn(cleared)
  const run = await world.run({ files, env, plan: '*.json', observe: true })
  expect(run).toMatchObject({ code: 0, warnings: expect.not.stringContaining('No fresh reading') })
  expect(run.outputs['ignored-drift']).toBe('1')
  expect(run.comment).toContain('Not observed')
  expect(JSON.stringify(calls())).not.toContain('test-token')
  expect(readdirSync(run.temp, { recursive: true }).filter((name) => name.endsWith('main.tf'))).toEqual([])
})

scenario("it reads for this run's artifact, given the source", async ({ world }) => {
  const { 'plan.json': plan, ...source } = files
  world.write(source)
  world.github.artifacts.push(artifact('plans', { 'plan.json': plan }))
  const run = await world.run({ env: standIn(cleared).env, artifact: 'plans', source: '.', observe: true })
  expect([run.code, run.outputs['ignored-drift']]).toEqual([0, '1'])
})

scenario.for([
  ['not safe here', { event: events.pullRequestTarget() }],
  ['not safe here', { event: events.workflowRun() }],
  ['not safe here', { artifact: 'plans', 'run-id': 5, source: '.' }],
  ['Set only one', { observed: 'plan.json', plan: 'copy.json' }],
  ['not on the PATH', { env: { PATH: '' } }],
])('it fails, runs no engine, and still reports the plan: %s (%#)', async ([message, inputs], { world }) => {
  const { env, calls } = standIn(cleared)
  world.github.artifacts.push(artifact('plans', { 'plan.json': files['plan.json'] }))
  world.write({ 'copy.json': files['plan.json'] })
  const run = await world.run({ files, env, plan: 'plan.json', observe: true, ...inputs })
  expect(run).toMatchObject({
    code: 1,
    errors: expect.stringContaining(message),
    report: { plans: [{ status: 'ok' }] },
  })
  expect(calls()).toEqual([])
})

scenario('a failed plan is explained as it is without observe', async ({ world }) => {
  const { env, calls } = standIn(cleared)
  const run = await world.run({
    files: { 'plan.json': '', 'plan.log': '\nError: Invalid reference\n' },
    env,
    observe: true,
  })
  expect(run.report).toMatchObject({ errors: [], plans: [{ status: 'failed' }] })
  expect(calls()).toEqual([])
})
