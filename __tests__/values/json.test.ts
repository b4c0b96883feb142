import fc from 'fast-check'
import { expect, test } from 'vitest'
import { stableText } from '../../src/values/json.ts'

const reversed = (_, value) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).reverse())
    : value

test('a number too large for a float still gives JSON', () => {
  expect(stableText(JSON.parse('{"max":1e999}'))).toBe('{"max":null}')
})

test('stable text is JSON for the value, whatever the order of its keys', () => {
  const holds = (value) => {
    const json = JSON.stringify(value)
    expect(JSON.parse(stableText(value))).toEqual(JSON.parse(json))
    expect(stableText(JSON.parse(json, reversed))).toBe(stableText(value))
  }
  for (const stringUnit of ['binary-ascii', 'binary']) {
    fc.assert(fc.property(fc.jsonValue({ stringUnit }), holds), { seed: 1, numRuns: 300 })
  }
})
