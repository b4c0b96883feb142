import type { Provenance } from '../../eval/value/provenance.ts'
import { isCollection, isMap, isNull, listOf, mapOf, memberOf, scalar, type Value } from '../../eval/value/value.ts'
import type { Expression } from '../../hcl/syntax.ts'
import type { SourceBlock, SourceFile } from '../../input/source/model.ts'
import { blockType } from '../../input/source/override.ts'
import { groupBy } from '../../values/collections.ts'
import { writeScalar } from '../../values/escapes.ts'
import { isEmpty, type Scalar } from '../../values/json.ts'
import { isIdentifier, keysOf, type Path } from '../../values/path.ts'
import type { Splice, TextRange } from '../model.ts'
import { indentAt, insertion, lineEnd } from '../text/write.ts'
import { proposeLiteral } from './respell.ts'
import {
  type Addition,
  type Proposal,
  type Revision,
  type ValueRequest,
  WORKED_OUT,
  whyNotAsWritten,
  withMember,
} from './revision.ts'
import type { Origin } from './tracer.ts'

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`)

function linesOf(additions: Addition[]): string[] {
  return [...groupBy(additions, ({ keys }) => keys[0] ?? '')].flatMap(([name, own]) => {
    const [{ keys, value, forEach }] = own as [Addition]
    if (keys.length === 1) return `${isIdentifier(name) ? name : writeScalar(name)} = ${writeScalar(value)}`
    const inner = indent(linesOf(own.map((addition) => ({ keys: addition.keys.slice(1), value: addition.value }))))
    if (!forEach) return [`${name} {`, ...inner, '}']
    return [`dynamic "${name}" {`, ...indent([`for_each = ${forEach}`, 'content {', ...inner, '}']), '}']
  })
}

function addToBlock(block: SourceBlock, additions: Addition[]): Splice[] {
  const { file, start, bodyStart, end } = block
  const margin = indentAt(file.text, start)
  const indented = (lines: string[]): string => lines.map((line) => `\n${margin}  ${line}`).join('')
  const attributes = indented(linesOf(additions.filter(({ keys }) => keys.length === 1)))
  const blocks = indented(linesOf(additions.filter(({ keys }) => keys.length > 1)))
  const written = [...block.attributes.values()].filter((each) => each.file === file)
  if (lineEnd(file.text, bodyStart) >= end) {
    const kept = written.flatMap((attribute) => [`\n${margin}  `, attribute])
    return [{ file, start: bodyStart, end: end - 1, parts: [...kept, attributes, blocks, `\n${margin}`] }]
  }
  const contentEnd = file.text.slice(0, end - 1).trimEnd().length
  return [
    ...(attributes ? [insertion(file, lineEnd(file.text, written.at(-1)?.end ?? bodyStart), attributes)] : []),
    ...(blocks
      ? [insertion(file, lineEnd(file.text, contentEnd), contentEnd > bodyStart ? `\n${blocks}` : blocks)]
      : []),
  ]
}

function addToObject(file: SourceFile, object: TextRange, last: TextRange | undefined, additions: Addition[]): Splice {
  const isJson = file.syntax === 'json'
  const entries = isJson
    ? additions.map(({ keys, value }) => `${JSON.stringify(keys[0])}: ${JSON.stringify(value)}`)
    : linesOf(additions)
  const closing = object.end - 1
  if (!last) {
    const isBare = file.text[closing - 1] === '{'
    const text = isBare ? ` ${entries.join(', ')} ` : `  ${entries.join(', ')}\n${indentAt(file.text, closing)}`
    return insertion(file, closing, text)
  }
  const end = lineEnd(file.text, last.end)
  const separator = end > closing ? ', ' : `${isJson ? ',' : ''}\n${indentAt(file.text, last.start)}`
  return insertion(file, isJson || end > closing ? last.end : end, entries.map((entry) => separator + entry).join(''))
}

/** Writes all the additions to one block or object. */
export function writeAdditions(origin: Origin, file: SourceFile, additions: Addition[]): Splice[] {
  if ('kind' in origin) {
    const last = origin.kind === 'object' ? origin.entries.at(-1) : undefined
    return [addToObject(file, origin, last && { start: last.key.start, end: last.value.end }, additions)]
  }
  if (file.syntax === 'native') return addToBlock(origin, additions)
  return [
    addToObject(
      file,
      origin,
      [...origin.attributes.values()].findLast((each) => each.file === file),
      additions,
    ),
  ]
}

const UNKNOWN_SHAPE = 'The plan does not show how the missing part is written, or what else it requires.'
const DYNAMIC = 'A `dynamic` block decides whether it is set.'
const SHARED = 'Other root modules may call this module, and their objects may have another default.'

/** `a[0].b[0].c`: the first of each of some nested blocks, and then an attribute. */
function isThroughBlocks(path: Path): boolean {
  return path.length % 2 === 1 && path.every((step, at) => (at % 2 === 0 ? isIdentifier(String(step)) : step === 0))
}

/** For a lone `dynamic` block that is switched by `a ? [b] : []`, a `for_each` that is on whenever it is off. */
function oppositeOf([block, other]: SourceBlock[]): string | undefined {
  const forEach = block?.attributes.get('for_each')
  if (other || forEach?.value.kind !== 'conditional') return undefined
  const { condition, whenTrue, whenFalse } = forEach.value
  const sizes = [whenTrue, whenFalse].map((side: Expression) => (side.kind === 'tuple' ? side.items.length : -1)).join()
  const text = forEach.file.text.slice(condition.start, condition.end)
  if (text.includes('\n')) return undefined
  return sizes === '1,0' ? `${text} ? [] : [1]` : sizes === '0,1' ? `${text} ? [1] : []` : undefined
}

function adding({ keys: [name = '', ...inner], value: wanted }: Addition): Revision['revise'] {
  return (container: Value, mark: Provenance) => {
    const earlier = isCollection(container) ? memberOf(container, name) : undefined
    const isWritten = isCollection(earlier) && memberOf(earlier, 0)?.kind === 'block'
    if (!isCollection(container) || isWritten) return container
    const member = inner.reduceRight((value: Value, key) => listOf([mapOf([[key, value]])]), scalar(wanted, mark))
    // Several additions to one new block stand side by side, so that each is seen.
    return withMember(container, name, earlier && !isNull(earlier) ? listOf([earlier, member]) : member)
  }
}

/** Sets an attribute that the source leaves out, in the innermost block or object that it does write. */
export function proposeDefault(request: ValueRequest, wanted: Scalar): Proposal {
  const { path } = request.fix.attribute
  const given = request.valueAt(path)
  if (given?.kind === 'scalar' && !isEmpty(given.value))
    return given.value === wanted ? undefined : whyNotAsWritten(request, given)
  const depth = path.findLastIndex((step, at) => typeof step === 'string' && isMap(request.valueAt(path.slice(0, at))))
  const [container, missing] = [request.valueAt(path.slice(0, depth)), path.slice(depth)]
  if (depth < 0 || !isMap(container)) return WORKED_OUT
  const name = String(missing[0])
  const place = request.locate(container)
  const block = typeof place === 'string' || 'kind' in place.origin ? undefined : place.origin
  const dynamic = block?.blocks.filter((each) => blockType(each) === name) ?? []
  const forEach = isNull(memberOf(container, name)) ? oppositeOf(dynamic) : undefined
  if (dynamic.length > 0 && !forEach) return DYNAMIC
  if (typeof place === 'string' && missing.length > 1) return place
  if (memberOf(container, name) && !forEach)
    return missing.length === 1 ? proposeLiteral(request, given, wanted) : WORKED_OUT
  if (typeof place === 'string') return place
  if (request.isShared(place.file)) return SHARED

  // A block that holds only zeros is how a provider reads an absent one, and seldom passes validation.
  const canWrite = missing.length === 1 || (block?.file.syntax === 'native' && isThroughBlocks(missing) && wanted)
  if (!canWrite || /[$%]\{/.test(name + wanted)) return UNKNOWN_SHAPE
  const addition = { keys: keysOf(missing), value: wanted, forEach }
  const effect = JSON.stringify(wanted)
  return { ...place, part: addition.keys.join('.'), effect, wanted, splices: [], addition, revise: adding(addition) }
}
