import { stepsOf, variesByInstance } from '../../configuration/scope/references.ts'
import type { SourceBlock, SourceFile, SourceModule } from '../../evidence/source/model.ts'
import { type Expression, partsOf, traversalOf } from '../../hcl/syntax.ts'
import type { Range, Splice } from '../model.ts'
import { attributesOf, attributesWithin } from '../syntax.ts'
import type { Keying } from './keying.ts'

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
    const replace = (...parts: (string | Range)[]): boolean =>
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
