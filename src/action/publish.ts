import * as core from '@actions/core'
import type { Comment } from '../github/author.ts'
import { findComments, type Thread, writeComment } from '../github/comment.ts'
import { readRepositoryFile } from '../github/contents.ts'
import { isFromFork, isGatedByStatusAlone } from '../github/event.ts'
import { setLabel } from '../github/labels.ts'
import type { Copies } from '../github/placement.ts'
import { isClosed, type Pull, readPull } from '../github/pull.ts'
import { setStatus } from '../github/status.ts'
import { suggest } from '../github/suggestions.ts'
import type { Edit, Report } from '../report/schema.ts'
import { summarise } from '../report/summary.ts'
import { memoised } from '../values/memoised.ts'
import { linesOf, linesOnDisk } from './checkout.ts'
import { type Draft, draftComment } from './comment.ts'
import { identityOf } from './identity.ts'
import type { Job } from './job.ts'
import { describeError, fail, orWarn, warn } from './problems.ts'

const CLOSED = 'The pull request is closed, so this run leaves it as it was reviewed.'

/** A fork's token cannot be given the permission that a refusal names. */
function adviceOnRefusal({ event }: Job): string {
  return event.name === 'pull_request' && isFromFork(event)
    ? "A fork's pull request gets a read-only token: publish from a `workflow_run` workflow, or read the job summary."
    : ''
}

async function publishStatus(job: Job, report: Report, sha: string): Promise<void> {
  const { inputs, event, github } = job
  const request = setStatus(github, { sha, name: identityOf(inputs).statusName, url: event.runUrl }, report)
  if (isGatedByStatusAlone(event)) await request.catch((error) => fail(describeError(error)))
  else await orWarn(request, adviceOnRefusal(job))
}

/** Returns the edits that are now suggestions. The comment shows the others as a patch. */
async function publishSuggestions(job: Job, report: Report, pull: Pull): Promise<Edit[] | undefined> {
  const { inputs, github, repositoryRoot } = job
  const copiesOf = memoised(async (file: string): Promise<Copies | undefined> => {
    const head = await readRepositoryFile(github, file, pull.head.sha)
    // Beside artifacts, the checkout need not be the tree that was planned.
    const planned = inputs.artifact ? undefined : linesOnDisk(repositoryRoot, file)
    return head && { head: linesOf(head), planned }
  })
  const findings = report.plans.flatMap((plan) => plan.findings)
  return orWarn(suggest(github, pull, findings, copiesOf), adviceOnRefusal(job))
}

async function publishComment(job: Job, thread: Thread, earlier: Comment[], draft: Draft): Promise<void> {
  if (draft.displacesSibling) {
    warn('This replaces the comment and status of another step in this run. Give each an `id`, or merge their reports.')
  }
  const url = await orWarn(writeComment(job.github, thread, earlier, draft.body), adviceOnRefusal(job))
  if (url) core.setOutput('comment-url', url)
}

function deservesComment(report: Report): boolean {
  return report.reasons.length > 0 || summarise(report).needsReview
}

async function publishToPull(job: Job, report: Report, pullNumber: number): Promise<void> {
  const { inputs, github, target } = job
  const thread = { pullNumber, id: identityOf(inputs).id }
  const earlier = inputs.comment === 'never' ? undefined : await orWarn(findComments(github, thread))
  if (!earlier && !inputs.suggest && !inputs.labels) return
  // Asked as late as can be, so that a slow run sees the push that overtook it.
  const pull = await orWarn(readPull(github, pullNumber), 'It is left as it was, since this run may be an old one.')
  if (!pull) return
  if (isClosed(pull)) return core.notice(CLOSED)
  if (pull.head.sha !== target.sha) {
    core.notice('The pull request has a newer commit, so this run leaves its comment and labels as they are.')
    return
  }
  const suggested = new Set(inputs.suggest ? await publishSuggestions(job, report, pull) : [])
  if (earlier && (earlier.length > 0 || inputs.comment === 'always' || deservesComment(report))) {
    await publishComment(job, thread, earlier, draftComment(job, report, earlier[0], suggested))
  }
  if (inputs.labels) await orWarn(setLabel(github, pull, report, thread.id), adviceOnRefusal(job))
}

/** The status goes first, since it is the gate. A merge queue's commit is not what the comment is about. */
export async function publish(job: Job, report: Report): Promise<void> {
  if (!job.inputs.publish) return
  const { sha, pullNumber, isQueued, pull = job.event.payload.pull_request } = job.target
  if (pull && isClosed(pull)) return core.notice(CLOSED)
  if (job.inputs.status && sha) await publishStatus(job, report, sha)
  if (pullNumber && !isQueued) await publishToPull(job, report, pullNumber)
}
