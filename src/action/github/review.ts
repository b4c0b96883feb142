import * as z from 'zod'
import { ADDRESS_DIGITS, CONTENT_DIGITS } from '../../verify/changes.ts'
import { toTable } from '../../verify/digest-table.ts'
import type { ReviewedStack } from '../../verify/review.ts'
import { packJson, unpackJson } from './packed.ts'

// A comment's second line is `<!-- plan-triage-review v1 STACKS -->`: what `verify` compares a later plan with.
// STACKS is JSON, deflated and in base64.

/** The rest of a comment's 65,535 bytes is for its text. */
export const MAX_REVIEW_BYTES = 36_000
/** What a listed digest takes of that. A table's cell takes a little more. */
const BYTES_PER_DIGEST = 28

const DIGEST = new RegExp(`.{${ADDRESS_DIGITS + CONTENT_DIGITS}}`, 'g')

const list = z.string().transform((text) => Buffer.from(text, 'base64').toString('hex').match(DIGEST) ?? [])
const table = z.object({ digest: z.string(), cells: z.string() })
const stacksSchema = z.array(
  z.object({ name: z.string(), changes: z.union([list, table]).optional(), noise: list.optional() }),
)

type ListedStack = ReviewedStack & { changes?: string[] }

const pack = (digests: readonly string[]): string => Buffer.from(digests.join(''), 'hex').toString('base64')

/** A stack with more than `most` changes gets a table of that many cells in place of its list. */
function lineOf(stacks: readonly ListedStack[], most: number, withNoise: boolean): string {
  const stored = stacks.map(({ name, changes, noise = [] }) => ({
    name,
    changes: changes && (changes.length <= most ? pack(changes) : toTable(changes, most)),
    noise: withNoise && noise.length > 0 ? pack(noise) : undefined,
  }))
  return `<!-- plan-triage-review v1 ${packJson(stored)} -->`
}

/** The fullest record of the stacks that fits. */
export function writeReview(stacks: readonly ListedStack[]): string {
  const noise = stacks.reduce((sum, stack) => sum + (stack.noise?.length ?? 0), 0)
  const fitting = (most: number, withNoise: boolean): string | undefined => {
    const count = stacks.reduce((sum, { changes = [] }) => sum + Math.min(changes.length, most), withNoise ? noise : 0)
    const line = count * BYTES_PER_DIGEST <= MAX_REVIEW_BYTES ? lineOf(stacks, most, withNoise) : undefined
    return line && line.length <= MAX_REVIEW_BYTES ? line : undefined
  }
  let line = fitting(Infinity, true) ?? fitting(Infinity, false)
  for (let most = Math.floor(MAX_REVIEW_BYTES / BYTES_PER_DIGEST); !line && most > 0; ) {
    most = Math.floor(most * 0.9)
    line = fitting(most, false)
  }
  return line ?? lineOf([], 0, false)
}

/** Undefined for a comment of another release, or a damaged one. */
export function readReview(body: string): ReviewedStack[] | undefined {
  const [, encoded = ''] = /^.*\n<!-- plan-triage-review v1 ([\w+/=]+) -->/.exec(body) ?? []
  return unpackJson(encoded, stacksSchema)
}
