import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readReport } from '../../src/report/read.ts'
import { change, finding, planReport, reportOf } from './builders.ts'

const stored = (report) => JSON.parse(JSON.stringify(report))

test('gives back the plans that were written', () => {
  const plan = planReport([finding('a.b', { attributes: [change('tags', null, JSON.parse('{"__proto__":1}'))] })])
  expect(JSON.stringify(readReport(stored(reportOf(plan)), 'r.json'))).toBe(JSON.stringify([plan]))
})

test('takes a report with the required fields alone, and ignores its conclusion', () => {
  const findings = [finding('a.b', { action: 'replace', verdict: 'spurious-replacement' })]
  const data = {
    version: 1,
    conclusion: 'pass',
    plans: [{ name: 'prod', status: 'ok', findings, warnings: [], errors: [] }],
  }
  expect(reportOf(readReport(data, 'r.json')).conclusion).toBe('fail')
})

test("a run's errors become a failed plan", () => {
  const plans = readReport(stored(reportOf(planReport(), { errors: ['plan.json is empty.'] })), 'r.json')
  expect(plans[1]).toMatchObject({ name: 'r.json', status: 'failed', errors: [{ title: 'plan.json is empty.' }] })
})

test('a plan with errors has failed, whatever it claims', () => {
  const data = stored(reportOf(planReport([], { errors: [{ title: 'Invalid index' }] })))
  expect(readReport(data, 'r.json')[0].status).toBe('failed')
})

test.each([
  [{ version: 2 }, /r\.json is a version 2 report/],
  [reportOf([]), /no plans/],
  [reportOf(planReport([finding('a.b', { verdict: 'fine' })])), /plans\[0\]\.findings\[0\]\.verdict/],
  [null, /not a valid report/],
])('refuses %j', (data, message) => expect(() => readReport(data, 'r.json')).toThrow(message))

test("reads the manual's example", () => {
  const [, example] = /```json\n(.*?)```/s.exec(readFileSync('docs/report.md', 'utf8'))
  const data = JSON.parse(example)
  expect(reportOf(readReport(data, 'r.json'))).toMatchObject(data)
})
