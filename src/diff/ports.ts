import { childOf, isEmpty, isObject, isScalar, type Json, membersOf } from '../values/json.ts'
import { hasMark, keysOf, maskAt } from '../values/path.ts'
import type { RuleGuess, ValueChange } from './value-change.ts'

// A firewall rule that names no port, against one that names them all.

/** The words by which two attributes are the ends of one range. */
const ENDS = [
  ['min', 'max'],
  ['from', 'to'],
  ['start', 'end'],
  ['begin', 'end'],
  ['first', 'last'],
] as const

const EVERY_NUMBER = /^[01][-:/]65535$/
const EVERY_WORD = /^(?:all|any|\*)$/i
/** With ICMP, the same attributes hold a type and a code. */
const ICMP = /icmp|^(?:1|58)$/i

/** The attributes that hold the range of which this one is a part: itself, or both ends. */
function rangeKeys(key: string, rule: Json | undefined): string[] {
  const words = key.split('_')
  const pairs = ENDS.map((ends) =>
    ends.map((end) => words.map((word) => (ends.some((either) => either === word) ? end : word)).join('_')),
  )
  const isPair = (pair: string[]): boolean =>
    pair[0] !== pair[1] && pair.every((name) => childOf(rule, name) !== undefined)
  return pairs.find(isPair) ?? [key]
}

function formOf(values: (Json | undefined)[], zeroIsUnset: boolean): 'none' | 'word' | 'numbers' | undefined {
  if (values.every((value) => isEmpty(value) || value === -1 || (zeroIsUnset && String(value) === '0'))) return 'none'
  const parts = values.flatMap(membersOf)
  const text = parts.length === values.length && parts.every(isScalar) ? parts.join('-') : ''
  return EVERY_NUMBER.test(text) ? 'numbers' : EVERY_WORD.test(text) ? 'word' : undefined
}

function hasPorts(rule: Json | undefined): boolean {
  const protocols = Object.entries(isObject(rule) ? rule : {}).filter(([key]) => /proto(?:col)?$/.test(key))
  return protocols.every(([, protocol]) => !ICMP.test(String(protocol)))
}

/** Whether a rule covers every port both before and after, and only says so in another way. */
export function sameAllPorts({ path, rules }: ValueChange): RuleGuess | undefined {
  const entries = rules.entries('all-ports')
  const entry = entries.find(({ zeroIsUnset }) => zeroIsUnset) ?? entries[0]
  const { parent, subject } = rules
  if (!entry || !parent) return undefined
  const sides = [parent.before, parent.after]
  const keys = rangeKeys(keysOf(path).at(-1) ?? '', parent.before)
  const isUnknown = keys.some((key) => hasMark([...parent.path, key].reduce(maskAt, subject.unknown)))
  if (isUnknown || !sides.every((rule) => isObject(rule) && hasPorts(rule))) return undefined
  const [before, after] = sides.map((rule) =>
    formOf(
      keys.map((key) => childOf(rule, key)),
      entry.zeroIsUnset === true,
    ),
  )
  return before && after && before !== after ? { rule: entry.kind, entry, isLikely: entry.likely } : undefined
}
