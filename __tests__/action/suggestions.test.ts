import { expect } from 'vitest'
import { pageOf } from '../support/action/page.ts'
import { change, finding, plan, report } from '../support/action/plans.ts'
import { scenario } from '../support/action/runner.ts'
import { HEAD } from '../support/github/state.ts'

const LINES = [
  'resource "acme_thing" "a" {',
  '  network = "10.0.0.1"',
  '}',
  '',
  'locals {',
  '  other = "10.0.0.2"',
  '}',
]
const SOURCE = `${LINES.join('\n')}\n`

const respell = (line, file = 'main.tf') => ({
  file,
  startLine: line,
  endLine: line,
  oldLines: [LINES[line - 1]],
  newLines: [LINES[line - 1].replace(/"$/, '/32"')],
})

/** The pull request's diff shows the first three lines of main.tf. */
function arrange(world, editsByName, head = SOURCE) {
  world.github.files = [
    { filename: 'main.tf', patch: '@@ -1,2 +1,3 @@\n a\n+b\n c' },
    { filename: 'big.tf' },
    { filename: 'run.sh', patch: '@@ -1,2 +1,3 @@' },
  ]
  world.github.contents[HEAD] = { 'main.tf': head, 'run.sh': head }
  const findings = Object.entries(editsByName).map(([name, edits]) =>
    finding(name, { verdict: 'noise', explanation: name, edits }),
  )
  return { files: { 'report.json': report('prod', findings), 'main.tf': SOURCE }, suggest: true }
}

scenario(
  'edits in the diff arrive as one review, once, and the others stay a patch in the comment',
  async ({ world }) => {
    const inputs = arrange(world, { inside: [respell(2)], twin: [respell(2)], outside: [respell(6)] })
    await world.run(inputs)
    const run = await world.run(inputs)
    expect(world.github.reviews).toMatchObject([
      { event: 'COMMENT', commit_id: HEAD, comments: [{ path: 'main.tf', line: 2, side: 'RIGHT' }] },
    ])
    expect(world.github.reviewComments[0].body).toContain('```suggestion\n  network = "10.0.0.1/32"\n```')
    expect(pageOf(run.comment).text).toContain('other = "10.0.0.2/32"')
    expect(pageOf(run.comment).text).not.toContain('10.0.0.1/32')
  },
)

scenario.for([
  ['only partly in the diff', { a: [respell(2), respell(6)] }, SOURCE],
  ['in a file whose diff GitHub leaves out', { a: [respell(2, 'big.tf')] }, SOURCE],
  ['to a file that is not configuration', { a: [respell(2, 'run.sh')] }, SOURCE],
  ["for lines that the head's copy lacks", { a: [respell(2)] }, SOURCE.replace('10.0.0.1', '10.9.9.9')],
])('a fix %s is not suggested', async ([, edits, head], { world }) => {
  const run = await world.run(arrange(world, edits, head))
  expect(run.requests).not.toContain('pulls/create-review')
  expect(pageOf(run.comment).text).toContain('10.0.0.1/32')
})

scenario('a review that was stored though it failed is not sent again', async ({ world }) => {
  world.github.faults = [{ operation: 'pulls/create-review', kind: 'stored-then-error' }]
  expect((await world.run(arrange(world, { a: [respell(2)] }))).warnings).toBe('')
  expect(world.github.reviews).toHaveLength(1)
})

scenario('a refused review is a warning, and its edits stay in the comment', async ({ world }) => {
  world.github.faults = [{ operation: 'pulls/create-review', kind: 'refuse', status: 422 }]
  const run = await world.run(arrange(world, { a: [respell(2)] }))
  expect(run).toMatchObject({ code: 0, warnings: expect.stringContaining('Could not suggest changes') })
  expect(pageOf(run.comment).text).toContain('10.0.0.1/32')
})

scenario('nothing is suggested unless it is asked for', async ({ world }) => {
  await world.run({ ...arrange(world, { a: [respell(2)] }), suggest: false })
  expect(world.github.reviews).toEqual([])
})

scenario('a plan and its source give a respelling and a moved block, each once', async ({ world }) => {
  const source =
    'resource "acme_thing" "a" {\n  cidr = "10.0.0.1"\n}\n\nresource "acme_thing" "new" {\n  label = "x"\n}\n'
  world.github.files = [{ filename: 'main.tf', patch: `@@ -0,0 +1,7 @@\n${source.trimEnd().replace(/^/gm, '+')}` }]
  world.github.contents[HEAD] = { 'main.tf': source }
  const changes = [
    change('a', ['update'], { cidr: '10.0.0.1/32' }, { cidr: '10.0.0.1' }),
    change('old', ['delete'], { label: 'x' }, null),
    change('new', ['create'], null, { label: 'x' }),
  ]
  const inputs = { files: { 'plan.json': plan(...changes), 'main.tf': source }, suggest: true }
  await world.run(inputs)
  await world.run(inputs)
  const suggested = world.github.reviewComments.map(({ line, body }) => [line, body.split('```suggestion\n')[1]])
  expect(suggested.sort()).toEqual([
    [2, '  cidr = "10.0.0.1/32"\n```'],
    [4, '\nmoved {\n  from = acme_thing.old\n  to   = acme_thing.new\n}\n\n```'],
  ])
})
