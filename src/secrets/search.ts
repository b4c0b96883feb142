import { entryOf } from '../values/memoised.ts'

export const SHORTEST_NEEDLE = 6

/** Bounds the work at each position. Text that holds this much of a secret is secret. */
const LONGEST_NEEDLE = 256

/** A provider may change a value's case, a query string writes a space as `+`, and YAML as a line break. */
const fold = (text: string): string => text.toLowerCase().replace(/\+|\r?\n[ \t]*/g, ' ')

/** Each character shifts the hash by 4 bits of 24, so that it depends on the last six alone. */
const roll = (hash: number, code: number): number => ((hash << 4) ^ Math.imul(code, 0x9e3779)) & 0xffffff

/** Sorted, and none the start of another: only the last one not above a text can start it. */
function sortedNeedles(secrets: Iterable<string>): string[] {
  const needles: string[] = []
  for (const secret of secrets) {
    const folded = fold(secret)
    needles.push(folded.slice(0, LONGEST_NEEDLE))
    if (folded.length > LONGEST_NEEDLE) needles.push(folded.slice(-LONGEST_NEEDLE))
  }
  let last: string | undefined
  return needles.sort().filter((needle) => {
    if (last !== undefined && needle.startsWith(last)) return false
    last = needle
    return true
  })
}

function startsWithAny(text: string, needles: readonly string[]): boolean {
  let low = 0
  let high = needles.length
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((needles[middle] as string) <= text) low = middle + 1
    else high = middle
  }
  return low > 0 && text.startsWith(needles[low - 1] as string)
}

/** Looks for any of many secrets in one pass over a text. */
export function substringSearch(secrets: ReadonlySet<string>): (text: string) => boolean {
  if (secrets.size === 0) return () => false
  const needles = sortedNeedles(secrets)
  const starts = new Uint8Array(1 << 21)
  for (const needle of needles) {
    let hash = 0
    for (let at = 0; at < SHORTEST_NEEDLE; at++) hash = roll(hash, needle.charCodeAt(at))
    starts[hash >>> 3] = (starts[hash >>> 3] as number) | (1 << (hash & 7))
  }
  return (original) => {
    const text = fold(original)
    let hash = 0
    for (let at = 0; at < text.length; at++) {
      hash = roll(hash, text.charCodeAt(at))
      const start = at - SHORTEST_NEEDLE + 1
      if (start < 0 || !((starts[hash >>> 3] as number) & (1 << (hash & 7)))) continue
      if (startsWithAny(text.slice(start, start + LONGEST_NEEDLE), needles)) return true
    }
    return false
  }
}

/** Bounded, as V8 keeps a stack entry for each character that a Unicode class matches. */
const WORD = /[\p{L}\p{N}]{1,256}/gu
const isInWord = (character = ''): boolean => /[\p{L}\p{N}]/u.test(character)

/** Replaces any of many short secrets where it stands as whole words, in any case. */
export function wordReplacer(secrets: ReadonlySet<string>, replacement: string): (text: string) => string {
  const lengthsByFirstWord = new Map<string, Set<number>>()
  const phrases = new Set<string>()
  for (const original of secrets) {
    const secret = original.toLowerCase()
    const [first] = secret.match(WORD) ?? []
    if (first === undefined) continue
    const phrase = secret.slice(secret.indexOf(first))
    phrases.add(phrase)
    entryOf(lengthsByFirstWord, first, () => new Set()).add(phrase.length)
  }
  if (phrases.size === 0) return (text) => text
  return (text) => {
    let result = ''
    let done = 0
    for (const { 0: word, index } of text.matchAll(WORD)) {
      for (const length of lengthsByFirstWord.get(word.toLowerCase()) ?? []) {
        const end = index + length
        if (
          end <= done ||
          !phrases.has(text.slice(index, end).toLowerCase()) ||
          (isInWord(text[end - 1]) && isInWord(text[end]))
        )
          continue
        if (index >= done) result += text.slice(done, index) + replacement
        done = end
      }
    }
    return result + text.slice(done)
  }
}
