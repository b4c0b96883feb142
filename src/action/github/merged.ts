import * as z from 'zod'
import { withApiErrors } from './api-errors.ts'
import { type GitHub, RETRIES } from './client.ts'
import type { WorkflowEvent } from './event.ts'
import { type Pull, pullSchema } from './pull.ts'
import { backOff } from './repeat.ts'

/** Each takes a request. */
const MOST_COMMITS = 100

/** The commit that is to be applied, and those that were pushed with it: a merge queue lands several pull requests at once. */
function commitsOf({ name, payload, sha }: WorkflowEvent): string[] {
  const pushed = name === 'push' ? (payload.commits ?? []).map(({ id }) => id) : []
  return [...new Set([payload.workflow_run?.head_sha ?? sha, ...pushed.toReversed()])].slice(0, MOST_COMMITS)
}

/** Undefined for a tag. */
export function branchOf({ payload, ref }: WorkflowEvent): string | undefined {
  return payload.workflow_run?.head_branch ?? ref?.match(/^refs\/heads\/(.+)/)?.[1]
}

async function listMerged({ api, repo }: GitHub, sha: string, branch: string | undefined): Promise<Pull[]> {
  const request = { ...repo, commit_sha: sha, per_page: 100 }
  const listed = z.array(pullSchema).parse(await api.paginate(api.repos.listPullRequestsAssociatedWithCommit, request))
  return listed.filter(({ merged_at, base }) => merged_at && base.ref === (branch ?? base.ref))
}

/** The pull requests that brought this run's commits to its branch, the last first. GitHub can be slow to list a new merge. */
export function findMergedPulls(github: GitHub, event: WorkflowEvent, shouldWait: boolean): Promise<Pull[]> {
  return withApiErrors('find the merged pull request', 'pull-requests: read', async () => {
    const merged = new Map<number, Pull>()
    let waits = shouldWait ? 0 : RETRIES
    for (const sha of commitsOf(event)) {
      let pulls = await listMerged(github, sha, branchOf(event))
      while (pulls.length === 0 && waits < RETRIES) {
        await backOff(waits++)
        pulls = await listMerged(github, sha, branchOf(event))
      }
      for (const pull of pulls) merged.set(pull.number, pull)
    }
    return [...merged.values()]
  })
}
