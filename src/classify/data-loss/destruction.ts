import type { EntryOf } from '../../catalogue/entry.ts'
import { applies } from '../../diff/conditions.ts'
import type { ResourceContext } from '../../diff/resource-context.ts'
import { isObject } from '../../values/json.ts'
import { seemsToHoldData } from './infer.ts'

/** The entry by which the provider leaves the object alive. It reads the prior state, as the provider's delete does. */
export function keptBy(subject: ResourceContext): EntryOf<'kept'> | undefined {
  const prior = { ...subject, after: undefined }
  const entry = subject.facts.entries('kept').find((one) => applies(one, prior))
  return entry?.value === false ? undefined : entry
}

/** The most specific entry that applies decides. The last resort is one that infers it from the type. */
export function holdsData(type: string, subject: ResourceContext): boolean {
  const entry = subject.facts.entries('holds-data').find((one) => applies(one, subject))
  if (entry?.value !== 'inferred') return entry !== undefined && entry.value !== false
  return seemsToHoldData(type, isObject(subject.before) ? Object.keys(subject.before) : [])
}
