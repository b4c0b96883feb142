import * as z from 'zod/mini'
import { isObject, parseJson } from '../values/json.ts'

export const HISTORY_VERSION = 1

/** What keeps the file small. Past these, what came back longest ago is forgotten. */
export const MOST_APPLIES = 100
export const MOST_DIFFERENCES = 20_000
export const LONGEST_NAME = 500
const MOST_HISTORY_BYTES = 64 * 1024 * 1024

const described = <Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema =>
  schema.check(z.describe(description))

const digest = z.string().check(z.regex(/^[\da-f]{32}$/))
const name = z.string().check(z.maxLength(LONGEST_NAME))

const storedDifference = z.object({
  path: name,
  digest: described(digest, "Of the resource's type, the object's id, the path, and what differs on both sides."),
  count: described(z.int().check(z.positive()), 'After how many applies running it came back.'),
  proven: described(z.boolean(), 'The plan that was last applied held this same difference.'),
  reverted: described(z.boolean(), 'The state held the configured value, and a refresh then found the old one.'),
  rewritten: described(z.optional(z.boolean()), 'It was reverted, and something wrote the object after the apply did.'),
})

const storedResource = z.object({
  address: name,
  provider: name,
  providerVersion: name,
  differences: z.array(storedDifference),
})

export const historySchema = z
  .object({
    version: z.literal(HISTORY_VERSION),
    applies: described(
      z.array(z.object({ id: digest, plannedAt: z.optional(name) })).check(z.maxLength(MOST_APPLIES)),
      'The latest applies, oldest first, so that none counts twice.',
    ),
    resources: described(
      z.array(storedResource).check(z.maxLength(MOST_DIFFERENCES)),
      'The resources with a difference that came back, the most recent first.',
    ),
  })
  .register(z.globalRegistry, { title: 'Plan Triage history' })

export type History = z.output<typeof historySchema>
export type StoredResource = z.output<typeof storedResource>
export type StoredDifference = z.output<typeof storedDifference>

export const EMPTY_HISTORY: History = { version: HISTORY_VERSION, applies: [], resources: [] }

/** A history, or a sentence on why there is none. It quotes nothing of the file. */
export type HistoryReading = { history: History; problem?: undefined } | { history?: undefined; problem: string }

/** Never throws: a history that cannot be read costs only its evidence. */
export function readHistory(text: string, fileName: string): HistoryReading {
  const unused = (cause: string): HistoryReading => ({ problem: `${fileName} ${cause}, so it was not used.` })
  if (text.length > MOST_HISTORY_BYTES) return unused('is larger than a history can be')
  const data = parseJson(text)
  if (isObject(data) && typeof data.version === 'number' && data.version > HISTORY_VERSION && !('lineage' in data))
    return unused(`is a version ${data.version} history, and this Plan Triage reads version ${HISTORY_VERSION}`)
  const parsed = historySchema.safeParse(data)
  return parsed.success ? { history: parsed.data } : unused('is damaged, or is not a history')
}

export function writeHistory(history: History): string {
  return `${JSON.stringify(history, null, 1)}\n`
}
