import { isObject, type Json, parseJson } from '../../values/json.ts'
import { compareWith } from '../value/compare.ts'
import { convertTo } from '../value/constraint.ts'
import { asText, concatenate, scalarIn } from '../value/convert.ts'
import { partialOf } from '../value/partial.ts'
import { provenanceOf, SECRET } from '../value/provenance.ts'
import { BOOL, DYNAMIC, listType, NUMBER, STRING, typeOf, unifyTypes } from '../value/type.ts'
import {
  byBytes,
  exactScalar,
  failure,
  flatten,
  isCollection,
  isError,
  isList,
  isNull,
  itemsOf,
  nestingOver,
  outlineOf,
  scalar,
  traced,
  unevaluatedFrom,
  type Value,
  wholeProvenance,
} from '../value/value.ts'
import { COLLECTION_FUNCTIONS, outlines, type Structural } from './collection-functions.ts'
import { format, formatlist } from './format.ts'

/** As Go writes it: keys in order, and nothing that HTML would read. */
function encodeJson(json: Json): string {
  if (Array.isArray(json)) return `[${json.map(encodeJson).join()}]`
  if (isObject(json)) {
    const keys = Object.keys(json).sort(byBytes)
    return `{${keys.map((key) => `${encodeJson(key)}:${encodeJson(json[key] ?? null)}`).join()}}`
  }
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(json).replace(/[<>&\u2028\u2029]/g, escaped)
}

/** The engine writes no exponent, and its versions differ on how to escape a backspace or a form feed. */
function isWrittenAlike(json: Json): boolean {
  if (typeof json === 'number') return asText(json) !== undefined
  if (typeof json === 'string') return !json.includes('\b') && !json.includes('\f')
  return typeof json !== 'object' || json === null || Object.entries(json).flat().every(isWrittenAlike)
}

function jsonencode(value: Value): Value | undefined {
  const { json, provenance } = flatten(value)
  if (json !== undefined) return isWrittenAlike(json) ? exactScalar(encodeJson(json), provenance) : undefined
  const compare = (old: Json): { edit: string } | undefined => {
    const document = parseJson(old)
    const comparison = document === undefined ? undefined : compareWith(value, document)
    return comparison === 'same' ? undefined : comparison
  }
  const partial = (): string => JSON.stringify(partialOf(value))
  return { kind: 'unevaluated', provenance, isNeverNull: true, nesting: nestingOver([value]), compare, partial }
}

/** The first operand that is not passed over. An unevaluated value might be either. */
function first(operands: Value[], isPassedOver: (operand: Value) => boolean): Value {
  const at = operands.findIndex((operand) => !isPassedOver(operand))
  const found = operands[at]
  if (!found) return failure(outlines(operands))
  if (found.kind === 'unevaluated') return { kind: 'unevaluated', provenance: wholeProvenance(operands) }
  return traced(found, outlines(operands.slice(0, at)))
}

function coalesce(...operands: Value[]): Value | undefined {
  const found = first(operands, (operand) => isNull(operand) || scalarIn(operand) === '')
  if (found.kind === 'unevaluated') return found
  // Text stays text, whatever type a null from the plan has.
  const counts = (operand: Value): boolean =>
    typeof scalarIn(found) !== 'string' || !isNull(operand) || operand.type?.kind !== 'unknown'
  const type = unifyTypes(operands.filter(counts).map(typeOf))
  return type && convertTo(found, type)
}

function join(separator: Value, ...given: Value[]): Value | undefined {
  const lists = given.map((list) => convertTo(list, listType(STRING)))
  const isSeparator = separator.kind === 'unevaluated' || asText(scalarIn(separator)) !== undefined
  if (lists.length === 0 || !isSeparator || !lists.every(isList)) return undefined
  const parts = lists.flatMap(itemsOf).flatMap((item, at) => (at === 0 ? [item] : [separator, item]))
  return traced(concatenate(parts), outlines(lists))
}

/** Functions that move values about, so that each part keeps its own provenance and an unevaluated value stays where it is. */
export const STRUCTURAL_FUNCTIONS: Record<string, Structural> = {
  ...COLLECTION_FUNCTIONS,
  can: (value) =>
    isError(value) || flatten(value).json !== undefined ? scalar(!isError(value), wholeProvenance([value])) : undefined,
  coalesce,
  format,
  formatlist,
  join,
  jsonencode,
  length(value) {
    if (isCollection(value)) return scalar(value.members.keys().length, outlineOf(value))
    const text = scalarIn(value)
    return typeof text === 'string' && /^[\t\n -~]*$/.test(text) ? scalar(text.length, value.provenance) : undefined
  },
  // The value stays a secret here: it may be printed, but nothing says that it should be.
  nonsensitive: (value) => traced(value, provenanceOf({ kind: 'unmarked' })),
  sensitive: (value) => traced(value, SECRET),
  tobool: (value) => convertTo(value, BOOL),
  tolist: (value) => convertTo(value, listType(DYNAMIC)),
  tomap: (value) => convertTo(value, { kind: 'map', element: DYNAMIC }),
  tonumber: (value) => convertTo(value, NUMBER),
  toset: (value) => convertTo(value, { kind: 'set', element: DYNAMIC }),
  tostring: (value) => convertTo(value, STRING),
  try(...operands) {
    const found = first(operands, isError)
    // An unevaluated value within it could hide an error.
    return isCollection(found) && flatten(found).json === undefined
      ? { ...unevaluatedFrom(operands), isError: false }
      : found
  },
}
