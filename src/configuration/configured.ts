import { childOf, isObject, type Json } from '../values/json.ts'
import { asBoolean, asNumber, asText } from './value/convert.ts'
import { entriesOf, isMap, itemsOf, outlineOf, type Value } from './value/value.ts'

/** The engine converts what is written to the schema's type, which the plan's value shows. */
export function conform(json: Json, planned: Json | undefined): Json {
  if (Array.isArray(json)) {
    const [only, other] = json
    if (isObject(planned) && isObject(only) && other === undefined) return conform(only, planned)
    return json.map((item, at) => conform(item, childOf(planned, at) ?? childOf(planned, 0)))
  }
  if (isObject(json)) {
    if (Array.isArray(planned)) return [conform(json, planned[0])]
    return Object.fromEntries(Object.entries(json).map(([key, item]) => [key, conform(item, childOf(planned, key))]))
  }
  if (typeof planned === 'string') return asText(json) ?? json
  return (typeof planned === 'number' ? asNumber(json) : typeof planned === 'boolean' ? asBoolean(json) : json) ?? json
}

/** As much of a value as the engine knew when it planned. A key is left out if it is null or cannot be worked out. */
export function knownPart(value: Value): Json | undefined {
  if (value.kind === 'gap' || outlineOf(value).isUnknown) return undefined
  if (value.kind === 'scalar') return value.value ?? undefined
  if (isMap(value)) {
    const entries = entriesOf(value).map(([key, member]) => [key, knownPart(member)])
    return Object.fromEntries(entries.filter(([, json]) => json !== undefined))
  }
  const items = itemsOf(value).map(knownPart)
  return items.every((item) => item !== undefined) ? items : undefined
}

/** An unknown counts as set, whatever it turns out to be. */
export function isPresent(value: Value): boolean | undefined {
  if (value.trail.isUnknown) return true
  if (value.kind === 'gap') return value.isNeverNull || undefined
  return value.kind !== 'scalar' || value.value !== null
}
