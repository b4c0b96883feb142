import { type Equivalence, foldCase } from '../equivalence/equivalence.ts'
import { hostRoute } from '../equivalence/ip.ts'
import { json } from '../equivalence/json.ts'
import { number, quantity } from '../equivalence/number.ts'
import { durationOrSeconds, instant, isoDuration } from '../equivalence/time.ts'
import { xml } from '../equivalence/xml.ts'
import { yaml } from '../equivalence/yaml.ts'
import { childOf, isEmpty, isEqual, isObject, isScalar, type Json, type Scalar, stableText } from '../values/json.ts'

/** The ways in which two values can differ and still be alike. */
const LIKENESS_WAYS = ['case', 'white-space', 'order', 'trailing', 'notation', 'document', 'empty'] as const

export type LikenessWay = (typeof LIKENESS_WAYS)[number]

export interface Likeness {
  /** Empty for equal values. */
  ways: LikenessWay[]
  /** Whether a service could have made the live value by lowering or raising the case, trimming, sorting or renotating. */
  isNormalForm: boolean
}

const EQUAL: Likeness = { ways: [], isNormalForm: true }

const by = (way: LikenessWay, isNormalForm = true): Likeness => ({ ways: [way], isNormalForm })

function together(parts: readonly (Likeness | undefined)[]): Likeness | undefined {
  if (parts.includes(undefined)) return undefined
  return {
    ways: LIKENESS_WAYS.filter((way) => parts.some((part) => part?.ways.includes(way))),
    isNormalForm: parts.every((part) => part?.isNormalForm),
  }
}

const NOTATIONS: readonly Equivalence[] = [number, quantity, durationOrSeconds, isoDuration, instant, hostRoute]

/** Version `1.10` is not `1.1`, and `8.0` may be newer than `8`. */
const NAMES_VERSION = /version|release|revision|runtime|image|(?:^|_)tag$/i
const READS_AS_VERSION = /^[1-9]\d*\.[1-9]0$/

function isRenotated(live: Scalar, configured: Scalar, name: string): boolean {
  const texts = [String(live), String(configured)]
  if (texts[0] === texts[1]) return true
  // Only text has a notation.
  if (typeof live !== 'string' && typeof configured !== 'string') return false
  if (NAMES_VERSION.test(name) || texts.some((text) => READS_AS_VERSION.test(text))) return false
  return NOTATIONS.some(({ canonical }) => {
    const form = canonical(live)
    return form !== undefined && isEqual(form, canonical(configured))
  })
}

/** Space between two words stays, so `a b` is not `ab`. */
const withoutSpace = (text: string): string =>
  text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/ ?([,;:=(){}[\]<>|&]) ?/g, '$1')

const withoutTrailing = (text: string): string => text.replace(/(?<=[^/.])[/.]$/, '')

const fold = (text: string): string => foldCase(withoutTrailing(withoutSpace(text)))

function compareText(live: string, configured: string): Likeness | undefined {
  if (fold(live) !== fold(configured)) return undefined
  const [kept, written] = [live, configured].map((text) => withoutTrailing(withoutSpace(text))) as [string, string]
  const spaceOf = (text: string): string => foldCase(text.replace(/(?<=[^/.])[/.](?=\s*$)/, ''))
  const isTrimmed = live === live.trim() && spaceOf(live).length < spaceOf(configured).length
  return together([
    kept === written ? EQUAL : by('case', kept === foldCase(written) || kept === written.toUpperCase()),
    spaceOf(live) === spaceOf(configured) ? EQUAL : by('white-space', isTrimmed),
    foldCase(withoutSpace(live)) === foldCase(withoutSpace(configured)) ? EQUAL : by('trailing'),
  ])
}

/** A line such as `Note: read me` is YAML too, but no document. */
const documentsIn = (text: string): (Json | undefined)[] => [
  /^\s*[[{]/.test(text) ? json.canonical(text) : undefined,
  /^\s*</.test(text) ? xml.canonical(text) : undefined,
  /^\s*[[{]|\S\s*\n\s*\S/.test(text) ? yaml.canonical(text) : undefined,
]

function compareStrings(live: string, configured: string, name: string): Likeness | undefined {
  const written = documentsIn(configured)
  const kept = written.some((document) => document !== undefined) ? documentsIn(live) : []
  const at = kept.findIndex((document, index) => document !== undefined && written[index] !== undefined)
  // Indentation has meaning in a document, so its text is not compared.
  if (at >= 0) return together([by('document'), compare(kept[at], written[at], name, true)])

  const [members, wanted] = [live.split(','), configured.split(',')]
  const isList = members.length > 1 && !/["'([{\\]/.test(live)
  const trimmed = (texts: string[]): string[] => texts.map((text) => text.trim())
  return (
    compareText(live, configured) ?? (isList ? compareLists(trimmed(members), trimmed(wanted), name, false) : undefined)
  )
}

/** The same for values that are alike but for notation, so that sorting by it pairs them. */
function sortKey(value: Json | undefined): string {
  if (isEmpty(value)) return ''
  if (Array.isArray(value)) return `[${value.map(sortKey).sort().join()}]`
  if (!isObject(value)) return fold(String(value))
  const keys = Object.keys(value).filter((key) => !isEmpty(value[key]))
  return `{${keys.sort().map((key) => `${key}:${sortKey(value[key])}`)}}`
}

function isSorted(members: readonly Json[]): boolean {
  const ascends = (values: (Json | undefined)[]): boolean =>
    values.every((value, at) => at === 0 || (values[at - 1] as Scalar) <= (value as Scalar)) &&
    values[0] !== values.at(-1)
  const isSortedBy = (values: (Json | undefined)[]): boolean =>
    values.every(isScalar) && (ascends(values) || ascends(values.map((value) => foldCase(String(value)))))
  const [first] = members
  if (!isObject(first)) return isSortedBy([...members])
  return Object.keys(first).some((key) => isSortedBy(members.map((member) => childOf(member, key))))
}

function sortedPositions(members: readonly Json[]): number[] {
  return members
    .map((member, at) => ({ at, key: `${sortKey(member)}\n${stableText(member)}` }))
    .sort((left, right) => (left.key < right.key ? -1 : Number(left.key > right.key)))
    .map(({ at }) => at)
}

/** For two lists of one length, each member's position with that of the member which is most like it. */
export function alikePairs(live: readonly Json[], configured: readonly Json[]): [from: number, to: number][] {
  const targets = sortedPositions(configured)
  return sortedPositions(live).map((from, at) => [from, targets[at] as number])
}

function compareLists(live: Json[], configured: Json[], name: string, inDocument: boolean): Likeness | undefined {
  if (live.length !== configured.length) return undefined
  const pairwise = (pairs: [number, number][]): Likeness | undefined =>
    together(pairs.map(([from, to]) => compare(live[from], configured[to], name, inDocument)))
  const inPlace = pairwise(live.map((_, at) => [at, at]))
  if (inPlace || live.length < 2) return inPlace
  return together([by('order', isSorted(live)), pairwise(alikePairs(live, configured))])
}

function compare(
  live: Json | undefined,
  configured: Json | undefined,
  name: string,
  inDocument: boolean,
): Likeness | undefined {
  if (isEqual(live, configured)) return EQUAL
  // A key that is absent belongs to a map or a document, where an empty value is still a value.
  if (live === undefined || configured === undefined) return undefined
  if (isEmpty(live) && isEmpty(configured)) return inDocument ? undefined : by('empty')
  if (Array.isArray(live) && Array.isArray(configured)) return compareLists(live, configured, name, inDocument)
  if (inDocument && Array.isArray(live) !== Array.isArray(configured))
    return compareLists([live].flat(), [configured].flat(), name, inDocument)
  if (isObject(live) && isObject(configured)) {
    const keys = [...new Set([...Object.keys(live), ...Object.keys(configured)])]
    return together(keys.map((key) => compare(childOf(live, key), childOf(configured, key), key, inDocument)))
  }
  if (!isScalar(live) || !isScalar(configured) || live === '' || configured === '') return undefined
  const asText =
    typeof live === 'string' && typeof configured === 'string' ? compareStrings(live, configured, name) : undefined
  return asText ?? (isRenotated(live, configured, name) ? by('notation') : undefined)
}

/**
 * Whether two values differ only as spellings of one value do, and how. That is no proof that they mean the same.
 * A prefix, a suffix, and absent, zero or false against a value are never alike. `name` is the attribute's own.
 */
export function likenessOf(live: Json | undefined, configured: Json | undefined, name = ''): Likeness | undefined {
  return compare(live, configured, name, false)
}
