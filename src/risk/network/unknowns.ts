import type { PlanContext } from '../../classify/plan-context.ts'
import type { Declaration } from '../../eval/model.ts'
import { isScalar, type Json } from '../../values/json.ts'
import { formatPath, hasMark, maskAt, type Path, valueAt } from '../../values/path.ts'
import { UNKNOWN_SOURCE } from './read.ts'

/**
 * What to compare in place of a value that is known only after apply. A group that is replaced is still the same
 * source, so it goes by its old id, and one that is created goes by the reference to it.
 */
export function standInFor(
  before: Json | undefined,
  declaration: () => Declaration | undefined,
  context: PlanContext,
): (path: Path) => Json | undefined {
  return (path) => {
    const old = valueAt(before, path)
    const isSet = typeof path.at(-1) === 'number' || (declaration()?.isSet(path) ?? path.length > 1)
    if (!isSet) return old
    const references = (declaration()?.reads(path) ?? []).flatMap((read) => {
      const change = context.changes.get(read.address)?.change
      if (!hasMark(read.path.reduce(maskAt, change?.after_unknown))) return []
      const former = valueAt(change?.before, read.path)
      return isScalar(former) ? String(former) : `${read.address}.${formatPath(read.path)}`.replace(/\.$/, '')
    })
    if (references.length > 0) return references.join()
    return declaration()?.replay(path, old).value ?? UNKNOWN_SOURCE
  }
}
