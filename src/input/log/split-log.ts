import { dirname, isAbsolute } from 'node:path'
import { memoised } from '../../values/memoised.ts'
import type { PlanFile } from '../discover.ts'
import { pathWithin } from '../files.ts'
import type { RunFiles } from '../run-files.ts'
import type { PlanLog } from '../stack.ts'
import { nameOfUnit, outsideCache, withoutStackFolders } from '../terragrunt/paths.ts'

type UnitFinder = (file: PlanFile) => string | undefined

/** Tells which plans a unit's name stands for, given all the `names` in a log. */
export function createUnitOwners(
  { files, cwd }: RunFiles,
  unitOf: UnitFinder,
  names: ReadonlySet<string>,
): (name: string | undefined) => PlanFile[] {
  const folderOf = memoised((file: PlanFile) => dirname(outsideCache(file.path)))
  const endingOf = memoised((file: PlanFile) => nameOfUnit(unitOf(file) ?? '', names))
  const isNamed = (file: PlanFile, name: string): boolean =>
    isAbsolute(name)
      ? name === folderOf(file) || name === unitOf(file)
      : name === pathWithin(cwd, folderOf(file)) || withoutStackFolders(name) === file.label
  return memoised((name: string | undefined): PlanFile[] => {
    const named = name ? files.filter((file) => isNamed(file, name)) : []
    const possible = name ? files.filter((file) => endingOf(file) === name) : files
    return named.length > 0 || possible.length > 1 ? named : possible
  })
}

/** Gives each plan its part of a log that was given for the whole run. */
export function splitLog(run: RunFiles, unitOf: UnitFinder): Map<PlanFile, PlanLog> {
  const { log, files } = run
  if (!log) return new Map()
  const ownersOf = createUnitOwners(
    run,
    unitOf,
    new Set([...log.errors, ...log.warnings, ...log.summaries].flatMap(({ unit }) => unit ?? [])),
  )
  const partOf = (file: PlanFile): PlanLog => {
    const isOwn = ({ unit }: { unit?: string }): boolean => ownersOf(unit).includes(file)
    return {
      errors: log.errors.filter(isOwn),
      warnings: log.warnings.filter(isOwn),
      summaries: log.summaries.filter(isOwn),
    }
  }
  return new Map(files.map((file) => [file, partOf(file)]))
}
