import type { Finding, PlanReport } from '../report/schema.ts'
import { destroys, hasOpenRisk, urgencyOf } from '../report/verdicts.ts'
import { withoutKeys } from '../values/address.ts'
import type { Json } from '../values/json.ts'
import { withoutPlaceholders } from '../values/placeholder.ts'
import { counted, numeral } from '../values/words.ts'
import { moduleMoveOf } from './renames.ts'

/** So that every destroy can be named under a size limit, no one entry holds more than this, but a renamed module. */
const DESTROYS_PER_ENTRY = 100

/** Whether an unknown differs from its old value in more than a reference that takes the place of a value. */
function editsUnknown({ partlyKnown = [] }: Finding): boolean {
  const isGap = (value: Json): boolean => typeof value === 'string' && withoutPlaceholders(value) !== value
  const [olds = [], news = []] = (['before', 'after'] as const).map((side) =>
    partlyKnown.flatMap((one) => one[side] ?? []),
  )
  return olds.length > news.length || !news.every(isGap)
}

function hasOwnEdit(finding: Finding): boolean {
  const isEdited = finding.attributes.some(({ verdict, unknown }) => verdict === 'real' && !unknown)
  return finding.action !== 'delete' && (isEdited || editsUnknown(finding))
}

/** A consequence is folded, so it never goes under a cause that is less alarming, or that is shown apart. */
function canGoUnder(finding: Finding, cause: Finding): boolean {
  if (Boolean(finding.accepted) !== Boolean(cause.accepted) || finding.inBaseline !== cause.inBaseline) return false
  if (finding.recurs !== cause.recurs || hasOpenRisk(finding)) return false
  if (finding.unjudged || (finding.verdict === 'noise') !== (cause.verdict === 'noise')) return false
  if (finding.verdict === 'spurious-replacement') return cause.verdict === 'spurious-replacement'
  return !destroys(finding) || (destroys(cause) && cause.verdict === 'real')
}

/** Both halves of a rename, and all the instances of a renamed block, share this. */
function renameOf({ moved, accepted, inBaseline }: Finding): string | undefined {
  const [move] = moved ?? []
  return move && `${withoutKeys(move.from)} ${withoutKeys(move.to)} ${!accepted} ${inBaseline}`
}

function parentsOf(findings: readonly Finding[]): Map<Finding, Finding> {
  const planned = findings.filter(({ verdict }) => verdict !== 'ignored-drift')
  const byAddress = new Map(planned.filter(({ deposed }) => !deposed).map((finding) => [finding.address, finding]))
  const firstOfRename = new Map<string | undefined, Finding>()
  for (const finding of [...planned.filter(destroys), ...planned]) {
    if (finding.moved && !firstOfRename.has(renameOf(finding))) firstOfRename.set(renameOf(finding), finding)
  }

  const parents = new Map<Finding, Finding>()
  for (const finding of planned.filter((one) => !hasOwnEdit(one))) {
    const causes = [
      firstOfRename.get(renameOf(finding)),
      ...(finding.causedBy ?? []).map((cause) => byAddress.get(cause)),
    ]
    const parent = causes.find((cause) => cause && cause !== finding && canGoUnder(finding, cause))
    if (parent) parents.set(finding, parent)
  }
  return parents
}

/** Each first cause in one plan, with all that follows from it. Every finding is one or the other, even in a cycle. */
function byCause(findings: readonly Finding[]): Map<Finding, Finding[]> {
  const parents = parentsOf(findings)
  const roots = new Map<Finding, Finding>()
  for (const finding of findings) {
    const visited = new Set<Finding>()
    let last = finding
    for (
      let next: Finding | undefined = finding;
      next && !visited.has(next) && !roots.has(last);
      next = parents.get(next)
    ) {
      visited.add(next)
      last = next
    }
    const root = roots.get(last) ?? last
    for (const step of visited) roots.set(step, root)
  }

  const trees = new Map(findings.filter((one) => roots.get(one) === one).map((root) => [root, [] as Finding[]]))
  const destroyed = new Map<Finding, number>()
  for (const finding of findings) {
    const root = roots.get(finding) ?? finding
    if (root === finding) continue
    const isCounted = destroys(finding) && !moduleMoveOf(finding)
    const count = (destroyed.get(root) ?? 0) + Number(isCounted)
    destroyed.set(root, count)
    if (isCounted && count > DESTROYS_PER_ENTRY) trees.set(finding, [])
    else trees.get(root)?.push(finding)
  }
  return trees
}

export interface StackFinding {
  finding: Finding
  /** Absent in a report of one plan. */
  stack?: string
}

/** One change, in every instance and stack that has it, with all that follows from it. */
export interface FindingGroup {
  items: [StackFinding, ...StackFinding[]]
  consequences: StackFinding[]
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
  entries: FindingGroup[]
  /** The title with its counts. */
  heading: string
}

const TOPICS = {
  spurious: { icon: '💥', title: 'Spurious replacement' },
  destroyed: { icon: '🔥', title: 'Real, and destroys' },
  destroyedInBaseline: { icon: '💥', title: 'Destroys, and is on the base branch already' },
  recurringUrgent: { icon: '🔁', title: 'Recurring, and destroys or has a risk' },
  public: { icon: '🌐', title: 'Real, and opens to everyone' },
  riskyDrift: { icon: '👻', title: 'Ignored drift, with a risk' },
  risky: { icon: '🔓', title: 'Real, and widens access or weakens a safeguard' },
  real: { icon: '✏️', title: 'Real' },
  tags: { icon: '🏷️', title: 'Real, tags or labels only', isFolded: true },
  drift: { icon: '👻', title: 'Ignored drift' },
  baseline: { icon: '🕰️', title: 'On the base branch already' },
  recurring: { icon: '🔁', title: 'Recurring', isFolded: true },
  accepted: { icon: '☑️', title: 'Accepted in the config file', isFolded: true, isMinor: true },
  noise: { icon: '💤', title: 'Noise', isFolded: true, isMinor: true },
} satisfies Record<string, Topic>

function topicOf(finding: Finding): Section['id'] {
  const isSpurious = finding.verdict === 'spurious-replacement'
  const isRisky = hasOpenRisk(finding)
  if (finding.verdict === 'noise') return 'noise'
  if (finding.accepted && !isRisky) return 'accepted'
  if (finding.verdict === 'ignored-drift') return isRisky ? 'riskyDrift' : 'drift'
  if (finding.recurs) return destroys(finding) || isRisky ? 'recurringUrgent' : 'recurring'
  if (finding.inBaseline) return isSpurious || destroys(finding) ? 'destroyedInBaseline' : 'baseline'
  if (isSpurious) return 'spurious'
  if (destroys(finding)) return 'destroyed'
  if (isRisky) return hasOpenRisk(finding, 'public-access') ? 'public' : 'risky'
  return finding.tagsOnly ? 'tags' : 'real'
}

/** Only what is the same in every value is shown once. The same tags are one change whatever they are on. */
function likenessOf(finding: Finding): string {
  const {
    address,
    deposed,
    explanation,
    causedBy,
    location,
    edits,
    noEdit,
    editsIn,
    moved,
    unlisted,
    acceptedPaths,
    ...rest
  } = finding
  return JSON.stringify([finding.tagsOnly || withoutKeys(address), withoutKeys(explanation), rest])
}

export function destroyedIn({ items, consequences }: FindingGroup): StackFinding[] {
  return [...items, ...consequences].filter(({ finding }) => destroys(finding))
}

/** Merges the entries that read alike. */
function mergeAlike(entries: readonly FindingGroup[]): FindingGroup[] {
  const merged: FindingGroup[] = []
  const open = new Map<string, { entry: FindingGroup; destroyed: number }>()
  for (const { items, consequences } of entries) {
    const likeness = likenessOf(items[0].finding)
    const destroyed = destroyedIn({ items, consequences }).length
    const twin = open.get(likeness)
    if (twin && twin.destroyed + destroyed <= DESTROYS_PER_ENTRY) {
      twin.destroyed += destroyed
      twin.entry.items.push(...items)
      for (const consequence of consequences) twin.entry.consequences.push(consequence)
    } else {
      const entry: FindingGroup = { items: [...items], consequences: [...consequences] }
      open.set(likeness, { entry, destroyed })
      merged.push(entry)
    }
  }
  return merged
}

export function sizeOf({ items, consequences }: FindingGroup): number {
  return items.length + consequences.length
}

/** The findings of all plans, by topic and most urgent first. Each is in exactly one entry. */
export function outline(plans: readonly PlanReport[]): Section[] {
  const entries = plans.flatMap(({ name, findings }) => {
    const itemOf = (finding: Finding): StackFinding => (plans.length > 1 ? { finding, stack: name } : { finding })
    return Array.from(
      byCause(findings),
      ([cause, rest]): FindingGroup => ({ items: [itemOf(cause)], consequences: rest.map(itemOf) }),
    )
  })
  entries.sort((left, right) => urgencyOf(left.items[0].finding) - urgencyOf(right.items[0].finding))

  return Object.entries(TOPICS).flatMap(([key, topic]) => {
    const id = key as Section['id']
    const own = mergeAlike(entries.filter(({ items }) => topicOf(items[0].finding) === id))
    const all = own.flatMap(({ items, consequences }) => [...items, ...consequences])
    const count = all.filter(({ finding }) => topicOf(finding) === id).length
    const others = all.length - count
    const modules = own.filter(({ items }) => moduleMoveOf(items[0].finding)).length
    const apart = all.filter(({ finding }) => topicOf(finding) === id && !moduleMoveOf(finding)).length
    const counts = [
      modules > 0 && counted(modules, 'renamed module'),
      apart > 0 && (modules > 0 ? counted(apart, 'other change') : numeral(apart)),
      others > 0 && `and ${counted(others, 'change that follows', 'changes that follow')}`,
    ]
      .filter(Boolean)
      .join(', ')
    return own.length > 0 ? [{ ...topic, id, entries: own, heading: `${topic.title} (${counts})` }] : []
  })
}

/** What follows from an entry, as entries of their own. */
export function followersOf(consequences: readonly StackFinding[]): FindingGroup[] {
  return mergeAlike(consequences.map((item) => ({ items: [item], consequences: [] })))
}
