import { createReadStream, existsSync, readFileSync, statSync } from 'node:fs'
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { InputError } from '../errors.ts'
import { checkSize } from './limits.ts'

export const STANDARD_INPUT = '-'

export interface InputFile {
  /** Absolute, or `-`. */
  path: string
  /** As messages name it. */
  shown: string
}

const CAUSES: Record<string, string> = {
  ENOENT: 'does not exist',
  ENOTDIR: 'does not exist',
  EISDIR: 'is a folder',
  EACCES: 'may not be read by this user',
}

/** The path from `folder`, with forward slashes; undefined if it lies outside. */
export function pathWithin(folder: string, path: string): string | undefined {
  const steps = relative(folder, path).split(sep)
  return steps[0] === '..' || isAbsolute(steps.join(sep)) ? undefined : steps.join('/')
}

/** A backslash separates folders on any system, unless a file really has one in its name. */
export function locate(typed: string, cwd: string): InputFile {
  if (typed === STANDARD_INPUT) return { path: typed, shown: 'Standard input' }
  const path = resolve(cwd, existsSync(resolve(cwd, typed)) ? typed : typed.replaceAll('\\', '/'))
  return { path, shown: pathWithin(cwd, path) || path }
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory()
}

/** The path itself if it is a folder, or else the nearest one above it that exists. */
export function nearestFolder(path: string): string {
  return isFolder(path) || path === dirname(path) ? path : nearestFolder(dirname(path))
}

export function findRepository(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder
  return dirname(folder) === folder ? undefined : findRepository(dirname(folder))
}

async function readStream(stream: AsyncIterable<Buffer>, shown: string): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of stream) {
    size += chunk.length
    checkSize(size, shown)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

/** `remedy` ends the message for a file that cannot be opened. */
export async function readBytes({ path, shown }: InputFile, remedy = 'Check the path.'): Promise<Buffer> {
  try {
    if (path === STANDARD_INPUT) return await readStream(process.stdin, shown)
    const stats = statSync(path)
    // A pipe, as from `<(terraform show -json tfplan)`, has no size until it is read.
    if (!stats.isFile()) return await readStream(createReadStream(path), shown)
    checkSize(stats.size, shown)
    return readFileSync(path)
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    throw code ? new InputError(`${shown} ${CAUSES[code] ?? `cannot be read (${code})`}. ${remedy}`) : error
  }
}

/** UTF-8, unless a byte order mark says otherwise, as PowerShell's does. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes)
}
