/** As `Array.prototype.flatMap`, which V8 runs some twenty times slower than this loop. For the busiest paths. */
export function flatMap<Item, Result>(items: Iterable<Item>, resultsOf: (item: Item) => readonly Result[]): Result[] {
  const all: Result[] = []
  for (const item of items) for (const result of resultsOf(item)) all.push(result)
  return all
}
