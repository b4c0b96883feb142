import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { PAGES, withExamples } from '../scripts/docs/examples.ts'
import * as build from '../src/index.ts'

test.each(PAGES)('the examples in %s are current (`npm run docs` rewrites them)', async (file) => {
  const page = readFileSync(file, 'utf8')
  const emptied = page.replace(/(<!-- example: \S+ -->).*?(<!-- \/example -->)/gs, '$1$2')
  expect(emptied).not.toBe(page)
  expect(page).toBe(await withExamples(emptied, build))
})

test('each verdict has a worked example', () => {
  const names = readFileSync('docs/verdicts.md', 'utf8').match(/(?<=<!-- example: )\S+/g)
  expect(names).toEqual(expect.arrayContaining(['real', 'noise', 'spurious-replacement', 'ignored-drift']))
})
