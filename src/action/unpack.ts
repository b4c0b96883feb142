import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { type UnzipFileInfo, unzipSync } from 'fflate'
import { InputError } from '../errors.ts'
import { checkSize } from '../input/limits.ts'
import { codeSpan } from '../values/words.ts'

const MAX_UNPACKED_BYTES = 2 * 1024 ** 3
const MAX_FILES = 10_000

/** What all of a run's artifacts have unpacked to so far. */
export interface Unpacked {
  bytes: number
}

export function checkRoom({ bytes }: Unpacked, more: number, artifact: string): void {
  if (bytes + more <= MAX_UNPACKED_BYTES) return
  throw new InputError(
    `The artifact ${codeSpan(artifact)} takes this run past the limit of 2 GB unpacked. Upload reports, not plans.`,
  )
}

/** Both kinds of slash count as separators, and a drive's letter as absolute, whatever system this runs on. */
function segmentsOf(path: string, artifact: string): string[] {
  const segments = path.split(/[\\/]/)
  if (segments[0] === '' || /^[a-z]:/i.test(path) || segments.includes('..') || path.includes('\0')) {
    throw new InputError(`The artifact ${codeSpan(artifact)} holds a path that leaves its folder. Upload it afresh.`)
  }
  return segments
}

/** Every entry becomes a plain file that cannot be run. A link in the archive is written as its text. */
export function saveFile(folder: string, path: string, bytes: Uint8Array, artifact: string): void {
  const file = join(folder, ...segmentsOf(path, artifact))
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, bytes, { mode: 0o600 })
}

function unzip(
  archive: Uint8Array,
  artifact: string,
  filter: (file: UnzipFileInfo) => boolean,
): [string, Uint8Array][] {
  try {
    return Object.entries(unzipSync(archive, { filter }))
  } catch {
    throw new InputError(`The artifact ${codeSpan(artifact)} is a damaged zip file. Upload it afresh.`)
  }
}

/** Checks the sizes that the archive declares before it inflates anything; fflate never inflates past them. */
export function unpack(archive: Uint8Array, folder: string, artifact: string, unpacked: Unpacked): string[] {
  const entries: UnzipFileInfo[] = []
  unzip(archive, artifact, (entry) => entries.push(entry) < 0)
  if (entries.length > MAX_FILES) {
    throw new InputError(`The artifact ${codeSpan(artifact)} holds over 10,000 files. Upload only plans and logs.`)
  }
  let bytes = 0
  for (const { name, size, originalSize } of entries) {
    segmentsOf(name, artifact)
    checkSize(originalSize, `${name} in the artifact ${artifact}`)
    bytes += Math.max(size, originalSize)
  }
  checkRoom(unpacked, bytes, artifact)
  unpacked.bytes += bytes
  const files = unzip(archive, artifact, ({ name }) => !/[\\/]$/.test(name))
  mkdirSync(folder, { recursive: true })
  for (const [name, content] of files) saveFile(folder, name, content, artifact)
  return files.map(([name]) => join(...segmentsOf(name, artifact)))
}
