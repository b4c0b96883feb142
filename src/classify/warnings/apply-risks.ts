import type { EntryOf } from '../../catalogue/entry.ts'
import { patternKeys } from '../../catalogue/trie.ts'
import { applies, valuesAt } from '../../diff/conditions.ts'
import { equivalences } from '../../equivalence/index.ts'
import type { ResourceChange } from '../../input/plan.ts'
import { groupBy } from '../../values/collections.ts'
import { flatMap } from '../../values/flat.ts'
import { isObject, membersOf } from '../../values/json.ts'
import { overlaps } from '../../values/path.ts'
import { saidBy, wayOut } from '../explain/entries.ts'
import { code, listed, paragraph, say } from '../explain/sentence.ts'
import type { RawWarning } from '../model.ts'
import { actionOf, type PlanContext, rootChangeOf } from '../plan-context.ts'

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
    flatMap(written, (resource) => respellingsOf(resource, context)),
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
    const values = listed([...risky], ({ address, keys }) => code([address, ...keys].join('.')), 2, 'value')
    const message = paragraph(
      say`It reads ${values}, which the service respells during apply. That ends in "Provider produced inconsistent final plan".`,
      ...wayOut(entries),
    )
    return [
      {
        code: 'apply-risk',
        address: resource.address,
        message,
        links: saidBy(entries, 'source'),
        location: declaration?.location,
      },
    ]
  })
}
