// Rewrites the manual's worked examples with the build in dist/.
import { readFileSync, writeFileSync } from 'node:fs'
import { PAGES, withExamples } from './examples.ts'

const build = await import(new URL('../../dist/library.js', import.meta.url).href)
for (const page of PAGES) writeFileSync(page, await withExamples(readFileSync(page, 'utf8'), build))
