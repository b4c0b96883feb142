import * as z from 'zod'
import { type DigestTable, digestOfSet, fromTable, toTable } from '../../verify/digest-table.ts'

// The accept label covers what blocked when it was added. The run that adding it starts plans afresh, so it cannot tell
// what that was: each run records what blocks, and the first to see the label fixes the last record as what it covers.

/** Past this many digests, a set is kept as a table of as many cells. */
const MOST_LISTED = 48

const digestSet = z.union([z.array(z.string()), z.object({ digest: z.string(), cells: z.string() })])

export const coverageSchema = z.object({
  /** A digest of the step's `id` and its stacks' names. */
  stacks: z.string(),
  blocked: digestSet,
  label: z
    .object({
      /** Tells this adding of the label from others. Empty if GitHub had not listed it yet. */
      added: z.string(),
      covers: digestSet,
      /** It was added before anything blocked on this commit, so it covers each stack's first plan. */
      isEarly: z.boolean(),
    })
    .optional(),
})

/** What one run on a commit leaves for the next, in its comment's marker and its status's link. */
export type Coverage = z.output<typeof coverageSchema>
type Label = NonNullable<Coverage['label']>
type DigestSet = string[] | DigestTable

export function toDigestSet(digests: string[]): DigestSet {
  return digests.length <= MOST_LISTED ? digests : toTable(digests, MOST_LISTED)
}

const digestOfAll = (set: DigestSet): string => (Array.isArray(set) ? digestOfSet(set) : set.digest)

/** Those of `digests` that the set does not hold: all of them, if a table cannot tell. */
export function outside(set: DigestSet, digests: readonly string[]): string[] {
  const held = new Set(Array.isArray(set) ? set : fromTable(set, digests))
  return digests.filter((digest) => !held.has(digest))
}

/** A link has room only for a digest of each whole set, which then matches nothing but that very set. */
export function writeShortCoverage({ stacks, blocked, label }: Coverage): string {
  const ofLabel = label ? [label.added, digestOfAll(label.covers), Number(label.isEarly)] : []
  return [stacks, digestOfAll(blocked), ...ofLabel].join('.')
}

export function readShortCoverage(text = ''): Coverage | undefined {
  const [stacks = '', blocked, added = '', covers, isEarly] = text.split('.')
  if (!blocked) return undefined
  const label = covers ? { added, covers: { digest: covers, cells: '' }, isEarly: isEarly === '1' } : undefined
  return { stacks, blocked: { digest: blocked, cells: '' }, label }
}

/** The earlier runs on a commit: those on the same stacks, and the others. */
export interface EarlierCoverage {
  own: Coverage[]
  others: Coverage[]
}

/** What the label covers, in a run in which the changes with these digests block. */
export function labelCoverage(added: string, digests: string[], { own, others }: EarlierCoverage): Label {
  const ifSame = (label: Label | undefined): Label | undefined =>
    label && (label.added === added || !label.added || !added) ? { ...label, added: added || label.added } : undefined
  // Jobs of a matrix can look like one, so there may be several.
  const [closest] = own
    .map(({ label, blocked }) => ifSame(label) ?? { added, covers: blocked, isEarly: false })
    .sort((one, other) => outside(one.covers, digests).length - outside(other.covers, digests).length)
  if (closest) return closest
  const isEarly = others.every(
    ({ label, blocked }) => ifSame(label)?.isEarly || digestOfAll(blocked) === digestOfSet([]),
  )
  return { added, covers: toDigestSet(isEarly ? digests : []), isEarly }
}
