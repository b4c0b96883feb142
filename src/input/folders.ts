import { join } from 'node:path'
import { listEntries } from './source/files.ts'
import { CONFIGURATION_FILE } from './source/module.ts'
import { UNIT_FILES } from './terragrunt/paths.ts'

/** What a checkout holds. The paths are absolute. */
export interface FolderIndex {
  all: string[]
  /** Those with configuration files. */
  modules: string[]
  /** Those with a `terragrunt.hcl`. */
  units: string[]
}

const MAX_FOLDERS = 10_000
const SKIPPED = new Set(['.git', '.terraform', '.terragrunt-cache', 'node_modules', '.venv'])

/** Follows no link. A checkout past the limit counts as empty, since a part cannot show that a match is the only one. */
export function indexFolders(root: string): FolderIndex {
  const index: FolderIndex = { all: [root], modules: [], units: [] }
  for (const folder of index.all) {
    const { files, folders } = listEntries(folder)
    if (files.some((name) => CONFIGURATION_FILE.test(name))) index.modules.push(folder)
    if (files.some((name) => UNIT_FILES.includes(name))) index.units.push(folder)
    for (const name of folders) if (!SKIPPED.has(name)) index.all.push(join(folder, name))
    if (index.all.length > MAX_FOLDERS) return { all: [], modules: [], units: [] }
  }
  return index
}
