import type { EntryOf } from '../../catalogue/entry.ts'
import type { PlanContext } from '../../classify/plan-context.ts'
import { meetsAll } from '../../diff/conditions.ts'
import type { ResourceChange } from '../../input/plan.ts'
import { groupBy } from '../../values/collections.ts'
import { childOf, isEqual, isObject, type Json } from '../../values/json.ts'
import { entryOf, weaklyMemoised } from '../../values/memoised.ts'
import { keysOf } from '../../values/path.ts'
import { referenceIn } from '../../values/placeholder.ts'
import { goesToo } from '../destroyed.ts'
import type { Comparison, Risk, RiskSubject, Side } from '../model.ts'
import { compareAccess } from './compare.ts'
import { entriesFor } from './entries.ts'
import { readAwsPolicy } from './languages/aws.ts'
import { readGooglePolicy } from './languages/google.ts'
import { readOciStatement } from './languages/oci.ts'
import { readVaultPolicy } from './languages/vault.ts'
import { coversPattern } from './patterns.ts'
import { type Finder, finderIn, type Place, plannedFinder, quoteAt } from './places.ts'
import { MOST_RANKED } from './ranks.ts'
import { ownAccounts, risksOfWidening, uncompared } from './risks.ts'
import { type Name, type NameSet, type PolicyReader, type Statement, UNSTATED } from './statement.ts'
import { TooLarge } from './subtract.ts'

type PolicyEntry = EntryOf<'policy'>

const READERS: Record<PolicyEntry['language'], PolicyReader> = {
  aws: readAwsPolicy,
  google: readGooglePolicy,
  vault: readVaultPolicy,
  oci: readOciStatement,
}

const readAt = (place: Place, { language }: PolicyEntry): Statement[] | undefined =>
  READERS[language](String(place.value), (text) => quoteAt(place, text))

function documentsIn(find: Finder, values: Json | undefined, { paths, when = [] }: PolicyEntry): Place[] {
  if (!meetsAll(when, values)) return []
  return paths.flatMap(find).filter(({ value }) => typeof value === 'string' && value.trim() !== '')
}

function holderIn(find: Finder, { holder }: PolicyEntry): Name[] {
  return (holder ? find(holder) : []).map((place) => ({
    key: String(place.value),
    parts: [quoteAt(place, String(place.value))],
  }))
}

/** What holds where there is no policy. */
function withoutPolicy({ unset }: PolicyEntry, { path }: Place, context: PlanContext): Statement[] {
  if (!unset) return []
  // A role that the policy names needs no policy of its own, so the account stands only for itself.
  const implies = ({ key }: Name): boolean => key.endsWith(':*') && ownAccounts(context).has(key.slice(0, -2))
  const principals = unset === 'everything' ? UNSTATED : { names: [], implies }
  return [
    { effect: 'allow', principals, actions: UNSTATED, resources: UNSTATED, conditions: [], gives: 'actions', path },
  ]
}

/** Whether a deleted policy leaves behind the object that it was on. */
function leavesItsObject(subject: RiskSubject): boolean {
  const texts = Object.values(isObject(subject.before) ? subject.before : {}).filter(
    (value) => typeof value === 'string',
  )
  return subject.resource.type.endsWith('_policy') && !goesToo(texts, subject)
}

/** An object of these services has no parts with ARNs of their own. */
const WHOLE_OBJECT = /^arn:[^:]*:(?:sns|sqs|kms|secretsmanager|ecr|backup):|:file-system\/[\w-]+$/

const API_PATH = /^(?:arn:[^:]*:execute-api:[^:]*:[^:]*:[^/]+|execute-api:)(\/.*)$/

/** API Gateway stores `execute-api:/*` with the API's own ARN in front. */
function isSameApiPath(outer: string, inner: string): boolean {
  const [outerPath, innerPath] = [outer, inner].map((key) => API_PATH.exec(key)?.[1])
  return (
    outer.startsWith('arn:') !== inner.startsWith('arn:') &&
    !!outerPath &&
    !!innerPath &&
    coversPattern(outerPath, innerPath)
  )
}

/** In the policy of an object, `*` is that object. */
function onItself(resources: NameSet): NameSet {
  if (resources.except) return resources
  if (resources.names.some(({ key }) => key === '*')) return UNSTATED
  const apis = resources.names.filter(({ key }) => API_PATH.test(key)).slice(0, MOST_RANKED)
  if (apis.length > 0)
    return { ...resources, implies: (other) => apis.some(({ key }) => isSameApiPath(key, other.key)) }
  return resources.names.some(({ key }) => WHOLE_OBJECT.test(key))
    ? { ...resources, implies: ({ key }) => key === '*' }
    : resources
}

interface Documents extends Record<Side, readonly Place[]> {
  readonly holders: Record<Side, readonly Name[]>
}

function compareDocuments(subject: RiskSubject, entry: PolicyEntry, documents: Documents): Risk[] {
  const first = (documents.after[0] ?? documents.before[0]) as Place
  const read = (side: Side) => documents[side].map((place) => ({ place, statements: readAt(place, entry) }))
  const sides = { before: read('before'), after: read('after') }
  if (entry.ifReadable && ![...sides.before, ...sides.after].some(({ statements }) => statements?.length)) return []

  function statementsOn(side: Side): Statement[] {
    if (documents[side].length === 0) return withoutPolicy(entry, first, subject.context)
    const holders = documents.holders[side]
    return sides[side]
      .flatMap(({ statements }) => statements ?? [])
      .map((statement) => {
        const { principals } = statement
        if (principals === UNSTATED)
          return holders.length > 0 ? { ...statement, principals: { names: holders } } : statement
        if (entry.unset !== 'everything') return { ...statement, resources: onItself(statement.resources) }
        return {
          ...statement,
          principals: { ...principals, names: principals.names.map((name) => ({ ...name, isEveryone: false })) },
        }
      })
  }

  const unread = (side: Side, other: Side): Place[] => {
    const kept = new Set(documents[other].map(({ value }) => value))
    return sides[side]
      .filter(({ place, statements }) => !statements && !kept.has(place.value))
      .map(({ place }) => place)
  }
  const [unreadAfter] = unread('after', 'before')
  if (unreadAfter)
    return [uncompared(unreadAfter.path, String(unreadAfter.value).includes('${') ? 'unknown' : 'unreadable')]
  if (unread('before', 'after').length > 0 && subject.after !== undefined) return [uncompared(first.path, 'unreadable')]

  const before = statementsOn('before')
  // A key keeps its policy when the resource that set it goes.
  if (subject.after === undefined && entry.unset === 'account') return []
  // A limit that only denied gave nothing to compare with what holds without it.
  const onlyDenied = documents.after.length === 0 && before.every(({ effect }) => effect === 'deny')
  const after = onlyDenied ? [] : statementsOn('after')
  return risksOfWidening(() => compareAccess(before, after), first.path, subject.context, subject.before === undefined)
}

/** The risks in a resource's policy documents. */
export const policyRisks: Comparison = (subject) => {
  const finders = { before: finderIn(subject.before, 'before'), after: plannedFinder(subject) }
  const judged = new Set<string>()
  return entriesFor('policy', subject).flatMap((entry) => {
    const places = (['before', 'after'] as const).flatMap((side) => documentsIn(finders[side], subject[side], entry))
    if (places.length === 0 || (subject.after === undefined && !leavesItsObject(subject))) return []
    const holders = { before: holderIn(finders.before, entry), after: holderIn(finders.after, entry) }
    // The documents of one attribute add up, as the inline policies of a role do.
    return [...groupBy(places, ({ path }) => keysOf(path).join('.'))].flatMap(([attribute, same]) => {
      if (judged.has(attribute)) return []
      judged.add(attribute)
      const on = (side: Side): Place[] => [
        ...new Map(same.filter((place) => place.side === side).map((place) => [place.value, place])).values(),
      ]
      const textsOn = (side: Side): Json => [on(side).map(({ value }) => value), holders[side].map(({ key }) => key)]
      if (isEqual(textsOn('before'), textsOn('after'))) return []
      try {
        return compareDocuments(subject, entry, { before: on('before'), after: on('after'), holders })
      } catch (error) {
        if (error instanceof TooLarge) return [uncompared((same[0] as Place).path, 'too-large')]
        throw error
      }
    })
  })
}

const policiesByName = weaklyMemoised((context: PlanContext) => {
  const byName = new Map<string, ResourceChange[]>()
  for (const resource of context.changes.values()) {
    if (!resource.type.endsWith('_policy')) continue
    const ids = ['arn', 'id'].map((key) => childOf(resource.change.before, key)).filter((id) => typeof id === 'string')
    for (const name of new Set([resource.address, ...ids])) entryOf(byName, name, () => []).push(resource)
  }
  return byName
})

const statementsOfPolicy = weaklyMemoised((context: PlanContext) => {
  const readSide = (side: Side) =>
    weaklyMemoised((resource: ResourceChange): Statement[] | undefined => {
      const { before, after, after_unknown: unknown } = resource.change
      const subject: RiskSubject = {
        resource,
        context,
        facts: context.catalogue(resource.type),
        before: before ?? undefined,
        after: after ?? undefined,
        unknown,
        isDrift: false,
        declaration: () => context.configuration.declarationOf(resource),
      }
      const find = side === 'before' ? finderIn(before, side) : plannedFinder(subject)
      const documents = entriesFor('policy', subject).flatMap((entry) =>
        documentsIn(find, subject[side], entry).map((place) => ({ entry, place })),
      )
      try {
        return documents[0] && readAt(documents[0].place, documents[0].entry)
      } catch (error) {
        if (error instanceof TooLarge) return undefined
        throw error
      }
    })
  return { before: readSide('before'), after: readSide('after') }
})

/** The statements of the policy that has this ARN, id or reference, if the plan manages it. */
export function policyNamed(
  { text, side }: { text: string; side: Side },
  context: PlanContext,
): Statement[] | undefined {
  const name = referenceIn(text)?.replace(/\.\w+$/, '') ?? text
  const [only, other] = policiesByName(context).get(name) ?? []
  return only && !other ? statementsOfPolicy(context)[side](only) : undefined
}
