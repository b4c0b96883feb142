import { join } from 'node:path'
import { listEntries, listFiles, parseFile, type SourceReadOptions } from './files.ts'
import type { VariableFile } from './model.ts'

const VARIABLE_FILE = /\.tfvars(?:\.json)?$/
const DEFAULT_FILE = /^terraform\.tfvars(?:\.json)?$/
const AUTOMATIC_FILE = /\.auto\.tfvars(?:\.json)?$/
const OTHER_MODULE = /\.(?:tf|tofu|tftest\.hcl)(?:\.json)?$|^terragrunt\.hcl$/
const DEEPEST = 2
const MOST_NESTED = 200

/** Files for `-var-file`, as in `envs/prod.tfvars`. Those beside other configuration belong to that. */
function nestedFiles(folder: string, depth: number): string[] {
  const { files, folders } = listEntries(folder)
  if (depth > 0 && files.some((name) => OTHER_MODULE.test(name))) return []
  const below = depth < DEEPEST ? folders.filter((name) => !name.startsWith('.') && name !== 'node_modules') : []
  return [
    ...(depth > 0 ? files.filter((name) => VARIABLE_FILE.test(name)).map((name) => join(folder, name)) : []),
    ...below.flatMap((name) => nestedFiles(join(folder, name), depth + 1)),
  ]
}

export function readVariableFiles(options: SourceReadOptions): VariableFile[] {
  const own = listFiles(options.root, options.copy)
    .filter((name) => VARIABLE_FILE.test(name))
    .sort((left, right) => Number(DEFAULT_FILE.test(right)) - Number(DEFAULT_FILE.test(left)))
    .flatMap((name) => {
      const parsed = parseFile(join(options.root, name), options)
      const isAutomatic = DEFAULT_FILE.test(name) || AUTOMATIC_FILE.test(name)
      return parsed ? [{ values: parsed.attributes, isAutomatic }] : []
    })
  // Nothing says that the engine reads these, so one that does not parse is no problem.
  const nested = nestedFiles(options.root, 0)
    .slice(0, MOST_NESTED)
    .flatMap((path) => parseFile(path, { ...options, problems: [] }) ?? [])
  return [...own, ...nested.map(({ attributes }) => ({ values: attributes, isAutomatic: false }))]
}
