import { expect, onTestFinished, test } from 'vitest'
import { startGitHub } from '../../support/github/server.ts'
import { HEAD } from '../../support/github/state.ts'

test.each([
  ['a path that GitHub lacks', 'GET', 'pull/7', undefined, 'not an operation'],
  ['a path parameter of the wrong type', 'GET', 'pulls/seven', undefined, 'pull_number must be integer'],
  ['an unknown query parameter', 'GET', 'issues/7/comments?perpage=1', undefined, 'query must NOT have additional'],
  ['a value outside its enum', 'POST', `statuses/${HEAD}`, { state: 'passed' }, 'allowed values'],
  ['a misspelt field', 'POST', `statuses/${HEAD}`, { state: 'success', contxt: '' }, 'body must NOT have additional'],
])("the stand-in holds %s against GitHub's description", async (_, method, path, body, problem) => {
  const { url, state, stop } = await startGitHub()
  onTestFinished(stop)
  const headers = { authorization: 'token test' }
  const response = await fetch(`${url}/repos/acme/infra/${path}`, { method, headers, body: JSON.stringify(body) })
  expect(response.status).toBe(422)
  expect(state.violations.join()).toContain(problem)
})
