import type { Edit } from '../fix/model.ts'
import { renderMarkdown } from '../render/markdown.ts'
import type { Report } from '../report/schema.ts'
import { toReviewedStack } from '../verify/review.ts'
import type { CommentAssignment } from './github/assignment.ts'
import { MAX_COMMENT_BYTES } from './github/comment.ts'
import type { Coverage } from './github/coverage.ts'
import { shortened } from './github/digest.ts'
import { isFromFork } from './github/event.ts'
import { writeMarker } from './github/marker.ts'
import { writeReview } from './github/review.ts'
import { SECTION_BYTES } from './github/section.ts'
import { describeSince, takeSnapshot } from './github/since.ts'
import { identityOf } from './identity.ts'
import type { Job } from './job.ts'
import { linksOf } from './outputs.ts'

const LONGEST_NAME = 100

/** Beside other uses' comments, the heading says whose this is. */
function titleAmongOthers({ event }: Job, { plans: [first, second] }: Report): string {
  const names = [event.workflow, first && !second ? first.name : event.job].filter(Boolean)
  return `Plan Triage (${shortened(names.join(' / '), LONGEST_NAME)})`
}

/** The comment's marker and text, within GitHub's limit. */
export function draftComment(
  job: Job,
  report: Report,
  assignment: CommentAssignment,
  coverage: Coverage,
  suggested: Set<Edit>,
): string {
  const { result, before: old, hasOthers } = assignment
  const links = linksOf(job)
  const previous = old?.current.commit === links.commit ? old.previous : old?.current
  const current = takeSnapshot(report, links.commit)
  const review = writeReview(report.plans.map((plan) => toReviewedStack(plan, !isFromFork(job.event))))
  const marker = `${writeMarker(identityOf(job.inputs).id, { result, current, previous, coverage })}\n${review}\n`
  const text = renderMarkdown(report, {
    ...(hasOthers && { title: titleAmongOthers(job, report) }),
    ...links,
    fullReportUrl: job.event.runUrl,
    sinceLastPush: previous && describeSince(previous, report),
    isSuggested: (edit) => suggested.has(edit),
    maxBytes: MAX_COMMENT_BYTES - SECTION_BYTES - marker.length,
  })
  return marker + text
}
