import { createHash } from 'node:crypto'
import * as z from 'zod'
import { ApiError, statusOf, withApiErrors } from './api-errors.ts'
import { type GitHub, RETRIES, send } from './client.ts'
import { backOff } from './repeat.ts'

const PERMISSION = 'actions: read'
const DOWNLOAD_TIMEOUT_MS = 180_000
const ZIP_TYPE = /^application\/(?:zip|x-zip-compressed|zip-compressed)\b/i

export const artifactSchema = z.object({
  id: z.number(),
  name: z.string(),
  expired: z.boolean(),
  size_in_bytes: z.number(),
  digest: z.string().nullish(),
  created_at: z.string().nullish(),
  workflow_run: z
    .object({
      id: z.number(),
      head_sha: z.string(),
      head_branch: z.string().nullable(),
      repository_id: z.number(),
      head_repository_id: z.number().nullable(),
    })
    .partial()
    .nullish(),
})

export type Artifact = z.output<typeof artifactSchema>

export interface Download {
  bytes: Uint8Array
  /** Told by how it is served, not by its bytes: a binary plan is a zip too. */
  isArchive: boolean
}

/** A run's artifacts, by name. A re-run may upload a name again, and then the highest id is the newest. */
export async function listArtifacts({ api, repo }: GitHub, runId: number): Promise<Artifact[]> {
  const all = await withApiErrors(`list the artifacts of run ${runId}`, PERMISSION, async () =>
    z
      .array(artifactSchema)
      .parse(await api.paginate(api.actions.listWorkflowRunArtifacts, { ...repo, run_id: runId, per_page: 100 })),
  )
  const newest = new Map(all.sort((one, other) => one.id - other.id).map((artifact) => [artifact.name, artifact]))
  return [...newest.values()].sort((one, other) => one.name.localeCompare(other.name, 'en'))
}

function expired({ name }: Artifact): ApiError {
  return new ApiError(`The artifact \`${name}\` has expired. Run the job that plans it again.`)
}

async function locate({ api, repo }: GitHub, artifact: Artifact): Promise<string> {
  try {
    const { headers } = await api.actions.downloadArtifact({
      ...repo,
      artifact_id: artifact.id,
      archive_format: 'zip',
      request: { redirect: 'manual' },
    })
    return z.url().parse(headers.location)
  } catch (error) {
    throw statusOf(error) === 410 ? expired(artifact) : error
  }
}

/** The address is on another host and carries its own signature: it gets no token, and is never printed. */
async function fetchFrom(url: string, { digest }: Artifact): Promise<Download> {
  const response = await send(url, {}, DOWNLOAD_TIMEOUT_MS)
  const bytes = new Uint8Array(await response.arrayBuffer())
  if (!response.ok) throw new Error(`its host answered ${response.status}`)
  if (digest && digest !== `sha256:${createHash('sha256').update(bytes).digest('hex')}`) {
    throw new Error('what arrived does not match its digest')
  }
  return { bytes, isArchive: ZIP_TYPE.test(response.headers.get('content-type') ?? '') || isZipPath(url) }
}

function isZipPath(url: string): boolean {
  return new URL(url).pathname.toLowerCase().endsWith('.zip')
}

export function downloadArtifact(github: GitHub, artifact: Artifact): Promise<Download> {
  return withApiErrors(`download the artifact \`${artifact.name}\``, PERMISSION, async () => {
    if (artifact.expired) throw expired(artifact)
    for (let attempt = 0; ; attempt++) {
      // An address lasts a minute, so each attempt asks for a new one.
      const url = await locate(github, artifact)
      try {
        return await fetchFrom(url, artifact)
      } catch (error) {
        if (attempt === RETRIES) throw error
        await backOff(attempt)
      }
    }
  })
}
