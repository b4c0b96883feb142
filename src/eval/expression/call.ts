import { parseTemplate } from '../../hcl/index.ts'
import { type Expression, type ExpressionOf, expressionsWithin, SPLAT_ITEM } from '../../hcl/syntax.ts'
import { own } from '../../values/json.ts'
import { isIdentifier } from '../../values/path.ts'
import { convertAll, convertTo } from '../value/constraint.ts'
import { asText, scalarIn } from '../value/convert.ts'
import { partialOf } from '../value/partial.ts'
import { provenanceOf } from '../value/provenance.ts'
import { holdsKind, listType, typeOf } from '../value/type.ts'
import {
  exactScalar,
  failure,
  flatten,
  fromJson,
  isCollection,
  isError,
  isList,
  isMap,
  itemsOf,
  memberOf,
  outlineOf,
  scalar,
  traced,
  unevaluated,
  unevaluatedFrom,
  type Value,
  wholeProvenance,
} from '../value/value.ts'
import type { Environment } from './environment.ts'
import { evaluate, guarded } from './evaluate.ts'
import { LIST_PARAMETERS, LIST_RESULTS, PLAIN_FUNCTIONS } from './plain-functions.ts'
import { typedMatches } from './regex-functions.ts'
import { STRUCTURAL_FUNCTIONS } from './structural-functions.ts'

/** Stands for an expression of which the plan gives only the references. No identifier can clash with it. */
export const UNSEEN = '?'
export const NO_SOURCE = 'its source was not given'

const VOLATILE = new Set(['uuid', 'timestamp', 'bcrypt', 'plantimestamp'])
/** Each is another function of a file's text. */
const FILE_FUNCTIONS: Record<string, string> = {
  filebase64: 'base64encode',
  filebase64sha256: 'base64sha256',
  filebase64sha512: 'base64sha512',
  filemd5: 'md5',
  filesha1: 'sha1',
  filesha256: 'sha256',
  filesha512: 'sha512',
}
const FILE_NOT_READ = 'it reads a file that was not found with the source'

export const FUNCTION_NAMES = [
  'file',
  'templatefile',
  ...[FILE_FUNCTIONS, PLAIN_FUNCTIONS, STRUCTURAL_FUNCTIONS].flatMap(Object.keys),
]

/** These take more operands than their code names. */
const VARIADIC = new Set(['format', 'formatlist', 'join', 'lookup'])
const CATCHING = new Set(['try', 'can'])
/** These take every kind of collection alike, so they cannot fail for a type that the plan does not show. */
const ANY_KIND = new Set([
  ...CATCHING,
  'contains',
  'flatten',
  'jsonencode',
  'keys',
  'length',
  'one',
  'tolist',
  'toset',
  'values',
])

function takes(name: string, { length }: { length: number }, operands: Value[]): boolean {
  return length === 0 || VARIADIC.has(name) ? operands.length >= Math.max(length, 1) : operands.length === length
}

function mayBeMistyped(name: string, operand: Value): boolean {
  if (CATCHING.has(name) || operand.kind === 'unevaluated' || (isCollection(operand) && ANY_KIND.has(name)))
    return false
  return holdsKind(typeOf(operand), 'unknown')
}

function freeNames(template: Expression): string[] {
  const parts = expressionsWithin(template)
  const bound = new Set(parts.flatMap((part) => (part.kind === 'for' ? [part.keyName, part.valueName] : [SPLAT_ITEM])))
  return parts.flatMap((part) => (part.kind === 'variable' && !bound.has(part.name) ? [part.name] : []))
}

function renderTemplate(text: string, variables: Value, { isTried }: Environment): Value | undefined {
  const template = parseTemplate(text)
  if (!template || !isMap(variables) || !variables.members.keys().every((key) => isIdentifier(String(key))))
    return undefined
  // The engine looks for every name first, even in a branch that is not taken.
  if (!freeNames(template).every((name) => variables.members.get(name))) return undefined
  // A template that reads further files could read itself.
  const resolve = (name: string): Value => memberOf(variables, name) ?? failure()
  const result = evaluate(template, { resolve, readFile: () => undefined, isTried })
  // The engine's versions differ on a template that is one interpolation of another type.
  return result.kind === 'unevaluated' || typeof scalarIn(result) === 'string' ? result : undefined
}

function applyToFile(name: string, [path, ...rest]: Value[], environment: Environment): Value | undefined {
  const text = environment.readFile(asText(scalarIn(path)) ?? '')
  const [variables] = rest
  if (!path || text === undefined || rest.length !== (name === 'templatefile' ? 1 : 0)) return undefined
  const ofText = own(FILE_FUNCTIONS, name)
  if (ofText) return applyPlain(ofText, [scalar(text, path.provenance)])
  const result = variables ? renderTemplate(text, variables, environment) : exactScalar(text)
  return result && traced(result, path.provenance)
}

function applyPlain(name: string, given: Value[]): Value | undefined {
  const apply = own(PLAIN_FUNCTIONS, name)
  const parameter = own(LIST_PARAMETERS, name)
  const operands = parameter ? convertAll(given, listType(parameter)) : given
  if (!apply || !operands || !takes(name, apply, operands)) return undefined
  const jsons = operands.map((operand) => flatten(operand).json)
  if (!jsons.every((json) => json !== undefined)) return { ...unevaluatedFrom(operands), isNeverNull: true }
  const json = apply(...jsons)
  const result = json === undefined ? undefined : fromJson(json, wholeProvenance(operands))
  if (!isCollection(result)) return result
  if (flatten(result).json === undefined) return undefined
  const element = own(LIST_RESULTS, name)
  if (element) return convertTo(result, listType(element))
  return name.startsWith('regex') ? typedMatches(name, String(jsons[0]), result) : result
}

function apply(name: string, operands: Value[], environment: Environment): Value {
  if (name === UNSEEN) {
    const lone = operands.length === 1 ? operands[0] : undefined
    const partial = lone?.policy && (() => partialOf(lone))
    return { policy: lone?.policy, lone, partial, ...unevaluated(NO_SOURCE, operands) }
  }
  const failed = CATCHING.has(name) ? undefined : operands.find(isError)
  if (failed) return failed
  const unknown = (reason: string): Value => ({ ...unevaluated(reason, operands), isNeverNull: true })
  if (VOLATILE.has(name)) {
    const reason = `it calls \`${name}()\``
    return traced(unknown(reason), provenanceOf({ kind: 'edit', reason }))
  }
  if (name === 'file' || name === 'templatefile' || own(FILE_FUNCTIONS, name)) {
    return applyToFile(name, operands, environment) ?? unknown(FILE_NOT_READ)
  }
  if (environment.isTried && operands.some((operand) => mayBeMistyped(name, operand))) {
    return unevaluated('the plan does not show the type of a value', operands)
  }
  const structural = own(STRUCTURAL_FUNCTIONS, name)
  const result = structural ? takes(name, structural, operands) && structural(...operands) : applyPlain(name, operands)
  if (result) return result
  const reason = `the result of \`${name}()\` cannot be worked out`
  return structural ? unevaluated(reason, operands) : unknown(reason)
}

export function evaluateCall(call: ExpressionOf<'call'>, environment: Environment): Value {
  const name = call.name.replace(/^core::/, '')
  const inner = CATCHING.has(name) ? { ...environment, isTried: true } : environment
  const operands = call.operands.map((operand) => evaluate(operand, inner))
  if (!call.expandsLast) {
    const result = apply(name, operands, environment)
    return CATCHING.has(name) ? result : guarded(operands, result)
  }
  const last = operands.at(-1)
  if (CATCHING.has(name)) return unevaluated(`the result of \`${name}()\` cannot be worked out`, operands)
  if (!isList(last)) return unevaluatedFrom(operands)
  return guarded(
    operands,
    traced(apply(name, [...operands.slice(0, -1), ...itemsOf(last)], environment), outlineOf(last)),
  )
}
