import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readCatalogue } from '../../scripts/build/catalogue.ts'
import { KNOWN_PAGE, renderKnown } from '../../scripts/catalogue/known.ts'

const catalogue = readCatalogue()

test('docs/known.md is what `npm run known` writes', () => {
  expect(readFileSync(KNOWN_PAGE, 'utf8')).toBe(renderKnown(catalogue))
})
