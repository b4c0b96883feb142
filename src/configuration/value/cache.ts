export function cached<Key, Result>(resultOf: (key: Key) => Result): (key: Key) => Result {
  let results: Map<Key, Result> | undefined
  return (key) => {
    results ??= new Map()
    if (!results.has(key)) results.set(key, resultOf(key))
    return results.get(key) as Result
  }
}

export function once<Result>(resultOf: () => Result): () => Result {
  let kept: { result: Result } | undefined
  return () => {
    kept ??= { result: resultOf() }
    return kept.result
  }
}

/** Like `cached`, but a result goes when its key does. */
export function weaklyCached<Key extends object, Result>(resultOf: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>()
  return (key) => {
    if (!results.has(key)) results.set(key, resultOf(key))
    return results.get(key) as Result
  }
}

/** Keeps only the latest result, where keys are asked for in runs and keeping them all would fill the memory. */
export function lastCached<Key, Result>(resultOf: (key: Key) => Result): (key: Key) => Result {
  let last: { key: Key; result: Result } | undefined
  return (key) => {
    if (!last || last.key !== key) last = { key, result: resultOf(key) }
    return last.result
  }
}
