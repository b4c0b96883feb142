import { expect } from 'vitest'
import { events } from '../support/action/events.ts'
import { pageOf } from '../support/action/page.ts'
import { destroy, plan, report, resize } from '../support/action/plans.ts'
import { scenario } from '../support/action/runner.ts'
import { HEAD, REPOSITORY } from '../support/github/state.ts'

const ACCEPT = 'plan-triage:accept'
const destroys = (count) => Array.from({ length: count }, (_, index) => destroy(`d${index}`))
const planOf = (...changes) => ({ files: { 'plan.json': plan(...changes) }, 'fail-on': 'destroy' })
const labelled = (world, inputs) => world.run({ event: events.labelled(ACCEPT), ...inputs })

function addLabel({ github }, login = 'octocat') {
  const id = github.issueEvents.length + 1
  github.pulls[0].labels = [{ name: ACCEPT }]
  github.runs = [
    { head_branch: 'feature', head_sha: HEAD, head_repository: REPOSITORY, created_at: '2026-01-01T10:00:00Z' },
  ]
  github.issueEvents.push({
    id,
    event: 'labeled',
    label: { name: ACCEPT },
    actor: { login },
    created_at: `2026-01-01T10:0${id}:00Z`,
  })
}

scenario.for([{}, { comment: 'never' }, { status: false }])(
  'given for one table, the label passes no re-run with 27 destroys until it is added again: %j',
  async (inputs, { world }) => {
    const [one, all] = [planOf(destroy('d0')), planOf(...destroys(27))].map((files) => ({ ...files, ...inputs }))
    await world.run(one)
    addLabel(world)
    for (const [files, code] of [
      [all, 1],
      [all, 1],
      [one, 0],
      [all, 1],
    ])
      expect((await labelled(world, files)).code).toBe(code)
    addLabel(world, 'hubot')
    const run = await labelled(world, all)
    expect(run).toMatchObject({ code: 0, report: { labelAddedBy: 'hubot' } })
    expect(pageOf(run.comment ?? run.summary).text).toContain('which hubot added')
  },
)

scenario.for([3, 500])('of %i findings it covers any part, and names the one that is new', async (count, { world }) => {
  await world.run(planOf(...destroys(count)))
  addLabel(world)
  expect((await labelled(world, planOf(...destroys(count - 1), resize('harmless')))).code).toBe(0)
  const run = await world.run({ ...planOf(...destroys(count), destroy('late')), event: events.mergeGroup() })
  expect(run.code).toBe(1)
  expect(pageOf(run.summary).text).toContain('not 1 finding of this run (acme_thing.late)')
})

scenario('it covers no other values, no new action and no other stack', async ({ world }) => {
  const real = (text) => ({ files: { 'plan.json': text }, 'fail-on': 'real' })
  await world.run(real(plan(resize('a'))))
  addLabel(world)
  for (const inputs of [
    real(plan(resize('a', 3))),
    real(report('plan', [], { invocations: [{ address: 'action.acme_run.a' }] })),
    { ...real(plan(resize('a'))), name: 'prod' },
    { ...real(plan(resize('a'))), id: 'prod' },
  ]) {
    expect((await labelled(world, inputs)).code).toBe(1)
  }
})

scenario(
  'a label that came before any plan covers the first of each stack, even if GitHub lists it late',
  async ({ world }) => {
    addLabel(world)
    const listed = world.github.issueEvents.splice(0)
    for (const id of ['dev', 'prod']) expect((await labelled(world, { ...planOf(destroy(id)), id })).code).toBe(0)
    world.github.issueEvents = listed
    await labelled(world, { ...planOf(...destroys(2)), id: 'prod' })
    world.github.issueEvents = []
    await labelled(world, { ...planOf(...destroys(2)), id: 'prod' })
    world.github.issueEvents = listed
    expect((await labelled(world, { ...planOf(...destroys(2)), id: 'prod' })).code).toBe(1)
  },
)

scenario('what it covers outlasts a run that fails, and does not grow through a fault', async ({ world }) => {
  await world.run(planOf(destroy('a')))
  addLabel(world)
  expect((await labelled(world, { ...planOf(), files: { 'plan.json': '{' } })).code).toBe(1)
  expect((await labelled(world, planOf(destroy('a')))).code).toBe(0)
  world.github.faults = [{ operation: 'issues/list-events', kind: 'server-error', times: 3 }]
  expect(await labelled(world, planOf(destroy('b')))).toMatchObject({
    code: 1,
    warnings: expect.stringContaining('not counted'),
  })
  expect((await labelled(world, planOf(destroy('b')))).code).toBe(1)
  expect(world.github.comments).toHaveLength(1)
})

scenario.for([
  ['deleted', {}, (github) => github.comments.pop()],
  ['edited', {}, (github, body) => Object.assign(github.comments[0], { body, editor: 'a-person' })],
  [
    'edited, with no status',
    { status: false },
    (github, body) => Object.assign(github.comments[0], { body, editor: 'a-person' }),
  ],
  ["a stranger's", {}, (github, body) => Object.assign(github.comments[0], { body, user: { login: 'stranger' } })],
])('a comment that is %s widens nothing', async ([, inputs, spoil], { world }) => {
  const { comment } = await world.run({ ...planOf(...destroys(2)), ...inputs })
  await world.run({ ...planOf(destroy('d0')), ...inputs })
  addLabel(world)
  spoil(world.github, comment)
  expect((await labelled(world, { ...planOf(...destroys(2)), ...inputs })).code).toBe(1)
})
