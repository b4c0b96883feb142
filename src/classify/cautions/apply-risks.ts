import type { EntryOf } from '../../catalogue/entry.ts'
import { patternKeys } from '../../catalogue/trie.ts'
import { applies, valuesAt } from '../../diff/conditions.ts'
import { equivalences } from '../../equivalence/index.ts'
import type { ResourceChange } from '../../evidence/plan.ts'
import { flatMap } from '../../values/flat.ts'
import { groupBy } from '../../values/group.ts'
import { isObject } from '../../values/json.ts'
import { membersOf } from '../../values/leaves.ts'
import { overlaps } from '../../values/path.ts'
import { saidBy, wayOut } from '../explain/entries.ts'
import { code, listed, paragraph, say } from '../explain/sentence.ts'
import type { Caution } from '../model.ts'
import { actionOf, type Scene, spotOf } from '../scene.ts'

/** A planned value that the service will hand back in another spelling. */
interface Respelling {
  address: string
  keys: readonly string[]
  entry: EntryOf<'apply-risk'>
}

function respellingsOf(resource: ResourceChange, scene: Scene): Respelling[] {
  return scene
    .catalogue(resource.type)
    .entries('apply-risk')
    .flatMap((entry) => {
      const { after, reading } = spotOf(scene, resource, scene.configuration.declarationOf(resource))
      const isRespelled = (keys: readonly string[]): boolean =>
        valuesAt(after, keys)
          .flatMap(membersOf)
          .some((value) => typeof value === 'string' && (equivalences[entry.as].canonical(value) ?? value) !== value)
      const paths = applies(entry, reading.subject) ? entry.paths.map(patternKeys).filter(isRespelled) : []
      return paths.map((keys) => ({ address: resource.address, keys, entry }))
    })
}

/** Warns on each resource that is created or changed with such a value. */
export function applyRisks(scene: Scene): Caution[] {
  const written = scene.resources.filter(
    (resource) => actionOf(resource) !== 'no-op' && isObject(resource.change.after),
  )
  const respellings = groupBy(
    flatMap(written, (resource) => respellingsOf(resource, scene)),
    ({ address }) => address,
  )
  if (respellings.size === 0) return []

  return written.flatMap((resource): Caution[] => {
    const declaration = scene.configuration.declarationOf(resource)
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
