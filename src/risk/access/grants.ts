import type { EntryOf } from '../../catalogue/entry.ts'
import { patternKeys, SIBLING } from '../../catalogue/trie.ts'
import type { PlanContext } from '../../classify/plan-context.ts'
import { meetsAll } from '../../diff/conditions.ts'
import { groupBy } from '../../values/collections.ts'
import { childOf, isEqual, isObject, type Json } from '../../values/json.ts'
import { memoised, weaklyMemoised } from '../../values/memoised.ts'
import { hasMark, maskAt, type Path, type Step } from '../../values/path.ts'
import { goesToo } from '../destroyed.ts'
import { type Comparison, Quote, type RiskSubject, type Side } from '../model.ts'
import { compareAccess } from './compare.ts'
import { entriesFor } from './entries.ts'
import { principalKey } from './languages/aws.ts'
import { containsPolicy, finderWithin, namesIn } from './names.ts'
import { documentAt, type Finder, finderIn, type Place, plannedFinder, quoteAt } from './places.ts'
import { policyNamed } from './policies.ts'
import { MOST_RANKED, outranks, principalSet } from './ranks.ts'
import { risksOfWidening } from './risks.ts'
import { type AccessCondition, type Name, type NameSet, type Statement, UNSTATED } from './statement.ts'
import { StatementSet } from './subtract.ts'

type GrantEntry = EntryOf<'grant'>

/** One side of one resource. */
interface GrantSource {
  readonly find: Finder
  readonly values: Json | undefined
  readonly side: Side
  readonly context: PlanContext
  /** Whether the provider works the attribute out anew, as it does a role's id from its name. */
  readonly isComputed?: (path: Path) => boolean
}

const NO_ROLE = /^(?:none|no[ _-]?(?:access|one|role))?$/
const NOT_A_TARGET = /^(?:id|etag|role|members?|deletion_policy)$/
const WIDEST_FIRST = ['project', 'location', 'region', 'zone']

/** What a Google IAM resource is on. The provider stores a full name for a short one, so the last part of each counts. */
function otherAttributes({ find, values }: GrantSource): Name[] {
  const others = find('*').filter(
    ({ key, value, path }) => typeof value === 'string' && path.length === 1 && !NOT_A_TARGET.test(key),
  )
  const own = others.filter(({ key }) => !WIDEST_FIRST.includes(key))
  const places = [
    ...WIDEST_FIRST.flatMap((name) => others.filter(({ key }) => key === name)),
    ...own.toSorted((left, right) => (left.key < right.key ? -1 : 1)),
  ]
  if (!isObject(values) || places.length === 0) return []
  const key = places.map(({ value }) => String(value).split('/').at(-1)).join('\n')
  return [{ key, parts: (own.length > 0 ? own : places).map((place) => quoteAt(place, String(place.value))) }]
}

function targetSet(names: Name[]): NameSet {
  if (names.length === 0) return UNSTATED
  const scopes = names.filter(({ key }) => key.startsWith('/')).map(({ key }) => key.replace(/\/?$/, '/'))
  if (scopes.length === 0 || scopes.length > MOST_RANKED) return { names }
  return { names, implies: ({ key }) => scopes.some((scope) => key.startsWith(scope)) }
}

const documentOf = ({ parts: [only] }: Name, context: PlanContext): Statement[] | undefined =>
  only && policyNamed(only, context)

function rankedSet(names: Name[], entry: GrantEntry, context: PlanContext): NameSet {
  if (names.length > MOST_RANKED) return { names }
  const holds = (role: Name, other: Name): boolean =>
    containsPolicy(documentOf(role, context), documentOf(other, context)) ?? outranks(role, other, entry)
  return { names, implies: (other) => names.some((role) => holds(role, other)) }
}

function conditionsIn({ conditions = [] }: GrantEntry, find: Finder): AccessCondition[] {
  return conditions.flatMap((path) =>
    namesIn([path], find).flatMap(({ key, parts: [first] }): AccessCondition[] => {
      if (!first) return []
      const quote = new Quote(String(first.path.findLast((step) => typeof step === 'string')), first.path, first.side)
      return [{ key: path, quote, test: 'like', values: [key], identifies: key !== '*' }]
    }),
  )
}

function holdsOn({ when = [] }: GrantEntry, values: Json | undefined, block: Place | undefined): boolean {
  return when.every((condition) =>
    condition.path.startsWith(SIBLING)
      ? meetsAll([{ ...condition, path: condition.path.slice(SIBLING.length) }], block?.value)
      : meetsAll([condition], values),
  )
}

function statementsIn(entry: GrantEntry, source: GrantSource, find: Finder): Statement[] {
  const { context, side } = source
  const gives = entry.groups ? 'groups' : entry.actions ? 'actions' : 'roles'
  const who = namesIn(entry.who, find).map((name) => ({ ...name, key: principalKey(name.key) }))
  // A block named `roles` has more in it than a role.
  const findPlain: Finder = (path) => find(path).filter(({ value }) => !isObject(value))
  const found = namesIn(entry[gives], gives === 'roles' ? findPlain : find)
  const configured = found.filter(({ parts: [first] }) => !first || !source.isComputed?.(first.path))
  const written = configured.length > 0 ? configured : found
  const path = [...written, ...who][0]?.parts[0]?.path.slice(0, 1) ?? []
  const unset =
    written.length === 0 && entry.unset
      ? [{ key: entry.unset.toLowerCase(), parts: [new Quote(entry.unset, [], side)] }]
      : []
  const given = [...written, ...unset].filter(({ key }) => !NO_ROLE.test(key))
  if ((entry.who && !entry.orItself && who.length === 0) || (entry[gives] && given.length === 0)) return []
  const common = {
    principals: who.length > 0 ? principalSet(who, entry) : UNSTATED,
    resources: targetSet(entry.on?.includes('*') ? otherAttributes(source) : namesIn(entry.on, find)),
    conditions: conditionsIn(entry, find),
    gives,
    path,
  } as const
  const effect = entry.denies ? 'deny' : 'allow'
  if (!entry[gives]) return [{ ...common, effect, actions: UNSTATED }]
  if (gives !== 'roles') return [{ ...common, effect, actions: { names: given, except: namesIn(entry.except, find) } }]

  // A policy that the plan manages shows whether attaching it gives or takes away.
  const has = (sought: Statement['effect']) => (role: Name) =>
    documentOf(role, context)?.some((statement) => statement.effect === sought) ??
    (isKnownDeny(role) ? 'deny' : effect) === sought
  const [allows, denies] = [entry.denies ? [] : given.filter(has('allow')), given.filter(has('deny'))]
  const keepsDenies = (role: Name, other: Name): boolean => {
    const [kept, old] = [role, other].map((name) =>
      documentOf(name, context)?.filter((statement) => statement.effect === 'deny'),
    )
    return containsPolicy(old, kept) ?? false
  }
  const implies = (other: Name): boolean => denies.slice(0, MOST_RANKED).some((role) => keepsDenies(role, other))
  return [
    ...(allows.length > 0 ? [{ ...common, effect: 'allow', actions: rankedSet(allows, entry, context) } as const] : []),
    ...(denies.length > 0 ? [{ ...common, effect: 'deny', actions: { names: denies, implies } } as const] : []),
  ]
}

/** AWS's own policies that only deny. */
const isKnownDeny = ({ key }: Name): boolean => /:aws:policy\/aws(?:denyall|compromisedkeyquarantine)/.test(key)

function blocksAt(place: Place, { pattern }: GrantEntry): Place[] {
  if (typeof place.value !== 'string') return [place]
  if (!pattern) return documentAt(place)
  const fields = [...place.value.matchAll(new RegExp(pattern, 'g'))].flatMap(({ groups = {} }) =>
    Object.entries(groups),
  )
  const byName = groupBy(
    fields.filter(([, text]) => text),
    ([name]) => name,
  )
  const value = Object.fromEntries([...byName].map(([name, same]) => [name, same.map(([, text]) => text)]))
  return [{ ...place, value, isInDocument: true }]
}

function grantsIn(entry: GrantEntry, source: GrantSource): Statement[] {
  if (source.values === undefined) return []
  const blocks = entry.each?.flatMap(source.find).flatMap((place) => blocksAt(place, entry)) ?? [undefined]
  return blocks
    .filter((block) => holdsOn(entry, source.values, block))
    .flatMap((block) => statementsIn(entry, source, block ? finderWithin(block, source.find) : source.find))
}

/** The types that grant the same things, as `google_project_iam_member` and `google_project_iam_binding` do. */
const familyOf = (type: string): string => type.replace(/_(?:member|binding|v1)$/, '')

/**
 * What the changing resources of a family granted before, as a grant may only move from one to another. Those that
 * stay do not count: they may have the same names in another account.
 */
const grantedBefore = weaklyMemoised((context: PlanContext) => {
  const changing = context.resources.filter(({ change }) => change.before && !change.actions.includes('no-op'))
  const families = groupBy(changing, ({ type }) => familyOf(type))
  return weaklyMemoised((entry: GrantEntry) =>
    memoised((family: string) => {
      const statements = (families.get(family) ?? []).flatMap(({ change: { before } }) =>
        grantsIn(entry, { find: finderIn(before, 'before'), values: before ?? undefined, side: 'before', context }),
      )
      return new StatementSet(statements.filter(({ effect }) => effect === 'allow'))
    }),
  )
})

/** Whether the plan also deletes those whom a deleted grant was for. */
function losesItsHolders({ principals }: Statement, subject: RiskSubject): boolean {
  const isGone = ({ parts: [only] }: Name): boolean =>
    !!only && (only.path[0] === 'name' || goesToo([only.text], subject))
  return subject.after === undefined && principals.names.every(isGone)
}

/** Where the role stays, the risk is in the member, the scope or the condition that changes. */
function changedPath(path: Path, { who = [], on = [], conditions = [], each }: GrantEntry, subject: RiskSubject): Path {
  const { before, after, unknown } = subject
  const changes = (name: Step): boolean =>
    hasMark(maskAt(unknown, name)) || !isEqual(childOf(before, name), childOf(after, name))
  const names = [each ?? [], who, on, conditions]
    .flat()
    .flatMap((one) => one.split('+'))
    .map((one) => patternKeys(one)[0] ?? '')
  const name = [...path, ...names].find(changes)
  return name === undefined ? path : [name]
}

/** The risks in what a resource grants. */
export const grantRisks: Comparison = (subject) => {
  const { context, resource, before, after } = subject
  const entries = entriesFor('grant', subject)
  if (entries.length === 0) return []
  const own = entries.filter(({ id }) => !id.startsWith('any/'))
  const planned = plannedFinder(subject)
  const isComputed = ([name = '']: Path): boolean =>
    maskAt(subject.unknown, name) === true && subject.declaration()?.isSet([name]) === false
  return (own.length > 0 ? own : entries).flatMap((entry) => {
    if (before === undefined && entry.onCreate === false) return []
    // Without `who` and `on`, a statement does not say enough to be compared with another resource's.
    const isWhole =
      entry.who && (entry.on ?? entry.groups ?? entry.highest) && !subject.isDrift && !entry.id.startsWith('any/')
    const compare = () =>
      compareAccess(
        grantsIn(entry, { find: finderIn(before, 'before'), values: before, side: 'before', context }).filter(
          (statement) => !losesItsHolders(statement, subject),
        ),
        grantsIn(entry, { find: planned, values: after, side: 'after', context, isComputed }),
        isWhole ? () => grantedBefore(context)(entry)(familyOf(resource.type)) : undefined,
      )
    const risks = risksOfWidening(compare, [], context, before === undefined)
    return risks.map(({ code, path, fact }) => ({
      code,
      path: changedPath(path, entry, subject),
      fact: fact.kind === 'uncompared' ? { ...fact, what: 'grant' as const } : fact,
    }))
  })
}
