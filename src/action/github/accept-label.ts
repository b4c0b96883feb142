import * as z from 'zod'
import { withApiErrors } from './api-errors.ts'
import type { GitHub } from './client.ts'
import { digestOf } from './digest.ts'
import type { WorkflowEvent } from './event.ts'
import { hasLabel, isSameLabel, type Pull } from './pull.ts'

const eventsSchema = z.array(
  z.object({
    id: z.number().optional(),
    event: z.string(),
    created_at: z.string(),
    actor: z.object({ login: z.string() }).nullish(),
    label: z.object({ name: z.string() }).optional(),
  }),
)
const runsSchema = z.array(
  z.object({ head_sha: z.string(), created_at: z.string(), head_repository: z.object({ id: z.number() }).nullish() }),
)

/** Opening a pull request, adding its first labels and starting its first runs are apart by seconds. */
const OPENING_MS = 30_000

function isAtOpening({ created_at: opened = '' }: Pull, time: string): boolean {
  return Date.parse(time) - Date.parse(opened) <= OPENING_MS
}

const PURPOSE = 'tell which commit the accept label was added to'

function isStartedBy({ payload: { action, label: added, pull_request: seen } }: WorkflowEvent, label: string): boolean {
  if (action === 'labeled') return isSameLabel(added?.name ?? '', label)
  return action === 'opened' && seen !== undefined && hasLabel(seen, label)
}

/** When the label was last added, and by whom. `id` is empty if GitHub does not list that yet. */
export function findLabelling(
  { api, repo }: GitHub,
  event: WorkflowEvent,
  pull: Pull,
  label: string,
): Promise<{ id: string; time?: string; actor?: string }> {
  return withApiErrors(PURPOSE, 'pull-requests: read', async () => {
    const events = await api.paginate(api.issues.listEvents, { ...repo, issue_number: pull.number, per_page: 100 })
    const last = eventsSchema
      .parse(events)
      .filter((each) => each.event === 'labeled' && isSameLabel(each.label?.name ?? '', label))
      .sort((one, other) => one.created_at.localeCompare(other.created_at))
      .at(-1)
    const actor = last?.actor?.login ?? (isStartedBy(event, label) ? event.payload.sender?.login : undefined)
    return { id: last ? digestOf([last.id, last.created_at], 8) : '', time: last?.created_at, actor }
  })
}

/** A commit's date is whatever its author says. The runs that a branch started are GitHub's own record of its pushes. */
async function hasBeenHeadSince({ api, repo }: GitHub, pull: Pull, time: string): Promise<boolean> {
  const { head, created_at: opened = '' } = pull
  const { data } = await api.actions.listWorkflowRunsForRepo({ ...repo, branch: head.ref, per_page: 100 })
  const newestFirst = runsSchema
    .parse(data.workflow_runs)
    .filter((run) => run.head_repository?.id === head.repo?.id)
    .sort((one, other) => other.created_at.localeCompare(one.created_at))
  // A label that the pull request was opened with is older than its first run.
  const sinceOpening = newestFirst.filter((run) => run.created_at >= opened)
  const isOpenedWith = isAtOpening(pull, time) && sinceOpening.some((run) => isAtOpening(pull, run.created_at))
  if (isOpenedWith && data.total_count <= data.workflow_runs.length) {
    return sinceOpening.every((run) => run.head_sha === head.sha)
  }
  const lastBefore = newestFirst.findIndex((run) => run.created_at < time)
  return lastBefore >= 0 && newestFirst.slice(0, lastBefore + 1).every((run) => run.head_sha === head.sha)
}

/** Whether the label, which the pull request has, was added to its present head with no push since. */
export async function wasAddedToHead(
  github: GitHub,
  event: WorkflowEvent,
  pull: Pull,
  label: string,
  time: string | undefined,
): Promise<boolean> {
  const { action, pull_request: seen } = event.payload
  if (isStartedBy(event, label)) return seen?.head.sha === pull.head.sha
  if (time === undefined) return false
  if (action === 'opened' && isAtOpening(pull, time)) return seen?.head.sha === pull.head.sha
  return withApiErrors(PURPOSE, 'actions: read', () => hasBeenHeadSince(github, pull, time))
}
