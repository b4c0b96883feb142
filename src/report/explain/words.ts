import type { Entry } from '../../catalogue/entry.ts'
import type { MaskedAttribute } from '../../secrets/masker.ts'
import { BLOT, isMask } from '../../secrets/masks.ts'
import { childOf, isEmpty, isScalar, type Json, parseJsonDocument } from '../../values/json.ts'
import { formatPath, type Path } from '../../values/path.ts'
import { codeSpan, counted, joinedWithAnd } from '../../values/words.ts'
import { shorten } from '../excerpt.ts'

// Values are masked before they come here and shortened here, so no cut can leave half a secret.

const QUOTE_LENGTH = 120
const CODE_LENGTH = 300
const NAMING_KEYS = ['name', 'Sid', 'key']

/** What the report says of one finding. */
export interface Explanation {
  readonly explanation: string
  /** How to be rid of it. */
  readonly fix?: string
}

export const UNDOES_DRIFT = 'This undoes a change made outside Terraform.'

export const code = (text: string): string => codeSpan(shorten(text, CODE_LENGTH))
export const pathText = (path: Path): string => formatPath(path) || BLOT
export const pathOf = ({ path }: MaskedAttribute): string => code(pathText(path))

/** The list that a member is in, or else the attribute itself. */
export const listOf = ({ path, isMember }: MaskedAttribute): string =>
  code(pathText(isMember ? path.slice(0, -1) : path))

/** A string goes bare, unless its edges or its control characters would be lost that way. */
function spell(value: Json): string {
  return typeof value === 'string' && !/^$|^\s|\s$|\p{Cc}/u.test(value) ? value : JSON.stringify(value)
}

/** A sentence quotes a value whole or not at all. Blocks, documents and scripts are left to the diff. */
function isQuotable(value: Json = null): boolean {
  if (typeof value === 'string' && (value.trimEnd().includes('\n') || !isEmpty(parseJsonDocument(value)))) return false
  const isFlat = typeof value !== 'object' || isEmpty(value) || (Array.isArray(value) && value.every(isScalar))
  return isFlat && spell(value).length <= QUOTE_LENGTH
}

/** Whether a sentence can give both values. */
export function canQuote({ before, after, isSecret }: MaskedAttribute): boolean {
  return !isSecret && [before, after].every((value) => isQuotable(value) && !isMask(value))
}

/** What a sentence calls a block: by its name, a rule by its ports, and a statement by its effect and actions. */
function nameOf(value: Json | undefined): string | undefined {
  const field = (key: string): string | undefined => {
    const [only, other] = [childOf(value, key) ?? []].flat()
    const isShown = isScalar(only) && only !== '' && other === undefined && isQuotable(only) && !isMask(only)
    return isShown ? codeSpan(spell(only)) : undefined
  }
  const name = NAMING_KEYS.map(field).find(Boolean)
  if (name) return `the entry ${name}`
  const [from, to, effect, action] = ['from_port', 'to_port', 'Effect', 'Action'].map(field)
  if (effect) return `a statement with the effect ${effect}${action ? ` for ${action}` : ''}`
  // Port 0 stands for all ports.
  if (!from || !to || childOf(value, 'to_port') === 0) return undefined
  return from === to ? `a rule for port ${from}` : `a rule for ports ${from} to ${to}`
}

/** Whether `before` and `after` tell this value from others. */
export const isTelling = (value: Json | undefined): boolean => isQuotable(value) || nameOf(value) !== undefined

function quote(value: Json, other: Json, { isMasked, isMember }: MaskedAttribute): string {
  if (isMasked && isMask(value)) return value
  if (!isQuotable(value)) return nameOf(value) ?? (isMember ? 'an entry' : 'a value')
  // Bare, `8080` and `"8080"` would read alike.
  return codeSpan(typeof value !== typeof other && spell(value) === spell(other) ? JSON.stringify(value) : spell(value))
}

export function before(attribute: MaskedAttribute): string {
  return quote(attribute.before ?? null, attribute.after ?? null, attribute)
}

export function after(attribute: MaskedAttribute): string {
  return attribute.unknown ? '(known after apply)' : quote(attribute.after ?? null, attribute.before ?? null, attribute)
}

/** The first few clauses, and how many more there are. */
export function listed<Item>(items: readonly Item[], word: (item: Item) => string, most: number, noun: string): string {
  const clauses = items.slice(0, most).map((item) => word(item))
  if (items.length > most) clauses.push(counted(items.length - most, `more ${noun}`))
  return joinedWithAnd(clauses)
}

/** The same for whole clauses, where the count of the rest is a clause too. Those that read alike are said once. */
export function listedClauses<Item>(
  items: readonly Item[],
  word: (item: Item) => string,
  most: number,
  noun: string,
): string {
  const clauses = [...new Set(items.slice(0, most).map((item) => word(item)))]
  const rest = items.length - most
  if (rest > 0) clauses.push(`there ${rest === 1 ? 'is' : 'are'} ${counted(rest, `more ${noun}`)}`)
  return clauses.length < 2 ? clauses.join('') : `${clauses.slice(0, -1).join(', ')}, and ${clauses.at(-1)}`
}

/** Sentences one after another, each with a capital, leaving out those that do not apply. */
export function paragraph(...sentences: (string | false | undefined)[]): string {
  return sentences
    .filter((sentence): sentence is string => Boolean(sentence))
    .map((sentence) => sentence.charAt(0).toUpperCase() + sentence.slice(1))
    .join(' ')
}

export function entriesOf(attributes: readonly MaskedAttribute[]): Entry[] {
  return attributes.map(({ entry }) => entry).filter((entry) => entry !== undefined)
}

/** What some catalogue entries say in one of their fields, each thing once. */
export function saidBy(entries: readonly Entry[], field: 'note' | 'advice' | 'effect' | 'fixedIn'): string[] {
  return [...new Set(entries.map((entry) => entry[field]).filter((text) => text !== undefined))]
}

/** The way out of a known fault. */
export function wayOut(entries: readonly Entry[]): string[] {
  const advice = saidBy(entries, 'advice')
  const unsaid = saidBy(entries, 'fixedIn').filter((release) => !advice.some((text) => text.includes(release)))
  return [...advice, ...unsaid.map((release) => `Version ${release} of the provider has a fix.`)]
}
