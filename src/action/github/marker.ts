import * as z from 'zod'
import { coverageSchema } from './coverage.ts'
import { digestOf } from './digest.ts'
import { resultSchema } from './results.ts'
import { snapshotSchema } from './since.ts'

// A comment's first line is `<!-- plan-triage:KEY v1 STATE -->`. KEY is a digest of the `id` input, and STATE is JSON
// in base64. Any collaborator can edit a comment, so nothing in it may decide a pass without `isAsWritten`.

const stateSchema = z.object({
  /** Absent from the comments of release 1.0, which any use may adopt. */
  result: resultSchema.extend({ leg: z.int().nonnegative() }).optional(),
  current: snapshotSchema,
  /** The commit before, kept so that a re-run can still compare with it. */
  previous: snapshotSchema.optional(),
  coverage: coverageSchema.optional(),
})

export type MarkerState = z.output<typeof stateSchema>

export const MARKER_START = '<!-- plan-triage:'

/** The same in every version, so that an upgrade edits the old comment. */
export function markerPrefix(id: string): string {
  return `${MARKER_START}${digestOf(id, 16)} `
}

export function writeMarker(id: string, state: MarkerState): string {
  return `${markerPrefix(id)}v1 ${Buffer.from(JSON.stringify(state)).toString('base64')} -->`
}

/** Undefined for another version's marker, or a damaged one. */
export function readMarker(body: string): MarkerState | undefined {
  const [, encoded = ''] = /^<!-- plan-triage:\w+ v1 ([\w+/=]+) -->/.exec(body) ?? []
  try {
    return stateSchema.parse(JSON.parse(Buffer.from(encoded, 'base64').toString()))
  } catch {
    return undefined
  }
}
