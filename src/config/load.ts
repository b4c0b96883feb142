import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { findRepository, locate, readBytes } from '../evidence/files.ts'
import { type Config, DEFAULT_CONFIG } from './model.ts'

export const DEFAULT_CONFIG_PATH = '.github/plan-triage.yml'

/** Without a path, the repository's own config is read if it has one, from whichever of its folders `cwd` is. */
export async function loadConfig(path: string | undefined, cwd = ''): Promise<Config> {
  const folder = resolve(cwd)
  const usual = [folder, findRepository(folder) ?? folder].map((root) => join(root, DEFAULT_CONFIG_PATH))
  const chosen = path ?? usual.find(existsSync)
  if (chosen === undefined) return DEFAULT_CONFIG
  const file = locate(chosen, folder)
  // Loaded here, so that a run with no config does not pay for the YAML parser and the catalogue's schema.
  const { parseConfig } = await import('./parse.ts')
  return parseConfig(await readBytes(file), file.shown)
}
