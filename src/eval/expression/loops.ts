import { literalOf } from '../../hcl/literal.ts'
import { type ExpressionOf, expressionsWithin, SPLAT_ITEM, traversalOf } from '../../hcl/syntax.ts'
import { entryOf } from '../../values/memoised.ts'
import { asBoolean, asText, MISTYPED, scalarIn } from '../value/convert.ts'
import { joinProvenance } from '../value/provenance.ts'
import { listType, typeOf, type ValueType } from '../value/type.ts'
import {
  type Collection,
  entriesOf,
  failure,
  flatten,
  isCollection,
  isError,
  isList,
  isNull,
  itemsOf,
  listOf,
  mapOf,
  outlineOf,
  scalar,
  traced,
  unevaluated,
  unevaluatedFrom,
  type Value,
  wholeProvenance,
} from '../value/value.ts'
import { type Environment, withNames } from './environment.ts'
import { evaluate, guarded, MAY_BE_SET } from './evaluate.ts'

export interface Turn {
  key: Value
  value: Value
}

/** Over an unevaluated value there is one turn, which shows what the loop's body reads. */
export function turnsOf(collection: Value): Turn[] {
  if (!isCollection(collection)) {
    const unknown = collection.kind === 'unevaluated' ? unevaluatedFrom([collection]) : failure(collection.provenance)
    return [{ key: unknown, value: unknown }]
  }
  return entriesOf(collection).map(([key, value]) => ({ key: keyOfTurn(collection, key, value), value }))
}

function keyOfTurn({ kind }: Collection, key: string | number, value: Value): Value {
  if (kind === 'sequence') return unevaluated(MAY_BE_SET)
  return kind === 'set' ? value : scalar(key)
}

/** Even with no members, the engine follows a splat's steps through their type. */
function typeOfEach({ each }: ExpressionOf<'splat'>, element: ValueType): ValueType | undefined {
  const { root, keys } = traversalOf(each)
  let type: ValueType | undefined = root.kind === 'variable' ? element : undefined
  for (const key of keys) {
    const name = literalOf(key)
    type = type?.kind === 'object' && typeof name === 'string' ? type.members.get(name) : undefined
  }
  return type
}

/** Once the unknown members of a set are known, its order and size may be others. */
function isUnsettled(collection: Value): boolean {
  return (
    collection.kind === 'sequence' && collection.members.keys().length > 1 && flatten(collection).json === undefined
  )
}

export function evaluateSplat(splat: ExpressionOf<'splat'>, environment: Environment): Value {
  const target = evaluate(splat.target, environment)
  const each = (item: Value): Value =>
    evaluate(
      splat.each,
      withNames(environment, (name) => (name === SPLAT_ITEM ? item : undefined)),
    )
  if (target.kind === 'unevaluated') return { ...unevaluatedFrom([target, each(target)]), isError: isError(target) }
  const type = isNull(target) ? typeOf(target) : isList(target) ? target.type : undefined
  const items = (isList(target) ? itemsOf(target) : isNull(target) ? [] : [target]).map(each)
  if (isNull(target) && ['list', 'set', 'tuple'].includes(type?.kind ?? '')) return failure(target.provenance)
  if (type?.kind === 'unknown' && items.length === 0 && environment.isTried) return unevaluated(MAY_BE_SET, [target])
  const list = listOf(items, isList(target) ? outlineOf(target) : target.provenance)
  const parts = isUnsettled(target) ? [unevaluatedFrom([target]), ...items] : [target, ...items]
  const failed = items.find(isError)
  if (failed || !type || isNull(target)) return failed ?? guarded(parts, list)
  if (!('element' in type)) return guarded(parts, { ...list, type })
  const element = items[0] ? typeOf(items[0]) : typeOfEach(splat, type.element)
  return element ? guarded(parts, { ...list, type: listType(element) }) : unevaluated(MISTYPED, [target])
}

/** The engine tries a loop's condition before the first turn, so it can fail with nothing to loop over. */
function mayRejectCondition({ condition, keyName, valueName }: ExpressionOf<'for'>, environment: Environment): boolean {
  if (!condition) return false
  const isOwn = (name: string): boolean => name === valueName || name === keyName
  const tried = evaluate(
    condition,
    withNames(environment, (name) => (isOwn(name) ? unevaluated(MISTYPED) : undefined)),
  )
  if (tried.kind !== 'unevaluated') return asBoolean(scalarIn(tried)) === undefined
  const readsOwn = expressionsWithin(condition).some((part) => part.kind === 'variable' && isOwn(part.name))
  return !readsOwn || isError(tried) || environment.isTried === true
}

function toMapOf(results: Turn[], groups: boolean): Value {
  const byKey = new Map<string, Value[]>()
  for (const { key, value } of results) {
    const name = asText(scalarIn(key))
    if (name === undefined) return unevaluated(MISTYPED, [key, ...results.map((result) => result.value)])
    if (!groups && byKey.has(name)) return failure(wholeProvenance(results.map((result) => result.key)))
    entryOf(byKey, name, () => []).push(traced(value, key.provenance))
  }
  return mapOf([...byKey].map(([name, values]) => [name, (!groups && values[0]) || listOf(values)]))
}

export function evaluateFor(loop: ExpressionOf<'for'>, environment: Environment): Value {
  const collection = evaluate(loop.collection, environment)
  const results: Turn[] = []
  const filters: Value[] = []
  for (const turn of turnsOf(collection)) {
    const inner = withNames(environment, (name) =>
      name === loop.valueName ? turn.value : name === loop.keyName ? turn.key : undefined,
    )
    const filter = loop.condition ? evaluate(loop.condition, inner) : scalar(true)
    filters.push(filter)
    if (asBoolean(scalarIn(filter)) === false) continue
    results.push({ key: loop.key ? evaluate(loop.key, inner) : scalar(''), value: evaluate(loop.value, inner) })
  }
  const keys = results.map(({ key }) => key)
  const values = results.map(({ value }) => value)
  const isDecided = isCollection(collection) && filters.every((filter) => asBoolean(scalarIn(filter)) !== undefined)
  if (!isDecided || keys.some(({ kind }) => kind === 'unevaluated')) {
    const isBroken =
      isError(collection) || collection.kind === 'scalar' || (isCollection(collection) && filters.some(isError))
    return { ...traced(unevaluatedFrom([...filters, ...keys, ...values]), outlineOf(collection)), isError: isBroken }
  }
  if (filters.length === 0 && mayRejectCondition(loop, environment)) return unevaluated(MISTYPED, [collection])
  const parts = [isUnsettled(collection) ? unevaluatedFrom([collection]) : collection, ...values]
  const result = values.find(isError) ?? guarded(parts, loop.key ? toMapOf(results, loop.groups) : listOf(values))
  const extent = joinProvenance([outlineOf(collection), wholeProvenance(filters), wholeProvenance(keys)])
  // What decides the keys feeds a map as a whole, but not each member that is read from it.
  if (result.kind === 'map') return { ...result, members: { ...result.members, extent } }
  return traced(result, extent)
}
