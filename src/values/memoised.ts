export function memoised<Key, Result>(resultOf: (key: Key) => Result): (key: Key) => Result {
  let results: Map<Key, Result> | undefined
  return (key) => {
    results ??= new Map()
    let result = results.get(key)
    if (result === undefined && !results.has(key)) {
      result = resultOf(key)
      results.set(key, result)
    }
    return result as Result
  }
}

/** The value at a key, which is made and put there if there is none. */
export function entryOf<Key, Item>(map: Map<Key, Item>, key: Key, create: () => NoInfer<Item>): Item {
  if (!map.has(key)) map.set(key, create())
  return map.get(key) as Item
}

export function once<Result>(resultOf: () => Result): () => Result {
  let kept: { result: Result } | undefined
  return () => {
    kept ??= { result: resultOf() }
    return kept.result
  }
}

/** Like `memoised`, but a result goes when its key does. */
export function weaklyMemoised<Key extends object, Result>(resultOf: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>()
  return (key) => {
    if (!results.has(key)) results.set(key, resultOf(key))
    return results.get(key) as Result
  }
}

/** Keeps only the latest result, where keys are asked for in runs and keeping them all would fill the memory. */
export function lastMemoised<Key, Result>(resultOf: (key: Key) => Result): (key: Key) => Result {
  let last: { key: Key; result: Result } | undefined
  return (key) => {
    if (!last || last.key !== key) last = { key, result: resultOf(key) }
    return last.result
  }
}
