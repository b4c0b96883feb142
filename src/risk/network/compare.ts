import { entryOf, once, weaklyMemoised } from '../../values/memoised.ts'
import { type Addresses, addressReader, type Family, meansEveryone, parseAddresses, share } from './addresses.ts'
import { ALL_PORTS, ALL_PROTOCOLS, type Service } from './ports.ts'
import { ascending, merged, overlap, type Range, without } from './ranges.ts'

/** An inbound rule, in no provider's words. */
export interface FirewallRule {
  readonly allows: boolean
  /** The lowest that matches decides. Among equals a deny does. */
  readonly priority: number
  readonly sources: readonly string[]
  /** Taken out of the sources. */
  readonly except: readonly string[]
  readonly services: readonly Service[]
  /** What it guards. With none, all that the firewall does. */
  readonly targets: readonly string[]
}

/** What gets in through a new allow, or past a deny that is gone, and did not before. */
export interface Opening<R extends FirewallRule = FirewallRule> {
  readonly rule: R
  /** `undenied` is no longer denied, and no rule that we see allows it. */
  readonly to: 'everyone' | 'everyone-ipv6' | 'some' | 'undenied'
  readonly sources: readonly string[]
  /** `ALL_PROTOCOLS` here stands for each protocol that no rule names. */
  readonly services: readonly Service[]
}

interface PlacedRule<R> {
  readonly rule: R
  readonly side: 'before' | 'after'
  readonly addresses: () => Addresses
  /** A new allow, or a deny that is gone: nothing else can let more in. */
  readonly loosens: boolean
}

interface RuleDecision {
  readonly allowed: Addresses
  readonly denied: Addresses
}

/** Rules that overlap in every way cost their number squared, so the work has a limit that grows in step with them. */
const STEPS = { atLeast: 50_000, perRange: 30 }

// A deny of a few addresses leaves a port public, and one half of the addresses is not yet everyone.
const EVERYONE_ABOVE = 1 / 2
// A rule helps to make a port public only if it adds more than the largest private network.
const CONTRIBUTES_ABOVE = 1 / 256

const FAMILIES: readonly Family[] = ['ipv4', 'ipv6']

/** What `after` lets in that `before` did not, by the rule that does it. */
export function openings<R extends FirewallRule>(
  before: readonly R[],
  after: readonly R[],
): Opening<R>[] | 'too-large' {
  const read = addressReader()
  const place = (rules: readonly R[], others: readonly R[], side: 'before' | 'after'): PlacedRule<R>[] => {
    const unchanged = new Set(others.map(signature))
    const all = (texts: readonly string[], rule: R) => merged(texts.flatMap((text) => read(text, rule.allows)))
    return rules.map((rule) => ({
      rule,
      side,
      addresses: once(() => without(all(rule.sources, rule), all(rule.except, rule))),
      loosens: rule.allows === (side === 'after') && !unchanged.has(signature(rule)),
    }))
  }
  const rules = [...place(before, after, 'before'), ...place(after, before, 'after')]
  if (!rules.some(({ loosens }) => loosens)) return []
  const size = rules.reduce(
    (sum, { rule }) => sum + rule.sources.length + rule.services.length + rule.targets.length,
    0,
  )
  let steps = STEPS.atLeast + STEPS.perRange * size

  const found = new Map<R, Map<Opening['to'], { sources: Set<string>; services: Service[] }>>()
  for (const guarding of byTarget(rules)) {
    steps -= guarding.examined
    if (steps < 0) return 'too-large'
    for (const { service, matching } of byService(guarding.rules)) {
      steps -= matching.reduce((sum, { rule }) => sum + 1 + rule.sources.length, 0)
      if (steps < 0) return 'too-large'
      for (const { rule, to, addresses } of gains(matching)) {
        const kinds = found.get(rule) ?? new Map()
        const opening = kinds.get(to) ?? { sources: new Set<string>(), services: [] }
        found.set(rule, kinds.set(to, opening))
        opening.services.push(service)
        for (const source of rule.sources)
          if (read(source, rule.allows).some((range) => overlap(addresses, range).length > 0))
            opening.sources.add(source)
      }
    }
  }
  return [...found].flatMap(([rule, kinds]) =>
    [...kinds].map(([to, { sources, services }]) => ({ rule, to, sources: [...sources], services })),
  )
}

export const signature = weaklyMemoised((rule: FirewallRule): string =>
  JSON.stringify([rule.allows, rule.priority, rule.sources, rule.except, rule.services, rule.targets]),
)

/** For each target that may get more traffic, the rules that guard all of it. */
function* byTarget<R extends FirewallRule>(rules: readonly PlacedRule<R>[]) {
  const targetsOf = ({ rule }: PlacedRule<R>): readonly string[] =>
    rule.targets.length === 0 || rule.targets.some(coversAll) ? ['*'] : rule.targets
  const named = new Map<string, PlacedRule<R>[]>()
  const ranged: { readonly placed: PlacedRule<R>; readonly ranges: Addresses }[] = []
  for (const placed of rules) {
    const ranges = merged(targetsOf(placed).flatMap((target) => parseAddresses(target) ?? []))
    if (ranges.length > 0) ranged.push({ placed, ranges })
    for (const target of targetsOf(placed)) entryOf(named, target, () => []).push(placed)
  }
  // A deny that is gone may have covered the target of any allow.
  const liftsDeny = rules.some(({ rule, loosens }) => loosens && !rule.allows)
  for (const target of new Set(rules.filter(({ loosens }) => loosens || liftsDeny).flatMap(targetsOf))) {
    const range = parseAddresses(target)
    const around = range ? ranged.filter(({ ranges }) => without([range], ranges).length === 0) : []
    const guarding = new Set([
      ...(named.get('*') ?? []),
      ...(named.get(target) ?? []),
      ...around.map(({ placed }) => placed),
    ])
    yield { rules: [...guarding], examined: guarding.size + (range ? ranged.length : 0) }
  }
}

const coversAll = (target: string): boolean => meansEveryone(target) || target === '0.0.0.0/0'

/** Each stretch of ports on which the same rules match, where one of them loosens. */
function* byService<R extends FirewallRule>(rules: readonly PlacedRule<R>[]) {
  const protocols = new Map<string, { readonly placed: PlacedRule<R>; readonly ports: Service['ports'] }[]>()
  for (const placed of rules)
    for (const { protocol, ports } of placed.rule.services)
      entryOf(protocols, protocol, () => []).push({ placed, ports })

  for (const [protocol, own] of protocols) {
    const uses = protocol === ALL_PROTOCOLS ? own : [...own, ...(protocols.get(ALL_PROTOCOLS) ?? [])]
    // A named port has a place past the numbers, where only a rule for all ports reaches it.
    const names = [...new Set(uses.flatMap(({ ports }) => (typeof ports === 'string' ? ports : [])))]
    const places = new Map(names.map((name, index) => [name, ALL_PORTS.to + index]))
    const rangeOf = (ports: Service['ports']): Range => {
      if (typeof ports !== 'string') return ports.from === 0 ? { from: 0, to: ALL_PORTS.to + names.length } : ports
      const from = places.get(ports) as number
      return { from, to: from + 1 }
    }
    const edges = uses
      .flatMap((use) => [
        { use, at: rangeOf(use.ports).from, opens: true },
        { use, at: rangeOf(use.ports).to, opens: false },
      ])
      .sort((a, b) => a.at - b.at)
    const open = new Set<(typeof uses)[number]>()
    let loosening = 0
    for (const [index, { use, at, opens }] of edges.entries()) {
      if (opens) open.add(use)
      else open.delete(use)
      if (use.placed.loosens) loosening += opens ? 1 : -1
      const next = edges[index + 1]?.at ?? at
      if (next === at || loosening === 0) continue
      const ports = names[at - ALL_PORTS.to] ?? { from: at, to: Math.min(next, ALL_PORTS.to) }
      yield { service: { protocol, ports }, matching: [...open].map(({ placed }) => placed) }
    }
  }
}

/** Who gets in on one port who did not, through each rule that loosens. */
function* gains<R extends FirewallRule>(rules: readonly PlacedRule<R>[]) {
  const [before, after] = (['before', 'after'] as const).map((side) =>
    decide(
      rules
        .filter((placed) => placed.side === side)
        .sort(({ rule: a }, { rule: b }) => ascending(a.priority, b.priority) || Number(a.allows) - Number(b.allows)),
    ),
  ) as [RuleDecision, RuleDecision]
  const gained = without(after.allowed, before.allowed)
  const undenied = without(without(before.denied, after.denied), after.allowed)
  const madePublic = FAMILIES.filter(
    (family) => share(after.allowed, family) > EVERYONE_ABOVE && share(before.allowed, family) <= EVERYONE_ABOVE,
  )
  for (const { rule, addresses: own, loosens } of rules) {
    if (!loosens) continue
    const addresses = own().flatMap((range) => overlap(gained, range))
    if (addresses.length > 0) {
      const family = madePublic.find((one) => share(addresses, one) > CONTRIBUTES_ABOVE)
      const wasPublic = share(before.allowed, 'ipv4') > EVERYONE_ABOVE
      const to: Opening['to'] = !family ? 'some' : family === 'ipv6' && wasPublic ? 'everyone-ipv6' : 'everyone'
      yield { rule, to, addresses }
    } else if (!rule.allows) {
      const lifted = own().flatMap((range) => overlap(undenied, range))
      if (lifted.length > 0) yield { rule, to: 'undenied' as const, addresses: lifted }
    }
  }
}

/** The first rule that matches decides. Halving keeps allows and denies that alternate from costing their square. */
function decide(rules: readonly PlacedRule<FirewallRule>[]): RuleDecision {
  const allows = rules[0]?.rule.allows
  if (rules.every(({ rule }) => rule.allows === allows)) {
    const all = merged(rules.flatMap(({ addresses }) => addresses()))
    return allows ? { allowed: all, denied: [] } : { allowed: [], denied: all }
  }
  const first = decide(rules.slice(0, rules.length >> 1))
  const rest = decide(rules.slice(rules.length >> 1))
  return {
    allowed: merged([...first.allowed, ...without(rest.allowed, first.denied)]),
    denied: merged([...first.denied, ...without(rest.denied, first.allowed)]),
  }
}
