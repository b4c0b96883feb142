import type { GitHub } from './client.ts'
import type { WorkflowEvent } from './event.ts'
import { findPullOfBranch, findPullOfCommit, type Pull, readPull } from './pull.ts'

/** What a run reports on. */
export interface Target {
  /** The commit that gets the status. A scheduled run has none: drift is no commit's fault. */
  sha?: string
  pullNumber?: number
  /** The branch that the commit is to be merged into. */
  baseBranch?: string
  /** `sha` is a merge queue's commit, not the pull request's head. */
  isQueued?: boolean
  /** The pull request, if finding it took a request. An event's own copy is as old as the event. */
  pull?: Pull
}

const QUEUE_BRANCH = /^(?:refs\/heads\/)?gh-readonly-queue\/(.+)\/pr-(\d+)-[0-9a-f]+$/

function queued(sha: string, branch: string): Target | undefined {
  const [, baseBranch, number] = QUEUE_BRANCH.exec(branch) ?? []
  return number ? { sha, pullNumber: Number(number), baseBranch, isQueued: true } : undefined
}

function onPull({ number, base }: Pull, sha: string): Target {
  return { sha, pullNumber: number, baseBranch: base.ref }
}

/** What the event alone tells. It stands when there is no pull request, or GitHub will not say which. */
export function targetOfEvent({ name, payload, sha }: WorkflowEvent): Target {
  const { pull_request: pull, merge_group: group, workflow_run: run } = payload
  if (pull) return onPull(pull, pull.head.sha)
  if (group) {
    const baseBranch = group.base_ref.replace(/^refs\/heads\//, '')
    return { ...queued(group.head_sha, group.head_ref), sha: group.head_sha, baseBranch, isQueued: true }
  }
  if (run) {
    const inQueue = run.event === 'merge_group' ? queued(run.head_sha, run.head_branch ?? '') : undefined
    return inQueue ?? { sha: run.head_sha }
  }
  return name === 'schedule' || name === 'issue_comment' ? {} : { sha }
}

async function findPull(github: GitHub, { name, payload, sha }: WorkflowEvent): Promise<Pull | undefined> {
  const { issue, workflow_run: run } = payload
  if (issue?.pull_request) return readPull(github, issue.number)
  if (name === 'schedule' || name === 'issue_comment') return undefined
  if (!run) return findPullOfCommit(github, sha)
  if (!run.head_repository || !run.head_branch) return undefined
  const { id: repositoryId, owner } = run.head_repository
  return findPullOfBranch(github, { owner: owner.login, repositoryId, name: run.head_branch, sha: run.head_sha })
}

export async function findTarget(github: GitHub, event: WorkflowEvent, pullNumber?: number): Promise<Target> {
  const known = targetOfEvent(event)
  if (known.isQueued || (known.pullNumber && known.pullNumber === (pullNumber ?? known.pullNumber))) return known
  const pull = await (pullNumber ? readPull(github, pullNumber) : findPull(github, event))
  if (!pull) return known
  // Where the event names the commit that was planned, no pull request number can move the verdict to another.
  const namesCommit = event.name === 'push' || event.payload.workflow_run || event.payload.pull_request
  return { ...onPull(pull, (namesCommit && known.sha) || pull.head.sha), pull }
}
