import * as z from 'zod'
import type { GitHub } from './client.ts'

const WORKFLOW_BOT = 'github-actions[bot]'

const viewer = z.object({ viewer: z.object({ login: z.string() }) })

export const commentSchema = z.object({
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
