import type { Scalar } from '../values/json.ts'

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
