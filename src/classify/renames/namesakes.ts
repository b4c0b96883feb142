import { fieldOf } from '../../diff/value-change.ts'
import { groupBy } from '../../values/collections.ts'
import { valueAt } from '../../values/path.ts'
import type { AttributeResult, ResourceResult } from '../model.ts'
import type { PlanContext } from '../plan-context.ts'
import type { CreateOrDeleteReason } from '../reasons.ts'
import type { ResourceDiff } from '../resource-diff.ts'
import { attributeOf } from '../result.ts'
import { isInSameScope } from './provider-scope.ts'
import { knownDifferences } from './sameness.ts'

/** A plain create or delete, with the attribute that names its object. */
interface NamedObject {
  readonly result: ResourceResult
  readonly reason: CreateOrDeleteReason
  readonly diff: ResourceDiff
  readonly name: AttributeResult
  readonly typeAndName: string
}

function namedObjectOf(result: ResourceResult, diff: ResourceDiff | undefined): NamedObject[] {
  const { reason, resource } = result
  if (!diff || resource.deposed || (reason.kind !== 'create' && reason.kind !== 'delete')) return []
  // A new object has no id yet. Many of EC2's have no name but their tag.
  const name =
    reason.names.find(({ path }) => path[0] !== 'id') ??
    attributeOf(fieldOf(fieldOf(diff.root, 'tags'), 'Name'), diff, 'real', { rule: 'unchanged' })
  const text = valueAt(resource.change.before ?? resource.change.after, name.path)
  if (typeof text !== 'string' || text === '') return []
  return [{ result, reason, diff, name, typeAndName: JSON.stringify([resource.type, name.path, text]) }]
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
  if (!['delete', 'create'].every((kind) => results.some(({ reason }) => reason.kind === kind))) return results
  const diffOf = new Map(diffs.map((diff) => [diff.resource, diff]))
  const named = results.flatMap((result) => namedObjectOf(result, diffOf.get(result.resource)))
  const told = new Map<ResourceResult, ResourceResult>()
  for (const pair of groupBy(named, ({ typeAndName }) => typeAndName).values()) {
    const [old, fresh] = ['delete', 'create'].map((kind) => pair.find(({ reason }) => reason.kind === kind))
    if (pair.length > 2 || !old || !fresh) continue
    if (isInSameScope(old.diff.resource, fresh.diff.resource, context.plan) === false) continue
    const differing = knownDifferences(old.diff.resource, fresh.diff, context)
      .filter(({ rules }) => !rules.covering('mirror'))
      .map(({ path }) => String(path[0]))
    const namesake = {
      address: fresh.diff.resource.address,
      names: [old.name, fresh.name],
      differsIn: [...new Set(differing)],
    }
    told.set(old.result, { ...old.result, reason: { ...old.reason, namesake } })
  }
  return results.map((result) => told.get(result) ?? result)
}
