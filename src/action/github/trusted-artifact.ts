import { posix } from 'node:path'
import * as z from 'zod'
import { memoised, once } from '../../values/memoised.ts'
import { unlessMissing, withApiErrors } from './api-errors.ts'
import { type Artifact, artifactSchema } from './artifacts.ts'
import type { GitHub } from './client.ts'
import { BRANCH_EVENTS } from './event.ts'

// Any run can upload an artifact of any name, so one counts only once its run is known.

const MOST_PAGES = 10
/** Of one name's artifacts that claim the default branch, how many runs are looked up. */
const MOST_CHECKED = 10

const repository = z.object({ id: z.number() })
const runSchema = z.object({
  event: z.string(),
  path: z.string(),
  head_branch: z.string().nullable(),
  head_sha: z.string(),
  repository,
  head_repository: repository.nullish(),
})

/**
 * A push runs only what was merged. A manual or scheduled run may check out a pull request, and whatever it runs can
 * upload. So those count only in `workflows`, the files that the user vouches for.
 */
export function isTrustedTrigger(
  event: string,
  workflowPath: string,
  workflows: readonly string[] | undefined,
): boolean {
  const fileOf = (path: string): string => posix.basename(path.replace(/(?<=\.ya?ml)@.*/s, ''))
  if (!workflows) return event === 'push'
  return BRANCH_EVENTS.includes(event) && workflows.map(fileOf).includes(fileOf(workflowPath))
}

export interface ArtifactSearch {
  /** The newest from a run that no pull request can have written. It may have expired. */
  artifact?: Artifact
  /** Whether other runs have uploaded that name. */
  hasUntrusted: boolean
}

interface Trust {
  defaultBranch?: string
  workflows?: readonly string[]
}

const newestFirst = (one: Artifact, other: Artifact): number =>
  (other.created_at ?? '').localeCompare(one.created_at ?? '', 'en') || other.id - one.id

/** Finds the repository's artifacts by name. Each name, run and commit is looked up once. */
export function createArtifactSearch(
  { api, repo }: GitHub,
  { defaultBranch, workflows }: Trust,
): (name: string) => Promise<ArtifactSearch> {
  const branchName = once(async () => {
    const read = async (): Promise<string> => z.string().parse((await api.repos.get(repo)).data.default_branch)
    return defaultBranch ?? withApiErrors('find the default branch', 'contents: read', read)
  })
  const tip = once(async () => {
    const { data } = await api.repos.getBranch({ ...repo, branch: await branchName() })
    return z.object({ commit: z.object({ sha: z.string() }) }).parse(data).commit.sha
  })

  // A tag can have the branch's name, and its run then looks the same.
  const isOnBranch = memoised((sha: string) =>
    withApiErrors('check the commit that it was made on', 'contents: read', async () => {
      if (sha === (await tip())) return true
      const request = api.repos.compareCommitsWithBasehead({
        ...repo,
        basehead: `${await tip()}...${sha}`,
        per_page: 1,
      })
      const reply = await unlessMissing(request)
      return reply !== undefined && z.string().parse(reply.data.status) === 'behind'
    }),
  )

  const isTrusted = memoised(async (runId: number) => {
    const reply = await unlessMissing(api.actions.getWorkflowRun({ ...repo, run_id: runId }))
    const run = reply && runSchema.parse(reply.data)
    if (!run || run.head_repository?.id !== run.repository.id || run.head_branch !== (await branchName())) return false
    return isTrustedTrigger(run.event, run.path, workflows) && isOnBranch(run.head_sha)
  })

  async function search(name: string): Promise<ArtifactSearch> {
    const listed: Artifact[] = []
    const branch = await branchName()
    // This spares requests. The run itself decides.
    const mayCount = ({ workflow_run: run }: Artifact): boolean =>
      run?.head_branch === branch && run.head_repository_id === run.repository_id
    let pages = 0
    for await (const { data } of api.paginate.iterator(api.actions.listArtifactsForRepo, {
      ...repo,
      name,
      per_page: 100,
    })) {
      listed.push(
        ...z
          .array(artifactSchema)
          .parse(data)
          .filter((artifact) => artifact.name === name),
      )
      // No order is promised, so the later pages are spared only if the list so far starts with the newest.
      const isNewestFirst = listed.every(({ id }, at) => id <= (listed[at - 1]?.id ?? id))
      if (++pages === MOST_PAGES || (isNewestFirst && listed.some(mayCount))) break
    }
    for (const artifact of listed.filter(mayCount).sort(newestFirst).slice(0, MOST_CHECKED)) {
      const runId = artifact.workflow_run?.id
      if (runId !== undefined && (await isTrusted(runId))) return { artifact, hasUntrusted: false }
    }
    return { hasUntrusted: listed.length > 0 }
  }

  return memoised((name: string) => withApiErrors('look for it', 'actions: read', () => search(name)))
}
