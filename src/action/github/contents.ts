import * as z from 'zod'
import { unlessMissing, withApiErrors } from './api-errors.ts'
import type { GitHub } from './client.ts'

const fileSchema = z.object({ encoding: z.literal('base64'), content: z.string() })

/** A file of the repository at a commit or branch (without one, the default branch), or undefined if it is not there. */
export function readRepositoryFile({ api, repo }: GitHub, path: string, ref?: string): Promise<Buffer | undefined> {
  return withApiErrors(`read \`${path}\` at \`${ref ?? 'HEAD'}\``, 'contents: read', async () => {
    const response = await unlessMissing(api.repos.getContent({ ...repo, path, ref }))
    if (!response) return undefined
    const file = fileSchema.safeParse(response.data).data
    if (!file) throw new Error('it is a folder, or larger than 1 MB')
    return Buffer.from(file.content, 'base64')
  })
}
