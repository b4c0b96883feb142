import { weaklyMemoised } from '../../values/memoised.ts'
import { type Collection, entriesOf, isMap, type Value } from './value.ts'

/**
 * The engine's types. `dynamic` is that of a bare `null`, and `any` in a constraint. `unknown` is none of the engine's:
 * the files do not show the type, as with a collection or a null in the plan.
 */
export type ValueType = { kind: 'string' | 'number' | 'bool' | 'dynamic' | 'unknown' } | CollectionType | StructuralType

export interface CollectionType {
  kind: 'list' | 'set' | 'map'
  element: ValueType
}

export interface StructuralType {
  kind: 'tuple' | 'object'
  members: ReadonlyMap<string | number, ValueType>
  /** In a constraint: what stands in for each optional attribute. */
  defaults?: ReadonlyMap<string | number, Value>
}

export const STRING: ValueType = { kind: 'string' }
export const NUMBER: ValueType = { kind: 'number' }
export const BOOL: ValueType = { kind: 'bool' }
export const DYNAMIC: ValueType = { kind: 'dynamic' }
export const UNKNOWN: ValueType = { kind: 'unknown' }

export const listType = (element: ValueType): CollectionType => ({ kind: 'list', element })

export function isPrimitive({ kind }: ValueType): boolean {
  return kind === 'string' || kind === 'number' || kind === 'bool'
}

const structures = new WeakMap<Collection['members'], ValueType>()

export function typeOf(value: Value): ValueType {
  if (value.kind === 'scalar') {
    if (value.value === null) return value.type ?? DYNAMIC
    return typeof value.value === 'string' ? STRING : typeof value.value === 'number' ? NUMBER : BOOL
  }
  if (value.type) return value.type
  if (value.kind !== 'list' && value.kind !== 'map') return UNKNOWN
  const type = structures.get(value.members) ?? {
    kind: isMap(value) ? 'object' : 'tuple',
    members: new Map(entriesOf(value).map(([key, member]) => [key, typeOf(member)])),
  }
  structures.set(value.members, type)
  return type
}

export function memberTypes(type: ValueType): ValueType[] {
  return 'element' in type ? [type.element] : 'members' in type ? [...type.members.values()] : []
}

const kindsIn: (type: ValueType) => ReadonlySet<ValueType['kind']> = weaklyMemoised(
  (type: ValueType) => new Set([type.kind, ...memberTypes(type).flatMap((member) => [...kindsIn(member)])]),
)

/** Whether a type is, or is built of, one of these kinds. */
export function holdsKind(type: ValueType, ...kinds: ValueType['kind'][]): boolean {
  return kinds.some((kind) => kindsIn(type).has(kind))
}

function haveSameKeys(left: StructuralType, right: StructuralType): boolean {
  return left.members.size === right.members.size && [...left.members.keys()].every((key) => right.members.has(key))
}

/** An unknown type is the same as no other. */
export function isSameType(left: ValueType, right: ValueType): boolean {
  if (left.kind !== right.kind || left.kind === 'unknown') return false
  if ('element' in left && 'element' in right) return isSameType(left.element, right.element)
  if (!('members' in left && 'members' in right)) return true
  return (
    haveSameKeys(left, right) &&
    [...left.members].every(([key, member]) => isSameType(member, right.members.get(key) ?? UNKNOWN))
  )
}

/** A constraint as a value's type: with no defaults, and with `any` replaced if another type is given for it. */
export function settledType(type: ValueType, any = DYNAMIC): ValueType {
  if ('element' in type) return { kind: type.kind, element: settledType(type.element, any) }
  if (!('members' in type)) return type.kind === 'dynamic' ? any : type
  return {
    kind: type.kind,
    members: new Map([...type.members].map(([key, member]) => [key, settledType(member, any)])),
  }
}

/** Whether the engine has a conversion between two types, which it asks even of a null or an empty collection. */
export function isConvertible(from: ValueType, to: ValueType): boolean {
  if (to.kind === 'dynamic' || to.kind === 'unknown' || from.kind === 'dynamic' || from.kind === 'unknown') return true
  if (isPrimitive(from)) return isPrimitive(to) && (from.kind === to.kind || [from.kind, to.kind].includes('string'))
  if ('element' in to) {
    const mustUnify = 'members' in from && from.members.size > 0 && holdsKind(to.element, 'dynamic')
    if (mustUnify && !unifyTypes(memberTypes(from))) return false
    const isKeyed = from.kind === 'map' || from.kind === 'object'
    return isKeyed === (to.kind === 'map') && memberTypes(from).every((member) => isConvertible(member, to.element))
  }
  if (!('members' in to)) return false
  if (from.kind === 'map')
    return to.kind === 'object' && memberTypes(to).every((one) => isConvertible(from.element, one))
  if (!('members' in from) || from.kind !== to.kind || (to.kind === 'tuple' && !haveSameKeys(from, to))) return false
  return [...to.members].every(([key, member]) => {
    const given = from.members.get(key)
    return given ? isConvertible(given, member) : to.defaults?.has(key) === true
  })
}

function unifyAs(kind: CollectionType['kind'], types: ValueType[]): ValueType | undefined {
  const element = unifyTypes(types.flatMap(memberTypes))
  return element && { kind, element }
}

function unifyStructures(first: StructuralType, types: StructuralType[]): ValueType | undefined {
  if (!types.every((type) => haveSameKeys(first, type))) return unifyAs(first.kind === 'tuple' ? 'list' : 'map', types)
  const members = new Map<string | number, ValueType>()
  for (const key of first.members.keys()) {
    const member = unifyTypes(types.map((type) => type.members.get(key) ?? UNKNOWN))
    if (!member) return undefined
    members.set(key, member)
  }
  return { kind: first.kind, members }
}

/** The one type that the engine gives to values of these types. Undefined if there is none, or it is in any doubt. */
export function unifyTypes(types: ValueType[]): ValueType | undefined {
  const [first] = types
  if (!first || types.length === 1 || types.every((type) => isSameType(first, type))) return first
  const kinds = new Set(types.map(({ kind }) => kind))
  if (types.every((type) => isPrimitive(type) || type.kind === 'dynamic')) {
    if (kinds.has('string')) return STRING
    return kinds.has('number') && kinds.has('bool') ? undefined : types.find(isPrimitive)
  }
  const structures = types.filter((type) => 'members' in type)
  const collections = types.filter((type) => 'element' in type)
  const [structure] = structures
  const [collection] = collections
  if (structures.length + collections.length < types.length) return undefined
  if (kinds.size === 1)
    return structure ? unifyStructures(structure, structures) : collection && unifyAs(collection.kind, types)
  if (!collection || kinds.size > 2) return undefined
  const kind = kinds.has('list') ? 'list' : collection.kind
  if (structure ? (structure.kind === 'object') !== (kind === 'map') : kinds.has('map')) return undefined
  // Between other kinds the engine tries conversions in turn, which is followed only where no member changes.
  const members = structures.flatMap(memberTypes)
  if (kinds.has('set')) {
    const isAlike = [...collections.flatMap(memberTypes), ...members].every((one) =>
      isSameType(collection.element, one),
    )
    return isAlike && !holdsKind(collection, 'dynamic') ? { kind, element: collection.element } : undefined
  }
  if (members.length === 0) return collections.length === 1 ? collection : undefined
  const gathered = unifyAs(kind, structures)
  return gathered && !holdsKind(gathered, 'dynamic') ? unifyAs(kind, [gathered, ...collections]) : undefined
}
