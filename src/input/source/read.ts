import { join, resolve, sep } from 'node:path'
import { isSwitchedOn, literalOf, textAt } from '../../hcl/literal.ts'
import type { Json } from '../../values/json.ts'
import { CACHE, unitFileIn } from '../terragrunt/paths.ts'
import { type Copy, listFiles, parseFile, relativePath, type SourceReadOptions } from './files.ts'
import type { Source, SourceModule, VariableFile } from './model.ts'
import { configurationFiles } from './module.ts'
import { readNamedFiles } from './named-files.ts'
import { readModuleTree } from './tree.ts'
import { readVariableFiles } from './variable-files.ts'

export interface SourceOptions {
  repositoryRoot: string
  /** Where it is not known, `.tofu` files are taken as a sign of OpenTofu. */
  engine?: SourceReadOptions['engine']
  copy?: Copy
  /** A Terragrunt unit's inputs, which any variable file outranks. */
  inputs?: VariableFile['values']
}

const LOCK_FILE = '.terraform.lock.hcl'

function readLockedVersions(reading: SourceReadOptions): Map<string, string> {
  const isThere = listFiles(reading.root, reading.copy).includes(LOCK_FILE)
  const versions = new Map<string, string>()
  for (const block of (isThere && parseFile(join(reading.root, LOCK_FILE), reading)?.blocks) || []) {
    const version = textAt(block, 'version')
    if (block.type === 'provider' && block.labels[0] && version) versions.set(block.labels[0], version)
  }
  return versions
}

/** The lock file of a folder that holds no configuration. */
export function readLockFile(directory: string): Map<string, string> {
  const root = resolve(directory)
  return readLockedVersions({ root, repositoryRoot: root, engine: undefined, problems: [] })
}

function findSensitiveDefaults(modules: Map<string, SourceModule>, variableFiles: VariableFile[]): Json[] {
  return [...modules].flatMap(([path, module]) => {
    const names = path.split('.')
    const call = modules.get(names.slice(0, -1).join('.'))?.calls.get(names.at(-1) ?? '')
    const inputs = call ? [call.attributes] : variableFiles.map(({ values }) => values)
    return [...module.variables]
      .filter(([, variable]) => isSwitchedOn(variable, 'sensitive'))
      .flatMap(([name, { attributes }]) => [attributes.get('default'), ...inputs.map((input) => input.get(name))])
      .map((attribute) => literalOf(attribute?.value) ?? null)
      .filter((value) => value !== null)
  })
}

/** Undefined if the folder holds no configuration. What cannot be read is listed in `problems`, and never thrown. */
export function readSource(
  directory: string,
  { repositoryRoot, engine, copy, inputs }: SourceOptions,
): Source | undefined {
  const reading: SourceReadOptions = {
    root: resolve(directory),
    repositoryRoot: resolve(repositoryRoot),
    engine,
    copy,
    problems: [],
  }
  if (configurationFiles(reading.root, engine, copy).length === 0) return undefined
  const modules = readModuleTree(reading)
  const variableFiles = [
    ...(inputs?.size ? [{ values: inputs, isAutomatic: true }] : []),
    ...readVariableFiles(reading),
  ]
  const isUnit = copy !== undefined || unitFileIn(reading.root) !== undefined
  return {
    directory: relativePath(reading.repositoryRoot, copy?.home ?? reading.root),
    modules,
    lacksGeneratedFiles: isUnit && !reading.root.split(sep).includes(CACHE),
    variableFiles,
    namedFiles: readNamedFiles([...new Set(modules.values())], reading),
    sensitiveDefaults: findSensitiveDefaults(modules, variableFiles),
    lockedVersions: readLockedVersions(reading),
    problems: reading.problems,
  }
}
