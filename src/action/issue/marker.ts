import * as z from 'zod'
import { digestOf } from '../github/digest.ts'
import { packJson, unpackJson } from '../github/packed.ts'

// The issue's first line is `<!-- plan-triage-issue:KEY v1 STATE -->`. KEY is a digest of the `id` input, and STATE is
// JSON, deflated and in base64. A collaborator can edit it, so it never closes the issue: it gives dates, and says what is new.

const day = z.iso.date()

const stackSchema = z.object({
  name: z.string(),
  /** The last run that planned all of it. */
  runId: z.int().nonnegative(),
  /** By an item's key: the digest of its content, and the day on which it was first seen. */
  items: z.record(z.string(), z.tuple([z.string(), day])),
  /** A digest of the items that there was no room for. */
  rest: z.string().optional(),
})

const stateSchema = z.object({
  runId: z.int().nonnegative(),
  commit: z.string(),
  /** Only those with something to review. */
  stacks: z.array(stackSchema),
})

export type TrackedStack = z.output<typeof stackSchema>
export type IssueState = z.output<typeof stateSchema>

/** The same in every version, so that an upgrade edits the old issue. */
export function issuePrefix(id: string): string {
  return `<!-- plan-triage-issue:${digestOf(id, 16)} `
}

export function writeIssueMarker(id: string, state: IssueState): string {
  return `${issuePrefix(id)}v1 ${packJson(state)} -->`
}

/** Undefined for another version's marker, or a damaged one. */
export function readIssueMarker(body: string): IssueState | undefined {
  const [, encoded = ''] = /^<!-- plan-triage-issue:\w+ v1 ([\w+/=]+) -->/.exec(body) ?? []
  return unpackJson(encoded, stateSchema)
}
