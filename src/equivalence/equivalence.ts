import { isObject, type Json, type JsonObject, type Scalar } from '../values/json.ts'
import { refuse } from './document.ts'

/** Says whether two values mean the same. Where that may be asked is the catalogue's business. */
export interface Equivalence {
  id: string
  /** Completes "the two are …", as in "the same network". */
  means: string
  /** The specification that it follows. */
  source: string
  /**
   * One form for all spellings of a value; what does not parse has none, and equals nothing.
   * A document's form is its structure, which the diff then descends.
   */
  canonical(value: Scalar): Json | undefined
  /** The canonical structure in the author's own letter case: for showing a difference, never for finding one. */
  readable?(value: Scalar): Json | undefined
}

/** No address, number or name is longer, and the limit keeps every pattern and big integer cheap. */
const LONGEST_WORD = 4096

/** Reads text of any length. A number or a boolean has no such spelling. */
export function fromText<Form>(read: (text: string) => Form | undefined): (value: Scalar) => Form | undefined {
  return (value) => (typeof value === 'string' ? read(value) : undefined)
}

/** Reads a short value, and a number or a boolean by its text. */
export function fromWord<Form>(read: (word: string) => Form | undefined): (value: Scalar) => Form | undefined {
  return (value) => {
    const word = String(value)
    return word.length <= LONGEST_WORD ? read(word) : undefined
  }
}

/** ASCII only: `toLowerCase` would also make the Kelvin sign a `k`. */
export function foldCase(text: string): string {
  return /[^ -~]/.test(text) ? text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : text.toLowerCase()
}

/** One member for each identity, in the order of the identities. */
export function sortedSet<Member>(members: Member[], identity: (member: Member) => string = String): Member[] {
  if (members.length < 2) return members
  const byIdentity = new Map<string, Member>()
  for (const member of members) byIdentity.set(identity(member), member)
  return [...byIdentity.keys()].sort().map((key) => byIdentity.get(key) as Member)
}

/** With `keys`, the object may hold no others. */
export function objectOf(value: Json | undefined, keys?: readonly string[]): JsonObject {
  if (!isObject(value)) refuse('not an object')
  return !keys || Object.keys(value).every((key) => keys.includes(key)) ? value : refuse('an unknown key')
}

/** One member may stand for a list of one. */
export function listOf(value: Json | undefined): Json[] {
  if (value === undefined || value === null) return []
  return Array.isArray(value) ? value : [value]
}

export function stringsOf(value: Json | undefined): string[] {
  return listOf(value).map((member) => (typeof member === 'string' ? member : refuse('not text')))
}
