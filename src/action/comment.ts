import type { Comment } from '../github/author.ts'
import { MAX_COMMENT_BYTES } from '../github/comment.ts'
import { digestOf } from '../github/digest.ts'
import { readMarker, writeMarker } from '../github/marker.ts'
import { describeSince, takeSnapshot } from '../github/since.ts'
import { renderMarkdown } from '../render/markdown.ts'
import type { Edit, Report } from '../report/schema.ts'
import { identityOf } from './identity.ts'
import type { Job } from './job.ts'
import { linksOf } from './links.ts'

export interface Draft {
  body: string
  /** The earlier comment is another step's, from this same run. */
  displacesSibling: boolean
}

/** The comment's marker and text, within GitHub's limit. */
export function draftComment(job: Job, report: Report, earlier: Comment | undefined, suggested: Set<Edit>): Draft {
  const links = linksOf(job)
  const old = earlier && readMarker(earlier.body)
  const previous = old?.current.commit === links.commit ? old.previous : old?.current
  const { attempt, runUrl } = job.event
  const stacks = digestOf(report.plans.map(({ name }) => name).sort(), 8)
  const current = takeSnapshot(report, links.commit)
  const marker = `${writeMarker(identityOf(job.inputs).id, { attempt, stacks, current, previous })}\n`
  const text = renderMarkdown(report, {
    ...links,
    fullReportUrl: runUrl,
    sinceLastPush: previous && describeSince(previous, report),
    isSuggested: (edit) => suggested.has(edit),
    maxBytes: MAX_COMMENT_BYTES - marker.length,
  })
  return { body: marker + text, displacesSibling: old?.attempt === attempt && old.stacks !== stacks }
}
