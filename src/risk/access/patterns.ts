import { holdsPieces } from '../../values/wildcard.ts'

// In a pattern, `*` is any text, `?` is one character, and `SEGMENT` is any text without a slash.

export const SEGMENT = '\uE000'
const WILDCARD = /[*?\uE000]/
const NARROW_WILDCARD = /[?\uE000]/

export const isPattern = (text: string): boolean => WILDCARD.test(text)

/** The text before the first wildcard. */
export const fixedStart = (pattern: string): string => pattern.split(WILDCARD, 1)[0] ?? ''

const fixedEnd = (pattern: string): string => pattern.split(WILDCARD).at(-1) ?? ''

function takes(wildcard: string, character: string): boolean {
  if (wildcard === '*') return true
  if (wildcard === SEGMENT) return character !== '/' && character !== '*'
  return wildcard === '?' ? character !== '*' && character !== SEGMENT : wildcard === character
}

/** Follows every way through the pattern at once, so that no pattern takes exponential time. */
function matchesStepwise(pattern: string, text: string): boolean {
  const repeats = (at: number): boolean => pattern[at] === '*' || pattern[at] === SEGMENT
  const withSkips = (places: Set<number>): Set<number> => {
    for (const at of places) if (repeats(at)) places.add(at + 1)
    return places
  }
  let places = withSkips(new Set([0]))
  for (let index = 0; index < text.length && places.size > 0; index++) {
    const taking = [...places].filter((at) => at < pattern.length && takes(pattern.charAt(at), text.charAt(index)))
    places = withSkips(new Set(taking.map((at) => (repeats(at) ? at : at + 1))))
  }
  return places.has(pattern.length)
}

/** Whether `outer` matches all that `inner` does. A wildcard of `inner` is matched only by one that is as wide. */
export function coversPattern(outer: string, inner: string): boolean {
  if (outer === inner || outer === '*') return true
  if (NARROW_WILDCARD.test(outer)) return matchesStepwise(outer, inner)
  return outer.includes('*') && holdsPieces(inner, outer.split('*'))
}

/** Whether some text may match both. In doubt, it may. */
export function mayOverlap(left: string, right: string): boolean {
  if (!isPattern(left) || !isPattern(right)) return coversPattern(left, right) || coversPattern(right, left)
  const [start, otherStart, end, otherEnd] = [fixedStart(left), fixedStart(right), fixedEnd(left), fixedEnd(right)]
  return (
    (start.startsWith(otherStart) || otherStart.startsWith(start)) && (end.endsWith(otherEnd) || otherEnd.endsWith(end))
  )
}

/** Finds the items whose pattern may cover a text, without looking at the others. */
export class PatternIndex<Item> {
  private readonly exact = new Map<string, Item[]>()
  private readonly byStart = new Map<string, Item[]>()
  private readonly startLengths = new Set<number>()

  add(pattern: string, item: Item): void {
    const start = fixedStart(pattern)
    const shelf = start === pattern ? this.exact : this.byStart
    if (start !== pattern) this.startLengths.add(start.length)
    const items = shelf.get(start)
    if (!items) shelf.set(start, [item])
    else if (items.at(-1) !== item) items.push(item)
  }

  /** In lists that are not copied, so that they can be counted cheaply. */
  find(text: string): (readonly Item[])[] {
    const found = [this.exact.get(text)]
    for (const length of this.startLengths)
      if (length <= text.length) found.push(this.byStart.get(text.slice(0, length)))
    return found.filter((items) => items !== undefined)
  }
}
