// Rewrites the manual's worked examples with the build in dist/. With --picture, it redraws the README's picture too.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { commentOn, EXAMPLES, PAGES, withExamples } from './examples.ts'

const build = await import(new URL('../../dist/library.js', import.meta.url).href)
for (const page of PAGES) writeFileSync(page, await withExamples(readFileSync(page, 'utf8'), build))

if (process.argv.includes('--picture') && EXAMPLES.shop) {
  const input = await commentOn(EXAMPLES.shop, build)
  execFileSync('npx', ['tsx', 'scripts/preview.ts', '-', 'docs/comment.png', '--width', '760'], { input })
}
