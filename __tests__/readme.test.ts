import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { expect, test } from 'vitest'

const ROOT = join(import.meta.dirname, '..')
const read = (file) => readFileSync(join(ROOT, file), 'utf8')

test('the README’s command triages the example', () => {
  const args = /^node (dist\/cli\.js[^#\n]*)/m.exec(read('README.md'))[1].trim().split(' ')
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' })
  expect(status).toBe(0)
  expect(stdout).toMatch(/Terraform plans 5 changes: .* 3 need review; 2 are noise\. 1 drift is left in place\./)
})

test.each(['README.md', ...globSync('docs/*.md', { cwd: ROOT })])('each file that %s links to is there', (page) => {
  const links = [...read(page).matchAll(/(?:\]\(|src=")(?!https:|#)([^)#"]+)/g)].map(([, link]) => link)
  expect(links.filter((link) => !existsSync(join(ROOT, dirname(page), link)))).toEqual([])
})
