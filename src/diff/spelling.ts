import type { Entry, EntryOf } from '../catalogue/entry.ts'
import { kindsWhere } from '../catalogue/kinds/index.ts'
import { attributeOrArnPart, filled } from '../catalogue/template.ts'
import type { EquivalenceId } from '../equivalence/ids.ts'
import { equivalences } from '../equivalence/index.ts'
import { isEqual, isScalar, type Json, type Scalar, stableText } from '../values/json.ts'
import type { AttributeRules } from './attribute-rules.ts'
import { namingOf, withFirstNames } from './references.ts'
import type { ResourceContext } from './resource-context.ts'
import type { RuleMatch } from './value-change.ts'

const KEPT = 16
const recent: { id: EquivalenceId; value: Scalar; form: Json | undefined }[] = []

/** A comparison asks for two documents several times, and resources share some, so those last asked for are kept. */
export function canonicalOf(id: EquivalenceId, value: Scalar): Json | undefined {
  const at = recent.findLastIndex((one) => one.id === id && one.value === value)
  const known = at < 0 ? { id, value, form: equivalences[id].canonical(value) } : recent.splice(at, 1)[0]
  if (typeof known?.form === 'object' && recent.push(known) > KEPT) recent.shift()
  return known?.form
}

/** A value on its way to a canonical form, and the last entry that changed it. */
interface Spelling {
  value: Json
  entry?: Entry
}

const SPELLING_KINDS = kindsWhere(({ wording }) => wording !== null && 'same' in wording)

/** It goes into a replacement pattern, where `$` is special. */
function placeholderValue(name: string, { before, after }: ResourceContext): Json | undefined {
  const value = attributeOrArnPart(before ?? after, name)
  return typeof value === 'string' ? value.replaceAll('$', '$$$$') : value
}

function rewritten(text: string, entry: EntryOf<'rewrite'>, subject: ResourceContext): string {
  const replacement = filled(entry.to, (name) => placeholderValue(name, subject))
  return replacement === undefined ? text : text.replace(new RegExp(entry.pattern, 'g'), replacement)
}

type Rewriting = EntryOf<'reference' | 'rewrite'>

const rewritingsOf = (rules: AttributeRules): Rewriting[] => [
  ...rules.entries('reference'),
  ...rules.entries('rewrite'),
]

function rewrittenBy(entry: Rewriting, text: string, subject: ResourceContext): string {
  return entry.kind === 'rewrite' ? rewritten(text, entry, subject) : withFirstNames(text, entry, subject)
}

/** A path that ends in a GUID names the same object under any prefix, as an Azure role's does. */
const NAMED_BY_GUID = /\/[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i

/** Whether all the words of one text are in the other, in order. */
function oneAbridgesOther(texts: string[]): boolean {
  const words = texts.map((text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [])
  const [short = [], long = []] = words.sort((left, right) => left.length - right.length)
  return long.reduce((found, word) => (word === short[found] ? found + 1 : found), 0) === short.length
}

/**
 * A rewrite may drop what one side leaves out, but not a part in which the two sides differ: the same name in two
 * accounts, or two patch releases of one version.
 */
function rewritingsFor(before: Json, after: Json, rules: AttributeRules): Rewriting[] {
  const entries = rewritingsOf(rules)
  if (typeof before !== 'string' || typeof after !== 'string') return entries
  let texts = [before, after]
  return entries.filter((entry) => {
    const next = texts.map((text) => rewrittenBy(entry, text, rules.subject))
    const changesBoth = entry.kind === 'rewrite' && next.every((text, at) => text !== texts[at])
    if (changesBoth && !oneAbridgesOther(texts) && !next.every((text) => NAMED_BY_GUID.test(text))) return false
    texts = next
    return true
  })
}

function rewrittenForm(value: Json, entries: readonly Rewriting[], { subject }: AttributeRules): Spelling {
  let form: Spelling = { value }
  if (typeof value !== 'string') return form
  for (const entry of entries) {
    const text = rewrittenBy(entry, String(form.value), subject)
    if (text !== form.value) form = { value: text, entry }
  }
  return form
}

function referenceForm(value: Scalar, rules: AttributeRules): Spelling | undefined {
  for (const entry of rules.entries('reference')) {
    const identity = entry.within ? undefined : namingOf(value, entry, rules.subject)?.identity
    if (identity !== undefined) return { value: { identity }, entry }
  }
  return undefined
}

function spelt(value: Json, entry: EntryOf<'spelling'> | undefined): Json | undefined {
  return entry && isScalar(value) ? canonicalOf(entry.as, value) : undefined
}

/** The first of a group stands for all of it. A synonym that is a list, such as a set of privileges, has no order. */
function withoutSynonyms(form: Spelling, rules: AttributeRules, spelling?: EntryOf<'spelling'>): Spelling {
  const textOf = (value: Json | undefined): string =>
    Array.isArray(value) ? `[${value.map(stableText).sort().join()}]` : stableText(value)
  for (const entry of rules.entries('synonyms')) {
    const text = textOf(form.value)
    const group = entry.groups.find((words) => words.some((word) => textOf(spelt(word, spelling) ?? word) === text))
    if (group) return { value: { synonyms: group }, entry: isEqual(group[0], form.value) ? form.entry : entry }
  }
  return form
}

/** One way of reading a field. It gives undefined for a value that does not parse. */
type Way = (value: Json, rules: AttributeRules, rewritings: readonly Rewriting[]) => Spelling | undefined

const plainly: Way = (value, rules, rewritings) => withoutSynonyms(rewrittenForm(value, rewritings, rules), rules)
const asReference: Way = (value, rules) => (isScalar(value) ? referenceForm(value, rules) : undefined)

function asSpelling(entry: EntryOf<'spelling'>): Way {
  return (value, rules, rewritings) => {
    const canonical = spelt(rewrittenForm(value, rewritings, rules).value, entry)
    return canonical === undefined ? undefined : withoutSynonyms({ value: canonical, entry }, rules, entry)
  }
}

/** Why two values that differ are one value in two spellings, if they are. The plainest way is tried first. */
export function sameSpelling(before: Json, after: Json, rules: AttributeRules): RuleMatch | undefined {
  if (!rules.hasAny(SPELLING_KINDS)) return undefined
  const rewritings = rewritingsFor(before, after, rules)
  for (const way of [plainly, ...rules.entries('spelling').map(asSpelling), asReference]) {
    const form = way(before, rules, rewritings)
    const other = form && way(after, rules, rewritings)
    if (!form || !other) continue
    const entry = [form.entry, other.entry].find((one) => one?.kind === 'synonyms') ?? form.entry ?? other.entry
    if (entry && isEqual(form.value, other.value)) {
      return { rule: entry.kind === 'spelling' ? entry.as : entry.kind, entry }
    }
  }
  return undefined
}

/** One form for a scalar's spellings: the one that the field knows most about. */
export function canonicalForm(value: Scalar, rules: AttributeRules): Json {
  if (!rules.hasAny(SPELLING_KINDS)) return value
  for (const way of [asReference, ...rules.entries('spelling').map(asSpelling), plainly]) {
    const form = way(value, rules, rewritingsOf(rules))
    if (form) return form.value
  }
  return value
}
