import type { Assignment } from './assignment.ts'
import { type Comment, commentSchema, ownComments } from './author.ts'
import type { GitHub } from './client.ts'
import { markerPrefix } from './marker.ts'
import { ask, unlessMissing } from './refusal.ts'
import { postOnce } from './repeat.ts'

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
  return ask('look for an earlier comment', 'pull-requests: write', async () => {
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
  { earlier, extra }: Assignment,
  body: string,
): Promise<string> {
  const { api, repo } = github
  return ask('write the comment', 'pull-requests: write', async () => {
    // Someone may have deleted it since it was listed.
    const isEdited =
      earlier && (await unlessMissing(api.issues.updateComment({ ...repo, comment_id: earlier.id, body })))
    const comment = isEdited ? earlier : await create(github, thread, body)
    for (const { id } of extra) await unlessMissing(api.issues.deleteComment({ ...repo, comment_id: id }))
    return comment.html_url
  })
}
