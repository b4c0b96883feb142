import type { EntryOf } from '../../catalogue/entry.ts'
import { patternKeys } from '../../catalogue/trie.ts'
import type { AttributeRules } from '../../diff/attribute-rules.ts'
import { meetsAll, valuesAt } from '../../diff/conditions.ts'
import { fingerprint } from '../../diff/fingerprint.ts'
import { spreadMembers } from '../../diff/lists.ts'
import { type AttributeDiff, fieldOf, memberOf, type ValueChange } from '../../diff/value-change.ts'
import { groupBy } from '../../values/collections.ts'
import { childOf, isObject, type Json, membersOf } from '../../values/json.ts'
import { memoised, once } from '../../values/memoised.ts'
import { formatPath, valueAt } from '../../values/path.ts'
import type { PlanContext } from '../plan-context.ts'
import type { DriftContext } from './model.ts'
import { managedBySibling } from './siblings.ts'

type Echo = EntryOf<'echo'>

/** The values of the resources that a parent echoes under one entry. */
export type ChildrenOf = (entry: Echo, parent: Json | undefined) => Json[]

/** A resource's `id` is always text, and what points at it may be a number. */
function asText(value: Json): Json {
  return typeof value === 'number' && value !== 0 ? String(value) : value
}

function valuesOf(object: Json | undefined, path: string): Json[] {
  return valuesAt(object, patternKeys(path)).flatMap(membersOf).map(asText)
}

export function indexChildren(context: PlanContext): ChildrenOf {
  const planned = once(() => groupBy(context.resources, ({ type }) => type))
  const linkText = (values: (Json | undefined)[]): string => JSON.stringify(values).toLowerCase()
  const indexOf = memoised(({ child, link, where = [] }: Echo) => {
    const objects = child.flatMap((type) => [
      ...context.stateOf(type).flatMap(({ mode, values }) => (mode === 'managed' && values ? [values] : [])),
      ...(planned().get(type) ?? []).flatMap(({ change }) => (isObject(change.after) ? [change.after] : [])),
    ])
    const fitting = objects.filter((values) => meetsAll(where, values))
    // A child may name several parents in one list.
    const links = fitting.flatMap((values) => {
      const [firsts = [], ...others] = Object.keys(link).map((path) => valuesOf(values, path))
      return firsts.map((first) => ({ values, text: linkText([first, ...others.map(([other]) => other)]) }))
    })
    return groupBy(links, ({ text }) => text)
  })
  return (entry, parent) => {
    const text = linkText(Object.values(entry.link).map((path) => valuesOf(parent, path)[0]))
    return (indexOf(entry).get(text) ?? []).map(({ values }) => values)
  }
}

/** A test of whether a member of the parent's field is what one of these children manages. */
function managedBy(entry: Echo, children: Json[], rules: AttributeRules, spread?: string[]): (member: Json) => boolean {
  const { member } = entry
  if (member === undefined) return () => children.length > 0
  if (typeof member === 'string') {
    const managed = new Set(
      children.flatMap((child) => valuesOf(child, member)).map((value) => fingerprint(value, rules)),
    )
    return (value) => managed.has(fingerprint(asText(value), rules))
  }
  const project = (valuesFor: (field: string, path: string) => Json[]): Json =>
    Object.fromEntries(Object.entries(member).map(([field, path]) => [field, valuesFor(field, path)]))
  // A rule that points at its own parent can show as a flag, without the id.
  const own = Object.values(entry.link).flatMap((path) => valuesOf(rules.subject.before, path))
  const expected = children.flatMap((child) => [
    project((_, path) => valuesOf(child, path)),
    project((_, path) => valuesOf(child, path).filter((value) => !own.includes(value))),
  ])
  const managed = new Set(spreadMembers(expected, spread).map((value) => fingerprint(value, rules)))
  return (value) =>
    managed.has(
      fingerprint(
        project((field) => membersOf(childOf(value, field)).map(asText)),
        rules,
      ),
    )
}

/** What is live in an echoing field, was not there before, and is managed by no sibling. */
function unmanaged(field: ValueChange, childrenOf: ChildrenOf): AttributeDiff[] {
  const { rules } = field
  const spread = rules.entries('set').find((entry) => entry.spread)?.spread
  const tests = rules
    .entries('echo')
    .map((entry) => managedBy(entry, childrenOf(entry, rules.subject.before), rules, spread))
  const known = new Set(spreadMembers(membersOf(field.after), spread).map((member) => fingerprint(member, rules)))
  return membersOf(field.before).flatMap((member, at) => {
    const valueChange = Array.isArray(field.before) ? memberOf(field, at, -1) : field
    return spreadMembers([member], spread)
      .filter((single) => !known.has(fingerprint(single, rules)) && !tests.some((isManaged) => isManaged(single)))
      .map((single) => ({ ...valueChange, before: single }))
  })
}

/** The outermost field on a difference's path that echoes other resources. */
function echoingField({ path }: AttributeDiff, root: ValueChange): ValueChange | undefined {
  let valueChange = root
  for (const step of path) {
    valueChange = typeof step === 'string' ? fieldOf(valueChange, step) : memberOf(valueChange, step, step)
    if (valueChange.rules.first('echo')) return valueChange
  }
  return undefined
}

/**
 * Drops what a parent only repeats of its siblings. A member that has gone from such a field is dropped too,
 * unless the parent configures the field: it went with its resource, or is that resource's drift.
 * `uncut` is the live object, where `root` has only the arguments that the configuration sets.
 */
export function withoutEchoes(
  deviations: AttributeDiff[],
  root: ValueChange,
  driftContext: DriftContext,
  uncut: Json | undefined = root.before,
): AttributeDiff[] {
  if (deviations.length === 0) return deviations
  const { childrenOf } = driftContext
  const isManaged = managedBySibling(root, driftContext)
  const liveAt = ({ path, before, after }: AttributeDiff): Json | undefined =>
    path.length === 2 && after === undefined ? (valueAt(uncut, path) ?? before) : before
  const located = deviations.map((deviation) => ({ deviation, field: echoingField(deviation, root) }))
  return [...groupBy(located, ({ field }) => field && formatPath(field.path)).values()].flatMap((group) => {
    const field = group[0]?.field
    const own = group.map(({ deviation }) => deviation)
    if (!field) return own.filter((deviation) => !isManaged(deviation, liveAt(deviation)))
    const { subject } = field.rules
    const echoes = field.rules.entries('echo').filter((entry) => childrenOf(entry, subject.before).length > 0)
    if (echoes.some(({ member }) => member === undefined)) return []
    const isWhole = field.rules.entries('echo').every(({ member }) => member === undefined)
    if (isWhole || (echoes.length === 0 && subject.isSet(field.path))) return own
    return unmanaged(field, childrenOf)
  })
}
