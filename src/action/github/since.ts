import * as z from 'zod'
import type { Report } from '../../report/schema.ts'
import { hasFailed } from '../../report/summary.ts'
import { codeSpan, counted, numeral } from '../../values/words.ts'
import { digestOf } from './digest.ts'

/** Past this many, a snapshot would crowd out the comment that carries it, and keeps only the total. */
const MOST_ITEMS = 150
const MOST_NAMED = 3
const LONGEST_NAMED = 200
const KEY_LENGTH = 8

/** What one commit's report held. It is made of the redacted report, so not even a digest depends on a secret. */
export const snapshotSchema = z.object({
  commit: z.string().regex(/^[0-9a-f]{1,64}$/),
  failed: z.boolean(),
  total: z.int().nonnegative(),
  /** For each item, a digest of its identity and then one of its content. */
  items: z.array(z.string().max(16)).max(MOST_ITEMS).optional(),
})

export type Snapshot = z.output<typeof snapshotSchema>

interface SnapshotItem {
  address: string
  digest: string
}

function itemsOf({ plans }: Report): SnapshotItem[] {
  return plans.flatMap(({ name, findings }) =>
    findings.map(({ address, deposed, verdict, action, attributes }) => {
      const identity = [name, address, deposed, verdict === 'ignored-drift']
      const content = [verdict, action, attributes.map(({ path, before, after }) => [path, before, after])]
      return { address, digest: digestOf(identity, KEY_LENGTH) + digestOf(content, 6) }
    }),
  )
}

export function takeSnapshot(report: Report, commit: string): Snapshot {
  const total = report.plans.reduce((sum, { findings }) => sum + findings.length, 0)
  const items = total <= MOST_ITEMS ? itemsOf(report).map(({ digest }) => digest) : undefined
  return { commit, failed: hasFailed(report), total, items }
}

function listed(items: SnapshotItem[], what: string): string[] {
  if (items.length === 0) return []
  const addresses = [...new Set(items.map(({ address }) => address))]
  const named = addresses.filter(({ length }) => length <= LONGEST_NAMED).slice(0, MOST_NAMED)
  const shown = [...named.map(codeSpan), ...(named.length < addresses.length ? ['…'] : [])]
  return [`${counted(items.length, what, what)} (${shown.join(', ')})`]
}

function differences(before: string[], now: SnapshotItem[]): string {
  const keyOf = (digest: string): string => digest.slice(0, KEY_LENGTH)
  const old = new Map(before.map((digest) => [keyOf(digest), digest]))
  const added = now.filter(({ digest }) => !old.has(keyOf(digest)))
  const changed = now.filter(({ digest }) => (old.get(keyOf(digest)) ?? digest) !== digest)
  const kept = new Set(now.map(({ digest }) => keyOf(digest)))
  const gone = before.filter((digest) => !kept.has(keyOf(digest))).length
  const parts = [...listed(added, 'new'), ...listed(changed, 'changed'), ...(gone > 0 ? [`${gone} gone`] : [])]
  // A changed secret looks the same once redacted, so this never says that the plan is the same.
  return parts.join('; ') || 'no finding is new or gone'
}

/** A sentence on what changed since an earlier commit. A failed run has nothing whole to compare. */
export function describeSince(before: Snapshot, report: Report): string | undefined {
  if (hasFailed(report)) return undefined
  const since = `Since ${codeSpan(before.commit.slice(0, 7))}`
  if (before.failed) return `${since}: planning no longer fails.`
  const now = itemsOf(report)
  if (before.items) return `${since}: ${differences(before.items, now)}.`
  return `${since}: ${counted(now.length, 'finding')}, where there were ${numeral(before.total)}.`
}
