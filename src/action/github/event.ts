import type { context } from '@actions/github'
import * as z from 'zod'
import { pullSchema } from './pull.ts'

const repository = z.object({ id: z.number(), owner: z.object({ login: z.string() }) })

const payloadSchema = z.object({
  action: z.string().optional(),
  label: z.object({ name: z.string() }).optional(),
  sender: z.object({ login: z.string() }).nullish(),
  repository: z.object({ id: z.number().optional(), default_branch: z.string().optional() }).optional(),
  inputs: z.record(z.string(), z.unknown()).nullish(),
  comment: z.object({ body: z.string().nullish() }).optional(),
  deployment: z.object({ environment: z.string().optional() }).nullish(),
  commits: z.array(z.object({ id: z.string() })).optional(),
  pull_request: pullSchema.optional(),
  issue: z.object({ number: z.number(), pull_request: z.object({}).nullish() }).optional(),
  merge_group: z.object({ head_sha: z.string(), head_ref: z.string(), base_ref: z.string() }).optional(),
  workflow_run: z
    .object({
      id: z.number(),
      workflow_id: z.number().optional(),
      event: z.string().optional(),
      conclusion: z.string().nullish(),
      head_sha: z.string(),
      head_branch: z.string().nullish(),
      head_repository: repository.nullish(),
    })
    .optional(),
})

/** What started this run, and where it runs. */
export interface WorkflowEvent {
  name: string
  payload: z.output<typeof payloadSchema>
  /** GITHUB_SHA, which on most events is not the commit to report on. */
  sha: string
  ref?: string
  /** Who started this attempt of the run. */
  actor?: string
  runId: number
  /** Differs for each attempt of each run. */
  attempt: string
  /** The workflow's name, its file, and the ids of the job and the step. In a called workflow, the caller's name and file. */
  workflow: string
  workflowFile: string
  job: string
  step: string
  repositoryUrl: string
  runUrl: string
}

export function readEvent(run: typeof context, environment: NodeJS.ProcessEnv): WorkflowEvent {
  const repositoryUrl = `${run.serverUrl}/${run.repo.owner}/${run.repo.repo}`
  // A deployment's payload has a `workflow_run` too: the run that deployed, which planned nothing for us.
  const trigger = run.eventName === 'workflow_run' ? run.payload.workflow_run : undefined
  return {
    name: run.eventName,
    payload: payloadSchema.parse({ ...run.payload, workflow_run: trigger }),
    sha: run.sha,
    ref: run.ref,
    actor: environment.GITHUB_TRIGGERING_ACTOR || run.actor,
    runId: run.runId,
    attempt: `${run.runId}.${run.runAttempt}`,
    workflow: run.workflow,
    workflowFile: environment.GITHUB_WORKFLOW_REF?.replace(/@.*/s, '') ?? run.workflow,
    job: run.job,
    step: run.action,
    repositoryUrl,
    runUrl: `${repositoryUrl}/actions/runs/${run.runId}`,
  }
}

/** These have secrets and a write token, though a stranger may have made the plan: nothing of it may be run. */
export function isPrivileged({ name }: WorkflowEvent): boolean {
  return name === 'workflow_run' || name === 'pull_request_target'
}

/** The job's own check does not reach the pull request on these, so the commit status is the only gate. */
export function isGatedByStatusAlone({ name }: WorkflowEvent): boolean {
  return name === 'workflow_run' || name === 'issue_comment'
}

export function checksOutDefaultBranch(event: WorkflowEvent): boolean {
  return isPrivileged(event) || event.name === 'issue_comment'
}

/** Whether the run is about the default branch itself. Some events run there, and are about another branch. */
export function runsOnDefaultBranch(event: WorkflowEvent): boolean {
  const { name, ref, payload } = event
  if (name === 'schedule') return true
  return !checksOutDefaultBranch(event) && ref === `refs/heads/${payload.repository?.default_branch}`
}

/** Their runs are started by the repository's own people, and never by a pull request or a comment. */
export const BRANCH_EVENTS: readonly string[] = ['push', 'schedule', 'workflow_dispatch']

/** Whether what was planned is the default branch, by this run or by the one that triggered it. */
export function isAboutDefaultBranch(event: WorkflowEvent): boolean {
  const { workflow_run: run, pull_request: pull, repository } = event.payload
  if (!run) return !pull && runsOnDefaultBranch(event)
  return BRANCH_EVENTS.includes(run.event ?? '') && !isFromFork(event) && run.head_branch === repository?.default_branch
}

export function isFromFork({ payload: { pull_request: pull, workflow_run: run, repository } }: WorkflowEvent): boolean {
  if (pull) return pull.head.repo?.id !== pull.base.repo?.id
  return run !== undefined && run.head_repository?.id !== repository?.id
}
