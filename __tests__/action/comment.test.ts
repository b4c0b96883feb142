import { expect } from 'vitest'
import { events } from '../support/action/events.ts'
import { pageOf } from '../support/action/page.ts'
import { destroy, plan, resize } from '../support/action/plans.ts'
import { scenario } from '../support/action/runner.ts'
import { BOT, HEAD } from '../support/github/state.ts'

const files = { 'plan.json': plan(resize('a')) }
const NEXT = 'c'.repeat(40)

function push(world, sha) {
  world.github.pulls[0].head.sha = sha
  return events.pullRequest({ sha })
}

scenario.for([BOT, 'a-person', 'an-app[bot]'])(
  'the comment of %s is found on any page, past look-alikes',
  async (login, { world }) => {
    world.github.login = login
    const { comment: body } = await world.run({ files })
    const ours = world.github.comments[0]
    const other = (id, fields) => ({
      id,
      issue: 7,
      html_url: '',
      body: 'Looks good',
      user: { login: 'reviewer' },
      ...fields,
    })
    const others = [
      other(1, { body }),
      other(2, { body, user: null }),
      other(3, { body: `Quoting:\n${body}`, user: { login } }),
      ...Array.from({ length: 200 }, (_, index) => other(index + 4)),
    ]
    world.github.comments = [...structuredClone(others), ours]

    await world.run({ files: { 'plan.json': plan(resize('b')) } })
    expect(world.github.comments).toEqual([...others, ours])
    expect(ours.body).toContain('acme_thing.b')
  },
)

scenario('two comments left by a race become one', async ({ world }) => {
  await world.run({ files })
  world.github.comments.push({ ...world.github.comments[0], id: 5000 })
  await world.run({ files })
  expect(world.github.comments.map(({ id }) => id)).toEqual([1000])
})

scenario("an old run sets its own commit's status, and leaves the newer comment and labels", async ({ world }) => {
  const { comment } = await world.run({ files, event: push(world, NEXT), labels: true })
  const old = await world.run({ files: { 'plan.json': plan() }, labels: true })
  expect(old).toMatchObject({ comment, status: { sha: HEAD } })
  expect(world.github.pulls[0].labels).toEqual([{ name: 'plan-triage:real' }])
})

scenario('a run that is overtaken while it works does not comment', async ({ world }) => {
  world.github.faults = [{ operation: 'issues/list-comments', before: () => push(world, NEXT) }]
  expect((await world.run({ files })).comment).toBeUndefined()
})

scenario('id and the matrix keep comments and statuses apart', async ({ world }) => {
  const uses = [{ id: 'a' }, { id: 'a b' }, { matrix: '{"stack":"dev"}' }, { matrix: '{"stack":"prod"}' }]
  for (const use of [...uses, uses[2]]) await world.run({ files, ...use })
  expect(world.github.comments).toHaveLength(4)
  expect(world.github.statuses.map(({ context }) => context)).toEqual(
    ['a', 'a b', 'dev', 'prod', 'dev'].map((id) => `Plan Triage (${id})`),
  )
})

scenario('it says what changed since the previous push, also on a re-run', async ({ world }) => {
  const first = await world.run({ files: { 'plan.json': plan(resize('kept'), resize('grown'), resize('gone')) } })
  const inputs = {
    files: { 'plan.json': plan(resize('kept'), resize('grown', 3), destroy('added')) },
    event: push(world, NEXT),
  }
  const since = 'Since aaaaaaa: 1 new (acme_thing.added); 1 changed (acme_thing.grown); 1 gone.'
  expect(first.comment).not.toContain('Since')
  expect(pageOf((await world.run(inputs)).comment).text).toContain(since)
  expect(pageOf((await world.run(inputs)).comment).text).toContain(since)
})

scenario('with comment: changes, a clean plan creates no comment but updates an old one', async ({ world }) => {
  const clean = { files: { 'plan.json': plan() }, comment: 'changes' }
  expect((await world.run(clean)).comment).toBeUndefined()
  expect((await world.run({ files, comment: 'changes' })).comment).toContain('acme_thing.a')
  expect((await world.run(clean)).comment).not.toContain('acme_thing.a')
  expect(world.github.comments).toHaveLength(1)
})

scenario('with comment: never and status: false, nothing is written', async ({ world }) => {
  const { requests } = await world.run({ files, comment: 'never', status: false })
  expect(new Set(requests)).toEqual(new Set(['repos/get-content', 'actions/list-artifacts-for-repo']))
})

scenario('a closed pull request keeps the comment, labels and status that were reviewed', async ({ world }) => {
  const { comment, status } = await world.run({ files, labels: true })
  world.github.pulls[0].state = 'closed'
  const applied = { files: { 'plan.json': plan() }, labels: true }
  for (const event of [events.labelled('released', { state: 'closed' }), events.issueComment()]) {
    expect(await world.run({ ...applied, event })).toMatchObject({ code: 0, comment, status })
  }
  // A re-run replays the event from when it was open.
  expect((await world.run(applied)).comment).toBe(comment)
  expect(world.github.pulls[0].labels).toEqual([{ name: 'plan-triage:real' }])
})
