import * as core from '@actions/core'
import type { Edit } from '../fix/model.ts'
import type { Report } from '../report/schema.ts'
import { hasFailed, summarise } from '../report/summary.ts'
import { memoised } from '../values/memoised.ts'
import { linesOf, linesOnDisk } from './checkout.ts'
import { draftComment } from './comment.ts'
import { assign } from './github/assignment.ts'
import { findComments, writeComment } from './github/comment.ts'
import { readRepositoryFile } from './github/contents.ts'
import type { Coverage } from './github/coverage.ts'
import { digestOf } from './github/digest.ts'
import { isFromFork, isGatedByStatusAlone } from './github/event.ts'
import { kindOf, setLabel } from './github/labels.ts'
import { isClosed, type Pull, readPull } from './github/pull.ts'
import type { CommitResults, UseResult } from './github/results.ts'
import { setStatus } from './github/status.ts'
import { type Copies, suggest } from './github/suggestions.ts'
import { identityOf } from './identity.ts'
import { trackInIssue } from './issue/track.ts'
import type { Job } from './job.ts'
import { describeError, fail, orWarn } from './problems.ts'

const CLOSED = 'The pull request is closed, so this run leaves it as it was reviewed.'
const OTHER_FAILS = 'This step passes, but the status fails, as another use of Plan Triage has failed on this commit.'
const ALIKE = 'That job has the same inputs as this one. Re-run all jobs, or give each its own `name`.'

/** A fork's token cannot be given the permission that a refusal names. */
function adviceOnRefusal({ event }: Job): string {
  return event.name === 'pull_request' && isFromFork(event)
    ? "A fork's pull request gets a read-only token: publish from a `workflow_run` workflow, or read the job summary."
    : ''
}

function resultOf({ inputs, event, use, resultId }: Job, report: Report, variables: string): UseResult {
  return {
    id: resultId,
    use,
    workflow: digestOf(event.workflowFile, 6),
    attempt: event.attempt,
    thread: inputs.comment === 'never' ? '' : digestOf(identityOf(inputs).id, 6),
    findings: digestOf([report.plans, report.errors], 8),
    variables: hasFailed(report) ? '' : variables,
    conclusion: report.conclusion,
    label: kindOf(report),
  }
}

/** Returns the results of every use that shares the status. */
async function publishStatus(
  job: Job,
  report: Report,
  result: UseResult,
  coverage: Coverage,
  sha: string,
): Promise<CommitResults | undefined> {
  const { inputs, event, github } = job
  const request = setStatus(
    github,
    { sha, name: identityOf(inputs).statusName, url: event.runUrl, coverage },
    report,
    result,
  )
  const standing = await (isGatedByStatusAlone(event)
    ? request.catch((error) => void fail(describeError(error)))
    : orWarn(request, adviceOnRefusal(job)))
  const failures = standing?.latest.filter(({ conclusion }) => conclusion === 'fail') ?? []
  if (result.conclusion === 'pass' && failures.length > 0) {
    const isAlike = failures.some(({ use, attempt }) => use === result.use && attempt !== result.attempt)
    core.notice(isAlike ? `${OTHER_FAILS} ${ALIKE}` : OTHER_FAILS)
  }
  return standing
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

function deservesComment(report: Report): boolean {
  return report.reasons.length > 0 || summarise(report).needsReview
}

async function publishToPull(
  job: Job,
  report: Report,
  result: UseResult,
  coverage: Coverage,
  pullNumber: number,
  recorded?: CommitResults,
): Promise<void> {
  const { inputs, github, target } = job
  const thread = { pullNumber, id: identityOf(inputs).id }
  const comments = inputs.comment === 'never' ? undefined : await orWarn(findComments(github, thread))
  if (!comments && !inputs.suggest && !inputs.labels) return
  // Asked as late as can be, so that a slow run sees the push that overtook it.
  const pull = await orWarn(readPull(github, pullNumber), 'It is left as it was, since this run may be an old one.')
  if (!pull) return
  if (isClosed(pull)) return core.notice(CLOSED)
  if (pull.head.sha !== target.sha) {
    core.notice('The pull request has a newer commit, so this run leaves its comment and labels as they are.')
    return
  }
  const suggested = new Set(inputs.suggest ? await publishSuggestions(job, report, pull) : [])
  const assignment = assign(comments ?? [], pull.head.sha, result, recorded)
  if (comments && (assignment.earlier || inputs.comment === 'always' || deservesComment(report))) {
    const body = draftComment(job, report, assignment, coverage, suggested)
    const url = await orWarn(writeComment(github, thread, assignment, body), adviceOnRefusal(job))
    if (url) core.setOutput('comment-url', url)
  }
  if (inputs.labels) await orWarn(setLabel(github, pull, assignment.latest, thread.id), adviceOnRefusal(job))
}

/** The status goes first, since it is the gate. A merge queue's commit is not what the comment is about. */
export async function publish(job: Job, report: Report, coverage: Coverage, variables = ''): Promise<void> {
  if (!job.inputs.publish) return
  const { sha, pullNumber, isQueued, pull = job.event.payload.pull_request } = job.target
  if (pull && isClosed(pull)) return core.notice(CLOSED)
  const result = resultOf(job, report, variables)
  const recorded = job.inputs.status && sha ? await publishStatus(job, report, result, coverage, sha) : undefined
  if (pullNumber && !isQueued) await publishToPull(job, report, result, coverage, pullNumber, recorded)
  if (job.inputs.issue) await trackInIssue(job, report)
}
