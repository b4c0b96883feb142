import { BASE, HEAD, pull, REPOSITORY } from '../github/state.ts'

export const MERGE = 'e'.repeat(40)
export const QUEUED = 'f'.repeat(40)

const event = (name, sha, payload = {}) => ({ name, sha, payload: { repository: REPOSITORY, ...payload } })

/** Each event as the runner gives it: its name, GITHUB_SHA and the payload. */
export const events = {
  pullRequest: (fields = {}, rest = {}) =>
    event('pull_request', MERGE, { action: 'synchronize', pull_request: pull(fields), ...rest }),
  labelled: (name, fields = {}) => events.pullRequest(fields, { action: 'labeled', label: { name } }),
  pullRequestTarget: (fields = {}) => event('pull_request_target', BASE, { pull_request: pull(fields) }),
  workflowRun: (fields = {}) =>
    event('workflow_run', BASE, {
      workflow_run: {
        id: 55,
        event: 'pull_request',
        conclusion: 'success',
        head_sha: HEAD,
        head_branch: 'feature',
        head_repository: REPOSITORY,
        pull_requests: [],
        ...fields,
      },
    }),
  mergeGroup: () =>
    event('merge_group', QUEUED, {
      merge_group: {
        head_sha: QUEUED,
        head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${BASE}`,
        base_ref: 'refs/heads/main',
      },
    }),
  issueComment: (issue = { number: 7, pull_request: {} }) => event('issue_comment', BASE, { issue }),
  push: (sha = HEAD) => event('push', sha),
  /** A push to the default branch, which ends on `sha`. */
  merge: (sha = MERGE, earlier = []) => ({
    ...event('push', sha, { commits: [...earlier, sha].map((id) => ({ id })) }),
    ref: 'refs/heads/main',
  }),
  dispatch: (sha = HEAD, inputs = {}) => event('workflow_dispatch', sha, { inputs }),
  deploymentStatus: (run) => event('deployment_status', HEAD, { workflow_run: run }),
  schedule: () => event('schedule', BASE),
}
