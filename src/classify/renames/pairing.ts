import type { Read } from '../../configuration/model.ts'
import { compare } from '../../diff/compare.ts'
import { type Difference, fieldOf } from '../../diff/spot.ts'
import { groupBy } from '../../values/group.ts'
import { isEqual, isObject, stableText } from '../../values/json.ts'
import { leavesOf } from '../../values/leaves.ts'
import { memoised } from '../../values/memoised.ts'
import { inDependencyOrder } from '../../values/order.ts'
import { keysOf, valueAt } from '../../values/path.ts'
import { wasReadFrom } from '../causes.ts'
import { type Examination, replayOf } from '../examination.ts'
import { actionOf, type Scene, spotOf } from '../scene.ts'
import { isZeroUnset } from '../weigh.ts'
import { type Clue, createShortlist, type Shortlist } from './candidates.ts'

/** One object that is destroyed at one address and created at another. */
export interface Relocation {
  from: Examination
  to: Examination
  /** Other objects have the same values, so the pairing is a guess. */
  isAmbiguous: boolean
}

/** Past this many look-alikes, trying more would only make the pairing quadratic. */
const MOST_TRIED = 16

type Found = ReadonlyMap<string, Relocation>

/** An unknown fits if the old value came from the former selves of all the new objects that it reads. */
function unknownFits(difference: Difference, created: Examination, found: Found, scene: Scene): boolean {
  const replay = replayOf(difference, created.declaration)
  if (!replay) return true
  if (replay.edit || replay.assumed.length + replay.deferred.length === 0) return false
  const moved = replay.assumed.flatMap((read) => {
    const former = found.get(read.address)?.from.resource
    return former ? [wasReadFrom(difference.before, former, read) !== false] : []
  })
  if (moved.length > 0)
    return created.declaration?.hasSource
      ? moved.length === replay.assumed.length && moved.every(Boolean)
      : moved.some(Boolean)
  const staysPut = ({ address }: Read): boolean => actionOf(scene.changes.get(address) ?? created.resource) === 'update'
  if (!replay.assumed.every(staysPut) || replay.value === undefined) return false
  return compare({ ...difference, after: replay.value, unknown: undefined }).every(({ excuse }) => excuse)
}

function isSameObject(destroyed: Examination, created: Examination, found: Found, scene: Scene): boolean {
  const { before, before_sensitive } = destroyed.resource.change
  if (destroyed.resource.provider_name !== created.resource.provider_name) return false
  const root = spotOf(scene, created.resource, created.declaration, {
    ...created.resource.change,
    before,
    before_sensitive,
  })
  if (isEqual(root.before, root.after)) return true
  return (destroyed === created ? created.differences : compare(root)).every((difference) =>
    difference.unknown === true
      ? unknownFits(difference, created, found, scene)
      : difference.excuse || isZeroUnset(difference),
  )
}

/** What a create's own unknown attributes read. */
function readsOf({ root, declaration }: Examination): { name: string; read: Read }[] {
  const names = isObject(root.unknown)
    ? Object.keys(root.unknown).filter((name) => root.unknown && fieldOf(root, name).unknown === true)
    : []
  return names
    .filter((name) => declaration?.isSet([name]))
    .flatMap((name) => (declaration?.reads([name]) ?? []).map((read) => ({ name, read })))
}

function cluesOf({ root }: Examination): Clue[] {
  const known = leavesOf(root.after).filter(({ value }) => value !== false && value !== 0)
  const cost = ({ value }: Clue): number => (typeof value === 'string' && value.length < 200 ? 0 : 1)
  return known
    .map(({ path, value }): Clue => ({ keys: keysOf(path), value }))
    .sort((left, right) => cost(left) - cost(right))
}

function affinity({ resource: old }: Examination, { resource }: Examination): number {
  return (
    Number(old.name === resource.name) +
    Number(old.index === resource.index) +
    Number(old.module_address === resource.module_address)
  )
}

function mayRelocate({ resource, action }: Examination, scene: Scene): boolean {
  if (resource.deposed || scene.isTainted(resource)) return false
  return (
    action !== 'replace' ||
    (resource.action_reason ?? 'replace_because_cannot_update') === 'replace_because_cannot_update'
  )
}

/** By the address at which the object is created. */
export function findRelocations(examinations: Examination[], scene: Scene): Map<string, Relocation> {
  const found = new Map<string, Relocation>()
  const involved = examinations
    .filter(
      (examination) => ['create', 'delete', 'replace'].includes(examination.action) && mayRelocate(examination, scene),
    )
    .sort((left, right) => (left.resource.address < right.resource.address ? -1 : 1))
  const destroyed = groupBy(
    involved.filter(({ action }) => action !== 'create'),
    ({ resource }) => resource.type,
  )
  const shortlistOf = memoised((type: string): Shortlist | undefined => {
    const older = scene
      .catalogue(type)
      .entries('successor')
      .flatMap(({ of }) => of)
    const objects = [...new Set([type, ...older])].flatMap((one) => destroyed.get(one) ?? [])
    return objects.length > 0 ? createShortlist(objects) : undefined
  })
  const creating = involved.filter(({ action, resource }) => action !== 'delete' && shortlistOf(resource.type))
  const byAddress = new Map(creating.map((examination) => [examination.resource.address, examination]))
  const readsBy = memoised(readsOf)
  const twins = groupBy(creating, ({ resource }) => stableText([resource.type, resource.change.after ?? null]))
  const taken = new Set<Examination>()

  for (const created of inDependencyOrder(creating, (one) =>
    readsBy(one).flatMap(({ read }) => byAddress.get(read.address) ?? []),
  )) {
    const followed = created.declaration?.hasSource
      ? readsBy(created).flatMap(({ name, read }): Clue[] => {
          const value = valueAt(found.get(read.address)?.from.root.before, read.path)
          return typeof value === 'string' ? [{ keys: [name], value }] : []
        })
      : []
    const shortlist = shortlistOf(created.resource.type) as Shortlist
    const clues = cluesOf(created)
    if (clues.length + readsBy(created).length === 0) continue
    const byRead = followed.map((clue) => shortlist([clue])).filter(({ size }) => size > 0)
    const candidates = [shortlist(clues), ...byRead].reduce((fewest, other) =>
      other.size < fewest.size ? other : fewest,
    )

    const tried: Examination[] = []
    for (const candidate of candidates) {
      if (taken.has(candidate)) candidates.delete(candidate)
      else if (tried.push(candidate) === MOST_TRIED) break
    }
    if (!tried.some((candidate) => candidate !== created)) continue
    if (created.action === 'replace' && isSameObject(created, created, found, scene)) continue
    const matches = tried.filter((candidate) => candidate !== created && isSameObject(candidate, created, found, scene))
    const [from] = matches.sort((left, right) => affinity(right, created) - affinity(left, created))
    if (!from) continue
    taken.add(from)
    const twinCount =
      followed.length > 0
        ? 1
        : (twins.get(stableText([created.resource.type, created.root.after ?? null]))?.length ?? 1)
    found.set(created.resource.address, { from, to: created, isAmbiguous: matches.length > 1 || twinCount > 1 })
  }
  return found
}
