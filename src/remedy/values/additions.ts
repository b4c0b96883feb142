import type { SourceBlock, SourceFile } from '../../evidence/source/model.ts'
import { groupBy } from '../../values/group.ts'
import { isIdentifier } from '../../values/path.ts'
import type { Range, Splice } from '../model.ts'
import { indentAt, insertion, lineEnd, writeScalar } from '../text/write.ts'
import type { Addition } from './revision.ts'
import type { Origin } from './world.ts'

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

function addToObject(file: SourceFile, object: Range, last: Range | undefined, additions: Addition[]): Splice {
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
