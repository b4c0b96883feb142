import { type Difference, fieldOf, type Spot } from '../diff/spot.ts'
import { isEqual, isObject } from '../values/json.ts'
import { leavesOf } from '../values/leaves.ts'
import { type Mask, maskAt } from '../values/mask.ts'
import { formatPath } from '../values/path.ts'

function markedPaths(mask: Mask): string {
  const marked = leavesOf(mask).filter(({ value }) => value === true)
  return JSON.stringify(marked.map(({ path }) => formatPath(path)).sort())
}

/** The attributes that keep their value, and only become sensitive or stop being so. */
export function remarkedAttributes(root: Spot, differences: Difference[]): Difference[] {
  if (isEqual(root.beforeSensitive, root.afterSensitive)) return []
  const differing = new Set(differences.map(({ path }) => path[0]))
  const names = [root.beforeSensitive, root.afterSensitive].flatMap((mask) => (isObject(mask) ? Object.keys(mask) : []))
  return [...new Set(names)]
    .filter(
      (name) => !differing.has(name) && !isEqual(maskAt(root.beforeSensitive, name), maskAt(root.afterSensitive, name)),
    )
    .sort()
    .map((name) => fieldOf(root, name))
    .filter(({ beforeSensitive, afterSensitive }) => markedPaths(beforeSensitive) !== markedPaths(afterSensitive))
    .map((spot) => ({ ...spot, excuse: { rule: 'marks' } }))
}
