import { writeFileSync } from 'node:fs'
import * as core from '@actions/core'
import { renderVerification, renderVerificationMarkdown, verificationHeadline } from '../render/verification.ts'
import { decide } from '../report/decide.ts'
import { codeSpan } from '../values/words.ts'
import { compareWithReviews, needsVerifying, type Verification } from '../verify/compare.ts'
import { collectReports } from './collect.ts'
import { findMarkedComments, MAX_COMMENT_BYTES, writeComment } from './github/comment.ts'
import { digestOf } from './github/digest.ts'
import type { Pull } from './github/pull.ts'
import { identityOf } from './identity.ts'
import type { Job } from './job.ts'
import { linksOf, MAX_SUMMARY_BYTES, writeOutputs } from './outputs.ts'
import { fail, orWarn, warn } from './problems.ts'
import { findReviews, MOST_TOLD } from './reviews.ts'

function describeApproval({ event }: Job, { approvalCode, approved }: Verification): string | undefined {
  if (!approvalCode) return undefined
  const code = codeSpan(approvalCode)
  return approved
    ? `This passes only because ${event.actor ? codeSpan(event.actor) : 'someone'} ran it with \`approve\` set to ${code}.`
    : `To go on with exactly these changes, run the workflow with the step's \`approve\` input set to ${code}.`
}

function toMarkdown(job: Job, verification: Verification, maxBytes: number): string {
  const { title = 'Plan Triage' } = linksOf(job)
  const { sha, runUrl } = job.event
  const commit = job.target.sha ?? sha
  const approval = describeApproval(job, verification)
  return renderVerificationMarkdown(verification, { title, maxBytes, commit, runUrl, approval })
}

/**
 * The review's comment stays as it was reviewed, and an edit would notify no one, so a mismatch gets a comment of its own.
 * A later run on the same stacks edits it, but not once it tells of an approval: that is the trace.
 */
async function tell(job: Job, pull: Pull, names: readonly string[], verification: Verification): Promise<void> {
  const { github, inputs } = job
  const { approved, approvalCode, unreviewed } = verification
  const prefix = `<!-- plan-triage-verify:${digestOf([identityOf(inputs).id, names.toSorted()], 16)} `
  const [unsettled, settled] = [`${prefix}v1 -->`, `${prefix}v1 approved ${approvalCode} -->`]
  const comments = await findMarkedComments(github, pull.number, prefix)
  const startingWith = (marker: string): typeof comments => comments.filter(({ body }) => body.startsWith(marker))
  const [earlier, ...extra] = [...(approved ? startingWith(settled) : []), ...startingWith(unsettled)]
  if (!earlier && unreviewed.length === 0) return
  const marker = `${approved ? settled : unsettled}\n`
  const body = marker + toMarkdown(job, verification, MAX_COMMENT_BYTES - marker.length)
  core.setOutput('comment-url', await writeComment(github, { pullNumber: pull.number }, { earlier, extra }, body))
}

/** Fails the step unless each change that needs review was reviewed on the pull request. It sets no status. */
export async function runVerify(job: Job, earlierErrors: string[], summaryFile: string | undefined): Promise<void> {
  const { plans, errors, notes } = await collectReports(job, earlierErrors)
  const report = decide(plans, { failOn: [], errors, notes })
  const names = plans.map(({ name }) => name)
  const { pulls, reviews } =
    report.conclusion === 'pass' ? await findReviews(job, names, needsVerifying(plans)) : { pulls: [], reviews: [] }
  const verification = compareWithReviews(plans, { reviews, errors, approve: job.inputs.approve })
  const { conclusion, approved, causes } = verification
  const approval = describeApproval(job, verification)
  const headline = `Before applying: ${verificationHeadline(verification)}.`

  writeOutputs(job, { ...report, conclusion, reasons: conclusion === 'fail' ? [...report.reasons, headline] : [] })
  core.info(renderVerification(verification, { approval }))
  if (conclusion === 'fail') fail(headline, ...verification.errors, ...causes, ...(approval ? [approval] : []))
  if (approved) warn(`${headline} ${approval}`)
  if (summaryFile) writeFileSync(summaryFile, toMarkdown(job, verification, MAX_SUMMARY_BYTES))
  if (job.inputs.comment === 'never' || !job.inputs.publish) return
  for (const pull of pulls.slice(0, MOST_TOLD)) await orWarn(tell(job, pull, names, verification))
}
