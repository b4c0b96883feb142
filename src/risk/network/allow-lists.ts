import type { EntryOf } from '../../catalogue/entry.ts'
import { patternKeys } from '../../catalogue/trie.ts'
import { childOf, isEqual, isObject } from '../../values/json.ts'
import { weaklyMemoised } from '../../values/memoised.ts'
import { holdsOn } from '../conditions.ts'
import type { RiskSubject, Side } from '../model.ts'
import { openings } from './compare.ts'
import { type Openings, sideOf, usesOf } from './firewalls.ts'
import { allowListRules, isBlocks, textsOf, type WrittenRule } from './read.ts'

/** The top-level attributes that an entry reads. */
const attributesOf = weaklyMemoised((entry: EntryOf<'allow-list'>) => {
  const paths = [...entry.lists, ...(entry.default ?? []), ...(entry.when ?? []).map(({ path }) => path)]
  return new Set(paths.map((path) => patternKeys(path)[0]))
})

/** A list that rules deny opens what it loses. */
function listOpenings(entry: EntryOf<'allow-list'>, allows: boolean, subject: RiskSubject): Openings {
  const rulesOn = (side: Side): WrittenRule[] => {
    const rules = holdsOn(side, entry, subject) ? allowListRules(sideOf(subject, side), entry) : []
    return allows ? rules : rules.map((rule) => ({ ...rule, allows }))
  }
  const planned = rulesOn('after')
  // Most new objects have no such list, and what they allow by default is no change that anyone wrote.
  if (subject.before === undefined && planned.every(({ isImplied }) => isImplied)) return []
  const found = openings(rulesOn('before'), planned)
  // On a new object that would be open without it, a list only narrows.
  const narrows = subject.before === undefined && (entry.empty === 'everyone' || entry.default || entry.within)
  return narrows && found !== 'too-large' ? found.filter(({ to }) => to !== 'some') : found
}

/** Whom each of a resource's allow lists lets in that it did not. */
export function allowListOpenings(subject: RiskSubject): Openings[] {
  const { before, after, facts } = subject
  if (!isObject(after)) return []
  const gone = Object.keys(isObject(before) ? before : {}).filter((name) => !Object.hasOwn(after, name))
  const changed = [...gone, ...Object.keys(after)].filter(
    (name) => !isEqual(childOf(before, name) ?? null, after[name] ?? null),
  )
  const hasChangedBlock = changed.some((name) => isBlocks(after[name]) || isBlocks(childOf(before, name)))
  const isTouched = (entry: EntryOf<'allow-list'>): boolean => {
    const read = attributesOf(entry)
    return (hasChangedBlock && read.has('*')) || changed.some((name) => read.has(name))
  }
  return facts
    .entries('allow-list')
    .filter(isTouched)
    .flatMap((entry) => {
      const names = entry.knownAs && textsOf({ path: [], value: after }, entry.knownAs)
      return (names ? usesOf(names, subject.context) : [true]).map((allows) => listOpenings(entry, allows, subject))
    })
}
