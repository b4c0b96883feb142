/** Whole numbers from `from` up to, and without, `to`. */
export interface Range<T extends number | bigint = number> {
  readonly from: T
  readonly to: T
}

export const ascending = <T extends number | bigint>(a: T, b: T): number => (a < b ? -1 : a > b ? 1 : 0)

// `Math.max` and `Math.min` take no bigint.
const larger = <T extends number | bigint>(a: T, b: T): T => (ascending(a, b) > 0 ? a : b)
const smaller = <T extends number | bigint>(a: T, b: T): T => (ascending(a, b) < 0 ? a : b)

/** The same numbers, as ranges in order that neither overlap nor touch. */
export function merged<T extends number | bigint>(ranges: readonly Range<T>[]): Range<T>[] {
  const result: Range<T>[] = []
  for (const range of [...ranges].sort((a, b) => ascending(a.from, b.from))) {
    const last = result.at(-1)
    if (!last || range.from > last.to) result.push(range)
    else if (range.to > last.to) result[result.length - 1] = { from: last.from, to: range.to }
  }
  return result
}

/** The parts of `range` that lie in `set`, which is merged. */
export function overlap<T extends number | bigint>(set: readonly Range<T>[], range: Range<T>): Range<T>[] {
  let [low, high] = [0, set.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((set[middle] as Range<T>).to <= range.from) low = middle + 1
    else high = middle
  }
  const parts: Range<T>[] = []
  for (let part = set[low]; part && part.from < range.to; part = set[++low])
    parts.push({ from: larger(part.from, range.from), to: smaller(part.to, range.to) })
  return parts
}

/** What is in `set` and not in `removed`. Both are merged. */
export function without<T extends number | bigint>(set: readonly Range<T>[], removed: readonly Range<T>[]): Range<T>[] {
  return set.flatMap((range) => {
    const kept: Range<T>[] = []
    let from = range.from
    for (const hole of overlap(removed, range)) {
      if (hole.from > from) kept.push({ from, to: hole.from })
      from = hole.to
    }
    return from < range.to ? [...kept, { from, to: range.to }] : kept
  })
}
