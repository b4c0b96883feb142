import type { Read } from '../../eval/model.ts'
import { groupBy, inDependencyOrder } from '../../values/collections.ts'
import { isObject, leavesOf, stableText } from '../../values/json.ts'
import { memoised } from '../../values/memoised.ts'
import { hasMark, keysOf, maskAt, valueAt } from '../../values/path.ts'
import { isForcedByAttributes, type PlanContext } from '../plan-context.ts'
import type { ResourceDiff } from '../resource-diff.ts'
import { type FindCandidates, indexCandidates, type KnownValue } from './candidates.ts'
import type { ModuleMove } from './modules.ts'
import { isInSameScope } from './provider-scope.ts'
import { type RenameSearch, sameObjectIf } from './sameness.ts'

/** One object that is destroyed at one address and created at another. */
export interface Rename {
  readonly from: ResourceDiff
  readonly to: ResourceDiff
  /** Other objects have the same values, so the pairing is a guess. */
  readonly isAmbiguous: boolean
  /** What keeps equal arguments from proving that the two are one object. */
  readonly doubt?: 'unnamed' | 'provider-configuration'
  /** The renamed module that it is part of. */
  readonly module?: ModuleMove
  /** It is the same object only if none of these really changes. */
  readonly premises: Read[]
}

/** Past this many look-alikes, trying more would only make the pairing quadratic. */
const MOST_TRIED = 16

/** What a create's own unknown attributes read. */
function readsOf({ root, declaration }: ResourceDiff): { name: string; read: Read }[] {
  const names = isObject(root.unknown)
    ? Object.keys(root.unknown).filter((name) => hasMark(maskAt(root.unknown, name)))
    : []
  return names
    .filter((name) => declaration?.isSet([name]))
    .flatMap((name) => (declaration?.reads([name]) ?? []).map((read) => ({ name, read })))
}

function knownValuesOf({ root }: ResourceDiff): KnownValue[] {
  const knownValues = leavesOf(root.after)
    .filter(({ value }) => value !== false && value !== 0)
    .map(({ path, value }): KnownValue => ({ keys: keysOf(path), value }))
  const isCheap = ({ value }: KnownValue): boolean => typeof value === 'string' && value.length < 200
  return [...knownValues.filter(isCheap), ...knownValues.filter((known) => !isCheap(known))]
}

function affinity({ resource: old }: ResourceDiff, { resource }: ResourceDiff): number {
  return (
    Number(old.name === resource.name) +
    Number(old.index === resource.index) +
    Number(old.module_address === resource.module_address)
  )
}

function mayRelocate({ resource, action }: ResourceDiff, context: PlanContext): boolean {
  if (resource.deposed || context.isTainted(resource)) return false
  return action !== 'replace' || isForcedByAttributes(resource)
}

/** A created object, and the destroyed ones that its known values do not rule out. */
interface RenameTarget {
  readonly created: ResourceDiff
  readonly findCandidates: FindCandidates
  readonly candidates: Set<ResourceDiff>
  readonly hasKnownValues: boolean
}

function arrivalsAmong(
  resourceDiffs: readonly ResourceDiff[],
  context: PlanContext,
  isWanted: (created: ResourceDiff) => boolean,
): RenameTarget[] {
  const involved = resourceDiffs
    .filter((one) => ['create', 'delete', 'replace'].includes(one.action) && mayRelocate(one, context))
    .sort((left, right) => (left.resource.address < right.resource.address ? -1 : 1))
  const destroyed = groupBy(
    involved.filter(({ action }) => action !== 'create'),
    ({ resource }) => resource.type,
  )
  const finderOf = memoised((type: string): FindCandidates | undefined => {
    const successions = context.catalogue(type).entries('successor')
    const objects = [...new Set([type, ...successions.flatMap(({ of }) => of)])].flatMap(
      (one) => destroyed.get(one) ?? [],
    )
    return objects.length > 0 ? indexCandidates(objects) : undefined
  })
  return involved.flatMap((created) => {
    const findCandidates = created.action !== 'delete' && finderOf(created.resource.type)
    if (!findCandidates) return []
    const knownValues = knownValuesOf(created)
    const candidates = findCandidates(knownValues)
    const hasOthers = candidates.size > Number(candidates.has(created))
    return hasOthers || isWanted(created)
      ? [{ created, findCandidates, candidates, hasKnownValues: knownValues.length > 0 }]
      : []
  })
}

/** The first few that are free. Those that are taken leave the list, so that no later search passes them again. */
function firstFree(candidates: Set<ResourceDiff>, taken: ReadonlySet<ResourceDiff>): ResourceDiff[] {
  const free: ResourceDiff[] = []
  for (const candidate of candidates) {
    if (taken.has(candidate)) candidates.delete(candidate)
    else if (free.push(candidate) === MOST_TRIED) break
  }
  return free
}

function likenessOf({ resource }: ResourceDiff): string {
  return stableText([resource.type, resource.change.after ?? null])
}

function matchOf(
  from: ResourceDiff,
  to: ResourceDiff,
  search: RenameSearch,
  module?: ModuleMove,
): Omit<Rename, 'isAmbiguous'> | undefined {
  const premises = sameObjectIf(from, to, search, { isInMovedModule: module !== undefined })
  const isSameScope = premises && isInSameScope(from.resource, to.resource, search.context.plan)
  if (!premises || isSameScope === false) return undefined
  return { from, to, premises, module, doubt: isSameScope ? undefined : 'provider-configuration' }
}

/** By the address at which the object is created. An object in one of `modules` is compared with its counterpart alone. */
export function findRenames(
  resourceDiffs: readonly ResourceDiff[],
  context: PlanContext,
  modules: readonly ModuleMove[] = [],
): Map<string, Rename> {
  const found = new Map<string, Rename>()
  const moduleOf = new Map(modules.flatMap((module) => [...module.counterparts.keys()].map((one) => [one, module])))
  const inModules = new Set(modules.flatMap(({ destroyed }) => destroyed))
  const leaving = new Map(
    resourceDiffs.filter(({ resource }) => inModules.has(resource)).map((one) => [one.resource, one]),
  )
  const arrivals = arrivalsAmong(resourceDiffs, context, ({ resource }) => moduleOf.has(resource))
  const byAddress = new Map(arrivals.map((arrival) => [arrival.created.resource.address, arrival]))
  const readsBy = memoised(readsOf)
  const twins = groupBy(arrivals, ({ created }) => likenessOf(created))
  const taken = new Set(leaving.values())
  const movedFromOf: RenameSearch['movedFromOf'] = (address) => found.get(address)?.from.resource
  const declarationOf = context.configuration.afterRenames((address) => movedFromOf(address)?.change.before)
  const search = { context, movedFromOf, declarationOf }
  const upstreamOf = ({ created }: RenameTarget): RenameTarget[] =>
    readsBy(created).flatMap(({ read }) => byAddress.get(read.address) ?? [])

  function byCounterpart(created: ResourceDiff, module: ModuleMove): Rename | undefined {
    const old = module.counterparts.get(created.resource)
    const from = old && leaving.get(old)
    const match = from && mayRelocate(from, context) ? matchOf(from, created, search, module) : undefined
    return match && { ...match, isAmbiguous: module.isAmbiguous }
  }

  function byValues({ created, findCandidates, candidates, hasKnownValues }: RenameTarget): Rename | undefined {
    if (!hasKnownValues && readsBy(created).length === 0) return undefined
    const followed = (created.declaration?.hasSource ? readsBy(created) : []).flatMap(
      ({ name, read }): KnownValue[] => {
        const value = valueAt(movedFromOf(read.address)?.change.before, read.path)
        return typeof value === 'string' ? [{ keys: [name], value }] : []
      },
    )
    const fewest = followed
      .map((known) => findCandidates([known]))
      .reduce((best, other) => (other.size > 0 && other.size < best.size ? other : best), candidates)
    const tried = firstFree(fewest, taken).filter((candidate) => candidate !== created)
    if (tried.length === 0 || (created.action === 'replace' && sameObjectIf(created, created, search))) return undefined

    const matches = tried.flatMap((from) => matchOf(from, created, search) ?? [])
    const [match] = matches.sort((left, right) => affinity(right.from, created) - affinity(left.from, created))
    const hasTwin = followed.length === 0 && (twins.get(likenessOf(created))?.length ?? 0) > 1
    return match && { ...match, isAmbiguous: matches.length > 1 || hasTwin }
  }

  for (const target of inDependencyOrder(arrivals, upstreamOf)) {
    const { created } = target
    const module = moduleOf.get(created.resource)
    const rename = module ? byCounterpart(created, module) : byValues(target)
    if (!rename) continue
    taken.add(rename.from)
    found.set(created.resource.address, rename)
  }
  return found
}
