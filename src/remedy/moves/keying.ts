import { evaluate } from '../../configuration/expression/evaluate.ts'
import type { ModuleScope } from '../../configuration/scope/module.ts'
import { flatten, isMap, itemsOf, memberOf, type Value } from '../../configuration/value/value.ts'
import type { SourceBlock } from '../../evidence/source/model.ts'
import type { Expression } from '../../hcl/syntax.ts'
import { isIdentifier } from '../../values/path.ts'

/** How the instances of `count = length(list)` would be known under `for_each`. */
export interface Keying {
  /** The reference to the list, as it is written. */
  list: string
  /** The step from an item to its key: nothing for a list of strings. */
  field: string
  keys: string[]
  /** The literals that give the keys. */
  origins: unknown[]
}

const LIKELY_KEYS = ['name', 'key', 'id']
const LIST = /^(?:var|local)(?:\.[\w-]+)+$/

/** The list whose length is a block's `count`, unless an override file sets that. */
export function countedList({ attributes, file }: SourceBlock): { expression: Expression; text: string } | undefined {
  const count = attributes.get('count')
  const expression = count?.value.kind === 'call' && count.value.name === 'length' ? count.value.operands[0] : undefined
  const isOwn = count?.file === file && file.syntax === 'native'
  const text = expression && isOwn ? file.text.slice(expression.start, expression.end) : ''
  return expression && LIST.test(text) ? { expression, text } : undefined
}

/** A key must be written in the source, so that every plan of it has the same, and differ for each item. */
function keysFrom(values: (Value | undefined)[]): Pick<Keying, 'keys' | 'origins'> | undefined {
  const keys = values.flatMap((value) =>
    value?.kind === 'scalar' && value.origin && typeof value.value === 'string' ? [value.value] : [],
  )
  return new Set(keys).size === values.length ? { keys, origins: values.map((value) => value?.origin) } : undefined
}

export function findKeying(block: SourceBlock, scope: ModuleScope): Keying | undefined {
  const list = countedList(block)
  const value = list && evaluate(list.expression, scope.environment)
  if (!list || value?.kind !== 'list' || flatten(value).trail.isSecret || value.trail.isUnknown) return undefined
  const items = itemsOf(value)
  const plain = keysFrom(items)
  if (plain) return { list: list.text, field: '', ...plain }
  const names = isMap(items[0]) ? items[0].members.keys().map(String).filter(isIdentifier) : []
  for (const name of [...LIKELY_KEYS, ...names]) {
    const named = keysFrom(items.map((item) => (isMap(item) ? memberOf(item, name) : undefined)))
    if (named) return { list: list.text, field: `.${name}`, ...named }
  }
  return undefined
}
