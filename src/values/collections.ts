export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

/**
 * The items, each after those that it depends on. A cycle is cut where it is met.
 * It keeps its own stack, since a chain of causes can be longer than the call stack.
 */
export function inDependencyOrder<Item>(items: Iterable<Item>, dependenciesOf: (item: Item) => Item[]): Item[] {
  const ordered: Item[] = []
  const seen = new Set<Item>()
  const stack = [...items].reverse().map((item) => ({ item, isReady: false }))
  for (let top = stack.pop(); top; top = stack.pop()) {
    if (top.isReady) ordered.push(top.item)
    if (seen.has(top.item)) continue
    seen.add(top.item)
    stack.push({ item: top.item, isReady: true })
    for (const item of dependenciesOf(top.item)) if (!seen.has(item)) stack.push({ item, isReady: false })
  }
  return ordered
}
