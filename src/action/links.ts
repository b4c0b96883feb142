import { artifactRunId } from './artifacts.ts'
import { identityOf } from './identity.ts'
import type { Job } from './job.ts'

interface Links {
  title?: string
  commit: string
  blobUrl: string
  runUrl: string
}

/** Where a rendered report points. */
export function linksOf(job: Job): Links {
  const { inputs, event, target } = job
  const { id } = identityOf(inputs)
  const commit = target.sha ?? event.sha
  // On `pull_request` the test merge is what was planned, so its line numbers are the report's.
  const planned = event.name === 'pull_request' ? event.sha : commit
  return {
    ...(id && { title: `Plan Triage (${id})` }),
    commit,
    blobUrl: `${event.repositoryUrl}/blob/${planned}`,
    runUrl: `${event.repositoryUrl}/actions/runs/${artifactRunId(job)}`,
  }
}
