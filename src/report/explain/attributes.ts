import { KINDS } from '../../catalogue/kinds/index.ts'
import { filled } from '../../catalogue/template.ts'
import type { Significance } from '../../classify/model.ts'
import type { Causes, UnknownOrigin } from '../../classify/reasons.ts'
import { equivalences } from '../../equivalence/index.ts'
import type { Masked, MaskedAttribute } from '../../secrets/masker.ts'
import type { MaskedResult } from '../../secrets/redact.ts'
import { formatPath } from '../../values/path.ts'
import { describeCameBack } from './history.ts'
import { after, before, code, entriesOf, listed, listOf, paragraph, pathOf, wayOut } from './words.ts'

const HAPPENINGS: Record<string, string> = { create: 'is created', replace: 'is replaced', update: 'changes' }

export function describeCauses({ addresses, only }: Causes<Masked>): string {
  const named = listed(addresses, code, 2, 'resource')
  if (!only) return named
  if (only.verdict === 'noise') return `${named}, whose update is noise`
  const isNeedless = only.verdict === 'spurious-replacement'
  return `${named}, which ${isNeedless ? 'is replaced for no real change' : (HAPPENINGS[only.action] ?? 'changes')}`
}

function describeDeferral({ deferred, waitsFor }: UnknownOrigin<Masked>): string {
  const sources = listed(deferred, code, 1, 'data source')
  return waitsFor.length > 0
    ? `${sources} is read only after ${listed(waitsFor, code, 2, 'resource')}`
    : `${sources} is read only during apply`
}

/** Completes a sentence that starts with the unknown attribute's path. */
function describeOrigin(origin: UnknownOrigin<Masked>, significance: Significance): string {
  const { causes, deferred, edit, obstacle } = origin
  if (edit) return `is shown as unknown, and will not be what it was: ${edit}`
  const reads = causes.addresses.length > 0 && `it reads ${describeCauses(causes)}`
  const cause = reads || (deferred.length > 0 && describeDeferral(origin))
  if (!cause) return `is known only after apply${obstacle ? ` (${obstacle})` : ''}`
  if (significance === 'noise')
    return `is unknown only because ${cause}; worked out from the source, it comes back as it was`
  if (significance !== 'unproven') return `gets a new value because ${cause}`
  const doubt = obstacle ?? 'what it reads is itself in doubt'
  return `is unknown, most likely only because ${cause}; that it comes back is not verified, as ${doubt}`
}

function describeEdit(attribute: MaskedAttribute): string {
  const path = pathOf(attribute)
  if (attribute.unknown) return `${path} is known only after apply`
  if (attribute.isMarked) return `the secret in ${path} changes`
  if (attribute.rule === 'reordered') return `${path} changes order`
  if (attribute.isMember && attribute.before === undefined) return `${listOf(attribute)} gains ${after(attribute)}`
  if (attribute.isMember && attribute.after === undefined) return `${listOf(attribute)} loses ${before(attribute)}`
  if ((attribute.before ?? null) === null) return `${path} is set to ${after(attribute)}`
  if ((attribute.after ?? null) === null) return `${path} is unset (it was ${before(attribute)})`
  return `${path} changes from ${before(attribute)} to ${after(attribute)}`
}

function describeSpelling(attribute: MaskedAttribute, means: string): string {
  return attribute.isShort
    ? `${before(attribute)} and ${after(attribute)} in ${pathOf(attribute)} are ${means}`
    : `the old and new ${pathOf(attribute)} are ${means}`
}

function describeNoise(attribute: MaskedAttribute): string {
  const { rule, entry } = attribute
  const path = pathOf(attribute)
  const given = (): string => (attribute.isEmpty.before ? after(attribute) : before(attribute))
  // The rules that are not a kind of entry, or not its usual effect.
  switch (rule) {
    case 'repeat':
      return `${given()} is in ${listOf(attribute)} either way`
    case 'regrouped':
      return `${path} holds the same rules, grouped otherwise`
    case 'came-back':
      return describeCameBack(attribute)
    case 'marks':
      return `${path} keeps its value, and only its sensitive mark changes`
  }
  if (entry?.kind === 'spelling') return describeSpelling(attribute, equivalences[entry.as].means)
  const wording = rule === 'empty' ? KINDS.empty.wording : entry && KINDS[entry.kind].wording
  if (wording && 'clause' in wording)
    return (
      filled(wording.clause, (name) => (name === 'path' ? path : name === 'after' ? after(attribute) : given())) ?? path
    )
  return describeSpelling(attribute, wording && 'same' in wording ? wording.same : 'the same to the service')
}

/** A clause on one difference, in its own values. */
function describe(attribute: MaskedAttribute): string {
  const { significance, origin, edits } = attribute
  if (edits.length > 0)
    return `${pathOf(attribute)} is shown as unknown, but by the source ${listed(edits, describeEdit, 2, 'edit')}`
  if (origin) return `${pathOf(attribute)} ${describeOrigin(origin, significance)}`
  if (significance === 'unproven') return `most likely ${describeNoise(attribute)}`
  return significance === 'noise' ? describeNoise(attribute) : describeEdit(attribute)
}

/** The list and the direction, such as `ports+`, if this is one member's coming or going. */
function memberChangeOf({ path, isMember, isEmpty, unknown, isMarked }: MaskedAttribute): string | undefined {
  if (!isMember || unknown || isMarked || isEmpty.before === isEmpty.after) return undefined
  return formatPath(path.slice(0, -1)) + (isEmpty.before ? '+' : '-')
}

/** Names the list once, if all these are members that it gains, or all members that it loses. */
export function describeMembers(
  attributes: readonly MaskedAttribute[],
  describeFirst: (attribute: MaskedAttribute) => string,
  most: number,
): string | undefined {
  const [first] = attributes
  const common = first && memberChangeOf(first)
  if (!common || attributes.some((one) => memberChangeOf(one) !== common)) return undefined
  const side = first.isEmpty.before ? after : before
  return listed(attributes, (one) => (one === first ? describeFirst(one) : side(one)), most, 'member')
}

/** The first few differences. One reason for all, or a list that only gains or only loses members, is named once. */
export function describeAll(attributes: readonly MaskedAttribute[], most: number, noun: string): string {
  const [first, ...others] = attributes
  const isAlike = ({ significance, rule }: MaskedAttribute): boolean => significance === 'noise' && rule === first?.rule
  if (first && others.length > 0 && attributes.every(isAlike))
    return `${describe(first)}; likewise ${listed(others, pathOf, most, noun)}`
  const isPlain = attributes.every(({ significance, origin }) => significance === 'real' && !origin)
  return (isPlain && describeMembers(attributes, describeEdit, most)) || listed(attributes, describe, most, noun)
}

/** How to be rid of these differences: the catalogue's advice where it has any, and otherwise the values to write. */
export function describeValueFixes(attributes: readonly MaskedAttribute[], { fixes }: MaskedResult): string {
  const entries = entriesOf(attributes)
  const values = entries.some(({ advice }) => advice) ? [] : fixes.filter((fix) => 'attribute' in fix)
  const describeValue = ({ kind, attribute }: (typeof values)[number]): string =>
    kind === 'default'
      ? `set ${pathOf(attribute)} to ${before(attribute)}`
      : `write ${pathOf(attribute)} as ${attribute.isShort ? before(attribute) : 'the state holds it'}`
  return paragraph(
    values.length > 0 && `${listed(values, describeValue, 2, 'value')}.`,
    ...wayOut(entries),
    attributes.some(({ rule }) => rule === 'comes-back' || rule === 'unknown') &&
      'Apply what it waits for first, or give it values that are known at plan time: a `depends_on` on a module defers every data source in it.',
  )
}
