import { groupBy } from '../../values/collections.ts'
import { childOf, isEqual } from '../../values/json.ts'
import type { Path } from '../../values/path.ts'
import type { RiskCode } from '../codes.ts'
import { type Comparison, Quote, type Risk, type RiskSubject } from '../model.ts'
import { meansEveryone } from './addresses.ts'
import { allowListOpenings } from './allow-lists.ts'
import type { Opening } from './compare.ts'
import type { Few, OpeningFact } from './facts.ts'
import { firewallOpenings } from './firewalls.ts'
import { ALL_PORTS, ALL_PROTOCOLS } from './ports.ts'
import { merged } from './ranges.ts'
import { UNKNOWN_SOURCE, type WrittenRule } from './read.ts'

type Found = Opening<WrittenRule>

const MOST_NAMED = 5

const few = <Item>(items: readonly Item[]): Few<Item> => ({
  first: items.slice(0, MOST_NAMED),
  more: Math.max(0, items.length - MOST_NAMED),
})

/** A rule that allows is new, and one that denies is gone. */
const quoted = (text: string, rule: WrittenRule, path = rule.path): Quote =>
  new Quote(text, path, rule.allows ? 'after' : 'before')

const codeOf = ({ to }: Found): RiskCode => (to.startsWith('everyone') ? 'public-access' : 'wider-access')

function servicesOf(all: readonly Found[]): OpeningFact<Quote>['services'] {
  const uses = all.flatMap(({ rule, services }) => (rule.portsPath ? services.map((one) => ({ ...one, rule })) : []))
  if (uses.length === 0) return undefined
  const described = [...groupBy(uses, ({ protocol }) => protocol)].map(([protocol, own]) => {
    const quote = (text: string, from: number | string): Quote => {
      const { rule } = own.find(
        ({ ports }) => (typeof ports === 'string' ? ports : ports.from) === from,
      ) as (typeof own)[0]
      return quoted(text, rule, rule.portsPath)
    }
    const ranges = merged(own.flatMap(({ ports }) => (typeof ports === 'string' ? [] : ports)))
    const names = new Set(own.flatMap(({ ports }) => (typeof ports === 'string' ? ports : [])))
    const { first, more } = few([...ranges, ...names])
    const ports = first.map((one) => {
      if (typeof one === 'string') return quote(one, one)
      const [from, last] = [Math.max(one.from, 1), one.to - 1]
      return quote(from === last ? `${from}` : `${from}-${last}`, one.from)
    })
    const { rule } = own[0] as (typeof own)[0]
    return {
      ...(protocol !== ALL_PROTOCOLS && { protocol: quoted(protocol, rule, rule.portsPath) }),
      ...(!(ranges[0]?.from === ALL_PORTS.from && ranges[0].to === ALL_PORTS.to) && { ports: { first: ports, more } }),
    }
  })
  // A rule for all protocols opens the named ones too.
  const general = described.filter(({ protocol }) => !protocol)
  return few(general.length > 0 && uses.every(({ rule }) => rule === uses[0]?.rule) ? general : described)
}

/** Where the resource is one rule, the attribute of it that changes. */
function pathOf({ rule, sources }: Found, { before, after }: RiskSubject): Path {
  if (rule.path.length > 0) return rule.path
  const paths = [rule.sourcePaths?.get(sources[0] ?? ''), rule.portsPath].flatMap((path) => (path ? [path] : []))
  return paths.find(([name = '']) => !isEqual(childOf(before, name), childOf(after, name)))?.slice(0, 1) ?? []
}

function riskOf(all: readonly Found[], subject: RiskSubject): Risk {
  const first = all[0] as Found
  const [code, path] = [codeOf(first), pathOf(first, subject)]
  if (first.sources.every((source) => source === UNKNOWN_SOURCE) && first.sources.length > 0)
    return { code: 'wider-access', path, fact: { kind: 'uncompared', what: 'rules', why: 'unknown' } }
  const named = code === 'public-access' || first.sources.some(meansEveryone) ? [] : all
  const sources = new Map(
    named.flatMap(({ rule, sources }) =>
      sources.map((text) => [text, quoted(text, rule, rule.sourcePaths?.get(text))]),
    ),
  )
  const services = servicesOf(all)
  return {
    code,
    path,
    fact: { kind: 'opening', to: first.to, sources: few([...sources.values()]), ...(services && { services }) },
  }
}

/** One risk for all that opens to the same sources, or for a whole allow list. */
function risksFrom(found: readonly Found[], subject: RiskSubject): Risk[] {
  const { before, declaration } = subject
  // What a new object allows by default is no change that anyone wrote.
  const isWritten = ({ rule }: Found): boolean =>
    before !== undefined || !(rule.isImplied || (rule.path.length > 0 && declaration()?.isSet(rule.path) === false))
  const keyOf = (one: Found): string =>
    JSON.stringify([
      one.to,
      codeOf(one) === 'public-access' || (!one.rule.portsPath && one.sources[0] !== UNKNOWN_SOURCE) || one.sources,
    ])
  return [...groupBy(found.filter(isWritten), codeOf)].flatMap(([code, some]) => {
    const alike = [...groupBy(some, keyOf).values()]
    const risks = alike.slice(0, MOST_NAMED).map((all) => riskOf(all, subject))
    const rest = alike.slice(MOST_NAMED).flat()
    if (!rest[0]) return risks
    return [...risks, { code, path: pathOf(rest[0], subject), fact: { kind: 'more-openings', count: rest.length } }]
  })
}

/** Traffic that a change lets in. */
export const networkRisks: Comparison = (subject) =>
  [firewallOpenings(subject), ...allowListOpenings(subject)].flatMap((found): Risk[] =>
    found === 'too-large'
      ? [{ code: 'wider-access', path: [], fact: { kind: 'uncompared', what: 'rules', why: 'too-large' } }]
      : risksFrom(found, subject),
  )
