import { asNumber, asText, concatenate, scalarIn } from '../value/convert.ts'
import { listType, STRING } from '../value/type.ts'
import { isError, isList, isNull, itemsOf, listOf, outlineOf, scalar, traced, type Value } from '../value/value.ts'

const VERB = /^%([-0]?)([1-9]\d?)?(?:\[(\d)\])?([sdvq])$/

function textFor(verb: string, operand: Value): string | undefined {
  const json = scalarIn(operand)
  if (verb === 'q') return typeof json === 'string' && /^[ !#-%'-;=?-[\]-~]*$/.test(json) ? `"${json}"` : undefined
  if (verb === 's' || (verb === 'v' && typeof json !== 'number')) return asText(json)
  // From a million on, `%v` writes an exponent.
  if (verb === 'v' && Math.abs(Number(json)) >= 1e6) return undefined
  return Number.isSafeInteger(asNumber(json)) ? String(asNumber(json)) : undefined
}

function write([, flag, width, , verb = '']: RegExpExecArray, operand: Value): Value | undefined {
  if (verb === 's' && !width) return operand
  const text = textFor(verb, operand)
  // Width is counted in whole characters, and zeros go after a sign.
  if (text === undefined || (width && !(flag === '0' ? /^\d+$/ : /^[ -~]*$/).test(text))) return undefined
  const length = Number(width ?? 0)
  return scalar(flag === '-' ? text.padEnd(length) : text.padStart(length, flag || ' '), operand.provenance)
}

export function format(specification: Value, ...operands: Value[]): Value | undefined {
  const pieces = asText(scalarIn(specification))?.split(/(%[^a-zA-Z%]*.?)/s)
  let next = 0
  let highest = 0
  const parts = pieces?.map((piece, at) => {
    if (at % 2 === 0 || piece === '%%') return scalar(piece.replace('%%', '%'))
    const verb = VERB.exec(piece)
    next = verb?.[3] ? Number(verb[3]) : next + 1
    highest = Math.max(highest, next)
    const operand = operands[next - 1]
    return verb && operand ? write(verb, operand) : undefined
  })
  if (highest < operands.length) return undefined
  return parts?.every((part) => part !== undefined) ? traced(concatenate(parts), specification.provenance) : undefined
}

export function formatlist(specification: Value, ...operands: Value[]): Value | undefined {
  const columns = operands.map((operand) => (isList(operand) ? itemsOf(operand) : undefined))
  const [length = 1, other] = new Set(columns.flatMap((column) => column?.length ?? []))
  if (other !== undefined || operands.some((operand) => operand.kind === 'unevaluated' || isNull(operand)))
    return undefined
  if (asText(scalarIn(specification)) === undefined) return undefined
  const rows = Array.from({ length }, (_, row) =>
    format(specification, ...operands.map((operand, at) => columns[at]?.[row] ?? operand)),
  )
  if (!rows.every((row) => row !== undefined)) return undefined
  const list = { ...listOf(rows), type: listType(STRING), mayFail: rows.some(({ kind }) => kind === 'unevaluated') }
  return rows.find(isError) ?? traced(list, ...operands.filter(isList).map(outlineOf))
}
