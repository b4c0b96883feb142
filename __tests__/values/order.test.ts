import { expect, test } from 'vitest'
import { inDependencyOrder } from '../../src/values/collections.ts'

test('orders a chain that is longer than the call stack', () => {
  const items = Array.from({ length: 50_000 }, (_, at) => 49_999 - at)
  expect(inDependencyOrder(items, (item) => (item > 0 ? [item - 1] : []))).toEqual(items.toReversed())
})

test('gives each item of a cycle once', () => {
  const needs = { a: ['b'], b: ['c'], c: ['a'], d: ['c'] }
  expect(inDependencyOrder(['d', 'a', 'b', 'c'], (item) => needs[item])).toEqual(['b', 'a', 'c', 'd'])
})
