export function cached<Key, Result>(resultOf: (key: Key) => Result): (key: Key) => Result {
  let results: Map<Key, Result> | undefined
  return (key) => {
    results ??= new Map()
    if (!results.has(key)) results.set(key, resultOf(key))
    return results.get(key) as Result
  }
}

export function once<Result>(resultOf: () => Result): () => Result {
  return cached<void, Result>(resultOf)
}

/** Like `cached`, but a result goes when its key does. */
export function weaklyCached<Key extends object, Result>(resultOf: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>()
  return (key) => {
    if (!results.has(key)) results.set(key, resultOf(key))
    return results.get(key) as Result
  }
}
