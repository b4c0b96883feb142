import { isObject, type Json } from './json.ts'
import { formatPath, type Step } from './path.ts'
import { wildcard } from './wildcard.ts'

/** Whether a path, as `formatPath` writes it, is at or below one of some patterns. */
export type PathTest = (path: string) => boolean

export function underAny(patterns: readonly string[]): PathTest {
  const tests = patterns
    // `tags["Commit"]` and `tags.Commit` are one path.
    .map((pattern) => pattern.replace(/\["([A-Za-z_][\w-]*)"\]/g, '.$1'))
    .flatMap((pattern) => [pattern, `${pattern}.*`, `${pattern}[*`].map(wildcard))
  return (path) => tests.some((matches) => matches(path))
}

/** The value at `path`, without the keys within it that pass the test. */
export function withoutPaths(value: Json, path: string, isLeftOut: PathTest): Json {
  const below = (step: Step): string => path + formatPath(['_', step]).slice(1)
  if (Array.isArray(value)) return value.map((member, at) => withoutPaths(member, below(at), isLeftOut))
  if (!isObject(value)) return value
  const kept = Object.entries(value).filter(([key]) => !isLeftOut(below(key)))
  return Object.fromEntries(kept.map(([key, inner]) => [key, withoutPaths(inner, below(key), isLeftOut)]))
}
