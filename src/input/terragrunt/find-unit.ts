import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { groupBy } from '../../values/collections.ts'
import { CACHE } from './paths.ts'

interface UnitCandidate {
  path: string
  unit: string
  /** The two folders that are left without the common ending: the output folder, and where Terragrunt was run. */
  bases: string
  length: number
}

function candidateOf(path: string, unit: string): UnitCandidate {
  let [left, right, length] = [path, unit, 0]
  for (; basename(left) !== '' && basename(left) === basename(right); length++)
    [left, right] = [dirname(left), dirname(right)]
  return { path, unit, bases: `${left}\0${right}`, length }
}

/**
 * `--json-out-dir` and the log name a unit by its path from wherever Terragrunt was run, which nothing records. So the
 * unit ends as the path does. Of several, it is the one that agrees with most other paths, then the one that was run,
 * then the one with the longest common ending. A tie gives no unit.
 */
export function matchUnits(paths: readonly string[], units: readonly string[]): Map<string, string> {
  const byName = groupBy(units, (unit) => basename(unit))
  const candidates = [...new Set(paths)].flatMap((path) =>
    (byName.get(basename(path)) ?? []).map((unit) => candidateOf(path, unit)),
  )
  const agreeing = groupBy(candidates, ({ bases }) => bases)
  const wasRun = new Set(units.filter((unit) => existsSync(join(unit, CACHE))))
  const votes = ({ bases }: UnitCandidate): number => agreeing.get(bases)?.length ?? 0
  const byFit = (left: UnitCandidate, right: UnitCandidate): number =>
    votes(right) - votes(left) ||
    Number(wasRun.has(right.unit)) - Number(wasRun.has(left.unit)) ||
    right.length - left.length
  const matched = new Map<string, string>()
  for (const [path, own] of groupBy(candidates, (candidate) => candidate.path)) {
    const [best, next] = own.sort(byFit)
    if (best && (!next || byFit(best, next) !== 0)) matched.set(path, best.unit)
  }
  return matched
}
