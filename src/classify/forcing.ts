import { isEqual } from '../values/json.ts'
import { keysOf, overlaps, type Path } from '../values/path.ts'
import type { Examination } from './examination.ts'
import { isForcedByAttributes } from './scene.ts'
import { type Standing, type Weighed, worstOf } from './standing.ts'
import { isZeroUnset } from './weigh.ts'

/** The differences that force a replacement, and what they amount to together. */
export interface Forcing {
  weighed: Weighed[]
  standing: Standing
  /** Forcing paths at which nothing differs: a type, or a value that the plan leaves out. */
  unseen: Path[]
  /** The engine named no path, so every difference counts. */
  isGuessed: boolean
}

/** Unsetting a `false` or a `0` is an edit where the engine names that very attribute. */
export function withResetsExcused({ resource }: Examination, weighed: Weighed[]): Weighed[] {
  const named = (resource.change.replace_paths ?? []).map(keysOf)
  for (const item of weighed) {
    const isReset = item.standing === 'real' && isZeroUnset(item.difference)
    if (isReset && !named.some((keys) => isEqual(keys, keysOf(item.difference.path)))) item.standing = 'incidental'
  }
  return weighed
}

export function forcingOf({ resource }: Examination, weighed: Weighed[]): Forcing {
  const { replace_paths: named = [] } = resource.change
  const isGuessed = named.length === 0 && isForcedByAttributes(resource)
  const paths = [...new Map(named.map((path) => [keysOf(path).join('\n'), path])).values()]
  const isForcing = ({ difference, reason }: Weighed): boolean =>
    isGuessed ? reason.rule !== 'empty' : paths.some((path) => overlaps(path, difference.path))

  const forcing = weighed.filter(isForcing)
  const unseen = paths.filter((path) => !forcing.some(({ difference }) => overlaps(path, difference.path)))
  const standing = unseen.length > 0 ? 'real' : worstOf(forcing.map((item) => item.standing))
  const telling = forcing.filter((item) => item.standing !== 'incidental' && item.reason.rule !== 'empty')
  const plain = forcing.filter((item) => item.standing !== 'incidental')
  const shown = [telling, plain, isGuessed ? [] : forcing].find(({ length }) => length > 0) ?? []
  return { weighed: shown, standing, unseen, isGuessed }
}
