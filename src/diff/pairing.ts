import { groupBy } from '../values/collections.ts'
import { isObject, type Json, leavesOf, stableText } from '../values/json.ts'
import { hasMark, keysOf, type Mask, maskAt } from '../values/path.ts'
import type { AttributeRules } from './attribute-rules.ts'
import { fingerprint, unionOf } from './fingerprint.ts'

/** A member that names itself is told from the others by this. */
const NAMING_KEY = /^(?:name|key|id|sid)$/i

/** Indexes that still wait for a counterpart, and for each paired member after, its index before. */
interface Pairing {
  removed: number[]
  added: number[]
  origins: Map<number, number>
}

function pairWith(pairing: Pairing, originOf: (to: number) => number | undefined): Pairing {
  const taken = new Set<number>()
  const added = pairing.added.filter((to) => {
    const from = originOf(to)
    if (from === undefined || taken.has(from)) return true
    taken.add(from)
    pairing.origins.set(to, from)
    return false
  })
  return { removed: pairing.removed.filter((from) => !taken.has(from)), added, origins: pairing.origins }
}

type KeyOf = (at: number) => string | undefined

/** Members with one key pair in their order. */
function pairByKey(pairing: Pairing, keyBefore: KeyOf, keyAfter: KeyOf): Pairing {
  if (pairing.removed.length === 0 || pairing.added.length === 0) return pairing
  const waiting = groupBy(pairing.removed.toReversed(), keyBefore)
  return pairWith(pairing, (to) => {
    const key = keyAfter(to)
    return key === undefined ? undefined : waiting.get(key)?.pop()
  })
}

function traitsOf(member: Json | undefined): { text: string; weight: number }[] {
  return leavesOf(isObject(member) ? member : undefined).map(({ path, value }) => ({
    text: stableText([keysOf(path), value]),
    weight: path.length === 1 && NAMING_KEY.test(String(path[0])) ? 100 : 1,
  }))
}

/** An edited member shares some values with its old self that no other leftover has. */
function pairByTraits(pairing: Pairing, before: Json[], after: Json[]): Pairing {
  if (pairing.removed.length === 0 || pairing.added.length === 0) return pairing
  const owners = groupBy(
    pairing.removed.flatMap((from) => traitsOf(before[from]).map(({ text }) => ({ text, from }))),
    ({ text }) => text,
  )
  const bids = pairing.added.flatMap((to) => {
    const votes = new Map<number, number>()
    for (const { text, weight } of traitsOf(after[to])) {
      const [owner, rival] = owners.get(text) ?? []
      if (owner && !rival) votes.set(owner.from, (votes.get(owner.from) ?? 0) + weight)
    }
    const [best] = [...votes].sort((left, right) => right[1] - left[1])
    return best ? [{ to, from: best[0], votes: best[1] }] : []
  })
  const winners = new Map(bids.sort((left, right) => left.votes - right.votes).map(({ from, to }) => [from, to]))
  const origins = new Map([...winners].map(([from, to]) => [to, from]))
  return pairWith(pairing, (to) => origins.get(to))
}

/** Finds each member's counterpart in linear time: equal, then alike in meaning, then by traits, then by position. */
export function pairMembers(before: Json[], after: Json[], unknown: Mask, rules: AttributeRules): Pairing {
  if (before.length === 1 && after.length === 1) return { removed: [], added: [], origins: new Map([[0, 0]]) }
  const skip = unionOf(after.map((_, to) => maskAt(unknown, to)).filter((mask) => mask !== true))

  let pairing: Pairing = { removed: [...before.keys()], added: [...after.keys()], origins: new Map() }
  pairing = pairByKey(
    pairing,
    (from) => stableText(before[from]),
    (to) => (hasMark(maskAt(unknown, to)) ? undefined : stableText(after[to])),
  )
  pairing = pairByKey(
    pairing,
    (from) => fingerprint(before[from], rules, skip),
    (to) => (maskAt(unknown, to) === true ? undefined : fingerprint(after[to], rules, skip)),
  )
  pairing = pairByTraits(pairing, before, after)
  const isOneForOne = pairing.removed.length === pairing.added.length
  return isOneForOne
    ? pairByKey(
        pairing,
        () => '',
        () => '',
      )
    : pairing
}
