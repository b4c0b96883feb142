import * as z from 'zod'
import { unlessMissing, withApiErrors } from './api-errors.ts'
import type { CommentAssignment } from './assignment.ts'
import type { GitHub } from './client.ts'
import { markerPrefix } from './marker.ts'
import { postOnce } from './repeat.ts'

const WORKFLOW_BOT = 'github-actions[bot]'

const viewer = z.object({ viewer: z.object({ login: z.string() }) })

const commentSchema = z.object({
  id: z.number(),
  html_url: z.string(),
  body: z.string().default(''),
  user: z.object({ login: z.string() }).nullable(),
})

export type Comment = z.output<typeof commentSchema>

/** The comments that start with `marker` and that this token wrote: anyone can type a marker. */
export async function ownComments(github: GitHub, comments: unknown[], marker: string): Promise<Comment[]> {
  const marked = z
    .array(commentSchema)
    .parse(comments)
    .filter(({ body }) => body.startsWith(marker))
  if (marked.length === 0) return []
  const writtenBy = (login: string): Comment[] => marked.filter(({ user }) => user?.login === login)
  try {
    // REST's `GET /user` is closed to GITHUB_TOKEN; GraphQL answers for every kind of token.
    github.login ??= viewer.parse(await github.api.graphql('{ viewer { login } }')).viewer.login
    return writtenBy(github.login)
  } catch (error) {
    // No one outside the repository can write as its workflows. Of any other author, there is no telling.
    if (writtenBy(WORKFLOW_BOT).length === 0) throw error
    return writtenBy(WORKFLOW_BOT)
  }
}

/** GitHub speaks of 65,536 characters. This many bytes is safe however it counts them. */
export const MAX_COMMENT_BYTES = 65_535

/** Where the uses that share an `id` keep their comments. */
export interface Thread {
  pullNumber: number
  id: string
}

/** Our comments under this `id`, oldest first. */
export function findComments(github: GitHub, { pullNumber, id }: Thread): Promise<Comment[]> {
  const { api, repo } = github
  return withApiErrors('look for an earlier comment', 'pull-requests: write', async () => {
    const all = await api.paginate(api.issues.listComments, { ...repo, issue_number: pullNumber, per_page: 100 })
    return ownComments(github, all, markerPrefix(id))
  })
}

function create(github: GitHub, thread: Thread, body: string): Promise<Comment> {
  const { api, repo } = github
  const [marker = ''] = body.split('\n', 1)
  return postOnce(
    async (request) =>
      commentSchema.parse(
        (await api.issues.createComment({ ...repo, issue_number: thread.pullNumber, body, request })).data,
      ),
    async () => (await findComments(github, thread)).find((comment) => comment.body.startsWith(marker)),
  )
}

/** Leaves the use one comment, with this body, and returns its address. */
export function writeComment(
  github: GitHub,
  thread: Thread,
  { earlier, extra }: CommentAssignment,
  body: string,
): Promise<string> {
  const { api, repo } = github
  return withApiErrors('write the comment', 'pull-requests: write', async () => {
    // Someone may have deleted it since it was listed.
    const isEdited =
      earlier && (await unlessMissing(api.issues.updateComment({ ...repo, comment_id: earlier.id, body })))
    const comment = isEdited ? earlier : await create(github, thread, body)
    for (const { id } of extra) await unlessMissing(api.issues.deleteComment({ ...repo, comment_id: id }))
    return comment.html_url
  })
}
