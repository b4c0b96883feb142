import { isCollection, itemsOf, listOf, memberOf, type Value } from '../../eval/value/value.ts'
import type { SourceFile } from '../../input/source/model.ts'
import { groupBy } from '../../values/collections.ts'
import { type Json, stableText } from '../../values/json.ts'
import { NOT_AS_WRITTEN, type Splice, type TextRange } from '../model.ts'
import { lineEnd, lineStart, startWithComments } from '../text/write.ts'
import { type Proposal, type ValueRequest, WORKED_OUT, withMember } from './revision.ts'

const UNPAIRED = 'Its members differ in more than their order.'
const TANGLED = 'Its members cannot be moved together with their comments.'

/** For each member of `before`, its index in `after`. Members that are also respelled are known apart from case and spaces, or as the last one left. */
function findOrder(before: Json[], after: Json[]): number[] | undefined {
  const order: (number | undefined)[] = before.map(() => undefined)
  const left = new Set(after.keys())
  for (const textOf of [
    stableText,
    (json?: Json) => stableText(json).toLowerCase().replaceAll(' ', ''),
    () => (left.size === 1 ? '' : undefined),
  ]) {
    const byText = groupBy([...left], (at) => textOf(after[at]))
    byText.delete(undefined)
    for (const [at, member] of before.entries()) {
      order[at] ??= byText.get(textOf(member))?.shift()
      left.delete(order[at] ?? -1)
    }
  }
  return left.size === 0 && before.length === after.length ? (order as number[]) : undefined
}

/** A member on lines of its own takes its comments along. Its comma stays, since the last one may have none. */
function permute(file: SourceFile, members: TextRange[], order: number[]): Splice[] | undefined {
  const { text } = file
  const whole = { start: members[0]?.start ?? 0, end: members.at(-1)?.end ?? 0 }
  const slots = members.map(({ start, end }) => {
    const rest = /^([ \t]*,?)[ \t]*(?:(?:#|\/\/).*)?$/.exec(text.slice(end, lineEnd(text, end)))
    const isAlone = rest && text.slice(lineStart(text, start), start).trim() === ''
    const comment = { start: end + (rest?.[1]?.trimEnd().length ?? 0), end: lineEnd(text, end) }
    return isAlone ? [{ start: startWithComments(text, start), end }, comment] : undefined
  })
  const isInline = slots.includes(undefined)
  const gaps = members.map(({ end }, at) => text.slice(end, members[at + 1]?.start ?? end))
  if (isInline && /#|\/[/*]/.test(gaps.join())) return undefined
  if (text.slice(whole.start, whole.end).includes('<<') && members.some(({ start }) => text[start] === '<'))
    return undefined
  const ranges = isInline ? members.map((member) => [member]) : (slots as TextRange[][])
  const parts: TextRange[] = []
  let from: number | undefined
  for (const [at, slot] of ranges.entries()) {
    for (const [part, range] of slot.entries()) {
      parts.push({ start: from ?? range.start, end: range.start }, ranges[order[at] ?? at]?.[part] ?? range)
      from = range.end
    }
  }
  return [{ file, start: parts[0]?.start ?? 0, end: from ?? 0, parts }]
}

/** Puts the items of a list, or the blocks of one type, in the order of the state. */
export function proposeOrder({ fix, valueAt, locate }: ValueRequest, before: Json[], after: Json[]): Proposal {
  const { path } = fix.attribute
  const list = valueAt(path)
  const items = isCollection(list) ? itemsOf(list) : []
  const isBlocks = items[0]?.kind === 'block'
  const place = locate(isBlocks ? valueAt(path.slice(0, -1)) : list)
  if (typeof place === 'string') return place
  const { origin, file } = place
  const name = String(path.at(-1))
  const members: TextRange[] =
    'kind' in origin
      ? (origin.kind === 'tuple' && origin.items) || []
      : origin.blocks.filter((block) => block.type === name && block.file === file)
  if (members.length !== items.length || list?.kind === 'set') return WORKED_OUT
  if (items.length !== after.length) return NOT_AS_WRITTEN
  // Where the plan's order is not the source's, the attribute is a set, or the source is already mended.
  if (items.some((item, at) => valueAt([...path, at])?.origin !== item.origin)) return undefined
  if (items.some((item, at) => item.kind === 'scalar' && String(item.value) !== String(after[at]))) return undefined

  const order = findOrder(before, after)
  if (!order) return UNPAIRED
  const splices = permute(file, members, order)
  if (!splices) return TANGLED
  return {
    ...place,
    part: isBlocks ? name : '',
    effect: order.join(),
    splices,
    revise(value, mark) {
      const reordered = (old: Value | undefined): Value =>
        listOf(
          order.flatMap((at) => (isCollection(old) && memberOf(old, at)) || []),
          mark,
        )
      return isBlocks && isCollection(value)
        ? withMember(value, name, reordered(memberOf(value, name)))
        : reordered(value)
    },
  }
}
