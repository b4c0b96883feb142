import { expect, test } from 'vitest'
import { renderExplanation } from '../../src/render/explanation.ts'
import { defuse } from '../../src/render/terminal.ts'
import { renderText } from '../../src/render/text.ts'
import { change, finding, planReport, reportOf } from '../report/builders.ts'

const grounds = {
  verdict: 'noise',
  rule: 'default',
  entry: 'gke-dns',
  source: 'https://example.com/api',
  forcesReplacement: true,
}
const cluster = finding('a.cluster[0]', {
  action: 'replace',
  verdict: 'spurious-replacement',
  explanation: '`dns` is the default.',
  fix: 'Set it.',
  holdsData: true,
  location: { file: 'main.tf', line: 3 },
  attributes: [change('dns', 'AUTO', null, grounds)],
})
const report = reportOf(planReport([cluster], { imports: [{ address: 'a.adopted' }] }))

test('writes the report as plain text', () => {
  expect(renderText(report, { colour: false })).toBe(`Plan Triage: 1 resource would be destroyed for no real change
Terraform plans 1 change: 1 to import, 1 to add, 0 to change, 1 to destroy. It needs review.
1 resource that holds data would be destroyed.

Spurious replacement (1)
  a.cluster[0] (replace, holds data, main.tf:3)
    \`dns\` is the default.
    - dns = "AUTO"  # forces replacement
    Fix: Set it.

Also in the plan
  Imports \`a.adopted\`.
`)
})

test('colours a diff when asked', () => {
  expect(renderText(report, { colour: true })).toContain('\u001b[31m- dns = "AUTO"')
})

test.each(['a.cluster[0]', 'a.cluster'])('explains %s by rule, entry and source', (address) => {
  expect(renderExplanation(report, address)).toMatch(
    /verdict: noise\s+rule: +default\s+entry: +gke-dns\s+source: +https:\/\/example\.com\/api/,
  )
})

test.each(['a.cluster[1]', 'a.clust', ''])('has nothing to explain of %j', (address) => {
  expect(renderExplanation(report, address)).toBeUndefined()
})

test.each(['2001:db8::/48 fe80::1', 'arn:aws:iam::aws:policy/x', 'AWS::S3::Bucket 東京'])(
  '%s is no command',
  (line) => {
    expect(defuse(line)).toBe(line)
  },
)
