import ipaddr from 'ipaddr.js'
import { coversPattern } from './patterns.ts'
import type { AccessCondition } from './statement.ts'

function networkOf(text: string): ReturnType<typeof ipaddr.parseCIDR> | undefined {
  const range = text.includes('/') ? text : `${text}/${text.includes(':') ? 128 : 32}`
  return ipaddr.isValidCIDR(range) ? ipaddr.parseCIDR(range) : undefined
}

function coversNetwork(outerText: string, innerText: string): boolean {
  const [outer, inner] = [networkOf(outerText), networkOf(innerText)]
  if (!outer || !inner || outer[0].kind() !== inner[0].kind()) return false
  return outer[1] <= inner[1] && inner[0].match(outer)
}

/** A range of half of all addresses tells nobody apart. */
export const isEveryAddress = (text: string): boolean => (networkOf(text)?.[1] ?? 32) <= 1

const amountOf = (text: string): number => (/^-?[\d.]+$/.test(text) ? Number(text) : Date.parse(text))

/** Whether all that fits one value of a test fits one value of another. */
function coversValue(outer: AccessCondition, value: string, inner: AccessCondition, innerValue: string): boolean {
  if (outer.test === inner.test && value === innerValue) return true
  const margin = (): number => amountOf(value) - amountOf(innerValue)
  const isOneOf = (...tests: AccessCondition['test'][]): boolean => tests.includes(inner.test)
  switch (outer.test) {
    case 'equals':
      return inner.test === 'like' && value === innerValue && !/[*?]/.test(value)
    case 'like':
      return isOneOf('like', 'equals') && coversPattern(value, innerValue)
    case 'address':
      return isOneOf('address') && coversNetwork(value, innerValue)
    case 'below':
      return isOneOf('below', 'at-most', 'equals') && margin() > 0
    case 'at-most':
      return isOneOf('below', 'at-most', 'equals') && margin() >= 0
    case 'above':
      return isOneOf('above', 'at-least', 'equals') && margin() < 0
    case 'at-least':
      return isOneOf('above', 'at-least', 'equals') && margin() <= 0
  }
}

function coversValues(outer: AccessCondition, inner: AccessCondition, spend: (steps: number) => void): boolean {
  const same = new Set(outer.test === inner.test ? outer.values : [])
  const others = inner.values.filter((value) => !same.has(value))
  spend(outer.values.length * (others.length + 1))
  return others.every((innerValue) => outer.values.some((value) => coversValue(outer, value, inner, innerValue)))
}

/** The first of `required` that a request which passes all of `given` may fail. */
export function firstUnmet(
  required: readonly AccessCondition[],
  given: readonly AccessCondition[],
  spend: (steps: number) => void,
): AccessCondition | undefined {
  const follows = (one: AccessCondition, from: AccessCondition): boolean => {
    if (one.key !== from.key || !one.isNegated !== !from.isNegated || (from.isOptional && !one.isOptional)) return false
    return one.isNegated ? coversValues(from, one, spend) : coversValues(one, from, spend)
  }
  return required.find((one) => !given.some((from) => follows(one, from)))
}

const MOST_ALTERNATIVES = 256

/** The same conditions with one value each, since each value may have had a statement of its own. */
export function alternativesOf(conditions: readonly AccessCondition[]): (readonly AccessCondition[])[] {
  const choices = conditions.map((one) =>
    one.isNegated || one.values.length < 2 ? [one] : one.values.map((value) => ({ ...one, values: [value] })),
  )
  if (choices.reduce((count, { length }) => count * length, 1) > MOST_ALTERNATIVES) return [conditions]
  return choices.reduce<AccessCondition[][]>(
    (sofar, choice) => sofar.flatMap((some) => choice.map((one) => [...some, one])),
    [[]],
  )
}
