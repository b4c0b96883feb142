import type { Change, Plan } from '../input/plan.ts'
import {
  childOf,
  isEqual,
  isObject,
  isWithinDepth,
  type Json,
  mayRound,
  parseJsonDocument,
  stableText,
} from '../values/json.ts'
import { entryOf } from '../values/memoised.ts'
import { hasMark, type Mask, maskAt, type Step } from '../values/path.ts'
import { UNNAMED_PLACEHOLDER } from '../values/placeholder.ts'
import { MAX_DEPTH } from './leaves.ts'

// This follows the engine's `jsonformat` package. Where that needs a schema, only what every schema would print counts.

/** The engine prints these though they do not change: in a resource or a document, but not in a map. */
const ALWAYS_PRINTED = new Set(['id', 'name', 'tags'])
const PRINTED_ACTIONS = new Set(['create', 'update', 'delete', 'read'])

const TOO_DEEP: Json = []

interface MarkedValue {
  value: Json | undefined
  mask: Mask
  inDocument?: boolean
}

function sideBelow({ value, mask, inDocument }: MarkedValue, step: Step): MarkedValue {
  return { value: childOf(value, step), mask: maskAt(mask, step), inDocument }
}

const asDocument = (value: Json | undefined): MarkedValue => ({ value, mask: undefined, inDocument: true })

/** Nothing is taken for printed in a document that is too deep to compare. */
function documentIn(value: Json | undefined): Json | undefined {
  const document = typeof value === 'string' ? parseJsonDocument(value) : undefined
  return document === undefined || isWithinDepth(document, MAX_DEPTH) ? document : TOO_DEEP
}

function addWhole(texts: Set<string>, { value, mask }: MarkedValue, depth: number): void {
  if (mask === true || depth > MAX_DEPTH) return
  if (typeof value === 'string') texts.add(value)
  if (typeof value !== 'object' || value === null) return
  for (const step of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    if (typeof step === 'string') texts.add(step)
    addWhole(texts, sideBelow({ value, mask }, step), depth + 1)
  }
}

/** How much oftener each value stands under some keys before than after, whichever member of a list holds it. */
interface Tally {
  surplus: Map<Json, number>
  byKey: Map<string, Tally>
}

const newTally = (): Tally => ({ surplus: new Map(), byKey: new Map() })

function count(tally: Tally, side: MarkedValue, by: number, depth: number): void {
  if (side.mask === true || side.value === undefined || depth > MAX_DEPTH) return
  const value = documentIn(side.value) ?? side.value
  const below = (step: Step): MarkedValue => sideBelow({ value, mask: side.mask }, step)
  if (Array.isArray(value)) for (const at of value.keys()) count(tally, below(at), by, depth + 1)
  else if (isObject(value))
    for (const key of Object.keys(value)) count(entryOf(tally.byKey, key, newTally), below(key), by, depth + 1)
  else tally.surplus.set(value, (tally.surplus.get(value) ?? 0) + by)
}

/** Tells whether there was any. */
function addSurplus(texts: Set<string>, { surplus, byKey }: Tally): boolean {
  let hasAny = false
  for (const [value, times] of surplus) {
    if (times === 0) continue
    hasAny = true
    if (typeof value === 'string') texts.add(value)
  }
  for (const [key, inner] of byKey) {
    if (!addSurplus(texts, inner)) continue
    hasAny = true
    texts.add(key)
  }
  return hasAny
}

/** A set prints a changed member whole, a list of blocks is compared by index, and any other list by what it keeps. */
function addMembers(texts: Set<string>, before: MarkedValue, after: MarkedValue, depth: number): void {
  const [old = [], planned = []] = [before, after].map(({ value }) => (value as Json[]).map(stableText))
  const [inOld, inPlanned] = [new Set(old), new Set(planned)]
  const addAt = (at: number): void => addChanged(texts, sideBelow(before, at), sideBelow(after, at), depth + 1)
  const isInPlace = (text: string, at: number): boolean =>
    text === planned[at] || (!inPlanned.has(text) && !inOld.has(planned[at] as string))
  if (old.length === planned.length && old.every(isInPlace)) {
    for (const at of old.keys()) addAt(at)
    return
  }

  const tally = newTally()
  count(tally, before, 1, depth)
  count(tally, after, -1, depth)
  addSurplus(texts, tally)

  // A set is sorted, so what changes order is a list. That prints a member that moves, and the members beside it.
  const kept = old.filter((text) => inPlanned.has(text))
  const keptOrder = planned.filter((text) => inOld.has(text))
  if (isEqual(kept, keptOrder)) return
  const origins = new Map(old.map((text, at) => [text, at]))
  for (const [at, text] of planned.entries()) {
    const from = origins.get(text)
    if (from === undefined || (old[from - 1] === planned[at - 1] && old[from + 1] === planned[at + 1])) continue
    const member = sideBelow(after, at)
    if (typeof member.value === 'string' && !documentIn(member.value)) addWhole(texts, member, depth + 1)
    else addAt(at)
  }
}

function addChanged(texts: Set<string>, before: MarkedValue, after: MarkedValue, depth: number): void {
  if (before.mask === true || after.mask === true || depth > MAX_DEPTH || isEqual(before.value, after.value)) return
  if (Array.isArray(before.value) && Array.isArray(after.value)) {
    addMembers(texts, before, after, depth)
    return
  }
  if (isObject(before.value) && isObject(after.value)) {
    for (const key of new Set([...Object.keys(before.value), ...Object.keys(after.value)])) {
      const [old, planned] = [sideBelow(before, key), sideBelow(after, key)]
      const isAlwaysPrinted = ALWAYS_PRINTED.has(key) && (depth === 0 || after.inDocument)
      if (isAlwaysPrinted && !hasMark(old.mask)) addWhole(texts, planned, depth + 1)
      if (isEqual(old.value, planned.value)) continue
      texts.add(key)
      addChanged(texts, old, planned, depth + 1)
    }
    return
  }
  // Of a JSON string, the unchanged parts are folded away, unless only its white space changes.
  const old = typeof after.value === 'string' ? documentIn(before.value) : undefined
  const planned = old && documentIn(after.value)
  if (planned && (old === TOO_DEEP || planned === TOO_DEEP)) return
  if (planned && (!isEqual(old, planned) || mayRound(String(after.value))))
    addChanged(texts, asDocument(old), asDocument(planned), depth + 1)
  else for (const side of [before, after]) addWhole(texts, side, depth)
}

function addChange(texts: Set<string>, change: Change): void {
  if (!change.actions.some((action) => PRINTED_ACTIONS.has(action))) return
  const before = { value: change.before, mask: change.before_sensitive }
  addChanged(texts, before, { value: change.after, mask: change.after_sensitive }, 0)
}

/** The strings and keys that `terraform plan` surely prints for this plan. An unknown value counts as an absent one. */
export function printedTexts(plan: Plan): ReadonlySet<string> {
  const texts = new Set<string>()
  const isRefreshOnly = !plan.errored && plan.changes.length === 0
  for (const { change } of isRefreshOnly ? plan.drift : plan.changes) addChange(texts, change)
  return texts
}

/** What placeholders are made of: the addresses in the plan, and the attributes that it prints as known after apply. */
export function placeholderTexts(plan: Plan | undefined): Set<string> {
  const texts = new Set([UNNAMED_PLACEHOLDER])
  for (const { address, change } of plan?.changes ?? []) {
    if (!hasMark(change.after_unknown)) continue
    texts.add(address)
    addUnknownKeys(texts, change.after_unknown, change.after_sensitive)
  }
  return texts
}

function addUnknownKeys(texts: Set<string>, unknown: Mask, sensitive: Mask, depth = 0): void {
  if (typeof unknown !== 'object' || unknown === null || sensitive === true || depth > MAX_DEPTH) return
  for (const step of Array.isArray(unknown) ? unknown.keys() : Object.keys(unknown)) {
    if (typeof step === 'string' && hasMark(maskAt(unknown, step))) texts.add(step)
    addUnknownKeys(texts, maskAt(unknown, step), maskAt(sensitive, step), depth + 1)
  }
}
