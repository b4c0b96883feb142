import { ApiError } from './api-errors.ts'
import { type GitHub, RETRIES } from './client.ts'
import {
  type Comment,
  findMarkedComments,
  isAsWritten,
  MAX_COMMENT_BYTES,
  type Thread,
  writeComment,
} from './comment.ts'
import { digestOf } from './digest.ts'
import { MARKER_START, markerPrefix } from './marker.ts'
import { backOff } from './repeat.ts'
import { readReview } from './review.ts'

// Sections follow the review in its comment. Each starts with the line `<!-- plan-triage-section:KEY -->`.

/** What a review leaves free for its sections. */
export const SECTION_BYTES = 8000
const SMALLEST_SECTION_BYTES = 2000
const SECTION_START = '<!-- plan-triage-section:'

/** Whose section it is: the step's `id`, and its stacks' names. */
export type SectionOwner = Thread & { names: readonly string[] }

function findReviewComment(comments: readonly Comment[], { id, names }: SectionOwner): Comment | undefined {
  const holding = comments.filter(
    ({ body }) => body.startsWith(MARKER_START) && readReview(body)?.some((stack) => names.includes(stack.name)),
  )
  return (
    holding.find(({ body }) => body.startsWith(markerPrefix(id))) ?? (holding.length === 1 ? holding[0] : undefined)
  )
}

/** The text before and after the section that starts with `marker`. A new one goes last. */
function around(body: string, marker: string): [string, string] {
  const start = body.indexOf(`\n${marker}`)
  if (start < 0) return [`${body.trimEnd()}\n\n`, '']
  const end = body.indexOf(`\n${SECTION_START}`, start + 1)
  return [body.slice(0, start + 1), end < 0 ? '' : `\n${body.slice(end)}`]
}

/**
 * Writes a step's section beside its review, and returns the comment's address. It takes a comment of its own if there is
 * no such review, or no room. So too if someone else edited the review, as an edit of ours would vouch for theirs.
 * `render` gets the section's present text, if any, and returns undefined to leave things as they are.
 */
export async function writeSection(
  github: GitHub,
  owner: SectionOwner,
  render: (maxBytes: number, earlier: string | undefined) => string | undefined,
): Promise<string | undefined> {
  const marker = `${SECTION_START}${digestOf([owner.id, owner.names.toSorted()], 16)} -->\n`
  const list = (): Promise<Comment[]> => findMarkedComments(github, owner.pullNumber, '<!-- plan-triage')
  let comments = await list()
  for (let attempt = 0; attempt <= RETRIES; attempt++) {
    const [earlier, ...extra] = comments.filter(({ body }) => body.startsWith(marker))
    const review = earlier ? undefined : findReviewComment(comments, owner)
    const [before, after] = around(review?.body ?? '', marker)
    const room = MAX_COMMENT_BYTES - Buffer.byteLength(before + marker + after)
    const present = (earlier ?? review)?.body.split(marker)[1]?.split(`\n${SECTION_START}`)[0]
    if (!review || room < SMALLEST_SECTION_BYTES || !(await isAsWritten(github, review))) {
      const text = render(MAX_COMMENT_BYTES - marker.length, present)
      return text && writeComment(github, owner, { earlier, extra }, marker + text)
    }
    const text = render(room, present)
    if (!text) return undefined
    const section = marker + text.trimEnd()
    const url = await writeComment(github, owner, { earlier: review, extra: [] }, before + section + after)
    // GitHub has no conditional edit, so a job that read the comment before this one wrote may write over it.
    await backOff(attempt)
    comments = await list()
    if (comments.some(({ body }) => body.includes(section))) return url
  }
  throw new ApiError('Could not write the comment: other jobs kept writing over it.')
}
