import type { Entry, EntryOf } from '../catalogue/entry.ts'
import { childOf, isEmpty, isEqual, isScalar, type Json } from '../values/json.ts'
import { matchesPattern, meetsAll } from './conditions.ts'
import type { Reading } from './reading.ts'
import { sameSpelling } from './spelling.ts'
import type { Excuse, Spot } from './spot.ts'

export function excuseBy(entry: Entry | undefined): Excuse | undefined {
  return entry && { rule: entry.kind, entry }
}

/** A schema's attributes are always there, so a key that is absent belongs to a map or a document, where it is data. */
function emptiness({ before, after, reading }: Spot): Excuse | undefined {
  if (!isEmpty(before) || !isEmpty(after)) return undefined
  const entry = reading.first('empty')
  if (entry) return { rule: 'empty', entry }
  const isTopLevel = reading.above?.above === undefined
  const isAttribute = !reading.inDocument && (isTopLevel || (before !== undefined && after !== undefined))
  return isAttribute && !reading.inMap && !reading.covering('presence') ? { rule: 'empty' } : undefined
}

export function defaultOf(value: Json, reading: Reading): Entry | undefined {
  return reading
    .entries('default')
    .find((entry) => isEqual(entry.value, value) || sameSpelling(entry.value, value, reading))
}

function scalarDefault({ before, after, reading }: Spot): Excuse | undefined {
  // Inside a document, or where empty says something, only an absent value takes the default.
  const isUnset = (value: Json | undefined): boolean =>
    reading.inDocument || reading.first('presence') ? value === undefined || value === null : isEmpty(value)
  const given = isUnset(before) ? after : isUnset(after) ? before : undefined
  return isScalar(given) ? excuseBy(defaultOf(given, reading)) : undefined
}

export function isAbout({ pattern, where }: EntryOf<'added' | 'alias' | 'inert'>, value: Json | undefined): boolean {
  return matchesPattern(value, pattern) && (!where || meetsAll(where, value))
}

/** The entry by which this value, or member of a list, says no more than none. */
export function inertOf(value: Json | undefined, reading: Reading): Entry | undefined {
  if (value === undefined || value === null || Array.isArray(value)) return undefined
  return reading.entries('inert').find((entry) => isAbout(entry, value))
}

function inertness({ path, before, after, reading }: Spot): Excuse | undefined {
  const old = inertOf(before, reading)
  const planned = inertOf(after, reading)
  // An empty member of a list is still a member.
  const isNone = (value: Json | undefined): boolean => typeof path.at(-1) === 'string' && isEmpty(value)
  return (old || isNone(before)) && (planned || isNone(after)) ? excuseBy(old ?? planned) : undefined
}

/** A value, or a key of a map, that only the service put there. */
function addedByService({ path, before, after, reading }: Spot): Excuse | undefined {
  if (!isEmpty(after) || Array.isArray(before)) return undefined
  const key = path.at(-1)
  if (typeof key !== 'string') return undefined
  const asKey = reading.above?.entries('added').find((entry) => entry.pattern && isAbout(entry, key))
  const asValue = reading.entries('added').find((entry) => isAbout(entry, before))
  return excuseBy((after === undefined ? asKey : undefined) ?? asValue)
}

/** A shorter version may ask for the newest that fits it, so it is the one in use only where the entry says so. */
function alreadyInUse({ after, reading }: Spot): Excuse | undefined {
  if (typeof after !== 'string' || after === '') return undefined
  const asked = after.replace(/\.x$/, '')
  const isInUse = ({ actual, partial }: EntryOf<'resolved'>): boolean => {
    const inUse = childOf(reading.parent?.before, actual)
    if (inUse === after) return true
    if (typeof inUse !== 'string' || partial === undefined || !matchesPattern(after, partial)) return false
    return inUse.startsWith(`${asked}.`) || inUse.startsWith(`${asked}-`)
  }
  return excuseBy(reading.entries('resolved').find(isInUse))
}

/** Why two known values that differ mean the same, without looking inside them. */
export function excuseFor(spot: Spot): Excuse | undefined {
  const { before, after, reading } = spot
  return (
    emptiness(spot) ??
    sameSpelling(before ?? null, after ?? null, reading) ??
    scalarDefault(spot) ??
    inertness(spot) ??
    addedByService(spot) ??
    alreadyInUse(spot)
  )
}
