import { isEqual } from '../values/json.ts'
import { keysOf, overlaps, type Path } from '../values/path.ts'
import { isZeroUnset } from './classify-diffs.ts'
import { isForcedByAttributes } from './plan-context.ts'
import type { ResourceDiff } from './resource-diff.ts'
import { type ClassifiedDiff, type Significance, worstOf } from './significance.ts'

/** The differences that force a replacement, and what they amount to together. */
export interface Forcing {
  classified: ClassifiedDiff[]
  significance: Significance
  /** Forcing paths at which nothing differs: a type, or a value that the plan leaves out. */
  unseen: Path[]
  /** The engine named no path, so every difference counts. */
  isGuessed: boolean
}

/** Unsetting a `false` or a `0` is an edit where the engine names that very attribute. */
export function withResetsExcused({ resource }: ResourceDiff, classified: ClassifiedDiff[]): ClassifiedDiff[] {
  const named = (resource.change.replace_paths ?? []).map(keysOf)
  for (const item of classified) {
    const isReset = item.significance === 'real' && isZeroUnset(item.difference)
    if (isReset && !named.some((keys) => isEqual(keys, keysOf(item.difference.path)))) item.significance = 'incidental'
  }
  return classified
}

export function forcingOf({ resource }: ResourceDiff, classified: ClassifiedDiff[]): Forcing {
  const { replace_paths: named = [] } = resource.change
  const isGuessed = named.length === 0 && isForcedByAttributes(resource)
  const paths = [...new Map(named.map((path) => [keysOf(path).join('\n'), path])).values()]
  const isForcing = ({ difference, reason }: ClassifiedDiff): boolean =>
    isGuessed ? reason.rule !== 'empty' : paths.some((path) => overlaps(path, difference.path))

  const forcing = classified.filter(isForcing)
  const unseen = paths.filter((path) => !forcing.some(({ difference }) => overlaps(path, difference.path)))
  const significance = unseen.length > 0 ? 'real' : worstOf(forcing.map((item) => item.significance))
  const telling = forcing.filter((item) => item.significance !== 'incidental' && item.reason.rule !== 'empty')
  const plain = forcing.filter((item) => item.significance !== 'incidental')
  const shown = [telling, plain, isGuessed ? [] : forcing].find(({ length }) => length > 0) ?? []
  return { classified: shown, significance, unseen, isGuessed }
}
