import type { TypeFacts } from '../../catalogue/catalogue.ts'
import type { EntryOf } from '../../catalogue/entry.ts'
import type { PlanContext } from '../../classify/plan-context.ts'
import type { ResourceChange } from '../../input/plan.ts'
import { providerOfType } from '../../values/address.ts'
import { groupBy } from '../../values/collections.ts'
import { entryOf, once, weaklyMemoised } from '../../values/memoised.ts'
import { maskAt } from '../../values/path.ts'
import { holdsOn } from '../conditions.ts'
import { goesToo } from '../destroyed.ts'
import type { RiskSubject, Side } from '../model.ts'
import { type Opening, openings, signature } from './compare.ts'
import { networkPolicyRules, selectorWidener } from './network-policy.ts'
import { firewallRules, type Located, textsOf, UNKNOWN_SOURCE, type WrittenRule } from './read.ts'
import { standInFor } from './unknowns.ts'

// One firewall can be spread over many resources, and a rule means something only beside the others.

type FirewallEntry = EntryOf<'firewall' | 'network-policy'>
export type Openings = readonly Opening<WrittenRule>[] | 'too-large'

/** The rules that one resource gives to a firewall on one side of the change. */
interface Part {
  readonly resource: ResourceChange
  readonly entry: FirewallEntry
  readonly side: Side
  /** The values that name the firewall. Empty where the resource is the firewall itself. */
  readonly names: readonly string[]
  readonly firewall: string
  readonly rules: () => readonly WrittenRule[]
}

/** Each drift is compared with the whole firewall, so beyond this many resources it is judged alone. */
const MOST_BESIDE_DRIFT = 200

export function sideOf(subject: RiskSubject, side: Side): Located {
  const { before, after, unknown, declaration, context } = subject
  if (side === 'before') return { path: [], value: before }
  return { path: [], value: after, unknown, standIn: standInFor(before, declaration, context) }
}

const entriesOf = (facts: TypeFacts): FirewallEntry[] => [
  ...facts.entries('network-policy'),
  ...facts.entries('firewall'),
]

function partsOf(subject: RiskSubject): Part[] {
  const { resource } = subject
  return (['before', 'after'] as const).flatMap((side) => {
    const entry = entriesOf(subject.facts).find((one) => holdsOn(side, one, subject))
    if (!entry) return []
    const values = sideOf(subject, side)
    // Google takes a network by its name or by its self link.
    const names = textsOf(values, entry.group).map((name) => name.replace(/^(.*\/)?projects\/.*\//, ''))
    const own = textsOf(sideOf(subject, 'before'), ['id'])[0] ?? `${resource.address}.id`
    const key = names.length === 0 || names.includes(UNKNOWN_SOURCE) ? own : names.join()
    const rules = once(() =>
      entry.kind === 'firewall' ? firewallRules(values, entry) : networkPolicyRules(values, entry.spec),
    )
    return [{ resource, entry, side, names, firewall: `${providerOfType(resource.type)} ${entry.kind} ${key}`, rules }]
  })
}

const partsByFirewall = weaklyMemoised((context: PlanContext) => {
  const parts = context.resources.flatMap((resource) => {
    const facts = context.catalogue(resource.type)
    if (resource.deposed || entriesOf(facts).length === 0) return []
    const { before, after, after_unknown: unknown, actions } = resource.change
    const declaration = once(() => context.configuration.declarationOf(resource))
    const sides = { before: before ?? undefined, after: (actions.join() === 'forget' ? before : after) ?? undefined }
    return partsOf({ resource, context, facts, ...sides, unknown, declaration, isDrift: false })
  })
  return groupBy(parts, ({ firewall }) => firewall)
})

/** The rules that the plan's firewalls have afterwards, by each source that they name, in lower case. */
const rulesBySource = weaklyMemoised((context: PlanContext) => {
  const rules = [...partsByFirewall(context).values()]
    .flat()
    .flatMap(({ side, rules }) => (side === 'after' ? rules() : []))
  const uses = rules.flatMap(({ sources, allows }) =>
    sources.map((source) => ({ source: source.toLowerCase(), allows })),
  )
  return groupBy(uses, ({ source }) => source)
})

/** What rules do with the set of addresses that has these names: `true` if some allow it, and `false` if some deny it. */
export function usesOf(names: readonly string[], context: PlanContext): boolean[] {
  const uses = names.flatMap((name) => rulesBySource(context).get(name.toLowerCase()) ?? [])
  return [...new Set(uses.map(({ allows }) => allows))]
}

/** A group's own list echoes the rules that are resources, and still holds one that this plan deletes. */
function withoutEchoes(
  before: readonly WrittenRule[],
  after: WrittenRule[],
  owners: ReadonlyMap<WrittenRule, ResourceChange>,
): WrittenRule[] {
  const isResource = ({ path }: WrittenRule): boolean => path.length === 0
  if (!before.some(isResource)) return after
  const owned = (rule: WrittenRule): string => `${owners.get(rule)?.address} ${signature(rule)}`
  const [had, has] = [new Set(before.map(owned)), new Set(after.map(owned))]
  const dropped = new Set(before.filter((rule) => isResource(rule) && !has.has(owned(rule))).map(signature))
  return after.filter((rule) => isResource(rule) || !had.has(owned(rule)) || !dropped.has(signature(rule)))
}

/** What a firewall lets in afterwards and not before, by the resource that does it. */
function compare(parts: readonly Part[]): Map<ResourceChange | undefined, Opening<WrittenRule>[]> | 'too-large' {
  const isPolicy = parts[0]?.entry.kind === 'network-policy'
  const widened = isPolicy ? selectorWidener(parts.flatMap((part) => part.rules())) : (rule: WrittenRule) => rule
  const owners = new Map<WrittenRule, ResourceChange>()
  const sides = { before: [] as WrittenRule[], after: [] as WrittenRule[] }
  for (const { rules, side, resource } of parts)
    for (const rule of rules().map(widened)) {
      owners.set(rule, resource)
      sides[side].push(rule)
    }
  const found = openings(sides.before, withoutEchoes(sides.before, sides.after, owners))
  if (found === 'too-large') return found
  // Pods that no policy selected were open to all the others already.
  const wasOpen = isPolicy && sides.before.length === 0
  return groupBy(
    found.filter(({ to }) => !(wasOpen && to === 'some')),
    ({ rule }) => owners.get(rule),
  )
}

const compared = weaklyMemoised((_: PlanContext) => new Map<string, ReturnType<typeof compare>>())

function openingsIn(firewall: string, own: readonly Part[], { context, resource, isDrift }: RiskSubject): Openings {
  const all = partsByFirewall(context).get(firewall) ?? []
  const isShared = all.some((part) => part.resource.address !== resource.address)
  const beside = (): Part[] =>
    all.flatMap((part) =>
      part.side === 'before' && part.resource.address !== resource.address ? [part, { ...part, side: 'after' }] : [],
    )
  const found =
    isShared && !isDrift
      ? entryOf(compared(context), firewall, () => compare(all))
      : compare([...own, ...(all.length <= 2 * MOST_BESIDE_DRIFT ? beside() : [])])
  return found === 'too-large' ? found : (found.get(resource) ?? [])
}

const isSame = (one: Part, other: Part): boolean =>
  one.firewall === other.firewall && one.rules().map(signature).join() === other.rules().map(signature).join()

const startsOpen = ({ otherwise, adopts }: EntryOf<'firewall'>, { unknown }: RiskSubject): boolean =>
  otherwise === 'allow' || (adopts !== undefined && maskAt(unknown, adopts) === true)

/** What gets in through this resource's rules, and did not get in before through any rule of the same firewall. */
export function firewallOpenings(subject: RiskSubject): Openings {
  const own = partsOf(subject)
  const [first, second] = own
  if (!first || (second && isSame(first, second))) return []
  const { entry, names, rules } = first
  // To delete a whole firewall opens no port of it, and a new filter in front of what is open opens none either.
  const isWhole = entry.kind === 'firewall' && !rules().some(({ path }) => path.length === 0)
  if (subject.after === undefined && (isWhole || goesToo(names, subject))) return []
  if (subject.before === undefined && entry.kind === 'firewall' && startsOpen(entry, subject)) return []
  const found = [...groupBy(own, ({ firewall }) => firewall)].map(([name, parts]) => openingsIn(name, parts, subject))
  return found.includes('too-large') ? 'too-large' : found.flatMap((some) => (some === 'too-large' ? [] : some))
}
