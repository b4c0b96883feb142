import { groupBy } from '../../values/collections.ts'
import { childOf } from '../../values/json.ts'
import type { ResourceResult } from '../model.ts'
import type { PlanContext } from '../plan-context.ts'
import type { CreateOrDeleteReason } from '../reasons.ts'
import type { ResourceDiff } from '../resource-diff.ts'
import { isInSameScope } from './provider-scope.ts'
import { knownDifferences } from './sameness.ts'

type PlainResult = ResourceResult & { readonly reason: CreateOrDeleteReason }

const isPlain = (result: ResourceResult): result is PlainResult =>
  !result.resource.deposed && (result.reason.kind === 'create' || result.reason.kind === 'delete')

function typeAndName({ resource: { type, change }, reason }: PlainResult): string | undefined {
  const attribute = String(reason.names[0]?.path[0])
  const name = childOf(change.before ?? change.after, attribute)
  return typeof name === 'string' ? JSON.stringify([type, attribute, name]) : undefined
}

/**
 * A rename that also edits the object is a real delete and a real create. Where just one of each has a name, the delete
 * says so: its author most likely meant to keep the object. This changes no verdict.
 */
export function withNamesakes(
  results: readonly ResourceResult[],
  diffs: readonly ResourceDiff[],
  context: PlanContext,
): readonly ResourceResult[] {
  if (!results.some(({ reason }) => reason.kind === 'delete')) return results
  const diffOf = new Map(diffs.map((diff) => [diff.resource, diff]))
  const told = new Map<ResourceResult, ResourceResult>()
  for (const [name, pair] of groupBy(results.filter(isPlain), typeAndName)) {
    const [old, fresh] = ['delete', 'create'].map((kind) => pair.find(({ reason }) => reason.kind === kind))
    const created = fresh && diffOf.get(fresh.resource)
    if (!name || pair.length > 2 || !old || !created) continue
    if (isInSameScope(old.resource, created.resource, context.plan) === false) continue
    const differences = knownDifferences(old.resource, created, context).filter(
      ({ rules }) => !rules.covering('mirror'),
    )
    const namesake = {
      address: created.resource.address,
      names: fresh.reason.names,
      differsIn: [...new Set(differences.map(({ path }) => String(path[0])))],
    }
    told.set(old, { ...old, reason: { ...old.reason, namesake } })
  }
  return results.map((result) => told.get(result) ?? result)
}
