import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { exampleRow } from '../../scripts/catalogue/equivalences.ts'
import { renderKinds } from '../../scripts/catalogue/kinds.ts'
import { cataloguePages } from '../../scripts/catalogue/pages.ts'

test.each(cataloguePages())('%s is what `npm run known` writes', (page, text) => {
  expect(readFileSync(page, 'utf8')).toBe(text)
})

test.each([
  [['1h', '61m', '60s'], 'does not accept'],
  [['soon', 'soon', '60s'], 'does not accept'],
  [['1h', '60m', '3600s'], 'does not refuse'],
])('the page cannot show the untrue example %j', (example, message) => {
  expect(() => exampleRow('duration', example)).toThrow(message)
})

test('the page cannot show a kind without an entry', () => {
  expect(() => renderKinds([])).toThrow('is no entry of that kind')
})
