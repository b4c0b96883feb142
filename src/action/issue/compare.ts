import type { Report } from '../../report/schema.ts'
import { groupBy } from '../../values/collections.ts'
import { digestOf } from '../github/digest.ts'
import { type OpenItem, openItemsOf, wholeStacksOf } from './items.ts'
import type { TrackedStack } from './marker.ts'

/** Each takes about 15 bytes of the issue's 65,535. */
const MOST_TRACKED = 1500

export interface DatedItem extends OpenItem {
  /** Absent if there is no room to remember it. */
  since?: string
  news?: 'new' | 'changed'
}

/** How a run's report stands to what the issue held. */
export interface IssueComparison {
  items: DatedItem[]
  /** Stacks that had findings, and that this run did not plan in full. */
  unchecked: TrackedStack[]
  /** What the issue is to remember. It may close once this is empty. */
  stacks: TrackedStack[]
}

interface Occasion {
  today: string
  runId: number
}

const restOf = (items: readonly OpenItem[]): string =>
  digestOf(items.map(({ key, content }) => key + content).sort(), 10)

function dated(items: readonly OpenItem[], old: TrackedStack | undefined, today: string): DatedItem[] {
  const isRestSame = old?.rest === restOf(items.filter(({ key }) => !old?.items[key]))
  return items.map((item): DatedItem => {
    const [content, since] = old?.items[item.key] ?? []
    if (since) return { ...item, since, ...(content !== item.content && { news: 'changed' }) }
    return isRestSame ? item : { ...item, since: today, news: 'new' }
  })
}

/** Only a whole plan of a stack clears its findings: one that failed, or never arrived, says nothing of them. */
export function compareWithIssue(
  report: Report,
  before: readonly TrackedStack[],
  { today, runId }: Occasion,
): IssueComparison {
  const whole = wholeStacksOf(report)
  const unchecked = before.filter(({ name }) => name !== '' && !whole.has(name))
  const earlier = new Map(before.map((stack) => [stack.name, stack]))
  const stacks = new Map(unchecked.map((stack) => [stack.name, stack]))
  let room = MOST_TRACKED - unchecked.reduce((sum, { items }) => sum + Object.keys(items).length, 0)
  const items = [...groupBy(openItemsOf(report), ({ stack }) => stack)].flatMap(([name, open]) => {
    const kept = stacks.get(name)
    const remembered = { ...kept?.items }
    const all = dated(open, earlier.get(name), today).map((item): DatedItem => {
      if (!item.since || (!remembered[item.key] && room-- <= 0)) return { ...item, since: undefined }
      remembered[item.key] = [item.content, item.since]
      return item
    })
    const rest = all.filter(({ since }) => !since)
    stacks.set(name, {
      name,
      runId: kept?.runId ?? runId,
      items: remembered,
      rest: rest[0] ? restOf(rest) : kept?.rest,
    })
    return all
  })
  return { items, unchecked, stacks: [...stacks.values()] }
}
