import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { expect } from 'vitest'
import { pageOf } from '../support/action/page.ts'
import { plan, resize } from '../support/action/plans.ts'
import { scenario } from '../support/action/runner.ts'
import { artifact } from '../support/github/state.ts'

const files = { 'plan.json': plan(resize('a')) }
const count = (run, operation) => run.requests.filter((each) => each === operation).length

scenario.for([
  ['a primary rate limit', { kind: 'primary-limit', seconds: 100 }, 60],
  ['a secondary rate limit', { kind: 'secondary-limit', seconds: 45, status: 429 }, 45],
  ['a secondary rate limit with no retry-after', { kind: 'secondary-limit' }, 60],
  ['a bare 429', { kind: 'refuse', status: 429 }, 60],
  ['a 429 that gives only retry-after', { kind: 'refuse', status: 429, headers: { 'retry-after': '90' } }, 90],
  ['a 502', { kind: 'server-error' }, 1],
  ['a POST that was stored though it failed', { kind: 'stored-then-error' }, 1],
  ['a POST that was stored, and whose reply was cut off', { kind: 'cut-off' }, 1],
])('%s is waited out, and gives one comment', async ([, fault, seconds], { world }) => {
  world.github.faults = [{ operation: 'issues/create-comment', ...fault }]
  const run = await world.run({ files })
  expect(run).toMatchObject({ code: 0, warnings: '', outputs: { 'comment-url': world.github.comments[0].html_url } })
  expect(world.github.comments).toHaveLength(1)
  expect(Math.max(...run.waits)).toBeGreaterThanOrEqual(seconds * 1000)
})

scenario('a time-out is retried, without a second comment', async ({ world }) => {
  world.github.faults = [
    { operation: 'repos/create-commit-status', kind: 'no-answer' },
    { operation: 'issues/create-comment', kind: 'stored-then-no-answer' },
  ]
  const run = await world.run({ files, env: { TEST_TIMEOUT_MS: '2000' } })
  expect(run).toMatchObject({ code: 0, warnings: '', status: { state: 'success' } })
  expect(world.github.comments).toHaveLength(1)
})

scenario.for([
  ['cut off once', { kind: 'cut-off' }, true],
  ['always cut off', { kind: 'cut-off', times: 99 }, false],
  ['of the wrong shape', { kind: 'wrong-shape' }, false],
])('a page of comments that is %s never gives a second comment', async ([, fault, isUpdated], { world }) => {
  await world.run({ files })
  world.github.faults = [{ operation: 'issues/list-comments', ...fault }]
  const run = await world.run({ files: { 'plan.json': plan(resize('b')) } })
  expect(world.github.comments).toHaveLength(1)
  expect(run.comment.includes('acme_thing.b')).toBe(isUpdated)
  expect(run.warnings === '').toBe(isUpdated)
})

scenario('a limit that lifts in an hour is not waited for, and the conclusion stands', async ({ world }) => {
  world.github.faults = [{ operation: '*', kind: 'primary-limit', status: 429, seconds: 3600, skip: 4, times: 99 }]
  const run = await world.run({ files })
  expect(run).toMatchObject({ code: 0, warnings: expect.stringContaining('rate limit') })
  expect(run.waits.filter((ms) => ms > 5000)).toEqual([])
  expect(count(run, 'repos/create-commit-status')).toBe(1)
  expect(pageOf(run.summary).text).toContain('acme_thing.a')
})

scenario('a GitHub that is down gives neither a hang nor a pass', async ({ world }) => {
  world.github.faults = [{ operation: '*', kind: 'server-error', times: 999 }]
  const run = await world.run({ files })
  expect(run).toMatchObject({ code: 1, outputs: { conclusion: 'fail' }, errors: expect.stringContaining('502') })
  expect(run.requests.length).toBeLessThanOrEqual(12)
})

scenario('a comment that is deleted while the Action works is written again', async ({ world }) => {
  await world.run({ files })
  world.github.faults = [{ operation: 'issues/update-comment', before: (state) => state.comments.pop() }]
  const run = await world.run({ files })
  expect(run.warnings).toBe('')
  expect(world.github.comments).toHaveLength(1)
})

scenario("if GitHub will not say who the token is, the workflows' own comment is still edited", async ({ world }) => {
  await world.run({ files })
  world.github.faults = [{ operation: 'graphql', kind: 'server-error', times: 99 }]
  expect((await world.run({ files })).requests).toContain('issues/update-comment')

  world.github.comments[0].user = { login: 'a-person' }
  expect((await world.run({ files })).warnings).toContain('Could not look for an earlier comment')
  expect(world.github.comments).toHaveLength(1)
})

scenario('a locked pull request is a warning, and the conclusion stands', async ({ world }) => {
  world.github.pulls[0].locked = true
  const run = await world.run({ files })
  expect(run).toMatchObject({ code: 0, status: { state: 'success' }, warnings: expect.stringContaining('is locked') })
})

scenario("a 422's causes are named", async ({ world }) => {
  const errors = [{ field: 'body', code: 'invalid' }, { code: 'custom', message: 'Body is too long' }, 'Try less']
  world.github.faults = [
    { operation: 'issues/create-comment', kind: 'refuse', status: 422, message: 'Validation Failed', errors },
  ]
  expect((await world.run({ files })).warnings).toContain('Validation Failed: body invalid; Body is too long; Try less')
})

scenario('a label that cannot be created names the permission for it', async ({ world }) => {
  world.github.permissions = ['contents: read', 'statuses: write', 'pull-requests: write']
  expect((await world.run({ files, labels: true })).warnings).toContain('`issues: write`')
})

scenario('a missing permission or token is named', async ({ world }) => {
  world.github.permissions = ['contents: read', 'statuses: write']
  const run = await world.run({ artifact: 'plan' })
  expect(run).toMatchObject({ code: 1, status: { state: 'failure' } })
  expect(run.errors).toContain('`actions: read`')
  expect(run.warnings).toContain('`pull-requests: write`')
  expect((await world.run({ files, token: '' })).errors).toContain('the `token` input is empty')
})

scenario('a download that fails or is cut off is tried again, and a wrong digest fails', async ({ world }) => {
  world.github.artifacts = [artifact('plan', files)]
  world.github.faults = ['server-error', 'cut-off'].map((kind) => ({ operation: 'download', kind }))
  expect(await world.run({ artifact: 'plan' })).toMatchObject({ code: 0, outputs: { real: '1' } })

  world.github.artifacts[0].digest = `sha256:${'0'.repeat(64)}`
  const run = await world.run({ artifact: 'plan' })
  expect(run).toMatchObject({ code: 1, errors: expect.stringContaining('does not match its digest') })
  expect(run.log).not.toContain('download-signature')
})

scenario('an artifact that expires between listing and download says so', async ({ world }) => {
  world.github.artifacts = [artifact('plan', files)]
  world.github.faults = [{ operation: 'actions/download-artifact', kind: 'refuse', status: 410 }]
  expect((await world.run({ artifact: 'plan' })).errors).toContain('has expired')
})

const onEnterpriseServer = scenario.extend({ prefix: '/api/v3' })

onEnterpriseServer('Enterprise Server works, through a proxy', async ({ world, onTestFinished }) => {
  const asked = new Set()
  // Whatever it is asked for, this proxy leads only to the stand-in.
  const proxy = createServer().on('connect', (request, client) => {
    asked.add(request.url)
    const server = connect(Number(new URL(world.url).port), '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'))
    server
      .on('error', () => client.destroy())
      .pipe(client.on('error', () => server.destroy()))
      .pipe(server)
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => proxy.close())
  world.github.artifacts = [artifact('plan', files)]
  const env = { GITHUB_API_URL: 'http://github.test/api/v3', http_proxy: `http://127.0.0.1:${proxy.address().port}` }

  await world.run({ artifact: 'plan', env })
  const run = await world.run({ artifact: 'plan', env })
  expect(run).toMatchObject({
    code: 0,
    warnings: '',
    requests: expect.arrayContaining(['graphql', 'issues/update-comment']),
  })
  expect([...asked]).toEqual(['github.test:80'])
})
