import type { Condition, Entry } from '../catalogue/entry.ts'
import { KINDS } from '../catalogue/kinds/index.ts'
import { patternKeys, SIBLING } from '../catalogue/trie.ts'
import { holdsInVersion } from '../catalogue/versions.ts'
import { equivalences } from '../equivalence/index.ts'
import { childOf, isEmpty, isEqual, isScalar, type Json } from '../values/json.ts'
import { memoised } from '../values/memoised.ts'
import { maskAt, type Path, type Step } from '../values/path.ts'
import type { ResourceContext, Sides } from './resource-context.ts'

/** The object that holds a field, for conditions on its siblings. */
export interface Parent extends Sides {
  path: Path
}

export const regexOf = memoised((pattern: string) => new RegExp(pattern))

export function matchesPattern(value: Json | undefined, pattern: string | undefined): boolean {
  return pattern === undefined || (isScalar(value) && regexOf(pattern).test(String(value)))
}

/** What an entry's path names: one value for each member of the lists on the way, and on into a document. */
export function valuesAt(value: Json | undefined, keys: readonly string[]): (Json | undefined)[] {
  const key = keys[0]
  if (key === undefined) return [value]
  if (Array.isArray(value)) return value.length > 0 ? value.flatMap((member) => valuesAt(member, keys)) : [undefined]
  if (typeof value !== 'string' || value === '') return valuesAt(childOf(value, key), keys.slice(1))
  const document = equivalences.json.canonical(value) ?? equivalences.yaml.canonical(value)
  return typeof document === 'object' ? valuesAt(document, keys) : [undefined]
}

/** An entry's path as a path of this value, through the first member of each list. */
export function concretePath(value: Json | undefined, keys: readonly string[]): Path {
  const path: Step[] = []
  let here = value
  for (const key of keys) {
    if (Array.isArray(here)) {
      path.push(0)
      here = here[0]
    }
    path.push(key)
    here = childOf(here, key)
  }
  return path
}

function meets(condition: Condition, value: Json | undefined): boolean {
  const isAmong = (choices: Json[]): boolean => choices.some((choice) => isEqual(choice, value ?? null))
  const { is, isNot, matches, empty } = condition
  return (
    (is === undefined || isAmong(is)) &&
    (isNot === undefined || !isAmong(isNot)) &&
    matchesPattern(value, matches) &&
    (empty === undefined || isEmpty(value) === empty)
  )
}

/** Conditions whose paths start at this value. */
export function meetsAll(conditions: readonly Condition[], value: Json | undefined): boolean {
  return conditions.every((one) => valuesAt(value, patternKeys(one.path)).every((found) => meets(one, found)))
}

export function holds(condition: Condition, subject: ResourceContext, parent: Parent | undefined): boolean {
  const isSibling = condition.path.startsWith(SIBLING)
  const keys = patternKeys(isSibling ? condition.path.slice(SIBLING.length) : condition.path)
  const base = (isSibling && parent) || { path: [], before: subject.before, after: subject.after }
  const path = [...base.path, ...concretePath(base.after, keys)]
  if (condition.configured !== undefined && subject.isSet(path) !== condition.configured) return false

  const isUnknown = path.reduce(maskAt, subject.unknown) === true
  const sides = condition.side ? [base[condition.side]] : [base.before, isUnknown ? undefined : base.after]
  const present = sides.filter((side) => side !== undefined && side !== null)
  const verdicts = present.map((side) => valuesAt(side, keys).every((value) => meets(condition, value)))
  return verdicts.length > 0 && verdicts.every(Boolean)
}

export function applies(entry: Entry, subject: ResourceContext, parent?: Parent): boolean {
  if (entry === subject.assumed) return true
  if (!holdsInVersion(entry, subject.providerVersion)) return false
  if (!entry.when) return true
  const sides = KINDS[entry.kind].conditionsOn === 'either' ? (['before', 'after'] as const) : [undefined]
  return sides.some((side) => entry.when?.every((condition) => holds({ side, ...condition }, subject, parent)))
}
