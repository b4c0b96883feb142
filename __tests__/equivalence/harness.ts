import { describe, expect, test } from 'vitest'
import { equivalences } from '../../src/equivalence/index.ts'
import { isEqual } from '../../src/values/json.ts'

export const SEED = { seed: 20261225 }

export function areSame(id, left, right) {
  const form = equivalences[id].canonical(left)
  return form !== undefined && isEqual(form, equivalences[id].canonical(right))
}

/** `same` and `different` hold pairs that both parse; `unread` holds values that have no form, and so equal nothing. */
export function check(id, { same, different, unread = [] }) {
  const { canonical } = equivalences[id]
  describe(id, () => {
    test.each(same)('%j is %j', (left, right) => {
      expect(canonical(left)).toEqual(canonical(right))
      expect(areSame(id, left, right)).toBe(true)
    })
    test.each(different)('%j is not %j', (left, right) => {
      expect([canonical(left), canonical(right)]).not.toContain(undefined)
      expect([areSame(id, left, right), areSame(id, right, left)]).toEqual([false, false])
    })
    test.each(unread)('%j is not read', (value) => expect(canonical(value)).toBeUndefined())
  })
}
