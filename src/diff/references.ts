import type { EntryOf } from '../catalogue/entry.ts'
import { attributeOrArnPart } from '../catalogue/template.ts'
import { patternKeys } from '../catalogue/trie.ts'
import type { StateObject } from '../input/plan.ts'
import { groupBy } from '../values/collections.ts'
import { isEmpty, isScalar, type Scalar } from '../values/json.ts'
import { memoised, weaklyMemoised } from '../values/memoised.ts'
import type { AttributeRules } from './attribute-rules.ts'
import { regexOf, valuesAt } from './conditions.ts'
import type { ResourceContext } from './resource-context.ts'

interface ReferencedObject {
  name: string
  /** All the object's names, which a data source and a resource for one object share. */
  identity: string
  object: StateObject
}

/** A bare name is looked up within these, so it cannot mean an object that lies outside them. */
const SCOPES = ['account', 'account_id', 'project', 'region', 'zone', 'zone_id', 'namespace', 'resource_group_name']

/** An ARN, a URL or a path that says itself where its object lies. */
const QUALIFIED = /:|(?:^|\/)(?:projects|subscriptions)\//

function indexNames(
  entry: EntryOf<'reference'>,
  stateOf: ResourceContext['stateOf'],
): Map<string, ReferencedObject | undefined> {
  const namings = entry.targets.flatMap(stateOf).flatMap((object) => {
    const values = entry.names.flatMap((path) => valuesAt(object.values, patternKeys(path)))
    const names = [...new Set(values.filter((value) => isScalar(value) && value !== '').map(String))].sort()
    return names.map((name) => ({ name, identity: JSON.stringify(names), object }))
  })
  const unambiguous = (same: ReferencedObject[]): ReferencedObject | undefined =>
    same.every(({ identity }) => identity === same[0]?.identity) ? same[0] : undefined
  return new Map([...groupBy(namings, ({ name }) => name)].map(([name, same]) => [name, unambiguous(same)]))
}

const indexOf = weaklyMemoised((stateOf: ResourceContext['stateOf']) =>
  memoised((entry: EntryOf<'reference'>) => indexNames(entry, stateOf)),
)

/** The one object in the plan's state that has this name, if there is exactly one. */
export function namingOf(
  value: Scalar,
  entry: EntryOf<'reference'>,
  subject: ResourceContext,
): ReferencedObject | undefined {
  const naming = indexOf(subject.stateOf)(entry).get(String(value))
  const liesOutside = (scope: string): boolean => {
    const [own, its] = [attributeOrArnPart(subject.before, scope), attributeOrArnPart(naming?.object.values, scope)]
    return !isEmpty(own) && !isEmpty(its) && own !== its
  }
  return !QUALIFIED.test(String(value)) && SCOPES.some(liesOutside) ? undefined : naming
}

/** The text, with the name `within` it given as its object's first name. */
export function withFirstNames(text: string, entry: EntryOf<'reference'>, subject: ResourceContext): string {
  if (!entry.within) return text
  return text.replace(regexOf(entry.within), (name) => {
    const [first] = valuesAt(namingOf(name, entry, subject)?.object.values, patternKeys(entry.names[0] ?? ''))
    return isScalar(first) && first !== '' ? String(first) : name
  })
}

/** Whether the state has the object that a part of this text names. */
export function isNamedWithin(text: string, rules: AttributeRules): boolean {
  return rules.entries('reference').some((entry) => {
    const [name] = (entry.within && regexOf(entry.within).exec(text)) || []
    return name !== undefined && namingOf(name, entry, rules.subject) !== undefined
  })
}
