import { childOf, isEmpty, isEqual, isObject, type Json } from '../../values/json.ts'
import { hasMark, type Mask, maskAt, type Path, type Step } from '../../values/path.ts'
import { NO_SOURCE } from '../expression/call.ts'
import {
  type Collection,
  entriesOf,
  hidden,
  isList,
  isMap,
  isNull,
  itemsOf,
  memberOf,
  outlineOf,
  scalar,
  traced,
  unevaluated,
  unevaluatedFrom,
  type Value,
} from '../value/value.ts'
import type { Instance } from './instances.ts'

type Planned = Pick<Instance, 'before' | 'after' | 'unknown'>

/** Matching members by what is known of them takes time for each pair. */
const MAX_MATCHED = 1000

export function stepInto({ before, after, unknown }: Planned, step: Step): Planned {
  return { before: childOf(before, step), after: childOf(after, step), unknown: maskAt(unknown, step) }
}

/** Whether the engine could have planned this from that configuration. */
function fits(value: Value, after: Json | undefined, unknown: Mask): boolean {
  if (value.kind === 'unevaluated') return true
  if (value.kind === 'scalar') {
    if (unknown === true) return value.provenance.isUnknown || value.value === null
    return !value.provenance.isUnknown && (isEmpty(value.value) || String(value.value) === String(after))
  }
  if (unknown === true) return true
  if (isMap(value)) {
    if (Array.isArray(after)) return fits(value, after[0], maskAt(unknown, 0))
    return entriesOf(value).every(([key, member]) => fits(member, childOf(after, key), maskAt(unknown, key)))
  }
  const planned = Array.isArray(after) ? after : [after]
  const isPlanned = (item: Value): boolean =>
    planned.some((each, at) => fits(item, each, Array.isArray(after) ? maskAt(unknown, at) : unknown))
  return itemsOf(value).every(isPlanned)
}

/** A set is planned in an order of its own, so a member is found by what is known of it. */
function matchMember(list: Collection, { after, unknown }: Planned, index: number): Value[] {
  const items = itemsOf(list)
  const planned = Array.isArray(after) ? after : []
  if (items.length <= 1 || items.length > MAX_MATCHED || index >= planned.length) return items
  const candidates = items.filter((item) => fits(item, planned[index], maskAt(unknown, index)))
  const isTwin = (at: number): boolean =>
    isEqual(planned[at], planned[index]) && isEqual(maskAt(unknown, at), maskAt(unknown, index))
  // Members that are planned alike are a list's in order, or a set's, in which any order will do.
  const twins = [...planned.keys()].filter(isTwin)
  const match = twins.length === candidates.length ? candidates[twins.indexOf(index)] : undefined
  return match ? [match] : candidates.length > 0 ? candidates : items
}

/** A map of text is an attribute; any other object may be a block. */
export function mayBeBlock({ before, after, unknown }: Planned): boolean {
  const value = unknown === true ? before : after
  if (Array.isArray(value)) return value.every(isObject) && (value.length > 0 || unknown === true)
  return (
    isObject(value) &&
    (Object.values(value).some((each) => typeof each !== 'string') || (unknown !== true && hasMark(unknown)))
  )
}

/** The plan's expressions leave out `dynamic` blocks. */
function mayBeDynamic(member: Value | undefined, planned: Planned): boolean {
  if (!member) return mayBeBlock(planned)
  if (!isList(member) || member.members.get(0)?.kind !== 'block') return false
  return planned.unknown === true || (Array.isArray(planned.after) && planned.after.length !== itemsOf(member).length)
}

function selectStep(value: Value, planned: Planned, step: Step, hasSource: boolean): Value[] {
  if (value.kind === 'unevaluated') return [unevaluatedFrom([value])]
  if (isNull(value)) return [value]
  if (value.kind === 'scalar') return [unevaluated('its source does not have the shape that was planned', [value])]
  const absent = scalar(null, outlineOf(value))
  if (typeof step === 'number') {
    // JSON syntax may give a list's only block as an object.
    const members = isMap(value) ? [value] : matchMember(value, planned, step)
    return members.length > 0 ? members : [absent]
  }
  // A block that can appear only once may be planned as an object.
  if (!isMap(value)) return selectStep(memberOf(value, 0) ?? absent, planned, step, hasSource)
  const member = memberOf(value, step)
  const isDynamic = !hasSource && value.kind === 'block' && mayBeDynamic(member, stepInto(planned, step))
  return [isDynamic ? traced(hidden(NO_SOURCE), unevaluatedFrom([member ?? absent]).provenance) : (member ?? absent)]
}

/** What the configuration gives for a path of the planned value: null if nothing, and several if it is unclear which. */
export function select(body: Value, instance: Planned, path: Path, hasSource: boolean): Value[] {
  let values = [body]
  let planned = instance
  for (const step of path) {
    const [only, other] = values
    const stepFrom = (value: Value): Value[] => selectStep(value, planned, step, hasSource)
    values = only && !other ? stepFrom(only) : values.flatMap(stepFrom)
    planned = stepInto(planned, step)
  }
  return values
}

export function oneOf(values: Value[]): Value {
  const [only, other] = values
  return only && !other ? only : unevaluated('it is not clear which member in the source this is', values)
}
