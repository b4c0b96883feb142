import type { EntryOf } from '../../catalogue/entry.ts'
import { patternKeys } from '../../catalogue/trie.ts'
import type { PlanContext } from '../../classify/plan-context.ts'
import { meetsAll, valuesAt } from '../../diff/conditions.ts'
import type { ResourceChange } from '../../input/plan.ts'
import { groupBy } from '../../values/collections.ts'
import { childOf, isScalar, type Json, membersOf } from '../../values/json.ts'
import { entryOf, weaklyMemoised } from '../../values/memoised.ts'
import { holdsOn } from '../conditions.ts'
import { goesToo } from '../destroyed.ts'
import { type Comparison, Quote } from '../model.ts'

type Protection = EntryOf<'protection'>

function protectedBy(values: Json | undefined, { of = [] }: Protection): Quote[] {
  return of.map(patternKeys).flatMap((keys) => {
    const names = valuesAt(values, keys).flatMap(membersOf).filter(isScalar)
    return names.map((name) => new Quote(String(name), keys, 'before'))
  })
}

const SWITCHES = ['enabled', 'enable', 'is_enabled']

/** One that has switches, all of them off, protects nothing. */
function isOn(values: Json | undefined, { switches = SWITCHES }: Protection): boolean {
  const states = switches.map((name) => childOf(values, name)).filter((state) => typeof state === 'boolean')
  return states.length === 0 || states.includes(true)
}

const keyOf = (names: readonly Quote[]): string => names.map(({ text }) => text).join()

const indexes = weaklyMemoised((_: PlanContext) => new Map<string, Map<string, ResourceChange[]>>())

/** The resources of a type that protect something after the apply, by what they protect. */
function protectorsOf(type: string, entry: Protection, context: PlanContext): ReadonlyMap<string, ResourceChange[]> {
  return entryOf(indexes(context), `${type} ${entry.id}`, () =>
    groupBy(
      context.resources.filter(
        ({ type: own, change: { after } }) =>
          own === type && after && isOn(after, entry) && meetsAll(entry.when ?? [], after),
      ),
      ({ change }) => keyOf(protectedBy(change.after, entry)),
    ),
  )
}

/** A deleted resource that protected an object which stays. */
export const protectionRisks: Comparison = (subject) => {
  const { resource, context, before, after, facts } = subject
  if (after !== undefined || resource.deposed || resource.change.actions.includes('forget')) return []
  const entry = facts.entries('protection').find((one) => holdsOn('before', one, subject))
  if (!entry || !isOn(before, entry)) return []
  const of = protectedBy(before, entry)
  const others = protectorsOf(resource.type, entry, context).get(keyOf(of)) ?? []
  const names = of.map(({ text }) => text)
  if (others.some(({ address }) => address !== resource.address) || goesToo(names, subject)) return []
  // A trail or a ruleset is told from the others by its own name, which is not what it protects.
  const shown = of.filter(({ path }) => !['name', 'description'].includes(String(path[0])))
  return [
    { code: entry.risk ?? 'weaker-safeguard', path: [], fact: { kind: 'protection', says: entry.says, of: shown } },
  ]
}
