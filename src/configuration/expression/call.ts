import { parseTemplate } from '../../hcl/index.ts'
import type { ExpressionOf } from '../../hcl/syntax.ts'
import { own } from '../../values/json.ts'
import { asText, scalarIn } from '../value/convert.ts'
import { trailOf } from '../value/trail.ts'
import {
  failure,
  flatten,
  fromJson,
  gap,
  gapFrom,
  isError,
  isList,
  isMap,
  itemsOf,
  memberOf,
  outlineOf,
  scalar,
  traced,
  type Value,
  wholeTrail,
} from '../value/value.ts'
import type { Environment } from './environment.ts'
import { evaluate } from './evaluate.ts'
import { PLAIN_FUNCTIONS } from './plain-functions.ts'
import { STRUCTURAL_FUNCTIONS } from './structural-functions.ts'

/** Stands for an expression of which the plan gives only the references. No identifier can clash with it. */
export const UNSEEN = '?'
export const NO_SOURCE = 'its source was not given'

const VOLATILE = new Set(['uuid', 'timestamp', 'bcrypt', 'plantimestamp'])
const FILE_FUNCTION = /^file(base64|md5|sha1|(?:base64)?sha(?:256|512))$/
const FILE_NOT_READ = 'it reads a file that was not found with the source'

function renderFile([path, variables]: Value[], environment: Environment): Value | undefined {
  const text = environment.readFile(asText(scalarIn(path)) ?? '')
  if (!path || text === undefined) return undefined
  if (!variables) return scalar(text.normalize(), path.trail)
  const template = parseTemplate(text)
  if (!template || !isMap(variables)) return undefined
  // A template that reads further files could read itself.
  const inner: Environment = { resolve: (name) => memberOf(variables, name) ?? failure(), readFile: () => undefined }
  return traced(evaluate(template, inner), path.trail)
}

function applyPlain(name: string, operands: Value[]): Value | undefined {
  const apply = own(PLAIN_FUNCTIONS, name)
  if (!apply) return undefined
  const jsons = operands.map((operand) => flatten(operand).json)
  if (!jsons.every((json) => json !== undefined)) return { ...gapFrom(operands), isNeverNull: true }
  const result = apply(...jsons)
  return result === undefined ? undefined : fromJson(result, wholeTrail(operands))
}

function apply(name: string, operands: Value[], environment: Environment): Value {
  if (name === UNSEEN) {
    const lone = operands.length === 1 ? operands[0] : undefined
    return { policy: lone?.policy, lone, ...gap(NO_SOURCE, operands) }
  }
  const failed = name === 'try' || name === 'can' ? undefined : operands.find(isError)
  if (failed) return failed
  const unknown = (reason: string): Value => ({ ...gap(reason, operands), isNeverNull: true })
  if (VOLATILE.has(name)) {
    const reason = `it calls \`${name}()\``
    return traced(unknown(reason), trailOf({ kind: 'edit', reason }))
  }
  if (name === 'file' || name === 'templatefile') return renderFile(operands, environment) ?? unknown(FILE_NOT_READ)
  const ofText = FILE_FUNCTION.exec(name)?.[1]
  if (ofText) {
    const text = environment.readFile(asText(scalarIn(operands[0])) ?? '')
    if (text === undefined) return unknown(FILE_NOT_READ)
    return apply(ofText === 'base64' ? 'base64encode' : ofText, [scalar(text, wholeTrail(operands))], environment)
  }
  const structural = own(STRUCTURAL_FUNCTIONS, name)
  const result = structural ? structural(...operands) : applyPlain(name, operands)
  if (result) return result
  const reason = `the result of \`${name}()\` cannot be worked out`
  return structural ? gap(reason, operands) : unknown(reason)
}

export function evaluateCall(call: ExpressionOf<'call'>, operands: Value[], environment: Environment): Value {
  const name = call.name.replace(/^core::/, '')
  if (!call.expandsLast) return apply(name, operands, environment)
  const last = operands.at(-1)
  if (!isList(last)) return gapFrom(operands)
  return traced(apply(name, [...operands.slice(0, -1), ...itemsOf(last)], environment), outlineOf(last))
}
