import type { Entry, EntryOf } from '../catalogue/entry.ts'
import { ARN_PARTS, filled } from '../catalogue/template.ts'
import { childOf, isEqual, isScalar, type Json, own, type Scalar, stableText } from '../values/json.ts'
import { canonicalOf } from './canonical.ts'
import type { Reading } from './reading.ts'
import { namingOf, withFirstNames } from './references.ts'
import type { Excuse } from './spot.ts'
import type { Subject } from './subject.ts'

/** A value on its way to a canonical form, and the last entry that changed it. */
interface Form {
  value: Json
  entry?: Entry
}

const SPELLING_KINDS = ['spelling', 'synonyms', 'rewrite', 'reference'] as const

/** It goes into a replacement pattern, where `$` is special. */
function placeholderValue(name: string, { before, after }: Subject): Json | undefined {
  const values = before ?? after
  const part = own<number>(ARN_PARTS, name)
  const fromArn = part === undefined ? undefined : String(childOf(values, 'arn') ?? '').split(':')[part]
  const value = childOf(values, name) || fromArn
  return typeof value === 'string' ? value.replaceAll('$', '$$$$') : value
}

function rewritten(text: string, entry: EntryOf<'rewrite'>, subject: Subject): string {
  const replacement = filled(entry.to, (name) => placeholderValue(name, subject))
  return replacement === undefined ? text : text.replace(new RegExp(entry.pattern, 'g'), replacement)
}

function rewrittenForm(value: Scalar, reading: Reading): Form & { value: Scalar } {
  let form: Form & { value: Scalar } = { value }
  if (typeof value !== 'string') return form
  for (const entry of [...reading.entries('reference'), ...reading.entries('rewrite')]) {
    const text =
      entry.kind === 'rewrite'
        ? rewritten(String(form.value), entry, reading.subject)
        : withFirstNames(String(form.value), entry, reading.subject)
    if (text !== form.value) form = { value: text, entry }
  }
  return form
}

function referenceForm(value: Scalar, reading: Reading): Form | undefined {
  for (const entry of reading.entries('reference')) {
    const identity = entry.within ? undefined : namingOf(value, entry, reading.subject)?.identity
    if (identity !== undefined) return { value: { identity }, entry }
  }
  return undefined
}

function spelt(value: Json, entry: EntryOf<'spelling'> | undefined): Json | undefined {
  return entry && isScalar(value) ? canonicalOf(entry.as, value) : undefined
}

/** The first of a group stands for all of it. A synonym that is a list, such as a set of privileges, has no order. */
function withoutSynonyms(form: Form, reading: Reading, spelling?: EntryOf<'spelling'>): Form {
  const textOf = (value: Json | undefined): string =>
    Array.isArray(value) ? `[${value.map(stableText).sort().join()}]` : stableText(value)
  for (const entry of reading.entries('synonyms')) {
    const text = textOf(form.value)
    const group = entry.groups.find((words) => words.some((word) => textOf(spelt(word, spelling) ?? word) === text))
    if (group) return { value: { synonyms: group }, entry: isEqual(group[0], form.value) ? form.entry : entry }
  }
  return form
}

/** One way of reading a field. It gives undefined for a value that does not parse. */
type Way = (value: Json, reading: Reading) => Form | undefined

const plainForm = (value: Json, reading: Reading): Form => (isScalar(value) ? rewrittenForm(value, reading) : { value })
const plainly: Way = (value, reading) => withoutSynonyms(plainForm(value, reading), reading)
const asReference: Way = (value, reading) => (isScalar(value) ? referenceForm(value, reading) : undefined)

function asSpelling(entry: EntryOf<'spelling'>): Way {
  return (value, reading) => {
    const canonical = spelt(plainForm(value, reading).value, entry)
    return canonical === undefined ? undefined : withoutSynonyms({ value: canonical, entry }, reading, entry)
  }
}

/** Why two values that differ are one value in two spellings, if they are. The plainest way is tried first. */
export function sameSpelling(before: Json, after: Json, reading: Reading): Excuse | undefined {
  if (!reading.hasAny(SPELLING_KINDS)) return undefined
  for (const way of [plainly, ...reading.entries('spelling').map(asSpelling), asReference]) {
    const form = way(before, reading)
    const other = form && way(after, reading)
    if (!form || !other) continue
    const entry = [form.entry, other.entry].find((one) => one?.kind === 'synonyms') ?? form.entry ?? other.entry
    if (entry && isEqual(form.value, other.value)) {
      return { rule: entry.kind === 'spelling' ? entry.as : entry.kind, entry }
    }
  }
  return undefined
}

/** One form for a scalar's spellings: the one that the field knows most about. */
export function canonicalForm(value: Scalar, reading: Reading): Json {
  if (!reading.hasAny(SPELLING_KINDS)) return value
  for (const way of [asReference, ...reading.entries('spelling').map(asSpelling), plainly]) {
    const form = way(value, reading)
    if (form) return form.value
  }
  return value
}
