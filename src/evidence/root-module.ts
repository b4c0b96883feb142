import { resolve } from 'node:path'
import { findRepository, pathWithin } from './files.ts'
import type { Plan } from './plan.ts'
import type { Source } from './source/model.ts'
import { readSource } from './source/read.ts'
import type { Survey } from './survey.ts'

export interface RootModule {
  source: Source
  /** Absolute. */
  folder: string
  /** The absolute folder that the source's locations start from. */
  repositoryRoot: string
}

/** Reads the source that was given, or else `planFolder`, if that holds any. */
export function readRootModule(
  { options, cwd, sourceFolder }: Survey,
  planFolder: string | undefined,
  engine: Plan['engine'] | undefined,
): RootModule | undefined {
  const folder = sourceFolder ?? planFolder
  if (!folder || options.source === false) return undefined
  const repositoryRoot = options.repositoryRoot
    ? resolve(cwd, options.repositoryRoot)
    : (findRepository(folder) ?? (pathWithin(cwd, folder) === undefined ? folder : cwd))
  const source = readSource(folder, { repositoryRoot, engine })
  return source && { source, folder, repositoryRoot }
}
