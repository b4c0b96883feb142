import { type ExpressionOf, SPLAT_ITEM } from '../../hcl/syntax.ts'
import { entryOf } from '../../values/memoised.ts'
import { asBoolean, asText, MISTYPED, scalarIn } from '../value/convert.ts'
import { joinTrails } from '../value/trail.ts'
import {
  type Collection,
  entriesOf,
  failure,
  gap,
  gapFrom,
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
  type Value,
  wholeTrail,
} from '../value/value.ts'
import { type Environment, withNames } from './environment.ts'
import { evaluate } from './evaluate.ts'

export interface Turn {
  key: Value
  value: Value
}

/** Over a gap there is one turn, which shows what the loop's body reads. */
export function turnsOf(collection: Value): Turn[] {
  if (!isCollection(collection)) {
    const unknown = collection.kind === 'gap' ? gapFrom([collection]) : failure(collection.trail)
    return [{ key: unknown, value: unknown }]
  }
  return entriesOf(collection).map(([key, value]) => ({ key: keyOfTurn(collection, key, value), value }))
}

function keyOfTurn({ kind }: Collection, key: string | number, value: Value): Value {
  if (kind === 'sequence') return gap('the plan does not tell a set from a list')
  return kind === 'set' ? value : scalar(key)
}

export function evaluateSplat(splat: ExpressionOf<'splat'>, environment: Environment): Value {
  const target = evaluate(splat.target, environment)
  const each = (item: Value): Value =>
    evaluate(
      splat.each,
      withNames(environment, (name) => (name === SPLAT_ITEM ? item : undefined)),
    )
  if (target.kind === 'gap') return gapFrom([target, each(target)])
  const items = (isList(target) ? itemsOf(target) : isNull(target) ? [] : [target]).map(each)
  return items.find(isError) ?? listOf(items, isList(target) ? outlineOf(target) : target.trail)
}

function toMapOf(results: Turn[], groups: boolean): Value {
  const byKey = new Map<string, Value[]>()
  for (const { key, value } of results) {
    const name = asText(scalarIn(key))
    if (name === undefined) return gap(MISTYPED, [key, ...results.map((result) => result.value)])
    if (!groups && byKey.has(name)) return failure(wholeTrail(results.map((result) => result.key)))
    entryOf(byKey, name, () => []).push(traced(value, key.trail))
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
  if (!isDecided || keys.some(({ kind }) => kind === 'gap')) {
    const isBroken = isError(collection) || collection.kind === 'scalar' || filters.some(isError)
    return { ...traced(gapFrom([...filters, ...keys, ...values]), outlineOf(collection)), isError: isBroken }
  }
  const result = values.find(isError) ?? (loop.key ? toMapOf(results, loop.groups) : listOf(values))
  const extent = joinTrails([outlineOf(collection), wholeTrail(filters), wholeTrail(keys)])
  // What decides the keys feeds a map as a whole, but not each member that is read from it.
  if (result.kind === 'map') return { ...result, members: { ...result.members, extent } }
  return traced(result, extent)
}
