import { evaluate } from '../../eval/expression/evaluate.ts'
import type { ModuleScope } from '../../eval/scope/module.ts'
import { stepsOf, variesByInstance } from '../../eval/scope/references.ts'
import { flatten, isMap, itemsOf, memberOf, type Value } from '../../eval/value/value.ts'
import { type Expression, partsOf, traversalOf } from '../../hcl/syntax.ts'
import type { SourceBlock, SourceFile, SourceModule } from '../../input/source/model.ts'
import { isIdentifier } from '../../values/path.ts'
import type { Splice, TextRange } from '../model.ts'
import { attributesOf, attributesWithin } from '../syntax.ts'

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
  if (!list || value?.kind !== 'list' || flatten(value).provenance.isSecret || value.provenance.isUnknown)
    return undefined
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

const nameOf = (expression: Expression): string =>
  traversalOf(expression).keys.length === stepsOf(expression).length - 1 ? stepsOf(expression).join('.') : ''

/** The collection and the index of `a[i]` or `element(a, i)`. */
function lookupIn(expression: Expression): Expression[] {
  if (expression.kind === 'index') return [expression.target, expression.key]
  return expression.kind === 'call' && expression.name === 'element' ? expression.operands : []
}

/**
 * Turns `count` into `for_each` in these blocks, and has what reads them get what it got before. Undefined if one of
 * them needs its index, or something refers to one where no expression is allowed.
 */
export function rekey(
  module: SourceModule,
  blocks: Map<string, SourceBlock>,
  { list, field }: Keying,
): Splice[] | undefined {
  const splices: Splice[] = []
  const within = new Set([...blocks.values()].flatMap(attributesWithin))
  const imports = new Set(module.others.filter(({ type }) => type === 'import').flatMap(attributesWithin))
  const moves = new Set(module.others.filter(({ type }) => type === 'moved').flatMap(attributesWithin))
  const counts = new Set([...blocks.values()].map(({ attributes }) => attributes.get('count')))

  function visit(expression: Expression, file: SourceFile, isWithin: boolean, isFixed: boolean): boolean {
    const replace = (...parts: (string | TextRange)[]): boolean =>
      splices.push({ file, start: expression.start, end: expression.end, parts }) > 0 && file.syntax === 'native'
    const [target, key] = lookupIn(expression)
    const [name, index] = [target && nameOf(target), key && nameOf(key)]
    const isOwn = isWithin && index === 'count.index'
    if (isOwn && name === list) return replace('each.value')
    if (isOwn && name && blocks.has(name)) return replace(`${name}[each.key]`)
    if (key && name && blocks.has(name) && expression.kind === 'index') {
      const position = key.kind === 'literal' ? String(key.value) : key
      return !isFixed && replace(`${name}[${list}[`, position, `]${field}]`) && visit(key, file, isWithin, isFixed)
    }
    const whole = nameOf(expression)
    if (blocks.has(whole)) return !isFixed && replace(`[for item in ${list} : ${whole}[item${field}]]`)
    if (whole === 'resource' || (isWithin && whole === 'count')) return false
    return partsOf(expression).every((part) => visit(part, file, isWithin, isFixed))
  }

  const isDone = attributesOf(module).every((attribute) => {
    const { name, value, file, start, end } = attribute
    if (counts.has(attribute)) {
      const each = field ? `{ for item in ${list} : item${field} => item }` : `toset(${list})`
      return splices.push({ file, start, end, parts: [`for_each = ${each}`] })
    }
    const namesWhole =
      value.kind === 'tuple' &&
      !variesByInstance(value) &&
      value.items.every((item) => !blocks.has(stepsOf(item).slice(0, 2).join('.')) || blocks.has(nameOf(item)))
    const isList = name === 'depends_on' || name === 'replace_triggered_by'
    return (
      moves.has(attribute) ||
      (isList && namesWhole) ||
      visit(value, file, within.has(attribute), isList || imports.has(attribute))
    )
  })
  return isDone ? splices : undefined
}
