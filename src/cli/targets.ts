import { isUtf8 } from 'node:buffer'
import { accessSync, constants, existsSync, lstatSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { InputError } from '../errors.ts'
import { isInCache } from '../fix/editable.ts'
import { pathWithin } from '../input/files.ts'

/** A file to be edited, with links resolved. */
export interface FileToEdit {
  /** From the repository's root. */
  path: string
  location: string
  /** With any byte order mark. Undefined for a new file. */
  text?: string
}

/** Gives the rest of a sentence about the file if it may not be edited. */
export function openTarget(root: string, file: string): FileToEdit | string {
  const named = join(root, file)
  const exists = existsSync(named)
  const location = exists ? realpathSync(named) : join(realpathSync(dirname(named)), basename(named))
  const path = pathWithin(realpathSync(root), location)
  if (!path || isInCache(path)) return 'is a link to a downloaded module, or out of the repository.'
  if (exists && lstatSync(named).isSymbolicLink()) return 'is a link to a file that other modules may read too.'
  const bytes = exists ? readFileSync(location) : undefined
  return bytes && !isUtf8(bytes)
    ? 'is not in UTF-8, the only encoding that the engine reads.'
    : { path, location, text: bytes?.toString() }
}

function attempt({ path }: FileToEdit, consequence: string, act: () => void): void {
  try {
    act()
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    throw new InputError(`${path} cannot be written (${code}). ${consequence}`)
  }
}

/** In place, which keeps each file's owner, mode and links. */
export function writeTargets(files: (FileToEdit & { edited: string })[]): void {
  for (const file of files) {
    const place = file.text === undefined ? dirname(file.location) : file.location
    attempt(file, 'Nothing was edited: check its permissions.', () => accessSync(place, constants.W_OK))
  }
  for (const file of files) {
    // A new file is never written through a link that leads nowhere yet.
    const flag = file.text === undefined ? 'wx' : 'w'
    attempt(file, 'Other files may have been: check `git diff`.', () =>
      writeFileSync(file.location, file.edited, { flag }),
    )
  }
}
