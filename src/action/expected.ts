import * as z from 'zod'
import { InputError } from '../errors.ts'
import { codeSpan, counted } from '../values/words.ts'

const MOST_NAMED = 20

/** The stacks' names, or their number. */
export type Expected = string[] | number

/** Reads a number, a JSON list (as a matrix is often passed), or names apart by commas or line ends. */
export function parseExpected(text: string): Expected {
  if (/^\d+$/.test(text)) return Number(text)
  if (!text.startsWith('[')) return text.split(/[,\r\n]/).flatMap((name) => name.trim() || [])
  try {
    return z.array(z.string()).parse(JSON.parse(text))
  } catch {
    throw new InputError('The `expect-plans` input starts like a JSON list, but is not a list of names.')
  }
}

export function expectsNone(expected: Expected | undefined): boolean {
  return (Array.isArray(expected) ? expected.length : expected) === 0
}

function listed(names: string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : ''
  return names.slice(0, MOST_NAMED).map(codeSpan).join(', ') + more
}

/** Names are counted, not plans: one stack that arrives twice must not stand in for another. */
export function describeMissing(expected: Expected, names: string[]): string | undefined {
  const arrived = new Set(names)
  const these = arrived.size > 0 ? ` These arrived: ${listed([...arrived])}.` : ''
  if (Array.isArray(expected)) {
    const missing = expected.filter((name) => !arrived.has(name))
    return missing.length > 0 ? `No plan arrived for ${listed(missing)}.${these}` : undefined
  }
  if (arrived.size >= expected) return undefined
  const advice = arrived.size < names.length ? ' Some plans share a name: give each its own `name`.' : ''
  return `Expected ${counted(expected, 'plan')}, but found ${arrived.size}.${these}${advice}`
}
