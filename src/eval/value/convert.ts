import type { Json } from '../../values/json.ts'
import { compareText } from './compare.ts'
import { partialOf } from './partial.ts'
import {
  exactScalar,
  failure,
  isNull,
  nestingOver,
  scalar,
  unevaluated,
  unevaluatedFrom,
  type Value,
  wholeProvenance,
} from './value.ts'

// The engine's implicit conversions. Each gives undefined where there is none, or where it would not be exact.

export function asText(json: Json | undefined): string | undefined {
  if (typeof json === 'string') return json
  return typeof json === 'boolean' || (typeof json === 'number' && !String(json).includes('e'))
    ? String(json)
    : undefined
}

export function asNumber(json: Json | undefined): number | undefined {
  if (typeof json === 'number') return json
  const number = typeof json === 'string' && /^-?\d{1,9}(?:\.\d{1,6})?$/.test(json) ? Number(json) : undefined
  return Object.is(number, -0) ? undefined : number
}

export function asBoolean(json: Json | undefined): boolean | undefined {
  if (json === true || json === 'true') return true
  return json === false || json === 'false' ? false : undefined
}

export function scalarIn(value: Value | undefined): Json | undefined {
  return value?.kind === 'scalar' ? value.value : undefined
}

export const MISTYPED = 'a value cannot be converted to the type that it needs'

function toText(value: Value): Value {
  if (value.kind === 'unevaluated') return value
  const text = asText(scalarIn(value))
  return text === undefined ? unevaluated(MISTYPED, [value]) : scalar(text, value.provenance)
}

/** Joins values into text. Around unevaluated parts, the fixed text is kept to compare with the old value. */
export function concatenate(parts: Value[]): Value {
  const provenance = wholeProvenance(parts)
  if (parts.some(isNull)) return failure(provenance)
  const pieces = ['']
  const unevaluatedParts: Value[] = []
  for (const part of parts.map(toText)) {
    if (part.kind === 'scalar') pieces.push(`${pieces.pop()}${part.value}`)
    else {
      unevaluatedParts.push(part)
      pieces.push('')
    }
  }
  if (unevaluatedParts.length === 0) return exactScalar(pieces.join(''), provenance)
  const unknown = unevaluatedFrom([...unevaluatedParts, scalar(null, provenance)])
  return {
    ...unknown,
    isNeverNull: true,
    nesting: nestingOver(unevaluatedParts),
    compare: (old) => compareText(pieces, unevaluatedParts, old),
    partial: () =>
      unevaluatedParts.reduce((text, part, at) => `${text}${partialOf(part)}${pieces[at + 1]}`, pieces[0] ?? ''),
  }
}
