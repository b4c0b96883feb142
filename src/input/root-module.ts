import { existsSync } from 'node:fs'
import { dirname, join, resolve, sep } from 'node:path'
import { memoised, once } from '../values/memoised.ts'
import { type PlanFile, pathNamedBy } from './discover.ts'
import { findRepository, pathWithin, STANDARD_INPUT } from './files.ts'
import { indexFolders } from './folders.ts'
import type { Plan } from './plan.ts'
import type { RunFiles } from './run-files.ts'
import type { Copy } from './source/files.ts'
import { isOtherModule, matchesPlan } from './source/match.ts'
import type { Source } from './source/model.ts'
import { readSource } from './source/read.ts'
import { createSourceSearch } from './source/search.ts'
import { matchUnits } from './terragrunt/find-unit.ts'
import { unitAt, withoutStackFolders } from './terragrunt/paths.ts'
import { readUnit, type Unit } from './terragrunt/unit.ts'
import { findWorkingCopies, inWorkingCopy, type UnitModule, withoutWorkingCopy } from './terragrunt/working-copy.ts'

export interface RootModule {
  source: Source
  /** Absolute. For a Terragrunt unit, its working copy if it has one. */
  folder: string
  /** The absolute folder that the source's locations start from. */
  repositoryRoot: string
  copy?: Copy
}

/** What is known of where a stack was planned. */
export interface Clues {
  /** The file that holds its plan alone, or else its log. */
  path?: string
  /** The Terragrunt unit, as a log names it. */
  unitName?: string
  plan?: Plan
}

export interface PlanOrigin {
  rootModule?: RootModule
  unit?: Unit
  /** The path in the repository that names the stack. */
  name?: string
  repositoryRoot: string
}

export interface OriginFinder {
  originOf(clues: Clues): PlanOrigin
  /** The folder of the unit that a plan's path points to, before the plan is read. */
  unitOf(file: PlanFile): string | undefined
}

/** What `--json-out-dir` and `--out-dir` call each plan. */
const TERRAGRUNTS_PLAN = /[\\/]tfplan\.(?:json|tfplan)$/

const folderOf = (path: string | undefined): string | undefined =>
  path && path !== STANDARD_INPUT ? dirname(path) : undefined

const wasRunIn = (folder: string): boolean =>
  ['.terraform', 'terraform.tfstate'].some((name) => existsSync(join(folder, name)))

/** The paths that a unit's may end like: `prod/app.json` and `prod/app/before.json` can both be of `prod/app`. */
const endingsOf = (path: string): string[] => (path === STANDARD_INPUT ? [] : [pathNamedBy(path), dirname(path)])

/** A log's name for a unit, as a path that the unit's ends in. */
const asPath = (name: string): string => resolve(sep, name)

/** All that is looked up in one checkout, each at most once a run. */
function openCheckout(root: string, { files, log }: RunFiles) {
  const index = once(() => indexFolders(root))
  const logged = [...(log?.errors ?? []), ...(log?.summaries ?? [])].flatMap(({ unit }) => unit ?? [])
  const byPlan = once(() =>
    matchUnits(
      files.flatMap(({ path }) => endingsOf(path)),
      index().units,
    ),
  )
  const byName = (names: string[]): Map<string, string> => {
    const paths = new Set(names.map(asPath))
    const endsInOne = (unit: string): boolean => [...paths].some((path) => unit.endsWith(path))
    return matchUnits([...paths], index().units.filter(endsInOne))
  }
  const byLog = once(() => byName(logged))
  return {
    index,
    search: createSourceSearch(root, () => index().modules),
    unitOfPlan: (path: string) => endingsOf(path).flatMap((ending) => byPlan().get(ending) ?? [])[0],
    unitNamed: (name: string) => (logged.includes(name) ? byLog() : byName([name])).get(asPath(name)),
  }
}

/** Finds each stack's root module: the folder that was given, a Terragrunt unit's, the plan's own, or its only match. */
export function createOriginFinder(run: RunFiles): OriginFinder {
  const { options, cwd, sourceFolder } = run
  const given = options.repositoryRoot && resolve(cwd, options.repositoryRoot)
  const checkoutAt = memoised((root: string) => openCheckout(root, run))
  const outsideGit = (folder: string): string => (pathWithin(cwd, folder) === undefined ? folder : cwd)
  const rootAround = (folder: string): string => given || (findRepository(folder) ?? outsideGit(folder))
  /** A plan that is saved outside any repository may be of the one that the command is run in. */
  const rootToSearch = (folder = cwd): string =>
    given || (findRepository(folder) ?? findRepository(cwd) ?? outsideGit(folder))

  function read(
    { folder, copy }: UnitModule,
    repositoryRoot: string,
    plan?: Plan,
    unit?: Unit,
  ): RootModule | undefined {
    const source = readSource(folder, { repositoryRoot, engine: plan?.engine, copy, inputs: unit?.ownInputs })
    return source && { source, folder, repositoryRoot, copy }
  }

  /** `place` is the folder that led to the unit: its own, or a working copy. Without one, the plan must bear it out. */
  function inUnit(
    folder: string,
    repositoryRoot: string,
    { plan, path }: Clues,
    place?: string,
  ): PlanOrigin | undefined {
    const unit = readUnit(folder, repositoryRoot)
    const copies = place && place !== folder ? [place] : findWorkingCopies(unit)
    const modules = copies.map((copy) => inWorkingCopy(unit, copy, () => checkoutAt(repositoryRoot).index().all))
    const [latest = withoutWorkingCopy(unit)] = modules
    const readIn = memoised((module: UnitModule) => read(module, repositoryRoot, plan, unit))
    const matches = (found?: RootModule): boolean => !!found && !!plan && matchesPlan(found.source, plan)
    // The originals may have been edited since, which the check for a stale plan then reports.
    const wasPlanned = (module: UnitModule): boolean =>
      matches(readIn(module)) ||
      (modules.includes(module) && matches(read({ folder: module.folder }, repositoryRoot, plan)))
    const planned = (modules.length > 0 ? modules : latest ? [latest] : []).find(wasPlanned)
    // No such check reads a downloaded module, so one that does not match is left out.
    const isTaken = !plan?.rootModule || (place !== undefined && !latest?.copy?.isDownloaded)
    const module = planned ?? (isTaken ? latest : undefined)
    // Terragrunt's own name for a plan is enough, unless the unit was not run here and its source says otherwise.
    const isRefuted = modules.length === 0 && latest && plan?.rootModule
    const isSure = place !== undefined || !plan || !path || (TERRAGRUNTS_PLAN.test(path) && !isRefuted)
    if (!planned && !isSure) return undefined
    const name = withoutStackFolders(pathWithin(repositoryRoot, folder) ?? '')
    return { rootModule: module && readIn(module), unit, name, repositoryRoot }
  }

  function atFolder(folder: string, clues: Clues): PlanOrigin | undefined {
    const unit = unitAt(folder)
    const repositoryRoot = rootAround(unit ?? folder)
    // A log or a plan can lie beside a `terragrunt.hcl` that only other units include.
    const origin = unit ? inUnit(unit, repositoryRoot, clues, folder) : undefined
    if (origin && (origin.rootModule || (clues.plan && origin.unit?.source !== '.'))) return origin
    const rootModule = read({ folder }, repositoryRoot, clues.plan)
    const name = pathWithin(repositoryRoot, folder)
    // As with `terraform -chdir=DIR show -json > plan.json`, run in another root module.
    const isStray = !sourceFolder && rootModule && clues.plan && isOtherModule(rootModule.source, clues.plan)
    return isStray ? { name, ...elsewhere(clues) } : rootModule && { rootModule, name, repositoryRoot }
  }

  function elsewhere(clues: Clues): PlanOrigin {
    const { path, unitName, plan } = clues
    const repositoryRoot = rootToSearch(folderOf(path))
    const checkout = checkoutAt(repositoryRoot)
    const unit = unitName ? checkout.unitNamed(unitName) : path && checkout.unitOfPlan(path)
    const origin = unit ? inUnit(unit, repositoryRoot, clues) : undefined
    if (origin) return origin
    // Only a sign that the engine ran there ties a plan from outside to this checkout.
    const isTied = given || pathWithin(repositoryRoot, folderOf(path) ?? cwd) !== undefined
    const found = plan && (isTied || checkout.index().modules.some(wasRunIn)) ? checkout.search(plan) : undefined
    if (!found || !(isTied || wasRunIn(found.folder))) return { repositoryRoot }
    // Any of the checkout's units may use the folder too. No plan records the versions that would bear out a lock file.
    const shared = checkout.index().units.length > 0 ? asShared(found.source) : found.source
    const source = wasRunIn(found.folder) ? shared : { ...shared, lockedVersions: new Map() }
    return { rootModule: { source, folder: found.folder, repositoryRoot }, repositoryRoot }
  }

  return {
    originOf(clues) {
      const folder = sourceFolder ?? folderOf(clues.path)
      const none = { repositoryRoot: rootAround(folder ?? cwd) }
      if (options.source === false) return none
      return (folder ? atFolder(folder, clues) : undefined) ?? (sourceFolder ? none : elsewhere(clues))
    },
    unitOf: memoised(({ path }) => {
      const folder = folderOf(path)
      if (!folder || options.source === false) return undefined
      return unitAt(folder) ?? checkoutAt(rootToSearch(folder)).unitOfPlan(path)
    }),
  }
}

function asShared(source: Source): Source {
  const modules = [...source.modules].map(([path, module]) => [path, { ...module, isShared: true }] as const)
  return { ...source, modules: new Map(modules) }
}
