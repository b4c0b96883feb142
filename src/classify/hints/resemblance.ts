import { KINDS } from '../../catalogue/kinds/index.ts'
import type { AttributeRules } from '../../diff/attribute-rules.ts'
import { fieldOf, memberOf, type ValueChange } from '../../diff/value-change.ts'
import type { EquivalenceId } from '../../equivalence/ids.ts'
import { equivalences } from '../../equivalence/index.ts'
import { alikePairs, type LikenessWay, likenessOf } from '../../history/alike.ts'
import {
  childOf,
  isEmpty,
  isEqual,
  isObject,
  isScalar,
  isZero,
  type Json,
  parseJsonDocument,
} from '../../values/json.ts'
import { entryOf } from '../../values/memoised.ts'
import { formatPath, hasMark, keysOf, type Path, valueAt } from '../../values/path.ts'
import type { AttributeResult } from '../model.ts'
import { isSafeguard } from '../safeguards.ts'
import type { DraftEntry, LooksLike } from './model.ts'
import { textResemblance } from './texts.ts'

export interface Resemblance {
  readonly looksLike: readonly LooksLike[]
  /** The entries that may make it noise. They have yet to be tried. */
  readonly entries: readonly DraftEntry[]
  /** Many edits look so too, so it is worth saying only if nothing else in the change is an edit. */
  readonly isWeak?: boolean
}

/** The formats to suggest for values that are alike in one way, the narrowest first. */
const FORMATS: Record<LikenessWay, readonly EquivalenceId[]> = {
  case: ['guid', 'mac', 'azure-id', 'case', 'dns-name'],
  'white-space': ['trim', 'comma-set', 'pem'],
  order: ['comma-set'],
  trailing: ['url', 'dns-name', 'dns-record'],
  notation: [
    'number',
    'stringified',
    'duration',
    'duration-or-seconds',
    'iso-duration',
    'quantity',
    'instant',
    'host-route',
  ],
  document: ['json', 'xml', 'yaml', 'policy'],
  empty: [],
}

/** Formats that a value shows by itself, whatever holds it. */
const OTHER_NOTATIONS: readonly EquivalenceId[] = ['ip', 'network', 'mac', 'guid', 'url', 'self-link', 'pem', 'ssh-key']

const pathsOf = (path: Path): string[] => [formatPath(keysOf(path))]

function formatOf(
  before: Json | undefined,
  after: Json | undefined,
  ids: readonly EquivalenceId[],
): EquivalenceId | undefined {
  if (!isScalar(before) || !isScalar(after)) return undefined
  return ids.find((id) => {
    const form = equivalences[id].canonical(before)
    return form !== undefined && isEqual(form, equivalences[id].canonical(after))
  })
}

function synonymsEntry({ path, before, after }: ValueChange): DraftEntry[] {
  return isScalar(before) && isScalar(after)
    ? [{ kind: 'synonyms', paths: pathsOf(path), groups: [[before, after]] }]
    : []
}

/** For two values that are alike, an entry for each place in which they differ. */
function entriesForAlike(change: ValueChange): DraftEntry[] {
  const { path, before, after } = change
  if (isEqual(before, after) || (isEmpty(before) && isEmpty(after))) return []
  if (isObject(before)) return Object.keys(before).flatMap((key) => entriesForAlike(fieldOf(change, key)))
  if (Array.isArray(before) && Array.isArray(after)) {
    const pairs = alikePairs(before, after)
    const order: DraftEntry[] = pairs.some(([from, to]) => from !== to) ? [{ kind: 'set', paths: pathsOf(path) }] : []
    return [...order, ...pairs.flatMap(([from, to]) => entriesForAlike(memberOf(change, from, to)))]
  }
  const ways = likenessOf(before, after)?.ways ?? []
  const as = formatOf(
    before,
    after,
    ways.toReversed().flatMap((way) => FORMATS[way]),
  )
  return as ? [{ kind: 'spelling', paths: pathsOf(path), as }] : []
}

function alike(change: ValueChange): Resemblance | undefined {
  const { path, before, after, rules } = change
  const ways = likenessOf(before, after, keysOf(path).at(-1))?.ways.filter((way) => way !== 'empty') ?? []
  if (ways.length === 0 || (ways.includes('order') && (rules.covering('ordered') ?? rules.first('set'))))
    return undefined
  const entries = entriesForAlike(change)
  return { looksLike: ways, entries: entries.length > 0 ? entries : synonymsEntry(change) }
}

function renotated({ path, before, after }: ValueChange): Resemblance | undefined {
  const as = formatOf(before, after, OTHER_NOTATIONS)
  return as && { looksLike: ['notation'], entries: [{ kind: 'spelling', paths: pathsOf(path), as }] }
}

function byText(change: ValueChange): Resemblance | undefined {
  const { path, before, after } = change
  if (!isScalar(before) || !isScalar(after) || before === '' || after === '') return undefined
  const looksLike = textResemblance(String(before), String(after), keysOf(path).at(-1) ?? '')
  return looksLike && { looksLike: [looksLike], entries: synonymsEntry(change), isWeak: true }
}

/** The same value goes from one field and comes in the one beside it. */
function movedBetweenFields({ path, before, after, rules }: ValueChange): Resemblance | undefined {
  const { parent } = rules
  if (!isObject(parent?.before) || typeof path.at(-1) !== 'string' || rules.isUserData) return undefined
  const [value, none] = isEmpty(before) ? [after, before] : [before, after]
  if (typeof value !== 'string' || !isEmpty(none)) return undefined
  const [holder, other] = isEmpty(before) ? [parent.before, parent.after] : [parent.after, parent.before]
  const key = Object.keys(parent.before).find((one) => childOf(holder, one) === value && isEmpty(childOf(other, one)))
  if (key === undefined) return undefined
  const entries: DraftEntry[] = isEmpty(before) ? [{ kind: 'alias', paths: pathsOf(path), storedAs: key }] : []
  return { looksLike: ['other-field'], entries, isWeak: true }
}

/** The side that has a value, where the other has none. */
function loneValue({ before, after }: AttributeResult): Json | undefined {
  const isAbsent = (value: Json | undefined): boolean => value === undefined || value === null || value === ''
  return isAbsent(before) ? after : isAbsent(after) ? before : undefined
}

function defaultEntry({ path }: AttributeResult, value: Json): DraftEntry[] {
  return [{ kind: 'default', paths: pathsOf(path), value: typeof path.at(-1) === 'number' ? [value] : value }]
}

function emptyBlock(attribute: AttributeResult): Resemblance | undefined {
  const block = loneValue(attribute)
  const { before, after } = attribute.difference
  if (!isObject(block) || !isZero(block) || attribute.difference.rules.covering('presence')) return undefined
  return { looksLike: ['empty-block'], entries: defaultEntry(attribute, before ?? after ?? block) }
}

/** Where a mistake opens something up, that a value is unset is no reason to think less of it. */
function isTooRisky(change: ValueChange): boolean {
  return isSafeguard(change) || change.rules.covering('presence') !== undefined
}

function notConfigured(attribute: AttributeResult): Resemblance | undefined {
  const { path, after, documentAt, difference } = attribute
  const { rules } = difference
  const isMember = typeof path.at(-1) === 'number'
  const isUnset =
    documentAt === undefined
      ? rules.subject.isSet(isMember ? path.slice(0, -1) : path) === false
      : after === undefined && !isMember
  // Where the default is known, this is another value.
  if (!isUnset || isTooRisky(difference) || rules.covering('default')) return undefined
  const value = loneValue(attribute)
  return {
    looksLike: ['not-configured'],
    entries: value === undefined ? [] : defaultEntry(attribute, value),
    isWeak: true,
  }
}

/** Unset on one side, and `false`, `0` or empty on the other. */
function unsetOrZero(attribute: AttributeResult): Resemblance | undefined {
  const value = loneValue(attribute)
  const { rules } = attribute.difference
  const isNothing = value !== undefined && (isZero(value) || value === '0' || value === 'false')
  if (!isNothing || isTooRisky(attribute.difference) || rules.covering('default')) return undefined
  const entries: DraftEntry[] = isEmpty(value)
    ? [{ kind: 'empty', paths: pathsOf(attribute.path) }]
    : defaultEntry(attribute, value)
  return typeof attribute.path.at(-1) === 'string' ? { looksLike: ['zero'], entries, isWeak: true } : undefined
}

/** To set an attribute is the commonest of edits, but seldom one that is meant to destroy the object. */
function notInState({ path, forcesReplacement, difference }: AttributeResult): Resemblance | undefined {
  const { before, after, rules } = difference
  const isMissing = (before === null || before === '') && isScalar(after) && typeof path.at(-1) === 'string'
  if (!forcesReplacement || !isMissing || rules.isUserData || isTooRisky(difference)) return undefined
  return { looksLike: ['not-in-state'], entries: [], isWeak: true }
}

/** The keys that the live document has besides; undefined if it differs in any other way. */
function extraKeys(live: Json | undefined, written: Json | undefined, path: Path): Path[] | undefined {
  if (isEqual(live, written)) return []
  if (written === undefined) return [path]
  const isList = Array.isArray(live) && Array.isArray(written) && live.length === written.length
  if (!isList && !(isObject(live) && isObject(written))) return undefined
  const steps = isList ? [...live.keys()] : Object.keys({ ...(live as object), ...(written as object) })
  const found = steps.map((step) => extraKeys(childOf(live, step), childOf(written, step), [...path, step]))
  return found.every((paths) => paths !== undefined) ? found.flat() : undefined
}

/** A service fills in its defaults in a document that the catalogue does not know to be one. */
function filledDocument(change: ValueChange): Resemblance | undefined {
  const { path, before, after } = change
  if (typeof before !== 'string' || typeof after !== 'string') return undefined
  // The equivalence refuses a document that is too deep to walk.
  const [live, written] = [before, after].map((text) =>
    equivalences.json.canonical(text) === undefined ? undefined : parseJsonDocument(text),
  )
  const extra = live && written && !childOf(live, 'Statement') ? extraKeys(live, written, []) : undefined
  if (!extra?.length || isTooRisky(change)) return undefined
  const entries: DraftEntry[] = [
    { kind: 'spelling', paths: pathsOf(path), as: 'json' },
    ...extra.map((inner): DraftEntry => {
      const [paths, value = null] = [pathsOf([...path, ...inner]), valueAt(live, inner)]
      return isEmpty(value) ? { kind: 'empty', paths } : { kind: 'added', paths }
    }),
  ]
  return { looksLike: ['not-configured'], entries, isWeak: true }
}

/** The outermost list on a path whose members may have been paired wrongly, for lack of an entry. */
function enclosingList({ root, path, documentAt }: AttributeResult): ValueChange | undefined {
  let change = root
  for (const step of path.slice(0, documentAt)) {
    if (typeof step === 'string') change = fieldOf(change, step)
    else if ([change.before, change.after].every((side) => Array.isArray(side) && side.length === 1))
      change = memberOf(change, 0, 0)
    else return change
  }
  return undefined
}

/** An entry for this very attribute says what is noise in it, or what the provider misreads, and this is not that. */
function isCatalogued({ matches }: AttributeRules): boolean {
  return matches.some(
    ({ entry: { kind }, broad }) => !broad && (KINDS[kind].makesNoise || kind === 'lost' || kind === 'invented'),
  )
}

function resemblanceOf(
  attribute: AttributeResult,
  ofList: (attribute: AttributeResult) => Resemblance | undefined,
): Resemblance | undefined {
  const { difference, unknown, rule, documentAt } = attribute
  const { rules } = difference
  if (unknown)
    return rule === 'computed'
      ? { looksLike: ['computed'], entries: [{ kind: 'recomputed', paths: pathsOf(attribute.path) }], isWeak: true }
      : undefined
  if (rules.verbatim || isCatalogued(rules)) return undefined
  // The catalogue knows the format, and has compared the values as what they are.
  const isCompared = documentAt !== undefined || (rules.first('spelling') && typeof difference.after === 'string')
  const respelled = isCompared ? undefined : (ofList(attribute) ?? alike(difference) ?? renotated(difference))
  if (documentAt !== undefined && rules.covering('guard')) return undefined
  return (
    respelled ??
    emptyBlock(attribute) ??
    byText(difference) ??
    movedBetweenFields(difference) ??
    filledDocument(difference) ??
    notConfigured(attribute) ??
    unsetOrZero(attribute) ??
    notInState(attribute)
  )
}

/** What each of one resource's real differences looks like, if anything. */
export function resemblancesOf(attributes: readonly AttributeResult[]): (Resemblance | undefined)[] {
  const lists = new Map<string, Resemblance | undefined>()
  const ofList = (attribute: AttributeResult): Resemblance | undefined => {
    const list = enclosingList(attribute)
    return list && entryOf(lists, formatPath(list.path), () => (hasMark(list.unknown) ? undefined : alike(list)))
  }
  return attributes.map((attribute) => resemblanceOf(attribute, ofList))
}
