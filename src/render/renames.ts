import type { Finding } from '../report/schema.ts'
import { destroys, losesData } from '../report/verdicts.ts'
import { withoutKeys } from '../values/address.ts'
import { codeSpan, counted, numeral } from '../values/words.ts'
import type { FindingGroup, StackFinding } from './outline.ts'

/** The `moved` block of the renamed module that a finding is in. A resource's own names the resource. */
export function moduleMoveOf({ address, moved }: Finding): NonNullable<Finding['moved']>[number] | undefined {
  return moved?.find(({ from, to }) => from !== address && to !== address)
}

export interface RenamedModule {
  /** Its old address. */
  title: string
  badges: string[]
  sentence: string
  /** The first place that one of its new objects points to, which for a downloaded module is in its call. */
  location: Finding['location']
  /** The objects at their old addresses. */
  objects: StackFinding[]
}

/** The findings of a renamed module as one, if that is what an entry is. */
export function renamedModuleOf({ items, consequences }: FindingGroup): RenamedModule | undefined {
  const first = moduleMoveOf(items[0].finding)
  if (!first) return undefined
  const members = [...items, ...consequences].filter(({ finding }) => finding.moved)
  const findings = members.map(({ finding }) => finding)
  const isOneMove = findings.every((finding) => moduleMoveOf(finding)?.from === first.from)
  const [from = '', to = ''] = [first.from, first.to].map((address) => (isOneMove ? address : withoutKeys(address)))
  const old = members.filter(({ finding }) => finding.action !== 'create')
  const objects = old.length > 0 ? old : members
  const destroyed = findings.filter(destroys).length
  const kept = objects.length - destroyed
  const isLikely = findings.some(({ confidence }) => confidence === 'likely')
  const change =
    from === to
      ? 'The keys of its instances change'
      : `The module ${isLikely ? 'appears to be' : 'is'} renamed to ${codeSpan(to)}`
  const effects = [
    destroyed > 0 && `${counted(destroyed, 'object')} would be destroyed and created again`,
    kept > 0 && `${destroyed > 0 ? `${numeral(kept)} more` : counted(kept, 'object')} would be created again`,
  ]
  return {
    title: from,
    badges: ['renamed module', findings.some(losesData) && 'holds data', isLikely && 'likely'].filter(
      (badge) => badge !== false,
    ),
    sentence: `${change}. Without a \`moved\` block, ${effects.filter(Boolean).join(', and ')}.`,
    location: findings.find(({ action }) => action === 'delete')?.location,
    objects,
  }
}

/** What follows from an entry, without the other halves of its own rename. */
export function effectsOf({ consequences }: FindingGroup): StackFinding[] {
  return consequences.filter(({ finding }) => !finding.moved)
}

/** The new addresses in a rename of several objects. For one object, the explanation gives it. */
export function arrivalsOf({ consequences }: FindingGroup): StackFinding[] {
  const arrivals = consequences.filter(({ finding }) => finding.moved && finding.action === 'create')
  return arrivals.length > 1 ? arrivals : []
}

/** The old addresses in an entry's own rename, beside its first. */
export function departuresOf({ consequences }: FindingGroup): StackFinding[] {
  return consequences.filter(({ finding }) => finding.moved && finding.action !== 'create')
}
