import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { renderMarkdown, renderText, triage } from '../src/index.ts'

const CASES = join(import.meta.dirname, 'fixtures/cases')
const EVIDENCE = { log: 'plan.log', source: 'source', baseline: 'baseline.json', observed: 'observed.json' }

function triageCase(folder) {
  const present = Object.entries(EVIDENCE).filter(([, file]) => existsSync(join(folder, file)))
  const plans = existsSync(join(folder, 'plan.json')) ? ['plan.json'] : []
  return triage({ cwd: folder, plans, ...Object.fromEntries(present) })
}

function verdictsOf(findings) {
  const verdicts = new Map()
  for (const { address, deposed, verdict } of findings) {
    const key = deposed ? `${address} (deposed ${deposed})` : address
    verdicts.set(key, [...(verdicts.get(key) ?? []), verdict])
  }
  return verdicts
}

test.each(readdirSync(CASES).filter((name) => name !== 'README.md'))('%s', async (name) => {
  const labels = JSON.parse(readFileSync(join(CASES, name, 'case.json'), 'utf8'))
  const report = await triageCase(join(CASES, name))
  const [plan] = report.plans

  expect(plan.status).toBe(labels.status ?? 'ok')
  expect(JSON.stringify(plan.warnings)).not.toContain('A rule failed')
  const verdicts = verdictsOf(plan.findings)
  for (const address of new Set([...Object.keys(labels.expect), ...verdicts.keys()])) {
    const allowed = (labels.expect[address] ?? 'none').split('|').map((choice) => choice.split('+').sort().join('+'))
    expect(allowed, address).toContain(verdicts.get(address)?.sort().join('+') ?? 'none')
  }
  for (const [code, addresses] of Object.entries(labels.warnings ?? {})) {
    const warned = plan.warnings.filter((warning) => warning.code === code).map(({ address }) => address)
    expect(warned.sort(), code).toEqual(addresses.toSorted())
  }

  const markdown = renderMarkdown(report)
  const everything = [JSON.stringify(report), markdown, renderText(report, { colour: false })].join('\n')
  for (const phrase of labels.mentions ?? []) expect(markdown).toContain(phrase)
  for (const secret of labels.secrets ?? []) expect(everything).not.toContain(secret)
})
