import { type Comment, commentSchema, ownComments } from './author.ts'
import type { GitHub } from './client.ts'
import { markerPrefix } from './marker.ts'
import { ask, unlessMissing } from './refusal.ts'
import { postOnce } from './repeat.ts'

/** GitHub speaks of 65,536 characters. This many bytes is safe however it counts them. */
export const MAX_COMMENT_BYTES = 65_535

/** Where one use of the Action keeps its comment. */
export interface Thread {
  pullNumber: number
  id: string
}

/** Our comments for this use, oldest first. There is one, unless two runs once raced to create it. */
export function findComments(github: GitHub, { pullNumber, id }: Thread): Promise<Comment[]> {
  const { api, repo } = github
  return ask('look for an earlier comment', 'pull-requests: write', async () => {
    const all = await api.paginate(api.issues.listComments, { ...repo, issue_number: pullNumber, per_page: 100 })
    return ownComments(github, all, markerPrefix(id))
  })
}

function create(github: GitHub, thread: Thread, body: string): Promise<Comment> {
  const { api, repo } = github
  return postOnce(
    async (request) =>
      commentSchema.parse(
        (await api.issues.createComment({ ...repo, issue_number: thread.pullNumber, body, request })).data,
      ),
    async () => (await findComments(github, thread))[0],
  )
}

/** Leaves one comment, with this body, and returns its address. */
export function writeComment(github: GitHub, thread: Thread, earlier: Comment[], body: string): Promise<string> {
  const { api, repo } = github
  const [first, ...extra] = earlier
  return ask('write the comment', 'pull-requests: write', async () => {
    // Someone may have deleted it since it was listed.
    const isEdited = first && (await unlessMissing(api.issues.updateComment({ ...repo, comment_id: first.id, body })))
    const comment = isEdited ? first : await create(github, thread, body)
    for (const { id } of extra) await unlessMissing(api.issues.deleteComment({ ...repo, comment_id: id }))
    return comment.html_url
  })
}
