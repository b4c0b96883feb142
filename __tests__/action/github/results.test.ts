import { expect, test } from 'vitest'
import { commitResultsOf } from '../../../src/action/github/results.ts'

/** Each is `attempt conclusion findings variables`, of jobs that all look like one use. */
function latestOf(texts) {
  const results = texts.map((text, index) => {
    const [attempt, conclusion, findings, variables = ''] = text.split(' ')
    return { id: String(index), use: 'plan', attempt, conclusion, findings, variables }
  })
  const { latest } = commitResultsOf(results)
  expect(new Set(latest.map(({ leg }) => leg)).size).toBe(latest.length)
  return latest.map(({ findings }) => findings).sort()
}

test.each([
  ['one job, run again', ['1 fail a x', '2 pass b y'], 'b'],
  ['two jobs of one attempt', ['1 fail a x', '1 pass b x'], 'ab'],
  ['a job known by its findings', ['1 fail a x', '1 pass b x', '2 pass b x'], 'ab'],
  ['a job known by its variables', ['1 fail a x', '1 pass b y', '2 pass c x'], 'bc'],
  ['a job that had failed to plan', ['1 fail a', '1 pass b y', '2 pass c x'], 'bc'],
  ['the job beside one that failed to plan', ['1 fail a', '1 pass b y', '2 pass c y'], 'ac'],
  ['a job that could be either', ['1 fail a x', '1 pass b x', '2 pass c x'], 'abc'],
  ['all jobs, run again', ['1 fail a x', '1 pass b x', '2 pass c x', '2 pass d x'], 'cd'],
  ['two runs side by side', ['1 fail a x', '2 pass b y', '1 pass b y', '2 fail a x'], 'ab'],
  ['a failure in a run that is not over', ['0 pass a x', '0 pass b y', '1 pass a x', '2 fail c x', '1 pass b y'], 'bc'],
])('the latest results after %s', (_, results, findings) => {
  expect(latestOf(results).join('')).toBe(findings)
})
