import { patternKeys, SIBLING } from '../../catalogue/trie.ts'
import { isObject } from '../../values/json.ts'
import { compareAccess, isWider } from './compare.ts'
import { type Finder, type Place, placesIn, quoteAt } from './places.ts'
import type { Name, Statement } from './statement.ts'
import { TooLarge } from './subtract.ts'

/** A finder whose paths may start at a block, with `./`. */
export function finderWithin(block: Place, find: Finder): Finder {
  return (path) => (path.startsWith(SIBLING) ? placesIn(block, patternKeys(path.slice(SIBLING.length))) : find(path))
}

/**
 * The names in a value. `true` counts by its key, as does a block with nothing in it, and so `everyone = true` and
 * `everyone = {}` are alike. Within a block, a value is told apart by its key.
 */
export function namesAt(place: Place, within = ''): Name[] {
  const { value, key } = place
  if (value === false || value === null) return []
  if (isObject(value) && Object.keys(value).length > 0)
    return Object.keys(value).flatMap((inner) =>
      placesIn(place, [inner]).flatMap((child) => namesAt(child, within || `${inner} `)),
    )
  const text = value === true || isObject(value) ? key : String(value)
  return [{ key: within + text.toLowerCase(), parts: text === '' ? [] : [quoteAt(place, text)] }]
}

/** Where a pattern finds several attributes, `Get` in `key_permissions` is not `Get` in `secret_permissions`. */
function namesWithKey(place: Place): Name[] {
  return namesAt(place, `${place.key} `).map(({ key, parts }) => ({
    key,
    parts: [quoteAt(place, place.key), ...parts],
  }))
}

const MOST_COMBINATIONS = 100_000
const ANY_PART: Name = { key: '*', parts: [] }

/** Each combination of the values at the paths of `a+b`. A path with none stands for any. */
function combinedNames(paths: readonly string[], find: Finder): Name[] {
  const columns = paths.map((path) => find(path).flatMap(path.includes('*') ? namesWithKey : (place) => namesAt(place)))
  if (columns.every(({ length }) => length === 0)) return []
  if (columns.reduce((count, { length }) => count * (length || 1), 1) > MOST_COMBINATIONS) throw new TooLarge()
  return columns
    .map((names) => (names.length > 0 ? names : [ANY_PART]))
    .reduce((sofar, names) =>
      sofar.flatMap((start) =>
        names.map((name) => ({ key: `${start.key}\n${name.key}`, parts: [...start.parts, ...name.parts] })),
      ),
    )
}

export function namesIn(paths: readonly string[] | undefined, find: Finder): Name[] {
  return paths?.flatMap((path) => combinedNames(path.split('+'), find)) ?? []
}

/** Whether one policy allows all that another does. Undefined where either is not at hand. */
export function containsPolicy(outer: Statement[] | undefined, inner: Statement[] | undefined): boolean | undefined {
  return outer && inner && !isWider(compareAccess(outer, inner))
}
