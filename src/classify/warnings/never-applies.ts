import type { ResourceChange } from '../../input/plan.ts'
import { groupBy } from '../../values/collections.ts'
import { childOf, isEqual } from '../../values/json.ts'
import { once } from '../../values/memoised.ts'
import { indexChildren } from '../drift/echo.ts'
import type { NeverAppliesCause } from '../history/model.ts'
import type { AttributeResult, RawWarning, ResourceResult } from '../model.ts'
import { isKept, type PlanContext } from '../plan-context.ts'

const objectOf = ({ type, change }: ResourceChange): string => JSON.stringify([type, childOf(change.before, 'id')])

/** Warns of each difference that applying did not remove, and that is no mere spelling. One warning for each cause. */
export function neverApplies(results: readonly ResourceResult[], context: PlanContext): RawWarning[] {
  const byObject = once(() => groupBy([...context.changes.values()].filter(isKept), objectOf))
  const childrenOf = indexChildren(context)

  /** The other resources that manage this object, or the types of those that manage a part of these attributes. */
  const rivalsOf = (resource: ResourceChange, attributes: readonly AttributeResult[]): string[] => {
    const { before } = resource.change
    const twins = childOf(before, 'id') ? (byObject().get(objectOf(resource)) ?? []) : []
    // One id can name two objects, in two accounts. One object shows the same live values at both addresses.
    const isSame = (twin: ResourceChange): boolean => twin !== resource && isEqual(twin.change.before, before)
    const echoes = attributes.flatMap(({ difference }) => difference.rules.covering('echo') ?? [])
    const types = echoes
      .filter((entry) => childrenOf(entry, before).length > 0)
      .flatMap(({ child }) => child.filter((type) => context.stateOf(type).length > 0))
    return [...new Set([...twins.filter(isSame).map(({ address }) => address), ...types])]
  }

  return results.flatMap(({ resource, downstream, location }) => {
    const futile = downstream?.attributes.filter(({ cameBack }) => cameBack?.neverApplies) ?? []
    const byCause = groupBy(futile, ({ cameBack }) => cameBack?.neverApplies as NeverAppliesCause)
    return Array.from(byCause, ([cause, attributes]): RawWarning => {
      const rivals = cause === 'reverted' || cause === 'rewritten' ? rivalsOf(resource, attributes) : []
      return { address: resource.address, location, reason: { code: 'never-applies', cause, attributes, rivals } }
    })
  })
}
