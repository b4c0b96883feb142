import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { isAbsolute, join, relative, resolve, sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import { isFolder, pathWithin } from '../files.ts'
import { type Copy, listEntries, modifiedAt } from '../source/files.ts'
import { configurationFiles } from '../source/module.ts'
import { CACHE, isInStackFolder, unitFileIn } from './paths.ts'
import type { Unit } from './unit.ts'

// Terragrunt copies `source`, up to any `//`, to .terragrunt-cache/HASH-OF-UNIT/HASH-OF-SOURCE. It then lays the unit's
// own files over the module's folder there, generates more, and runs the engine in that folder: the working copy.

/** Written into the working copy on every run. */
const MANIFEST = '.terragrunt-module-manifest'
const MAX_FOLDERS = 2000

/** A folder to read a unit's root module from. */
export interface UnitModule {
  folder: string
  copy?: Copy
}

function splitSource({ source = '' }: Unit): { base: string; subfolder: string } {
  const [base = '', subfolder = ''] = source.replace(/\?.*/, '').split(/(?<!:|:\/)\/\//)
  return { base, subfolder }
}

/** The folder that is copied, if `source` is known to be a path. */
function localBase(unit: Unit): string | undefined {
  const { base } = splitSource(unit)
  const folder = resolve(unit.folder, base)
  return (base.startsWith('.') || isAbsolute(base)) && isFolder(folder) ? folder : undefined
}

const hashOf = (text: string): string => createHash('sha1').update(text).digest('base64url')
const subfolders = (folder: string): string[] => listEntries(folder).folders.map((name) => join(folder, name))
const isWorkingCopy = (folder: string): boolean => existsSync(join(folder, MANIFEST)) && !!unitFileIn(folder)
const lastRunIn = (folder: string): number => modifiedAt(join(folder, MANIFEST)) ?? Number.POSITIVE_INFINITY

function workingCopiesIn(download: string, unit: Unit): string[] {
  const named = join(download, splitSource(unit).subfolder)
  if (unit.source !== undefined && isWorkingCopy(named)) return [named]
  const folders = [download]
  for (const folder of folders) {
    if (folders.length < MAX_FOLDERS) folders.push(...subfolders(folder).filter((one) => !/[\\/]\.[^\\/]*$/.test(one)))
  }
  return folders.filter(isWorkingCopy)
}

/** The latest first. A unit keeps one for each source that it has had. */
export function findWorkingCopies(unit: Unit): string[] {
  return subfolders(join(unit.folder, CACHE))
    .flatMap(subfolders)
    .flatMap((download) => workingCopiesIn(download, unit))
    .sort((left, right) => lastRunIn(right) - lastRunIn(left))
}

/**
 * The hash names the folder that was copied, however `source` is written. It holds no longer if the checkout has moved,
 * as out of a container, and then `source` is taken at its word.
 */
function copiedFolder(unit: Unit, [ofUnit, ofSource]: string[], folders: () => string[]): string | undefined {
  const isCopied = (folder: string): boolean => hashOf(pathToFileURL(folder).href) === ofSource
  const base = localBase(unit)
  if (base && (isCopied(base) || hashOf(unit.folder) !== ofUnit)) return base
  return /::|:\/\/|^git@/.test(unit.source ?? '') ? undefined : (folders().find(isCopied) ?? base)
}

/** A stack generates its units, so their files are not the repository's. */
const ifKept = (folder: string | undefined): string[] => (folder && !isInStackFolder(folder) ? [folder] : [])

/** `folders` lists the checkout's, and is asked only if `source` could not be worked out. */
export function inWorkingCopy(unit: Unit, folder: string, folders: () => string[]): UnitModule {
  const hashes = relative(join(unit.folder, CACHE), folder).split(sep).slice(0, 2)
  const download = join(unit.folder, CACHE, ...hashes)
  const base = copiedFolder(unit, hashes, folders)
  const originalOf = (directory: string): string | undefined => {
    const within = pathWithin(download, directory)
    return base && within !== undefined && !within.split('/').includes('.terraform') ? join(base, within) : undefined
  }
  const home = ifKept(originalOf(folder))[0]
  const copy: Copy = {
    unit: unit.folder,
    home: home ?? unit.folder,
    isDownloaded: !base,
    madeAt: lastRunIn(folder),
    originalsOf: (directory) => [
      ...(directory === folder ? ifKept(unit.folder) : []),
      ...ifKept(originalOf(directory)),
    ],
  }
  return { folder, copy }
}

/** With no working copy, the same files are read where they are kept. Those that Terragrunt generates are then missing. */
export function withoutWorkingCopy(unit: Unit): UnitModule | undefined {
  const base = localBase(unit)
  const folder = base && join(base, splitSource(unit).subfolder)
  const mayBeOwn = unit.source === undefined && configurationFiles(unit.folder, undefined).length > 0
  if (folder === unit.folder || mayBeOwn) return { folder: unit.folder }
  if (!folder) return undefined
  const originalsOf = (directory: string): string[] => [...(directory === folder ? ifKept(unit.folder) : []), directory]
  return { folder, copy: { unit: unit.folder, home: folder, isDownloaded: false, madeAt: 0, originalsOf } }
}
