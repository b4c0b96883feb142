import type { Finding, PlanReport } from '../report/schema.ts'
import { destroys, urgencyOf } from '../report/verdicts.ts'
import { withoutKeys } from '../values/address.ts'
import { counted, numeral } from '../values/words.ts'
import { byCause, DESTROYS_PER_ENTRY } from './causes.ts'

export interface Item {
  finding: Finding
  /** Absent in a report of one plan. */
  stack?: string
}

/** One change, in every instance and stack that has it, with all that follows from it. */
export interface Entry {
  items: [Item, ...Item[]]
  consequences: Item[]
}

interface Topic {
  icon: string
  title: string
  isFolded?: true
  /** It comes last, and is the first to be shortened. */
  isMinor?: true
}

export interface Section extends Topic {
  id: keyof typeof TOPICS
  entries: Entry[]
  /** The title with its counts. */
  heading: string
}

const TOPICS = {
  spurious: { icon: '💥', title: 'Spurious replacement' },
  destroyed: { icon: '🔥', title: 'Real, and destroys' },
  destroyedInBaseline: { icon: '💥', title: 'Destroys, and is on the base branch already' },
  real: { icon: '✏️', title: 'Real' },
  tags: { icon: '🏷️', title: 'Real, tags or labels only', isFolded: true },
  drift: { icon: '👻', title: 'Ignored drift' },
  baseline: { icon: '🕰️', title: 'On the base branch already' },
  accepted: { icon: '☑️', title: 'Accepted in the config file', isFolded: true, isMinor: true },
  noise: { icon: '💤', title: 'Noise', isFolded: true, isMinor: true },
} satisfies Record<string, Topic>

function topicOf(finding: Finding): Section['id'] {
  const isSpurious = finding.verdict === 'spurious-replacement'
  if (finding.verdict === 'noise') return 'noise'
  if (finding.accepted) return 'accepted'
  if (finding.verdict === 'ignored-drift') return 'drift'
  if (finding.inBaseline) return isSpurious || destroys(finding) ? 'destroyedInBaseline' : 'baseline'
  if (isSpurious) return 'spurious'
  if (destroys(finding)) return 'destroyed'
  return finding.tagsOnly ? 'tags' : 'real'
}

/** Only what is the same in every value is shown once. The same tags are one change whatever they are on. */
function likenessOf(finding: Finding): string {
  const { address, deposed, explanation, causedBy, location, edits, noEdit, moved, ...rest } = finding
  return JSON.stringify([finding.tagsOnly || withoutKeys(address), withoutKeys(explanation), rest])
}

export function destroyedIn({ items, consequences }: Entry): Item[] {
  return [...items, ...consequences].filter(({ finding }) => destroys(finding))
}

/** Merges the entries that read alike. */
function mergeAlike(entries: readonly Entry[]): Entry[] {
  const merged: Entry[] = []
  const open = new Map<string, { entry: Entry; destroyed: number }>()
  for (const { items, consequences } of entries) {
    const likeness = likenessOf(items[0].finding)
    const destroyed = destroyedIn({ items, consequences }).length
    const twin = open.get(likeness)
    if (twin && twin.destroyed + destroyed <= DESTROYS_PER_ENTRY) {
      twin.destroyed += destroyed
      twin.entry.items.push(...items)
      for (const consequence of consequences) twin.entry.consequences.push(consequence)
    } else {
      const entry: Entry = { items: [...items], consequences: [...consequences] }
      open.set(likeness, { entry, destroyed })
      merged.push(entry)
    }
  }
  return merged
}

export function sizeOf({ items, consequences }: Entry): number {
  return items.length + consequences.length
}

/** The findings of all plans, by topic and most urgent first. Each is in exactly one entry. */
export function outline(plans: readonly PlanReport[]): Section[] {
  const entries = plans.flatMap(({ name, findings }) => {
    const itemOf = (finding: Finding): Item => (plans.length > 1 ? { finding, stack: name } : { finding })
    return Array.from(
      byCause(findings),
      ([cause, rest]): Entry => ({ items: [itemOf(cause)], consequences: rest.map(itemOf) }),
    )
  })
  entries.sort((left, right) => urgencyOf(left.items[0].finding) - urgencyOf(right.items[0].finding))

  return Object.entries(TOPICS).flatMap(([key, topic]) => {
    const id = key as Section['id']
    const own = mergeAlike(entries.filter(({ items }) => topicOf(items[0].finding) === id))
    const all = own.flatMap(({ items, consequences }) => [...items, ...consequences])
    const count = all.filter(({ finding }) => topicOf(finding) === id).length
    const others = all.length - count
    const counts =
      others > 0
        ? `${numeral(count)}, and ${counted(others, 'change that follows', 'changes that follow')}`
        : numeral(count)
    return own.length > 0 ? [{ ...topic, id, entries: own, heading: `${topic.title} (${counts})` }] : []
  })
}

/** What follows from an entry, as entries of their own. */
export function followersOf(consequences: readonly Item[]): Entry[] {
  return mergeAlike(consequences.map((item) => ({ items: [item], consequences: [] })))
}
