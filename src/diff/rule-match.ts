import type { Entry, EntryOf } from '../catalogue/entry.ts'
import { childOf, isEmpty, isEqual, isScalar, type Json, leavesOf } from '../values/json.ts'
import { keysOf, valueAt } from '../values/path.ts'
import type { AttributeRules } from './attribute-rules.ts'
import { matchesPattern, meetsAll } from './conditions.ts'
import { sameAllPorts } from './ports.ts'
import { sameRecordName } from './record-names.ts'
import { sameSpelling } from './spelling.ts'
import type { RuleGuess, RuleMatch, ValueChange } from './value-change.ts'

export function matchByEntry(entry: Entry | undefined): RuleMatch | undefined {
  return entry && { rule: entry.kind, entry }
}

/** A schema's attributes are always there, so a key that is absent belongs to a map or a document, where it is data. */
function emptiness({ before, after, rules }: ValueChange): RuleMatch | undefined {
  if (!isEmpty(before) || !isEmpty(after)) return undefined
  const entry = rules.first('empty')
  if (entry) return { rule: 'empty', entry }
  const isTopLevel = rules.above?.above === undefined
  const isAttribute = !rules.inDocument && (isTopLevel || (before !== undefined && after !== undefined))
  return isAttribute && !rules.inMap && !rules.covering('presence') ? { rule: 'empty' } : undefined
}

export function defaultOf(value: Json, rules: AttributeRules): Entry | undefined {
  return rules
    .entries('default')
    .find((entry) => isEqual(entry.value, value) || sameSpelling(entry.value, value, rules))
}

function scalarDefault({ before, after, rules }: ValueChange): RuleMatch | undefined {
  // Inside a document, or where empty says something, only an absent value takes the default.
  const isUnset = (value: Json | undefined): boolean =>
    rules.inDocument || rules.first('presence') ? value === undefined || value === null : isEmpty(value)
  const given = isUnset(before) ? after : isUnset(after) ? before : undefined
  return isScalar(given) ? matchByEntry(defaultOf(given, rules)) : undefined
}

export function isAbout({ pattern, where }: EntryOf<'added' | 'alias' | 'inert'>, value: Json | undefined): boolean {
  return matchesPattern(value, pattern) && (!where || meetsAll(where, value))
}

/** The entry by which this value, or member of a list, says no more than none. */
export function inertOf(value: Json | undefined, rules: AttributeRules): Entry | undefined {
  if (value === undefined || value === null || Array.isArray(value)) return undefined
  return rules.entries('inert').find((entry) => isAbout(entry, value))
}

function inertness({ path, before, after, rules }: ValueChange): RuleMatch | undefined {
  const old = inertOf(before, rules)
  const planned = inertOf(after, rules)
  // An empty member of a list is still a member.
  const isNone = (value: Json | undefined): boolean => typeof path.at(-1) === 'string' && isEmpty(value)
  return (old || isNone(before)) && (planned || isNone(after)) ? matchByEntry(old ?? planned) : undefined
}

/** A value, or a key of a map, that only the service put there. */
function addedByService({ path, before, after, rules }: ValueChange): RuleMatch | undefined {
  if (!isEmpty(after) || Array.isArray(before)) return undefined
  const key = path.at(-1)
  if (typeof key !== 'string') return undefined
  const asKey = rules.above?.entries('added').find((entry) => entry.pattern && isAbout(entry, key))
  const asValue = rules.entries('added').find((entry) => isAbout(entry, before))
  return matchByEntry((after === undefined ? asKey : undefined) ?? asValue)
}

/** A shorter version may ask for the newest that fits it, so it is the one in use only where the entry says so. */
function alreadyInUse({ after, rules }: ValueChange): RuleMatch | undefined {
  if (typeof after !== 'string' || after === '') return undefined
  const asked = after.replace(/\.x$/, '')
  const isInUse = ({ actual, partial }: EntryOf<'resolved'>): boolean => {
    const inUse = childOf(rules.parent?.before, actual)
    if (inUse === after) return true
    if (typeof inUse !== 'string' || partial === undefined || !matchesPattern(after, partial)) return false
    return inUse.startsWith(`${asked}.`) || inUse.startsWith(`${asked}-`)
  }
  return matchByEntry(rules.entries('resolved').find(isInUse))
}

/** One side leaves out what the other spells out, and would get just that from a sibling or the provider block. */
function inheritance({ before, after, rules }: ValueChange): RuleMatch | undefined {
  const entries = rules.entries('inherited')
  if (entries.length === 0 || isEmpty(before) === isEmpty(after)) return undefined
  const unset = isEmpty(before) ? 'before' : 'after'
  const [given, another] = leavesOf(unset === 'before' ? after : before)
  const isInherited = ({ sibling, setting }: EntryOf<'inherited'>): boolean => {
    const fromProvider = setting !== undefined && unset === 'after' ? rules.subject.providerSetting(setting) : undefined
    const value = sibling === undefined ? fromProvider : childOf(rules.parent?.[unset], sibling)
    return isScalar(value) && String(value) === String(given?.value)
  }
  return given && !another ? matchByEntry(entries.find(isInherited)) : undefined
}

/** Whether the live value has all that is written. An empty value is never there: the live object shows no such thing. */
function isContained(written: Json | undefined, live: Json | undefined): boolean {
  if (isEmpty(written)) return false
  if (isScalar(written)) return isScalar(live) && String(written) === String(live)
  if (Array.isArray(written) && (!Array.isArray(live) || live.length !== written.length)) return false
  const steps = Array.isArray(written) ? [...written.keys()] : Object.keys(written ?? {})
  return steps.every((step) => isContained(childOf(written, step), childOf(live, step)))
}

function alreadyLive({ path, before, after, rules }: ValueChange): RuleMatch | undefined {
  if ((before ?? null) !== null || typeof path.at(-1) !== 'string') return undefined
  const isLive = ({ live, except = [] }: EntryOf<'filled-in'>): boolean => {
    const [was, willBe] = [rules.subject.before, rules.subject.after].map((side) =>
      valueAt(side, [live, ...path.slice(1)]),
    )
    return !keysOf(path).some((key) => except.includes(key)) && isEqual(was, willBe) && isContained(after, was)
  }
  return matchByEntry(rules.entries('filled-in').find(isLive))
}

/** The rules that may match only most likely. That makes no noise, but it can make a replacement likely spurious. */
export function guessRule(valueChange: ValueChange): RuleGuess | undefined {
  return sameRecordName(valueChange) ?? sameAllPorts(valueChange)
}

function certainGuess(valueChange: ValueChange): RuleMatch | undefined {
  const guess = guessRule(valueChange)
  return guess?.isLikely ? undefined : guess
}

/** Why two known values that differ mean the same, without looking inside them. */
export function matchRule(valueChange: ValueChange): RuleMatch | undefined {
  const { before, after, rules } = valueChange
  return (
    emptiness(valueChange) ??
    sameSpelling(before ?? null, after ?? null, rules) ??
    scalarDefault(valueChange) ??
    inertness(valueChange) ??
    addedByService(valueChange) ??
    alreadyInUse(valueChange) ??
    inheritance(valueChange) ??
    alreadyLive(valueChange) ??
    certainGuess(valueChange)
  )
}
