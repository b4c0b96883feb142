import * as z from 'zod'
import { withApiErrors } from './api-errors.ts'
import type { GitHub } from './client.ts'

/** The head's repository is null once its fork is deleted. */
const repository = z.object({ id: z.number(), default_branch: z.string().optional() }).nullish()

export const pullSchema = z.object({
  number: z.number(),
  state: z.string().default('open'),
  created_at: z.string().optional(),
  merged_at: z.string().nullish(),
  head: z.object({ ref: z.string().default(''), sha: z.string(), repo: repository }),
  base: z.object({ ref: z.string(), repo: repository }),
  labels: z.array(z.object({ name: z.string() })).default([]),
})

export type Pull = z.output<typeof pullSchema>

const PERMISSION = 'pull-requests: read'

/** GitHub takes two labels that differ only in case for one. */
export function isSameLabel(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase()
}

export function hasLabel({ labels }: Pull, label: string): boolean {
  return labels.some(({ name }) => isSameLabel(name, label))
}

/** A merged pull request is closed too. */
export function isClosed({ state }: Pull): boolean {
  return state !== 'open'
}

export function readPull({ api, repo }: GitHub, number: number): Promise<Pull> {
  return withApiErrors(`read pull request ${number}`, PERMISSION, async () =>
    pullSchema.parse((await api.pulls.get({ ...repo, pull_number: number })).data),
  )
}

/** Of several, the one into the default branch: anyone can open another, into a branch whose config they wrote. */
function findOpenPull(list: () => Promise<unknown[]>, fits: (pull: Pull) => boolean): Promise<Pull | undefined> {
  return withApiErrors('find the pull request', PERMISSION, async () => {
    const all = z.array(pullSchema).parse(await list())
    const open = all.filter((pull) => !isClosed(pull) && fits(pull))
    return open.find(({ base }) => base.ref === base.repo?.default_branch) ?? open[0]
  })
}

export function findPullOfCommit({ api, repo }: GitHub, sha: string): Promise<Pull | undefined> {
  return findOpenPull(
    () => api.paginate(api.repos.listPullRequestsAssociatedWithCommit, { ...repo, commit_sha: sha, per_page: 100 }),
    ({ head, base }) => head.sha === sha && head.repo?.id === base.repo?.id,
  )
}

interface Branch {
  owner: string
  repositoryId: number
  name: string
  sha: string
}

/** The one way that also finds a fork's pull request: neither its run nor its commit lists it. */
export function findPullOfBranch({ api, repo }: GitHub, branch: Branch): Promise<Pull | undefined> {
  return findOpenPull(
    () => api.paginate(api.pulls.list, { ...repo, head: `${branch.owner}:${branch.name}`, per_page: 100 }),
    ({ head }) => head.sha === branch.sha && head.repo?.id === branch.repositoryId,
  )
}
