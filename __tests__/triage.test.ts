import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { InputError, triage } from '../src/index.ts'
import { folderWith, planCreating } from './support/folder.ts'

const plan = planCreating('a')

test('a merge decides afresh, and keeps stacks of one name apart', async () => {
  const report = await triage({ cwd: folderWith({ 'plan.json': plan }), plans: ['plan.json'], name: 'eu' })
  const cwd = folderWith({ 'a.json': report, 'b.json': report })
  const merged = await triage({ cwd, plans: ['*.json'], failOn: ['real'] })
  expect([report.conclusion, merged.conclusion]).toEqual(['pass', 'fail'])
  expect(merged.plans).toEqual([report.plans[0], { ...report.plans[0], name: 'eu (2)' }])
})

test("the repository's config is found from any of its folders", async () => {
  const config = 'accept: [{ address: terraform_data.a, reason: Expected. }]'
  const root = folderWith({ '.github/plan-triage.yml': config, 'infra/plan.json': plan })
  const options = { cwd: join(root, 'infra'), plans: ['plan.json'], failOn: ['real'] }
  expect((await triage(options)).conclusion).toBe('fail')
  mkdirSync(join(root, '.git'))
  expect((await triage(options)).conclusion).toBe('pass')
})

test.each([{ failOn: ['reel'] }, { config: 'missing.yml' }, { plans: [] }])('%j is refused', async (options) => {
  const cwd = folderWith({ 'plan.json': plan })
  await expect(triage({ cwd, plans: ['plan.json'], ...options })).rejects.toThrow(InputError)
})
