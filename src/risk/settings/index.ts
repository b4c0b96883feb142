import type { TypeFacts } from '../../catalogue/catalogue.ts'
import type { EntryOf } from '../../catalogue/entry.ts'
import { patternKeys } from '../../catalogue/trie.ts'
import { AttributeRules } from '../../diff/attribute-rules.ts'
import { valuesAt } from '../../diff/conditions.ts'
import { groupBy } from '../../values/collections.ts'
import {
  childOf,
  isEmpty,
  isEqual,
  isObject,
  isScalar,
  type Json,
  membersOf,
  parseJsonDocument,
} from '../../values/json.ts'
import { weaklyMemoised } from '../../values/memoised.ts'
import { formatPath, hasMark, type Mask, maskAt, type Path, type Step } from '../../values/path.ts'
import { wildcard } from '../../values/wildcard.ts'
import type { RiskCode } from '../codes.ts'
import { resourceContextOf } from '../conditions.ts'
import { type Comparison, Quote, type Risk, type RiskSubject } from '../model.ts'
import type { SettingFact } from './facts.ts'
import { differingPairs } from './pairs.ts'
import { canWeaken, comparesMembers, isLevel, isOnScale, isWeak, isWeaker, lostMembers } from './scale.ts'

type Setting = EntryOf<'setting'>

/** One field on both sides. The members of a set move, so each side has its own path. */
interface FieldChange {
  readonly before: Json | undefined
  readonly after: Json | undefined
  readonly unknown: Mask
  readonly beforePath: Path
  readonly path: Path
  /** The keys that lead to it. They go on into a document, where the paths stop at the attribute that holds it. */
  readonly keys: readonly string[]
  readonly rules: AttributeRules
  /** The outermost block above it that is removed, and whether others of its kind are left. */
  readonly removed?: { readonly name: string; readonly isOneOfMany: boolean }
}

const MOST_NAMED = 5

/** A block that holds settings of the resource, unlike one that is a thing of its own, such as a disk or a replica. */
const HOLDS_SETTINGS = /config|setting|option|polic|context|propert|encrypt|protect|retention|backup|review|log/i

/** A disk that is removed does not lose its encryption, but a bucket whose `versioning` is removed does lose that. */
function outlivesBlock({ removed }: FieldChange, entry: Setting): boolean {
  if (!removed || comparesMembers(entry)) return true
  const namesIt = (path: string): boolean =>
    patternKeys(path).some((key) => key !== '**' && wildcard(key)(removed.name))
  return !removed.isOneOfMany && (HOLDS_SETTINGS.test(removed.name) || entry.paths.some(namesIt))
}

function codeOf({ risk = 'weaker-safeguard', safer, public: levels }: Setting, after: Json | undefined): RiskCode {
  if (risk !== 'public-access' || typeof safer === 'string' || isEmpty(after)) return risk
  return isLevel(after, levels ?? safer[0] ?? []) ? risk : 'wider-access'
}

function changeOf(field: FieldChange, entry: Setting): SettingFact<Quote>['change'] {
  const { before, after, beforePath, path } = field
  if (comparesMembers(entry)) {
    const loses = entry.safer === 'more-members'
    const members = (loses ? lostMembers(before, after) : lostMembers(after, before)).filter(isScalar)
    const quote = (one: Json): Quote =>
      loses ? new Quote(String(one), beforePath, 'before') : new Quote(String(one), path)
    return { how: loses ? 'loses' : 'gains', members: members.slice(0, MOST_NAMED).map(quote) }
  }
  if (Array.isArray(after) && after.length > 0 && after.every(isScalar)) {
    const members = lostMembers(after, before).map((one) => new Quote(String(one), path))
    return { how: 'gains', members: members.slice(0, MOST_NAMED) }
  }
  if (isEmpty(after)) return { how: hasMark(field.unknown) ? 'added' : 'removed' }
  if (!isScalar(after)) return { how: isEmpty(before) ? 'added' : 'edited' }
  const to = new Quote(String(after), path)
  if (!isScalar(before) || before === '') return { how: 'set', to }
  return { how: 'changed', from: new Quote(String(before), beforePath, 'before'), to }
}

function riskAt(given: FieldChange, entry: Setting, subject: RiskSubject): Risk | undefined {
  const { keys } = given
  // Members count wherever they are, as a set of blocks may be grouped anew.
  const all = (side: Json | undefined): Json[] => valuesAt(side, keys).flatMap(membersOf)
  const field = comparesMembers(entry) ? { ...given, before: all(subject.before), after: all(subject.after) } : given
  const { before, after, path } = field
  const isSet = (): boolean | undefined => subject.declaration()?.isSet(path)
  const code = codeOf(entry, after)
  const name = formatPath(keys)
  if (field.unknown === true && isScalar(before) && canWeaken(before, entry) && isSet() === true) {
    const change = { how: 'unknown', from: new Quote(String(before), field.beforePath, 'before') } as const
    const likely = code === 'public-access' ? 'wider-access' : code
    return { code: likely, path, fact: { kind: 'setting', says: entry.says, name, change } }
  }
  const isWorse = (): boolean => {
    // Whatever a configured value turns out to be, it is there.
    if (field.unknown === true) return entry.safer === 'absent' && isEmpty(before) && isSet() === true
    if (comparesMembers(entry) && hasMark(field.unknown)) return false
    if (subject.before === undefined) return code !== 'weaker-safeguard' && isWeak(after, entry) && isSet() !== false
    // A provider's new default changes nothing in the object.
    return isWeaker(before, after, entry) && (!isEmpty(before) || subject.isDrift || isSet() !== false)
  }
  if (!outlivesBlock(field, entry) || !isWorse()) return undefined
  return { code, path, fact: { kind: 'setting', says: entry.says, name, change: changeOf(field, entry) } }
}

/** The fields one level down that differ. */
function fieldsIn(field: FieldChange): FieldChange[] {
  const { before, after, unknown, beforePath, path, keys, rules, removed } = field
  if (unknown === true) return []
  const below = (above: Path, step: Step): Path => (rules.inDocument ? above : [...above, step])
  const name = keys.at(-1) ?? ''
  if (Array.isArray(before) || Array.isArray(after)) {
    const [old, fresh] = [membersOf(before), membersOf(after)]
    if (!isObject(old[0]) && !isObject(fresh[0])) return []
    return differingPairs(old, fresh).flatMap(([was, is]) =>
      fieldsIn({
        before: was === undefined ? undefined : old[was],
        after: is === undefined ? undefined : fresh[is],
        unknown: is === undefined ? undefined : maskAt(unknown, is),
        beforePath: below(beforePath, was ?? 0),
        path: below(path, is ?? was ?? 0),
        keys,
        rules,
        removed: removed ?? (is === undefined ? { name, isOneOfMany: old.length > 1 } : undefined),
      }),
    )
  }
  if (!isObject(before) && !isObject(after) && !isObject(unknown)) return []
  const names = new Set<string>()
  for (const side of [before, after, unknown]) if (isObject(side)) for (const key in side) names.add(key)
  const parent = { path, before, after }
  const gone = isObject(after) ? undefined : { name, isOneOfMany: false }
  return [...names]
    .filter(
      (key) => !isEqual(childOf(before, key) ?? null, childOf(after, key) ?? null) || hasMark(maskAt(unknown, key)),
    )
    .map((key) => ({
      before: childOf(before, key),
      after: childOf(after, key),
      unknown: maskAt(unknown, key),
      beforePath: below(beforePath, key),
      path: below(path, key),
      keys: [...keys, key],
      rules: rules.child(key, parent),
      removed: removed ?? gone,
    }))
}

/** The paths that a type's entries lead through. Only a text at one of them is read as a document. */
const pathsAbove = weaklyMemoised((facts: TypeFacts): ReadonlySet<string> => {
  const own = facts.entries('setting').filter(({ types }) => !types.includes('*'))
  const all = own.flatMap(({ paths }) => paths.map(patternKeys))
  return new Set(all.flatMap((keys) => keys.slice(1).map((_, at) => formatPath(keys.slice(0, at + 1)))))
})

/** A field that holds a JSON document as that document, and any other as it is. */
function opened(field: FieldChange, { facts }: RiskSubject): FieldChange {
  if (typeof field.after !== 'string' || !pathsAbove(facts).has(formatPath(field.keys))) return field
  const [before, after] = [field.before, field.after].map((side) => parseJsonDocument(String(side)))
  return before && after ? { ...field, before, after, rules: field.rules.inside() } : field
}

function risksBelow(above: FieldChange, subject: RiskSubject, counted: Set<string>): Risk[] {
  return fieldsIn(opened(above, subject)).flatMap((field) => {
    const entry = field.rules
      .entries('setting')
      .find((one) => [field.before, field.after].every((side) => isEmpty(side) || isOnScale(side, one)))
    if (entry && comparesMembers(entry)) {
      const name = formatPath(field.keys)
      if (counted.has(name)) return []
      counted.add(name)
    }
    return (entry && riskAt(field, entry, subject)) ?? risksBelow(field, subject, counted)
  })
}

/** Flags, levels and retentions that take a less safe value. */
export const settingRisks: Comparison = (subject) => {
  const { before, after, unknown } = subject
  if (after === undefined) return []
  const rules = AttributeRules.of(resourceContextOf(subject), subject.facts.rootWithSettings())
  const risks = risksBelow({ before, after, unknown, beforePath: [], path: [], keys: [], rules }, subject, new Set())
  // The same setting in many blocks, or in a manifest and in its `object`, is said once.
  const keyOf = ({ fact }: Risk): string =>
    fact.kind === 'setting' ? `${fact.says} ${fact.name.split('.').at(-1)}` : ''
  return [...groupBy(risks, keyOf).values()].flatMap((alike) => alike.slice(0, 1))
}
