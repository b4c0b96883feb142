import { type AttributeDiff, fieldOf, type ValueChange } from '../diff/value-change.ts'
import { isEqual, isObject, leavesOf } from '../values/json.ts'
import { formatPath, type Mask, maskAt } from '../values/path.ts'

function markedPaths(mask: Mask): string {
  const marked = leavesOf(mask).filter(({ value }) => value === true)
  return JSON.stringify(marked.map(({ path }) => formatPath(path)).sort())
}

/** The attributes that keep their value, and only become sensitive or stop being so. */
export function remarkedAttributes(root: ValueChange, differences: AttributeDiff[]): AttributeDiff[] {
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
    .map((valueChange) => ({ ...valueChange, ruleMatch: { rule: 'marks' } }))
}
