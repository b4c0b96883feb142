import { expect, test } from 'vitest'
import { changeOf, classified } from '../support/scenario.ts'

const path = (project, cluster = 'db') => `projects/${project}/locations/r/clusters/${cluster}`
const project = (project_id, number) => ({
  address: `google_project.${project_id}`,
  mode: 'managed',
  type: 'google_project',
  values: { project_id, number },
})

function judged(before, after, state = []) {
  const sides = [before, after].map((cluster_name) => ({ cluster_name }))
  const change = changeOf('google_alloydb_backup.a', ...sides, { replace_paths: [['cluster_name']] })
  const [{ verdict, confidence }] = classified({ changes: [change], state }).results
  return verdict === 'real' ? verdict : `${verdict}${confidence === 'likely' ? ', likely' : ''}`
}

test('a number in place of an id is proven by the state, and likely without it', () => {
  expect(judged(path('4815'), path('shop'), [project('shop', '4815')])).toBe('spurious-replacement')
  expect(judged(path('4815'), path('shop'))).toBe('spurious-replacement, likely')
})

test.each([
  ['the number is of another project', path('4815'), path('shop'), [project('media', '4815')]],
  ['the id has another number', path('4815'), path('shop'), [project('shop', '1623')]],
  ['both are numbers', path('4815'), path('1623'), []],
  ['both are ids', path('media'), path('shop'), []],
  ['more than the project differs', path('4815'), path('shop', 'other'), [project('shop', '4815')]],
])('the replacement is real if %s', (_, before, after, state) => {
  expect(judged(before, after, state)).toBe('real')
})
