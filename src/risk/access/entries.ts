import type { TypeFacts } from '../../catalogue/catalogue.ts'
import type { EntryOf } from '../../catalogue/entry.ts'
import { holdsInVersion } from '../../catalogue/versions.ts'
import type { PlanContext } from '../../classify/plan-context.ts'
import type { ResourceChange } from '../../input/plan.ts'

/** The entries of a kind that hold in the resource's version of its provider. */
export function entriesFor<K extends 'policy' | 'grant' | 'restriction'>(
  kind: K,
  { resource, context, facts }: { resource: ResourceChange; context: PlanContext; facts: TypeFacts },
): EntryOf<K>[] {
  return facts.entries(kind).filter((entry) => holdsInVersion(entry, context.configuration.providerVersion(resource)))
}
