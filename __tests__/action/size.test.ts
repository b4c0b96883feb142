import { readFileSync } from 'node:fs'
import { expect } from 'vitest'
import { events } from '../support/action/events.ts'
import { pageOf } from '../support/action/page.ts'
import { change, destroy, FAILED_LOG, plan, resize } from '../support/action/plans.ts'
import { scenario } from '../support/action/runner.ts'
import { BASE, pull } from '../support/github/state.ts'

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))

function expectToFit(run) {
  expect(run.warnings).not.toContain('Could not')
  expect(Buffer.byteLength(run.comment)).toBeLessThanOrEqual(65_535)
  expect(Buffer.byteLength(run.summary)).toBeLessThanOrEqual(1_048_576)
}

scenario('5,000 changes fit, with whole counts and every destroy named first', async ({ world }) => {
  const updates = times(4960, (index) =>
    change(`u${index}`, ['update'], { note: 'é' }, { note: `${'界'.repeat(80)}${index}` }),
  )
  const run = await world.run({
    files: { 'plan.json': plan(...updates, ...times(40, (index) => destroy(`d${index}x`))) },
  })
  expectToFit(run)
  for (const { text } of [pageOf(run.comment), pageOf(run.summary.slice(0, 60_000))]) {
    const beforeUpdates = text.split('acme_thing.u')[0]
    expect(text).toContain('5,000')
    expect(times(40, (index) => `acme_thing.d${index}x`).filter((name) => !beforeUpdates.includes(name))).toEqual([])
  }
  expect(pageOf(run.comment).links).toContain('https://github.test/acme/infra/actions/runs/101')
  expect(new Set(readFileSync(run.outputs.markdown, 'utf8').match(/acme_thing\.u\d+/g)).size).toBe(4960)
  for (const level of ['error', 'warning', 'notice']) {
    expect(run.commands.filter(({ name }) => name === level).length).toBeLessThanOrEqual(10)
  }
})

scenario('300 stacks fit, and the one that failed is on top', async ({ world }) => {
  const stacks = times(299, (index) => [
    `s${index}/plan.json`,
    plan(resize(`a${index}`), resize(`b${index}`, index + 2)),
  ])
  const run = await world.run({
    files: { ...Object.fromEntries(stacks), 'zz/plan.log': FAILED_LOG },
    plan: '*/plan.json',
  })
  expectToFit(run)
  expect(run.report.plans).toHaveLength(300)
  expect(pageOf(run.comment).rows[1].join()).toContain('zz')
})

scenario('one 2 MB value fits', async ({ world }) => {
  const big = change('big', ['update'], { script: 'echo' }, { script: 'echo é ```\n'.repeat(180_000) })
  const run = await world.run({ files: { 'plan.json': plan(big, destroy('gone')) } })
  expectToFit(run)
  expect(pageOf(run.comment).text).toMatch(/acme_thing\.gone.*acme_thing\.big/s)
})

scenario('a comment that is full leaves room for the largest marker', async ({ world }) => {
  const changes = times(150, (index) =>
    change(`u${index}`, ['update'], { note: '' }, { note: `${index} `.repeat(300) }),
  )
  const files = { 'plan.json': plan(...changes) }
  await world.run({ files })
  world.github.pulls = [pull({ sha: BASE })]
  const run = await world.run({ files, event: events.pullRequest({ sha: BASE }) })
  expectToFit(run)
  expect(run.comment).toContain('no finding is new or gone')
})
