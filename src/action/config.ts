import { existsSync } from 'node:fs'
import { DEFAULT_CONFIG_PATH } from '../config/load.ts'
import { type Config, DEFAULT_CONFIG } from '../config/model.ts'
import { parseConfig } from '../config/parse.ts'
import { InputError } from '../errors.ts'
import { locate, pathWithin, readBytes } from '../evidence/files.ts'
import { readRepositoryFile } from '../github/contents.ts'
import { codeSpan } from '../values/words.ts'
import type { Job } from './job.ts'

/**
 * A pull request's config comes from its base branch, so that it cannot excuse itself. If GitHub will not serve it,
 * the run fails: the file may hold patterns that mask secrets.
 */
export async function readConfig(job: Job): Promise<{ config: Config; notes: string[] }> {
  const { inputs, event, github, target, workspace } = job
  const file = locate(inputs.config, workspace)
  const path = pathWithin(workspace, file.path)
  const onDisk = existsSync(file.path) ? await readBytes(file) : undefined
  // A job that takes its plans from artifacts often has no checkout.
  const ref = target.baseBranch ?? (inputs.artifact && !onDisk ? event.sha : undefined)
  const bytes = path && ref ? await readRepositoryFile(github, path, ref) : onDisk
  if (!bytes && !onDisk && path !== DEFAULT_CONFIG_PATH) {
    throw new InputError(`The config file ${codeSpan(file.shown)} does not exist. Correct the \`config\` input.`)
  }
  const isEdited = onDisk && String(onDisk).replaceAll('\r', '') !== String(bytes).replaceAll('\r', '')
  return {
    config: bytes ? parseConfig(bytes, file.shown) : DEFAULT_CONFIG,
    notes: isEdited ? [`${codeSpan(file.shown)} is read from the base branch, so edits to it count once merged.`] : [],
  }
}
