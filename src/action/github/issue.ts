import * as z from 'zod'
import { ApiError, statusOf, withApiErrors } from './api-errors.ts'
import type { GitHub } from './client.ts'
import { loginOf, ownComments } from './comment.ts'
import { backOff, postOnce } from './repeat.ts'

const PERMISSION = 'issues: write'

const issueSchema = z.object({
  id: z.number(),
  number: z.number(),
  html_url: z.string(),
  state: z.string(),
  state_reason: z.string().nullish(),
  body: z
    .string()
    .nullish()
    .transform((body) => body ?? ''),
  user: z.object({ login: z.string() }).nullable(),
  pull_request: z.object({}).nullish(),
})

export type Issue = z.output<typeof issueSchema>

export interface IssueEdit {
  body: string
  state?: 'open' | 'closed'
  state_reason?: 'completed' | 'reopened' | 'duplicate'
}

/** Our issues that start with `marker`, open or closed, oldest first. The search API lags, and would earn a second issue. */
export function findIssues(github: GitHub, marker: string): Promise<Issue[]> {
  const { api, repo } = github
  return withApiErrors('look for the tracking issue', PERMISSION, async () => {
    // It only shortens the list: each author is checked below.
    const creator = await loginOf(github).catch(() => undefined)
    const query = { ...repo, creator, state: 'all', sort: 'created', direction: 'desc', per_page: 100 } as const
    for await (const { data } of api.paginate.iterator(api.issues.listForRepo, query)) {
      const issues = z
        .array(issueSchema)
        .parse(data)
        .filter((issue) => !issue.pull_request)
      const own = new Set((await ownComments(github, issues, marker)).map(({ id }) => id))
      if (own.size > 0) return issues.filter(({ id }) => own.has(id)).sort((one, other) => one.number - other.number)
    }
    return []
  })
}

export function createIssue(github: GitHub, marker: string, content: { title: string; body: string }): Promise<Issue> {
  const { api, repo } = github
  const findStored = async (): Promise<Issue | undefined> => {
    // A new issue takes some seconds to be listed.
    await backOff(2)
    return (await findIssues(github, marker))[0]
  }
  return withApiErrors('open the tracking issue', PERMISSION, () =>
    postOnce(
      async (request) => issueSchema.parse((await api.issues.create({ ...repo, ...content, request })).data),
      findStored,
    ).catch((error) => {
      if (statusOf(error) !== 410) throw error
      throw new ApiError("Could not open the tracking issue: issues are turned off in the repository's settings.")
    }),
  )
}

/** False if someone has deleted the issue since it was listed. */
export function editIssue({ api, repo }: GitHub, { number }: Issue, edit: IssueEdit): Promise<boolean> {
  return withApiErrors('edit the tracking issue', PERMISSION, async () => {
    try {
      await api.issues.update({ ...repo, issue_number: number, ...edit })
      return true
    } catch (error) {
      if (statusOf(error) === 404 || statusOf(error) === 410) return false
      throw error
    }
  })
}

/** Comments unless we have a comment with the same first line already. */
export function commentOnce(github: GitHub, { number }: Issue, body: string): Promise<unknown> {
  const { api, repo } = github
  const issue = { ...repo, issue_number: number }
  const [marker = ''] = body.split('\n', 1)
  const findStored = async (): Promise<unknown> =>
    (await ownComments(github, await api.paginate(api.issues.listComments, { ...issue, per_page: 100 }), marker))[0]
  return withApiErrors(
    'comment on the tracking issue',
    PERMISSION,
    async () =>
      (await findStored()) ?? postOnce((request) => api.issues.createComment({ ...issue, body, request }), findStored),
  )
}
