import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { record, renderApplyText, renderMarkdown, triage } from '../../src/index.ts'
import { folderWith } from '../support/folder.ts'

const CASES = join(import.meta.dirname, '../fixtures/history')

test.each(readdirSync(CASES).filter((name) => name !== 'README.md'))('%s', async (name) => {
  const cwd = join(CASES, name)
  const labels = JSON.parse(readFileSync(join(cwd, 'case.json'), 'utf8'))
  const history = join(folderWith(), 'history.json')
  const written = []
  for (const number of readdirSync(join(cwd, 'applies')).sort()) {
    const files = { plan: 'applied.json', applyLog: 'apply.log', replan: 'replan.json' }
    const { outcome } = await record({ cwd: join(cwd, 'applies', number), ...files, history })
    written.push(renderApplyText(outcome), readFileSync(history, 'utf8'))
  }
  const report = await triage({ cwd, plans: ['plan.json'], source: 'source', history })
  const [{ findings, warnings }] = report.plans

  const planned = new Map(findings.map((one) => [one.address, one.verdict]))
  expect(findings.filter(({ action }) => action === 'drift')).toEqual([])
  for (const address of new Set([...Object.keys(labels.expect), ...planned.keys()]))
    expect((labels.expect[address] ?? 'none').split('|'), address).toContain(planned.get(address) ?? 'none')
  expect(warnings.filter(({ code }) => code === 'not-read')).toEqual([])
  for (const [code, addresses] of Object.entries(labels.warnings ?? {}))
    expect(warnings.flatMap((one) => (one.code === code ? one.address : [])).sort(), code).toEqual(addresses.toSorted())
  const everything = [...written, JSON.stringify(report), renderMarkdown(report)].join('\n')
  for (const secret of labels.secrets ?? []) expect(everything).not.toContain(secret)
})
