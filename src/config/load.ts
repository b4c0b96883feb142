import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { InputError } from '../errors.ts'
import { findRepository, locate, readBytes } from '../input/files.ts'
import { type Config, DEFAULT_CONFIG } from './model.ts'

export const DEFAULT_CONFIG_PATH = '.github/plan-triage.yml'
export const USUAL_CONFIG_PATHS = [DEFAULT_CONFIG_PATH, '.github/plan-triage.yaml']

/** Of the usual files that exist in one place, the only one. Choosing between two would lose the other's masks. */
export function onlyConfig<File>(found: readonly File[], place: string): File | undefined {
  if (found.length < 2) return found[0]
  const both = USUAL_CONFIG_PATHS.join(' and ')
  throw new InputError(`There are two config files in ${place}: ${both}. Merge them into one.`)
}

function findConfig(folder: string): string | undefined {
  return onlyConfig(USUAL_CONFIG_PATHS.map((path) => join(folder, path)).filter(existsSync), folder)
}

/** Without a path, the repository's own config is read if it has one, from whichever of its folders `cwd` is. */
export async function loadConfig(path: string | undefined, cwd = ''): Promise<Config> {
  const folder = resolve(cwd)
  const chosen = path ?? findConfig(folder) ?? findConfig(findRepository(folder) ?? folder)
  if (chosen === undefined) return DEFAULT_CONFIG
  const file = locate(chosen, folder)
  // Loaded here, so that a run with no config does not pay for the YAML parser and the catalogue's schema.
  const { parseConfig } = await import('./parse.ts')
  return parseConfig(await readBytes(file), file.shown)
}
