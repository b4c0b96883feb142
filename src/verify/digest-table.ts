import { createHash } from 'node:crypto'
import { sha256 } from '../values/digest.ts'
import { ADDRESS_DIGITS, CONTENT_DIGITS } from './changes.ts'

// An invertible Bloom lookup table. Each digest is added, by exclusive or, to three cells. Adding the digests of a like
// set cancels those that the two share, and the few that are left can be read back one by one.

const DIGEST_BYTES = (ADDRESS_DIGITS + CONTENT_DIGITS) / 2
const CHECK_BYTES = 4
const CELL_BYTES = DIGEST_BYTES + CHECK_BYTES
const CELLS_PER_DIGEST = 3

/** A set of any size in a fixed space. */
export interface DigestTable {
  /** Of the whole set. What is read back counts only if it has this digest, so the table weakens nothing. */
  digest: string
  /** In base64. */
  cells: string
}

export function digestOfSet(digests: Iterable<string>): string {
  return sha256([...digests].sort().join(), CONTENT_DIGITS)
}

const hashOf = (digest: Uint8Array): Buffer => createHash('sha256').update(digest).digest()

/** Adds a digest, or takes it out again. Returns where its cells start. */
function toggle(cells: Buffer, digest: string): number[] {
  const bytes = Buffer.from(digest, 'hex')
  const hash = hashOf(bytes)
  const entry = Buffer.concat([bytes, hash.subarray(0, CHECK_BYTES)])
  const perPart = Math.floor(cells.length / CELL_BYTES / CELLS_PER_DIGEST)
  return Array.from({ length: perPart > 0 ? CELLS_PER_DIGEST : 0 }, (_, part) => {
    const start = (part * perPart + (hash.readUInt32BE(CHECK_BYTES + 4 * part) % perPart)) * CELL_BYTES
    for (const [at, byte] of entry.entries()) cells[start + at] = (cells[start + at] ?? 0) ^ byte
    return start
  })
}

/** The digest in a cell that holds just one. */
function loneDigestAt(cells: Buffer, start: number): string | undefined {
  const bytes = cells.subarray(start, start + DIGEST_BYTES)
  const check = cells.subarray(start + DIGEST_BYTES, start + CELL_BYTES)
  return hashOf(bytes).subarray(0, CHECK_BYTES).equals(check) ? bytes.toString('hex') : undefined
}

export function toTable(digests: readonly string[], cellCount: number): DigestTable {
  const cells = Buffer.alloc((cellCount - (cellCount % CELLS_PER_DIGEST)) * CELL_BYTES)
  for (const digest of digests) toggle(cells, digest)
  return { digest: digestOfSet(digests), cells: cells.toString('base64') }
}

/** The table's set, worked out from a like one. It fails once they differ in about three digests for every four cells. */
export function fromTable(table: DigestTable, like: readonly string[]): string[] | undefined {
  const cells = Buffer.from(table.cells, 'base64')
  const digests = new Set(like)
  for (const digest of digests) toggle(cells, digest)
  const waiting = Array.from({ length: Math.floor(cells.length / CELL_BYTES) }, (_, at) => at * CELL_BYTES)
  // Each digest that is read empties a cell for good, unless the table is damaged.
  for (let left = waiting.length; left > 0 && waiting.length > 0; ) {
    const digest = loneDigestAt(cells, waiting.pop() as number)
    if (digest === undefined) continue
    if (!digests.delete(digest)) digests.add(digest)
    waiting.push(...toggle(cells, digest))
    left--
  }
  return digestOfSet(digests) === table.digest ? [...digests] : undefined
}
