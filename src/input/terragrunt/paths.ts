import { existsSync } from 'node:fs'
import { dirname, isAbsolute, join, normalize, sep } from 'node:path'

export const UNIT_FILES = ['terragrunt.hcl', 'terragrunt.hcl.json']
export const CACHE = '.terragrunt-cache'
/** Where Terragrunt generates the units of a `terragrunt.stack.hcl`. */
export const STACK_FOLDER = '.terragrunt-stack'

const IN_CACHE = /[\\/]\.terragrunt-cache[\\/].*(?=[\\/])/

/** Terragrunt runs the engine in a copy of the unit. This is where a file of that copy would lie in the unit itself. */
export function outsideCache(path: string): string {
  return path.replace(IN_CACHE, '')
}

export function unitFileIn(folder: string): string | undefined {
  return UNIT_FILES.map((name) => join(folder, name)).find(existsSync)
}

/** The unit that a folder is, or whose cache it is in. */
export function unitAt(folder: string): string | undefined {
  const unit = dirname(outsideCache(join(folder, 'file')))
  return unitFileIn(unit) && unit
}

/** A unit's path as a stack's name. */
export function withoutStackFolders(path: string): string {
  return path.replace(/(?<=^|\/)\.terragrunt-stack\//g, '')
}

export function isInStackFolder(path: string): boolean {
  return path.split(sep).includes(STACK_FOLDER)
}

/** A log names a unit from wherever Terragrunt was run. Of `app` and `prod/app`, the longer is that of `live/prod/app`. */
export function nameOfUnit(folder: string, names: Iterable<string>): string | undefined {
  const fits = (name: string): boolean => (isAbsolute(name) ? name === folder : folder.endsWith(sep + normalize(name)))
  return [...names].filter(fits).sort((left, right) => right.length - left.length)[0]
}
