import { expect, test } from 'vitest'
import { wildcard } from '../../src/values/wildcard.ts'

test.each([
  ['*', '', true],
  ['**', 'a', true],
  ['a*', 'a', true],
  ['a*', 'ba', false],
  ['*a', 'ba', true],
  ['a*a', 'a', false],
  ['a*a', 'aa', true],
  ['ab*bc', 'abc', false],
  ['*polic*', 'key_policy', true],
  ['*polic*', 'poli', false],
  ['a*b*', 'acb', true],
  ['a*b*', 'cab', false],
  ['a', 'aa', false],
])('%s on "%s" is %s', (pattern, text, matches) => {
  expect(wildcard(pattern)(text)).toBe(matches)
})
