import * as z from 'zod'
import { isEqual } from '../../values/json.ts'
import { unlessMissing, withApiErrors } from './api-errors.ts'
import type { GitHub } from './client.ts'
import { markerPrefix } from './marker.ts'
import { postOnce } from './repeat.ts'

const WORKFLOW_BOT = 'github-actions[bot]'

const viewer = z.object({ viewer: z.object({ login: z.string() }) })

const commentSchema = z.object({
  id: z.number(),
  node_id: z.string().default(''),
  html_url: z.string(),
  body: z.string().default(''),
  user: z.object({ login: z.string() }).nullable(),
})

export type Comment = z.output<typeof commentSchema>

/** REST's `GET /user` is closed to GITHUB_TOKEN; GraphQL answers for every kind of token. */
export async function loginOf(github: GitHub): Promise<string> {
  github.login ??= viewer.parse(await github.api.graphql('{ viewer { login } }')).viewer.login
  return github.login
}

/** The comments that start with `marker` and that this token wrote: anyone can type a marker. */
export async function ownComments(github: GitHub, comments: unknown[], marker: string): Promise<Comment[]> {
  const marked = z
    .array(commentSchema)
    .parse(comments)
    .filter(({ body }) => body.startsWith(marker))
  if (marked.length === 0) return []
  const writtenBy = (login: string): Comment[] => marked.filter(({ user }) => user?.login === login)
  try {
    return writtenBy(await loginOf(github))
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

/** Our comments that start with `marker`, oldest first. */
export function findMarkedComments(github: GitHub, pullNumber: number, marker: string): Promise<Comment[]> {
  const { api, repo } = github
  return withApiErrors('look for an earlier comment', 'pull-requests: write', async () => {
    const all = await api.paginate(api.issues.listComments, { ...repo, issue_number: pullNumber, per_page: 100 })
    return ownComments(github, all, marker)
  })
}

/** Our comments under this `id`, oldest first. */
export function findComments(github: GitHub, { pullNumber, id }: Thread): Promise<Comment[]> {
  return findMarkedComments(github, pullNumber, markerPrefix(id))
}

const EDITOR_QUERY =
  'query($id: ID!) { node(id: $id) { ... on IssueComment { lastEditedAt author { __typename login } editor { __typename login } } } }'

/** Null once the account is deleted. An app and a user can have one login. */
const actor = z.object({ __typename: z.string(), login: z.string() }).nullable()
const edits = z.object({ node: z.object({ lastEditedAt: z.string().nullable(), author: actor, editor: actor }) })

/** Whether its author wrote its present text. Anyone with write access can edit a comment, and REST does not say who did. */
export function isAsWritten({ api }: GitHub, { node_id: id }: Comment): Promise<boolean> {
  return withApiErrors('tell who last edited the comment', 'pull-requests: read', async () => {
    const { lastEditedAt, author, editor } = edits.parse(await api.graphql(EDITOR_QUERY, { id })).node
    return editor ? isEqual(editor, author) : lastEditedAt === null
  })
}

function create(github: GitHub, pullNumber: number, body: string): Promise<Comment> {
  const { api, repo } = github
  const [marker = ''] = body.split('\n', 1)
  return postOnce(
    async (request) =>
      commentSchema.parse((await api.issues.createComment({ ...repo, issue_number: pullNumber, body, request })).data),
    async () => (await findMarkedComments(github, pullNumber, marker))[0],
  )
}

/** Edits `earlier` or creates a comment, deletes the `extra` ones, and returns the comment's address. */
export function writeComment(
  github: GitHub,
  { pullNumber }: Pick<Thread, 'pullNumber'>,
  { earlier, extra }: { earlier?: Comment; extra: readonly Comment[] },
  body: string,
): Promise<string> {
  const { api, repo } = github
  return withApiErrors('write the comment', 'pull-requests: write', async () => {
    // Someone may have deleted it since it was listed.
    const isEdited =
      earlier && (await unlessMissing(api.issues.updateComment({ ...repo, comment_id: earlier.id, body })))
    const comment = isEdited ? earlier : await create(github, pullNumber, body)
    for (const { id } of extra) await unlessMissing(api.issues.deleteComment({ ...repo, comment_id: id }))
    return comment.html_url
  })
}
