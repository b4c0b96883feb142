import { childOf, isEmpty, isObject, isZero, type Json } from '../values/json.ts'
import { maskAt, overlaps, type Path, valueAt } from '../values/path.ts'
import type { ResourceDiff } from './resource-diff.ts'

/** The convention for their names, and the one argument of `terraform_data` that departs from it. */
const WRITE_ONLY_NAME = /(?:_wo|write_only)(?:\.|$)|^store\.input$/

function nullPaths(value: Json | undefined, path: Path): Path[] {
  if (value === null) return [path]
  if (Array.isArray(value)) return value.flatMap((item, at) => nullPaths(item, [...path, at]))
  return isObject(value) ? Object.entries(value).flatMap(([key, item]) => nullPaths(item, [...path, key])) : []
}

/** An argument that the configuration sets and the plan gives as `null`. An edit of its value leaves no trace in the plan. */
export function writeOnlyArgument({ declaration, resource: { change } }: ResourceDiff): Path | undefined {
  if (!declaration) return undefined
  const isIgnored = (path: Path): boolean => declaration.ignoredPaths.some((ignored) => overlaps(ignored.path, path))
  const isWriteOnly = (path: Path): boolean => {
    const [name, isSet] = [String(path[0]), declaration.isSet(path)]
    if (isSet === false || path.reduce(maskAt, change.after_unknown) === true) return false
    if (WRITE_ONLY_NAME.test(path.filter((step) => typeof step === 'string').join('.'))) return true
    if (isIgnored(path) || (valueAt(change.before, path) ?? null) !== null) return false
    // An ephemeral value is a secret that cannot be worked out. The older SDK plans an empty value as `null`.
    const configured = valueAt(declaration.configuredValue(name), path.slice(1))
    return isSet
      ? configured === undefined || !(isEmpty(configured) || isZero(configured))
      : declaration.readsSecret(name)
  }
  return declaration
    .attributeNames()
    .flatMap((name) => nullPaths(childOf(change.after, name), [name]))
    .find(isWriteOnly)
}
