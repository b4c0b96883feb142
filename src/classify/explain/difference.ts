import { equivalences } from '../../equivalence/index.ts'
import { isEmpty, type Json, stableText } from '../../values/json.ts'
import type { AttributeResult, Message } from '../model.ts'
import type { ClassifiedDiff } from '../significance.ts'
import { after, before, listed, pathOf, say } from './sentence.ts'
import { describeTraffic } from './traffic.ts'

/** Past this, two spellings say more as a diff than as quotations. */
const QUOTABLE_LENGTH = 120

export function isQuotable({ before, after, secretFrom }: AttributeResult): boolean {
  const isShort = (value: Json | undefined): boolean => stableText(value).length <= QUOTABLE_LENGTH
  return secretFrom === undefined && isShort(before) && isShort(after)
}

/** The list that a member's path points into. */
function listOf(attribute: AttributeResult): AttributeResult {
  return { ...attribute, path: attribute.path.slice(0, -1) }
}

function describeEdit(attribute: AttributeResult): Message {
  const path = pathOf(attribute)
  if (attribute.unknown) return say`${path} is known only after apply`
  if (attribute.secretFrom !== undefined) return say`the secret in ${path} changes`
  if (attribute.rule.id === 'reordered') return say`${path} changes order`
  if (typeof attribute.path.at(-1) === 'number') {
    if (attribute.before === undefined) return say`${pathOf(listOf(attribute))} gains ${after(attribute)}`
    if (attribute.after === undefined) return say`${pathOf(listOf(attribute))} loses ${before(attribute)}`
  }
  if (attribute.before === undefined || attribute.before === null) return say`${path} is set to ${after(attribute)}`
  if (attribute.after === undefined || attribute.after === null)
    return say`${path} is unset (it was ${before(attribute)})`
  return say`${path} changes from ${before(attribute)} to ${after(attribute)}`
}

function describeSpelling({ attribute, reason: { entry } }: ClassifiedDiff): Message {
  const fallback = entry?.kind === 'reference' ? 'two names of the same object' : 'the same to the service'
  const means = entry?.kind === 'spelling' ? equivalences[entry.as].means : fallback
  return isQuotable(attribute)
    ? say`${before(attribute)} and ${after(attribute)} in ${pathOf(attribute)} are ${means}`
    : say`the old and new ${pathOf(attribute)} are ${means}`
}

function describeExcuse(item: ClassifiedDiff): Message {
  const { attribute } = item
  const path = pathOf(attribute)
  const given = isEmpty(attribute.before) ? after(attribute) : before(attribute)
  switch (item.reason.rule) {
    case 'default':
      return say`${given} is what the service uses when ${path} is not set`
    case 'empty':
      return say`${path} is empty before and after`
    case 'order':
      return say`${path} has the same members in another order, which means nothing here`
    case 'repeat':
      return say`${given} is in ${pathOf(listOf(attribute))} either way`
    case 'regrouped':
      return say`${path} holds the same rules, grouped otherwise`
    case 'alias':
      return say`${given} only moves between ${path} and the field in which the service keeps it`
    case 'added':
      return say`the service itself adds ${given} at ${path}`
    case 'inert':
      return say`${given} at ${path} is the same to the service as none`
    case 'resolved':
      return say`${path} asks for ${after(attribute)}, which is already in use`
    case 'discarded':
      return say`the service does not take ${path} (${after(attribute)}) from this configuration`
    case 'marks':
      return say`${path} keeps its value, and only its sensitive mark changes`
    default:
      return describeSpelling(item)
  }
}

/** A clause on one difference, in its own values. */
function describe(item: ClassifiedDiff): Message {
  const { attribute, significance, origin, edits = [] } = item
  if (edits.length > 0) {
    return say`${pathOf(attribute)} is shown as unknown, but by the source ${listed(edits, describeEdit, 2, 'edit')}`
  }
  if (origin) return say`${pathOf(attribute)} ${origin}`
  return significance === 'noise' ? describeExcuse(item) : describeEdit(attribute)
}

/** The first few differences. One reason for all, or a list that only gains or only loses members, is named once. */
export function describeAll(items: ClassifiedDiff[], most: number, noun: string): Message {
  const [first, ...others] = items
  const isAlike = ({ significance, reason }: ClassifiedDiff): boolean =>
    significance === 'noise' && reason.rule === first?.reason.rule
  if (first && others.length > 0 && items.every(isAlike)) {
    return say`${describe(first)}; likewise ${listed(others, ({ attribute }) => pathOf(attribute), most, noun)}`
  }
  const isPlain = items.every(({ significance, origin, edits }) => significance === 'real' && !origin && !edits?.length)
  const attributes = isPlain ? items.map(({ attribute }) => attribute) : []
  return describeTraffic(attributes, describeEdit, most) ?? listed(items, describe, most, noun)
}
