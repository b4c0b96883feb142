import { KINDS } from '../../catalogue/kinds/index.ts'
import { filled } from '../../catalogue/template.ts'
import type { Significance } from '../../classify/model.ts'
import type { Causes, UnknownOrigin } from '../../classify/reasons.ts'
import { equivalences } from '../../equivalence/index.ts'
import type { Masked, MaskedAttribute } from '../../secrets/masker.ts'
import type { MaskedResult } from '../../secrets/redact.ts'
import { type Json, stableText } from '../../values/json.ts'
import { formatPath } from '../../values/path.ts'
import { counted } from '../../values/words.ts'
import { describeCameBack } from './history.ts'
import {
  after,
  before,
  canQuote,
  code,
  entriesOf,
  isTelling,
  listed,
  listedClauses,
  listOf,
  paragraph,
  pathOf,
  wayOut,
} from './words.ts'

const HAPPENINGS: Record<string, string> = { create: 'is created', replace: 'is replaced', update: 'changes' }
const GAINS_OR_LOSES = ['gains', 'loses'] as const

export function describeCauses({ addresses, only }: Causes<Masked>): string {
  const named = listed(addresses, code, 2, 'resource')
  if (!only) return named
  if (only.verdict === 'noise') return `${named}, whose update is noise`
  const isNeedless = only.verdict === 'spurious-replacement'
  return `${named}, which ${isNeedless ? 'is replaced for no real change' : (HAPPENINGS[only.action] ?? 'changes')}`
}

function describeDeferral({ deferred, waitsFor }: UnknownOrigin<Masked>): string {
  const sources = `${listed(deferred, code, 1, 'data source')} ${deferred.length > 1 ? 'are' : 'is'}`
  return waitsFor.length > 0
    ? `${sources} not read until ${listed(waitsFor, code, 2, 'resource')} ${waitsFor.length > 1 ? 'are' : 'is'} applied`
    : `${sources} not read until the apply`
}

/** Completes a sentence that starts with the unknown attribute's path. */
function describeOrigin(origin: UnknownOrigin<Masked>, significance: Significance): string {
  const { causes, deferred, edit, obstacle } = origin
  if (edit) return `is known only after apply, and will change: ${edit}`
  const reads = causes.addresses.length > 0 && `it reads ${describeCauses(causes)}`
  const cause = reads || (deferred.length > 0 && describeDeferral(origin))
  if (!cause) return `is known only after apply${obstacle ? ` (${obstacle})` : ''}`
  if (significance === 'noise')
    return `is unknown only because ${cause}; the configuration shows that it will keep its value`
  if (significance !== 'unproven') return `gets a new value ${significance === 'real' ? '' : 'only '}because ${cause}`
  const doubt = obstacle ?? 'a value that it reads may change'
  return `is unknown because ${cause}; it will probably keep its value, but that could not be checked (${doubt})`
}

function hasSameMembers({ before, after }: MaskedAttribute): boolean {
  const sorted = (list: Json[]): string => list.map(stableText).sort().join()
  return Array.isArray(before) && Array.isArray(after) && sorted(before) === sorted(after)
}

function describeEdit(attribute: MaskedAttribute): string {
  const path = pathOf(attribute)
  if (attribute.unknown) return `${path} is known only after apply`
  if (attribute.isMarked) return `the secret in ${path} changes`
  if (attribute.rule === 'reordered') return `${path} changes order`
  if (attribute.rule === 'worked-out' && !attribute.isMasked && hasSameMembers(attribute))
    return `${path} lists the same members in another order, which is no change if it is a set`
  if (attribute.isMember && attribute.before === undefined) return `${listOf(attribute)} gains ${after(attribute)}`
  if (attribute.isMember && attribute.after === undefined) return `${listOf(attribute)} loses ${before(attribute)}`
  if ((attribute.before ?? null) === null)
    return `${path} is set${canQuote(attribute) ? ` to ${after(attribute)}` : ''}`
  if ((attribute.after ?? null) === null)
    return `${path} is unset${canQuote(attribute) ? ` (it was ${before(attribute)})` : ''}`
  return `${path} changes${canQuote(attribute) ? ` from ${before(attribute)} to ${after(attribute)}` : ''}`
}

function describeSpelling(attribute: MaskedAttribute, means: string): string {
  return canQuote(attribute)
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
    case 'new-default':
      return `${after(attribute)} in ${path} is a new default of the provider's: the state has no value there, and the configuration sets none`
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
  if (edits.length > 0) {
    const path = pathOf(attribute)
    const clauses = describeMembers(edits, GAINS_OR_LOSES, 2) ?? listedClauses(edits, describeEdit, 2, 'change')
    const isOfWhole = edits.every((edit) => listOf(edit) === path)
    return `${path} is unknown in the plan, but the configuration shows that ${isOfWhole ? clauses.replaceAll(path, 'it') : clauses}`
  }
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
  [gains, loses]: readonly [string, string],
  most: number,
): string | undefined {
  const [first] = attributes
  const common = first && memberChangeOf(first)
  if (!common || attributes.some((one) => memberChangeOf(one) !== common)) return undefined
  const side = first.isEmpty.before ? after : before
  const lead = `${listOf(first)} ${first.isEmpty.before ? gains : loses}`
  const isNamed = (one: MaskedAttribute): boolean => isTelling(one.isEmpty.before ? one.after : one.before)
  if (attributes.length > 1 && !attributes.every(isNamed))
    return `${lead} ${counted(attributes.length, 'entry', 'entries')}`
  return `${lead} ${listed(attributes, side, most, 'member')}`
}

/** The first few differences. One reason for all, or a list that only gains or only loses members, is named once. */
export function describeAll(attributes: readonly MaskedAttribute[], most: number, noun: string): string {
  const [first, ...others] = attributes
  const isAlike = ({ significance, rule }: MaskedAttribute): boolean => significance === 'noise' && rule === first?.rule
  if (first && others.length > 0 && attributes.every(isAlike))
    return `${describe(first)}; the same goes for ${listed(others, pathOf, most, 'attribute')}`
  const isPlain = attributes.every(({ significance, origin }) => significance === 'real' && !origin)
  return (
    (isPlain && describeMembers(attributes, GAINS_OR_LOSES, most)) || listedClauses(attributes, describe, most, noun)
  )
}

/** How to be rid of these differences: the catalogue's advice where it has any, and otherwise the values to write. */
export function describeValueFixes(attributes: readonly MaskedAttribute[], { fixes }: MaskedResult): string {
  const entries = entriesOf(attributes.filter(({ followsAdvice }) => !followsAdvice))
  const deferred = attributes.flatMap(
    ({ rule, origin }) => ((rule === 'comes-back' || rule === 'unknown') && origin?.deferred) || [],
  )
  const values = entriesOf(attributes).some(({ advice }) => advice) ? [] : fixes.filter((fix) => 'attribute' in fix)
  const describeValue = ({ kind, attribute }: (typeof values)[number]): string =>
    !canQuote(attribute)
      ? `write ${pathOf(attribute)} exactly as it is in the state`
      : kind === 'default'
        ? `set ${pathOf(attribute)} to ${before(attribute)}`
        : `write ${pathOf(attribute)} as ${before(attribute)}`
  return paragraph(
    values.length > 0 && `${listed(values.slice(0, 2), describeValue, 2, '')}.`,
    values.length > 2 && `Do the same for ${counted(values.length - 2, 'more value')}.`,
    ...wayOut(entries),
    attributes.some(({ rule }) => rule === 'new-default') &&
      'To keep the object, add the attribute to `ignore_changes`, or try another version of the provider.',
    deferred.length > 0 &&
      `Terraform delays reading a data source while anything that it depends on has a pending change, so this ends once that change is applied. If the dependency is a needless \`depends_on\`${deferred.some((address) => address.startsWith('module.')) ? ' on the data source or on its module' : ''}, remove it.`,
    deferred.length === 0 &&
      attributes.some(({ rule }) => rule === 'comes-back' || rule === 'unknown') &&
      'Fix or apply the change that it depends on first.',
  )
}
