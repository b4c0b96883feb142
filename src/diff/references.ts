import type { Entry, EntryOf } from '../catalogue/entry.ts'
import { patternKeys } from '../catalogue/field.ts'
import type { StateObject } from '../evidence/plan.ts'
import { groupBy } from '../values/group.ts'
import { childOf, isEmpty, isScalar, type Scalar } from '../values/json.ts'
import { regexOf, valuesAt } from './conditions.ts'
import type { Reading } from './reading.ts'
import type { Subject } from './subject.ts'

interface Naming {
  name: string
  /** All the object's names, which a data source and a resource for one object share. */
  identity: string
  object: StateObject
}

/** A bare name is looked up within these, so it cannot mean an object that lies outside them. */
const SCOPES = ['project', 'region', 'zone', 'namespace', 'resource_group_name']

const indexes = new WeakMap<Subject['stateOf'], Map<string, Map<string, Naming | undefined>>>()

function indexNames(entry: EntryOf<'reference'>, stateOf: Subject['stateOf']): Map<string, Naming | undefined> {
  const namings = entry.targets.flatMap(stateOf).flatMap((object) => {
    const values = entry.names.flatMap((path) => valuesAt(object.values, patternKeys(path)))
    const names = [...new Set(values.filter((value) => isScalar(value) && value !== '').map(String))].sort()
    return names.map((name) => ({ name, identity: JSON.stringify(names), object }))
  })
  const unambiguous = (same: Naming[]): Naming | undefined =>
    same.every(({ identity }) => identity === same[0]?.identity) ? same[0] : undefined
  return new Map([...groupBy(namings, ({ name }) => name)].map(([name, same]) => [name, unambiguous(same)]))
}

/** What stands for the one object in the plan's state that has this name, if there is exactly one. */
export function identityOf(value: Scalar, entry: EntryOf<'reference'>, subject: Subject): string | undefined {
  const byEntry = indexes.get(subject.stateOf) ?? new Map<string, Map<string, Naming | undefined>>()
  const index = byEntry.get(entry.id) ?? indexNames(entry, subject.stateOf)
  indexes.set(subject.stateOf, byEntry.set(entry.id, index))

  const naming = index.get(String(value))
  const liesOutside = (scope: string): boolean => {
    const [own, its] = [childOf(subject.before, scope), childOf(naming?.object.values, scope)]
    return !isEmpty(own) && !isEmpty(its) && own !== its
  }
  return !/[/:]/.test(String(value)) && SCOPES.some(liesOutside) ? undefined : naming?.identity
}

/** A longer name, such as a path through a project, with the object that a part of it names in that part's place. */
export function resolvedWithin(value: Scalar, reading: Reading): { value: string; entry: Entry } | undefined {
  if (typeof value !== 'string') return undefined
  for (const entry of reading.entries('reference')) {
    const part = entry.within ? regexOf(entry.within).exec(value) : null
    const identity = part && identityOf(part[0], entry, reading.subject)
    if (identity)
      return { value: value.slice(0, part.index) + identity + value.slice(part.index + part[0].length), entry }
  }
  return undefined
}
