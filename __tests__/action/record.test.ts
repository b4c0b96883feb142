import { readFileSync } from 'node:fs'
import { expect } from 'vitest'
import { applyFiles, countsOf, respelt, runRecord } from '../support/action/applies.ts'
import { events, MERGE } from '../support/action/events.ts'
import { pageOf } from '../support/action/page.ts'
import { scenario } from '../support/action/runner.ts'
import { update } from '../support/applies.ts'
import { logOf } from '../support/apply-log.ts'
import { BOT } from '../support/github/state.ts'
import { changeOf } from '../support/scenario.ts'

const resized = (name) => update(`acme_disk.${name}`, { size: 1 }, { size: 2 })
const replaced = changeOf('acme_db.main', { id: 'd', zone: 'a' }, { zone: 'b' }, { actions: ['delete', 'create'] })
const ERROR = '╷\n│ Error: password planted-secret is too weak\n│\n│   with acme_db.main,\n╵\n'
const textOf = (markdown) => pageOf(markdown).text

/** Reviews the plans on the pull request, merges it, and returns the review. */
async function reviewAndMerge(world, files, plan = 'app/plan.json') {
  const { comment } = await world.run({ files, plan })
  Object.assign(world.github.pulls[0], { state: 'closed', merged_at: '2026-01-02T00:00:00Z', commits: [MERGE] })
  return comment
}

scenario('a failed apply is told below the review, without its log, and a re-run edits that', async ({ world }) => {
  const changes = [respelt, replaced, resized('broken'), resized('later')]
  const log = `${logOf([respelt], '')}acme_db.main: Destroying... [id=d]
acme_db.main: Destruction complete after 1s
acme_db.main: Creating...
acme_db.main (local-exec): planted-secret
acme_disk.broken: Modifying... [id=i-1]
${ERROR}`
  const review = await reviewAndMerge(world, applyFiles('app', changes, { log }))
  const run = await runRecord(world, 'app')
  expect(run).toMatchObject({
    code: 1,
    outputs: { conclusion: 'fail', 'comment-url': world.github.comments[0].html_url },
  })
  expect(run.comment.startsWith(review)).toBe(true)
  for (const text of [run.comment.slice(review.length), run.summary].map(textOf)) {
    expect(text).toMatch(
      /Destroyed and not made again.*acme_db\.main.*Failed.*broken.*Never started.*later.*Came back.*acme_user\.a/s,
    )
  }
  expect(countsOf(run)).toEqual([1])
  expect([run.comment, run.summary, run.log, readFileSync(run.outputs.markdown)].join()).not.toContain('planted')

  const again = await runRecord(world, 'app', { files: applyFiles('app', [resized('broken')], { replan: [] }) })
  expect(again).toMatchObject({ code: 0, outputs: { conclusion: 'pass' } })
  expect(world.github.comments).toHaveLength(1)
  expect(textOf(again.comment.slice(review.length)).match(/Apply \w+.*/g)).toEqual(['Apply complete: 1 applied'])
  expect(world.github.statuses.filter(({ sha }) => sha === MERGE)).toEqual([])
  expect((await world.run({ command: 'verify', event: events.merge(), plan: 'app/plan.json' })).code).toBe(0)
})

scenario('an apply with nothing to do replaces a failure, but not what an apply did', async ({ world }) => {
  await reviewAndMerge(world, applyFiles('app'))
  const apply = async (...given) =>
    textOf((await runRecord(world, 'app', { files: applyFiles('app', ...given) })).comment)
  await apply([respelt], { log: ERROR })
  expect(await apply([])).toContain('Apply complete: no changes')
  await apply([respelt])
  expect(await apply([])).toContain('Apply complete: 1 applied')
})

scenario("without a review it takes a comment of its own, and never a stranger's", async ({ world }) => {
  const review = await reviewAndMerge(world, applyFiles('app'))
  const { comments } = world.github
  comments[0].user = { login: 'visitor' }
  await runRecord(world, 'app')
  await runRecord(world, 'app')
  expect(comments).toMatchObject([
    { body: review },
    { user: { login: BOT }, body: expect.stringContaining('Apply complete') },
  ])
})

scenario.for([
  ['a direct push', { event: events.merge('c'.repeat(40)) }],
  ['a scheduled run', { event: { ...events.schedule(), sha: MERGE } }],
  ['`comment: never`', { comment: 'never' }],
])('%s is recorded, and tells no pull request', async ([, inputs], { world }) => {
  const review = await reviewAndMerge(world, applyFiles('app'))
  const run = await runRecord(world, 'app', inputs)
  expect(run).toMatchObject({ code: 0, comment: review, summary: expect.stringContaining('1 came back') })
})

scenario.for([
  ['is missing', { replan: 'none.json' }, 'goes with'],
  ['is the first plan', { replan: 'app/plan.json' }, 'is the plan that was applied'],
  ['is empty', { files: { 'app/replan.json': '' } }, 'app/replan.json'],
  [
    'is older than the apply',
    { files: { 'app/replan.json': applyFiles('app')['app/plan.json'].replace('2030', '2020') } },
    'made before',
  ],
])('if the second plan %s, the step fails and the apply is still told', async ([, inputs, cause], { world }) => {
  await reviewAndMerge(world, applyFiles('app'))
  const run = await runRecord(world, 'app', inputs)
  expect(run).toMatchObject({ code: 1, errors: expect.stringContaining(cause) })
  expect(textOf(run.comment)).toContain('Apply complete: 1 applied')
  expect(countsOf(run)).toEqual([undefined])
})

scenario.for([
  ['no log', { 'apply-log': '' }, 'needs `plan`'],
  ['a log that is not there', { 'apply-log': 'none.log' }, 'No file matches'],
  ["another plan's log", { files: { 'app/apply.log': logOf([resized('x')]) } }, 'is not the log of applying'],
  ['a plan that is not there', { plan: 'none.json' }, 'does not exist'],
  ['an artifact', { artifact: 'plan' }, 'takes no `artifact`'],
])('%s fails the step, and writes no history', async ([, inputs, cause], { world }) => {
  world.write(applyFiles('app'))
  const run = await runRecord(world, 'app', inputs)
  expect(run).toMatchObject({ code: 1, errors: expect.stringContaining(cause), outputs: { conclusion: 'fail' } })
  expect(run.outputs.history).toBeUndefined()
})

scenario.for(['server-error', 'stored-then-error', 'cut-off', 'secondary-limit'])(
  '%s gives one section, and no second comment',
  async (kind, { world }) => {
    await reviewAndMerge(world, applyFiles('app'))
    const operations = [
      'repos/list-pull-requests-associated-with-commit',
      'issues/list-comments',
      'issues/update-comment',
      'issues/create-comment',
    ]
    world.github.faults = operations.map((operation) => ({ operation, kind }))
    for (const _ of ['below the review', 'by itself']) {
      expect(await runRecord(world, 'app')).toMatchObject({ code: 0, warnings: '' })
      expect(world.github.comments.map(({ body }) => body.match(/Apply complete/g).length)).toEqual([1])
      world.github.comments = []
    }
  },
)

scenario('a comment that cannot be written is a warning, and the history is kept', async ({ world }) => {
  await reviewAndMerge(world, applyFiles('app'))
  world.github.permissions = ['contents: read', 'actions: read', 'pull-requests: read']
  const run = await runRecord(world, 'app')
  expect(run).toMatchObject({ code: 0, warnings: expect.stringContaining('`pull-requests: write`') })
  expect(countsOf(run)).toEqual([1])
})

scenario.for([
  ['in one folder', 'out/%.json', 'out/%.apply.log', 'out/%.replan.json'],
  ['in a folder for each kind', 'plans/%.json', 'logs/%.log', 'replans/%.json'],
  ['in parallel trees', 'plans/%/tfplan.json', 'logs/%/apply.log', 'replans/%/tfplan.json'],
])("several stacks' files are paired %s", async ([, ...layout], { world }) => {
  const files = ['a', 'a.b'].flatMap((name, at) => {
    const own = applyFiles('.', [resized(`d${at}`)])
    return ['plan.json', 'apply.log', 'replan.json'].map((kind, index) => [
      layout[index].replace('%', name),
      own[`./${kind}`],
    ])
  })
  const [plan, log, replan] = layout.map((pattern) => pattern.replace('%', '*'))
  const run = await runRecord(world, '', { files: Object.fromEntries(files), plan, 'apply-log': log, replan })
  expect(run).toMatchObject({ code: 0, errors: '' })
  expect(textOf(run.summary)).toMatch(/Apply complete in 2 stacks/)
  expect(run.summary.match(/1 applied, 1 came back/g)).toHaveLength(2)
})

scenario(
  "each Terragrunt unit gets its part of the run's one log, and the pull request one section",
  async ({ world }) => {
    const units = { app: [respelt], 'prod/app': [resized('x')], dns: [resized('y')], idle: [] }
    const files = {}
    for (const [unit, changes] of Object.entries(units)) {
      const own = applyFiles(`live/${unit}`, changes)
      files[`live/${unit}/terragrunt.hcl`] = 'terraform {\n  source = "git::https://example.test/module"\n}\n'
      files[`live/${unit}/.terraform.lock.hcl`] = own[`live/${unit}/.terraform.lock.hcl`]
      for (const kind of ['plan', 'replan']) files[`${kind}s/${unit}/tfplan.json`] = own[`live/${unit}/${kind}.json`]
    }
    const printed = (unit, text) => text.replace(/^(?=.)/gm, `12:00:00.000 STDOUT [${unit}] terraform: `)
    files['apply.log'] = printed('app', logOf([respelt])) + printed('prod/app', `acme_disk.x: Modifying...\n${ERROR}`)
    const plan = 'plans/**/tfplan.json'
    const review = await reviewAndMerge(world, files, plan)
    const run = await runRecord(world, '', { plan, 'apply-log': 'apply.log', replan: `re${plan}` })
    expect(run.code).toBe(1)
    expect(world.github.comments).toHaveLength(1)
    expect(textOf(run.comment.slice(review.length)).match(/.*(?:Apply|had no).*/g)).toEqual([
      '❌ Apply did not complete in 2 of 4 stacks',
      '❌ live/prod/app · Apply failed: 1 failed',
      '❌ live/dns · Apply not started: 1 never started',
      '✅ live/app · Apply complete: 1 applied, 1 came back',
      '1 stack had no changes.',
    ])
    expect(countsOf(run)).toEqual([1, undefined])
  },
)

scenario('a log that goes with no plan is an error, and no stack is said not to have started', async ({ world }) => {
  const files = { ...applyFiles('stacks/a'), ...applyFiles('stacks/b'), 'all.log': logOf([respelt]) }
  const run = await runRecord(world, 'stacks/*', { files, 'apply-log': 'all.log' })
  expect(run).toMatchObject({ code: 1, errors: expect.stringContaining('goes with `all.log`') })
  expect(run.summary).not.toContain('started')
})

scenario('thousands of changes fit below a full review, with the failure named', async ({ world }) => {
  const many = Array.from({ length: 3000 }, (_, at) => resized(`größe_${at}`))
  const log = logOf(many, `acme_disk.last: Modifying...\n${ERROR}`)
  await reviewAndMerge(world, applyFiles('app', [...many, resized('last')], { log }))
  const run = await runRecord(world, 'app')
  expect([run.warnings, world.github.comments.length]).toEqual(['', 1])
  expect(textOf(run.comment)).toMatch(/Apply failed: 3,000 applied, 1 failed.*Failed\s+acme_disk\.last/s)
})
