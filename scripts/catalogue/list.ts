// Writes the pages that come from the catalogue: `npm run known`, which `npm run docs` runs too.
import { writeFileSync } from 'node:fs'
import { register } from 'node:module'

register('../build/wasm-address.mjs', import.meta.url)
const { cataloguePages } = await import('./pages.ts')
for (const [page, text] of cataloguePages()) writeFileSync(page, text)
