import { existsSync } from 'node:fs'
import { basename, isAbsolute, join, posix, resolve } from 'node:path'
import { pathWithin } from '../files.ts'
import type { PlanOrigin } from '../root-module.ts'
import { placeOf } from '../source/files.ts'
import type { Diagnostic } from '../stack.ts'
import { isInStackFolder, outsideCache } from '../terragrunt/paths.ts'

/** A log that was made in a container, or on another machine, has the checkout at another path. */
function inRepository(file: string, repositoryRoot: string): string | undefined {
  if (isInStackFolder(file) || outsideCache(file) !== file) return undefined
  const steps = file.split('/')
  const endings = steps.slice(1, -1).map((_, at) => steps.slice(at + 1).join('/'))
  const exists = (path: string): boolean => existsSync(join(repositoryRoot, path))
  return pathWithin(repositoryRoot, file) ?? endings.find((ending) => !ending.includes('..') && exists(ending))
}

function repositoryPath(file: string, { rootModule, repositoryRoot }: PlanOrigin): string | undefined {
  if (isAbsolute(file)) return inRepository(file, repositoryRoot)
  if (!rootModule) return undefined
  const place = placeOf(resolve(rootModule.folder, file), { ...rootModule, root: rootModule.folder })
  return place.isKept ? place.path : undefined
}

/**
 * The engine names a unit's files in the working copy, and Terragrunt names its own in full. This names the repository's
 * file instead. Where it has none, the title says the place, as there is nothing to link to.
 */
export function locateError(error: Diagnostic, origin: PlanOrigin): Diagnostic {
  const { file, line, title, unit } = error
  if (!file || !(isAbsolute(file) || unit || origin.unit)) return error
  const path = repositoryPath(file, origin)
  if (path) return { ...error, file: posix.relative(`/${origin.rootModule?.source.directory ?? ''}`, `/${path}`) }
  return {
    ...error,
    title: `${title} (${basename(file)}${line ? ` line ${line}` : ''})`,
    file: undefined,
    line: undefined,
  }
}
