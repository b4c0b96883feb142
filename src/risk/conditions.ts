import type { Entry } from '../catalogue/entry.ts'
import { applies } from '../diff/conditions.ts'
import type { ResourceContext } from '../diff/resource-context.ts'
import type { RiskSubject, Side } from './model.ts'

/** A subject as catalogue entries ask about it. */
export function resourceContextOf(subject: RiskSubject): ResourceContext {
  const { before, after, unknown, facts, context, resource, declaration } = subject
  return {
    before,
    after,
    unknown,
    type: resource.type,
    facts,
    providerSetting: () => undefined,
    providerVersion: context.configuration.providerVersion(resource),
    isSet: (path) => declaration()?.isSet(path),
    isWrittenAsBlock: (keys) => declaration()?.isWrittenAsBlock(keys),
    stateOf: context.stateOf,
  }
}

/** Whether the object exists on one side of the change, and meets an entry's conditions there. */
export function holdsOn(side: Side, entry: Entry, subject: RiskSubject): boolean {
  if (subject[side] === undefined) return false
  const when = entry.when?.map((condition) => ({ side, ...condition }))
  return applies(when ? { ...entry, when } : entry, resourceContextOf(subject))
}
