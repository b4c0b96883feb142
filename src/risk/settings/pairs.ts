import { groupBy } from '../../values/collections.ts'
import { childOf, isScalar, type Json, stableText } from '../../values/json.ts'

const NAMES = [
  'name',
  'key',
  'ref',
  'id',
  'device_name',
  'rule_name',
  'path_pattern',
  'origin_id',
  'region_name',
  'category',
]

function nameOf(member: Json | undefined): string | undefined {
  const key = NAMES.find((one) => isScalar(childOf(member, one)) && childOf(member, one) !== '')
  return key && `${key} ${childOf(member, key)}`
}

/**
 * The indexes of the blocks of two lists that differ. Blocks are paired by name, and those without one in order. An
 * index is undefined where a block is added or removed.
 */
export function differingPairs(
  before: readonly Json[],
  after: readonly Json[],
): [number | undefined, number | undefined][] {
  if (before.length === 1 && after.length === 1) return [[0, 0]]
  const [old, fresh] = [new Set(before.keys()), new Set(after.keys())]
  const pairBy = (keyOf: (member: Json | undefined) => string | undefined): [number, number][] => {
    const waiting = groupBy([...old].reverse(), (at) => keyOf(before[at]))
    return [...fresh].flatMap((at): [number, number][] => {
      const former = waiting.get(keyOf(after[at]))?.pop()
      if (former === undefined) return []
      old.delete(former)
      fresh.delete(at)
      return [[former, at]]
    })
  }
  pairBy(stableText)
  return [
    ...pairBy(nameOf),
    ...[...old].map((at): [number, undefined] => [at, undefined]),
    ...[...fresh].map((at): [undefined, number] => [undefined, at]),
  ]
}
