import { join } from 'node:path'
import picomatch from 'picomatch'
import { InputError } from '../errors.ts'
import { checkPlanCount, checkSize } from '../input/limits.ts'
import { codeSpan } from '../values/words.ts'
import { expectsNone } from './expected.ts'
import { type Artifact, downloadArtifact, listArtifacts } from './github/artifacts.ts'
import type { Job } from './job.ts'
import { describeError, warn } from './problems.ts'
import { checkRoom, saveFile, type Unpacked, unpack } from './unpack.ts'

/** Files from artifacts, in a folder of their own. */
export interface Delivery {
  folder: string
  files: string[]
  /** The artifact's name. Artifacts that are one unzipped file share a folder, so that a plan finds its log. */
  name?: string
}

export function artifactRunId({ inputs, event }: Job): number {
  return inputs['run-id'] ?? event.payload.workflow_run?.id ?? event.runId
}

function select({ inputs }: Job, patterns: string[], all: Artifact[]): { chosen: Artifact[]; errors: string[] } {
  const matches = patterns.map((pattern) => {
    const isMatch = picomatch(pattern, { dot: true })
    return { pattern, found: all.filter(({ name }) => name === pattern || isMatch(name)) }
  })
  const expected = inputs['expect-plans']
  if (expected === undefined && patterns.some((pattern) => picomatch.scan(pattern).isGlob)) {
    warn('`artifact` is a glob, so a stack whose job never uploads would go unnoticed. Set `expect-plans`.')
  }
  const errors = matches
    .filter(({ found }) => found.length === 0 && !expectsNone(expected))
    .map(
      ({ pattern }) => `No artifact matches ${codeSpan(pattern)}. Upload it with \`if: always()\`, before this step.`,
    )
  return { chosen: [...new Set(matches.flatMap(({ found }) => found))], errors }
}

/** A `run-id` that is out of date would put one commit's verdict on another. */
function checkCommit({ inputs, event, target }: Job, { name, workflow_run: run }: Artifact): void {
  const isOtherRun = inputs['run-id'] !== undefined && inputs['run-id'] !== event.runId
  if (!isOtherRun || !target.pullNumber || !run?.head_sha || run.head_sha === target.sha) return
  throw new InputError(`The artifact ${codeSpan(name)} was made for another commit. Correct the \`run-id\` input.`)
}

/** Downloads under `root`. An artifact that cannot be had is an error, and the others are still reported. */
export async function fetchArtifacts(
  job: Job,
  patterns: string[],
  root: string,
): Promise<{ deliveries: Delivery[]; errors: string[] }> {
  const { chosen, errors } = select(job, patterns, await listArtifacts(job.github, artifactRunId(job)))
  checkPlanCount(chosen.length, 'The `artifact` input')
  const deliveries: Delivery[] = []
  const loose: Delivery = { folder: join(root, 'unzipped'), files: [] }
  const unpacked: Unpacked = { bytes: 0 }
  for (const artifact of chosen) {
    const { id, name, size_in_bytes: size } = artifact
    try {
      checkCommit(job, artifact)
      checkRoom(unpacked, size, name)
      const { bytes, isArchive } = await downloadArtifact(job.github, artifact)
      if (isArchive) {
        const folder = join(root, String(id))
        deliveries.push({ folder, name, files: unpack(bytes, folder, name, unpacked) })
      } else {
        checkSize(bytes.length, `The artifact ${name}`)
        unpacked.bytes += bytes.length
        saveFile(loose.folder, name, bytes, name)
        loose.files.push(name)
      }
    } catch (error) {
      errors.push(describeError(error))
    }
  }
  return { deliveries: loose.files.length > 0 ? [...deliveries, loose] : deliveries, errors }
}
