import { readFileSync } from 'node:fs'
import { expect } from 'vitest'
import { events, MERGE } from '../support/action/events.ts'
import { pageOf } from '../support/action/page.ts'
import { caseFiles, change, plan, report, resize, spurious } from '../support/action/plans.ts'
import { metadata, scenario } from '../support/action/runner.ts'
import { artifact, HEAD, pull } from '../support/github/state.ts'

scenario('a spurious replacement reaches the comment, status, summary, annotations and outputs', async ({ world }) => {
  const files = caseFiles('gke-dns-as-reported', 'infra')
  const run = await world.run({ files, plan: 'infra/plan.json', source: 'infra/source' })
  const { address, location } = run.report.plans[0].findings.find(({ verdict }) => verdict === 'spurious-replacement')

  expect(run.code).toBe(1)
  expect(run.outputs).toMatchObject({
    conclusion: 'fail',
    'spurious-replacement': '1',
    replace: '1',
    recurring: '0',
    'needs-review': 'true',
  })
  expect(run.outputs['comment-url']).toBe(world.github.comments[0].html_url)
  expect(world.github.statuses).toMatchObject([{ sha: HEAD, context: 'Plan Triage', state: 'failure' }])
  for (const markdown of [run.comment, run.summary, readFileSync(run.outputs.markdown, 'utf8')]) {
    expect(pageOf(markdown).text).toContain(address)
    expect(pageOf(markdown).links).toContain(
      `https://github.test/acme/infra/blob/${MERGE}/${location.file}#L${location.line}`,
    )
  }
  expect(location.file).toMatch(/^infra\/source\//)
  expect(run.commands).toContainEqual(
    expect.objectContaining({
      name: 'error',
      properties: expect.stringContaining(`file=${location.file},line=${location.line}`),
    }),
  )
})

scenario('a risk reaches the status, annotations and outputs, and fails only if asked to', async ({ world }) => {
  const files = { 'plan.json': plan(resize('a'), change('db', ['update'], { public: false }, { public: true })) }
  const run = await world.run({ files })
  expect(run.code).toBe(0)
  expect(run.outputs).toMatchObject({ 'public-access': '1', 'wider-access': '0', 'weaker-safeguard': '0' })
  expect(world.github.statuses).toMatchObject([
    { state: 'success', description: '1 resource opens to everyone. 2 real' },
  ])
  expect(run.commands).toContainEqual(
    expect.objectContaining({ name: 'warning', properties: expect.stringContaining('public access') }),
  )
  expect((await world.run({ files, 'fail-on': 'public-access' })).code).toBe(1)
})

scenario('a real change passes, and the outputs count it by verdict and by action', async ({ world }) => {
  const create = change('new', ['create'], null, { size: 9 })
  const run = await world.run({ files: { 'plan.json': plan(resize('a'), resize('b'), create) } })
  expect(run.code).toBe(0)
  expect(run.outputs).toMatchObject({
    conclusion: 'pass',
    real: '3',
    noise: '0',
    create: '1',
    update: '2',
    delete: '0',
  })
  const ofOtherUses = ['history', 'history-artifact', 'issue-url']
  expect([...Object.keys(run.outputs), ...ofOtherUses].sort()).toEqual(Object.keys(metadata.outputs).sort())
  expect(run.status).toMatchObject({ state: 'success', description: '3 real' })
  expect(run.warnings).toBe('')
})

scenario('a failed plan is explained from its log, and fails even with fail-on: none', async ({ world }) => {
  const files = caseFiles('kubernetes-tolerations-plan-fails', '.')
  const run = await world.run({ files, plan: 'plan.json', 'plan-result': 'failure', 'fail-on': 'none' })
  expect(run).toMatchObject({ code: 1, status: { state: 'failure' } })
  expect(pageOf(run.comment).text).toContain(run.report.plans[0].errors[0].address)
})

scenario.for([
  ['a missing file', { plan: 'absent.json' }, 'absent.json'],
  ['an empty file', { files: { 'plan.json': '' } }, 'plan.json'],
  ['a file that is cut off', { files: { 'plan.json': plan(resize('a')).slice(0, 150) } }, 'plan.json'],
  ['a file that is no plan', { files: { 'plan.json': '{}' } }, 'plan.json'],
  ['no plan input', {}, '`plan` input'],
  ['a wrong input', { plan: 'plan.json', publish: 'maybe' }, '`publish` input must be true or false'],
  ['a planning step that was cancelled', { plan: 'plan.json', 'plan-result': 'cancelled' }, 'cancelled'],
])('%s fails the step and the status, and replaces a green comment', async ([, inputs, cause], { world }) => {
  const green = await world.run({ files: { 'plan.json': plan() } })
  const run = await world.run(inputs)
  expect(green.status.state).toBe('success')
  expect(run).toMatchObject({ code: 1, status: { state: 'failure' }, outputs: { conclusion: 'fail' } })
  expect(run.errors).toContain(cause)
  expect(world.github.comments).toHaveLength(1)
  expect(pageOf(run.comment).text).toContain(cause.replaceAll('`', ''))
  expect(run.log).not.toMatch(/\n\s+at /)
})

scenario('an unexpected exception fails the status and the comment, and its message is withheld', async ({ world }) => {
  const run = await world.run({ files: { 'plan.json': plan() }, env: { GITHUB_STEP_SUMMARY: world.workspace } })
  expect(run).toMatchObject({ code: 1, status: { state: 'failure' }, outputs: { conclusion: 'fail' } })
  expect(pageOf(run.comment).text).toContain('failed unexpectedly (Error EISDIR)')
  expect(run.log + run.comment).not.toContain('illegal operation')
})

scenario('a sensitive value reaches no output', async ({ world }) => {
  const marks = { before_sensitive: { key: true }, after_sensitive: { key: true } }
  const rotated = change('a', ['update'], { key: 'hush-old-1234' }, { key: 'hush-new-5678' }, marks)
  const run = await world.run({ files: { 'plan.json': plan(rotated) } })
  expect(run.outputs.real).toBe('1')
  expect(JSON.stringify([run, world.github, readFileSync(run.outputs.markdown, 'utf8')])).not.toContain('hush')
})

scenario('an annotation moves to the line that the head commit has', async ({ world }) => {
  const block = 'resource "acme_thing" "a" {}\n'
  const sha = world.commit({ 'main.tf': block })
  world.commit({ 'main.tf': `# The base branch\n# added these lines.\n${block}` })
  world.github.pulls = [pull({ sha })]
  const files = { 'report.json': report('prod', [spurious('a', { location: { file: 'main.tf', line: 3 } })]) }
  const run = await world.run({ files, event: events.pullRequest({ sha }) })
  expect(run.log).toContain('file=main.tf,line=1:')
})

scenario('the fullest ordinary run makes fifteen requests, and one for each artifact', async ({ world }) => {
  const names = ['a', 'b', 'c']
  const upload = (findings) =>
    names.map((name) => artifact(`report-${name}`, { 'report.json': report(name, findings) }))
  for (const event of [events.pullRequest(), events.workflowRun(), events.issueComment(), events.push()]) {
    const inputs = { artifact: 'report-*', 'expect-plans': 3, labels: true, event }
    world.github.artifacts = upload([spurious('x')])
    world.github.pulls[0].labels = [{ name: 'plan-triage:real' }]
    const run = await world.run(inputs)
    expect(run.requests).toContain('issues/remove-label')
    expect(run.requests.length).toBeLessThanOrEqual(15 + names.length)
  }
})
