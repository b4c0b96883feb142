import type { EntryOf } from '../../catalogue/entry.ts'
import { patternKeys } from '../../catalogue/trie.ts'
import { applies, valuesAt } from '../../diff/conditions.ts'
import { equivalences } from '../../equivalence/index.ts'
import type { ResourceChange } from '../../input/plan.ts'
import { groupBy } from '../../values/collections.ts'
import { isObject, membersOf } from '../../values/json.ts'
import { overlaps } from '../../values/path.ts'
import type { RawWarning } from '../model.ts'
import { actionOf, type PlanContext, rootChangeOf } from '../plan-context.ts'
import { linksOf } from '../result.ts'

/** A planned value that the service will hand back in another spelling. */
interface Respelling {
  address: string
  keys: readonly string[]
  entry: EntryOf<'apply-risk'>
}

function respellingsOf(resource: ResourceChange, context: PlanContext): Respelling[] {
  return context
    .catalogue(resource.type)
    .entries('apply-risk')
    .flatMap((entry) => {
      const { after, rules } = rootChangeOf(context, resource, context.configuration.declarationOf(resource))
      const isRespelled = (keys: readonly string[]): boolean =>
        valuesAt(after, keys)
          .flatMap(membersOf)
          .some((value) => typeof value === 'string' && (equivalences[entry.as].canonical(value) ?? value) !== value)
      const paths = applies(entry, rules.subject) ? entry.paths.map(patternKeys).filter(isRespelled) : []
      return paths.map((keys) => ({ address: resource.address, keys, entry }))
    })
}

/** Warns on each resource that is created or changed with such a value. */
export function applyRisks(context: PlanContext): RawWarning[] {
  const written = context.resources.filter(
    (resource) => actionOf(resource) !== 'no-op' && isObject(resource.change.after),
  )
  const respellings = groupBy(
    written.flatMap((resource) => respellingsOf(resource, context)),
    ({ address }) => address,
  )
  if (respellings.size === 0) return []

  return written.flatMap((resource): RawWarning[] => {
    const declaration = context.configuration.declarationOf(resource)
    const reads = declaration?.attributeNames().flatMap((name) => declaration.reads([name])) ?? []
    const risky = new Set(
      reads.flatMap(({ address, path }) => respellings.get(address)?.filter(({ keys }) => overlaps(keys, path)) ?? []),
    )
    if (risky.size === 0) return []
    const entries = [...risky].map(({ entry }) => entry)
    const values = [...risky].map(({ address, keys }) => [address, ...keys].join('.'))
    const reason = { code: 'apply-risk', values, entries } as const
    return [{ reason, address: resource.address, links: linksOf(entries), location: declaration?.location }]
  })
}
