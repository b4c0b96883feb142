import { closeSync, existsSync, openSync, readSync } from 'node:fs'
import { basename, dirname, extname, join, posix, resolve, sep } from 'node:path'
import { type InputFile, isFolder, locate, nearestFolder, pathWithin, STANDARD_INPUT } from './files.ts'
import { checkPlanCount } from './limits.ts'
import { outsideCache, withoutStackFolders } from './terragrunt/paths.ts'

/** Where a plan is, or should be: a failed run leaves only its log. */
export interface PlanFile extends InputFile {
  /** Its path as a stack's name: from the fixed part of its glob, or else from the working folder. */
  label: string
}

interface PlanSearch {
  cwd: string
  /** The paths of files that were given as other evidence, which no glob takes. */
  taken: string[]
}

const COMPANIONS = { log: '.log', baseline: '.baseline.json', observed: '.observed.json', history: '.history.json' }
const NEVER_A_PLAN = /\.(?:baseline|observed)\.\w+$|\.history\.json(?:\.\w+)?$|\.(?:tf|tofu|tfvars)\.json$/
const GLOB = /[*?[{]/

/** A name that every stack's plan has, and so tells none apart. */
export const USUAL_NAME = /^(?:tf|terraform\.|tofu\.)?(?:tf)?plan(?:\.(?:tfplan|out))?$/

/** What the tools keep for themselves, where no plan of the user's lies. */
const TOOL_FOLDERS = ['**/.git/**', '**/.terraform/**']

function stemOf(path: string): string {
  return path.slice(0, path.length - extname(path).length)
}

export function companionOf(plan: InputFile, kind: keyof typeof COMPANIONS): InputFile {
  return { path: stemOf(plan.path) + COMPANIONS[kind], shown: stemOf(plan.shown) + COMPANIONS[kind] }
}

export function findCompanion(plan: InputFile, kind: keyof typeof COMPANIONS): InputFile | undefined {
  const inUnit = { path: outsideCache(plan.path), shown: outsideCache(plan.shown) }
  return [inUnit, plan]
    .map((place) => companionOf(place, kind))
    .find((file) => plan.path !== STANDARD_INPUT && file.path !== plan.path && existsSync(file.path))
}

/** A plan's path without its extension, or its folder where its own name says nothing. */
export function pathNamedBy(path: string): string {
  const stem = stemOf(outsideCache(path))
  return USUAL_NAME.test(basename(stem)) ? dirname(stem) : stem
}

export function labelOf(path: string, base: string): string {
  if (path === STANDARD_INPUT) return 'plan'
  const named = pathNamedBy(path)
  return withoutStackFolders(pathWithin(base, named) ?? basename(named)) || basename(stemOf(path))
}

/** Folders that exist are taken as they are written, so that brackets in their names are no pattern. */
function splitGlob(path: string): { base: string; pattern: string } {
  const base = nearestFolder(dirname(path))
  return { base, pattern: path.slice(base.length).split(sep).filter(Boolean).join('/') }
}

function startsLikePlan(path: string): boolean {
  const [head, file] = [Buffer.alloc(100), openSync(path, 'r')]
  readSync(file, head)
  closeSync(file)
  return head.includes('"format_version"')
}

/** A wildcard skips hidden files, as a shell's does, but never a plan among them. */
function isWanted(match: string, pattern: string): boolean {
  const named = pattern.split('/')
  const isHidden = match.split('/').some((step) => step.startsWith('.') && !named.includes(step))
  if (!isHidden || !GLOB.test(posix.basename(pattern))) return true
  return USUAL_NAME.test(stemOf(basename(match)))
}

async function findMatches(base: string, pattern: string, logPattern: string): Promise<string[]> {
  const { glob } = await import('tinyglobby')
  const ignore = TOOL_FOLDERS.filter((folder) => !pattern.includes(folder.slice(3, -2)))
  const matches = await glob([pattern, logPattern], { cwd: base, dot: true, ignore, expandDirectories: false })
  const paths = matches
    .filter((match) => isWanted(match, pattern) || startsLikePlan(resolve(base, match)))
    .map((match) => resolve(base, match))
  // Terragrunt copies a unit's files into its cache, so the unit's own plan or log outranks a namesake there.
  const all = new Set(paths)
  return paths.filter((path) => outsideCache(path) === path || !all.has(outsideCache(path)))
}

async function expandGlob(path: string, { cwd, taken }: PlanSearch): Promise<PlanFile[]> {
  const { base, pattern } = splitGlob(path)
  const extension = /^\.\w+$/.exec(posix.extname(pattern))?.[0] ?? ''
  const logPattern = pattern.slice(0, pattern.length - extension.length) + COMPANIONS.log
  const matches = await findMatches(base, pattern, logPattern)
  const found = matches.filter((match) => !NEVER_A_PLAN.test(match) && !taken.includes(match))
  const plans = found.filter((match) => !match.endsWith(COMPANIONS.log))
  const stems = new Set(plans.map(outsideCache).map(stemOf))
  const missing = found.map(stemOf).filter((stem) => !stems.has(outsideCache(stem)))
  const missingExtension = extension === COMPANIONS.log ? '.json' : extension || '.json'
  return [...plans, ...missing.map((stem) => stem + missingExtension)]
    .sort()
    .map((match) => ({ ...locate(match, cwd), label: labelOf(match, base) }))
}

async function expand(typed: string, search: PlanSearch): Promise<PlanFile[]> {
  const file = locate(typed, search.cwd)
  if (typed !== STANDARD_INPUT && isFolder(file.path)) return expandGlob(join(file.path, '**', '*.json'), search)
  const isLiteral = !GLOB.test(typed) || existsSync(file.path) || findCompanion(file, 'log')
  return isLiteral ? [{ ...file, label: labelOf(file.path, search.cwd) }] : expandGlob(file.path, search)
}

/** A shell expands `*.json` itself, and so hands over the companions too. */
function companionPaths({ path }: InputFile): string[] {
  return Object.values(COMPANIONS)
    .map((suffix) => stemOf(path) + suffix)
    .filter((companion) => companion !== path)
}

/** Expands files, folders and globs. One that starts with `!` leaves plans out. */
export async function findPlans(
  patterns: string[],
  search: PlanSearch,
): Promise<{ files: PlanFile[]; unmatched: string[] }> {
  const files = new Map<string, PlanFile>()
  const unmatched: string[] = []
  const excluded = new Set<string>()
  for (const pattern of patterns) {
    const isNegated = pattern.startsWith('!')
    const found = await expand(isNegated ? pattern.slice(1) : pattern, search)
    if (found.length === 0 && !isNegated) unmatched.push(pattern)
    for (const file of found) {
      for (const path of isNegated ? [file.path] : companionPaths(file)) excluded.add(path)
      if (!files.has(file.path)) files.set(file.path, file)
    }
  }
  const kept = [...files.values()].filter(({ path }) => !excluded.has(path))
  checkPlanCount(kept.length, kept.at(-1)?.shown ?? '')
  return { files: kept, unmatched }
}

const isPattern = (typed: string, cwd: string): boolean => GLOB.test(typed) && !existsSync(locate(typed, cwd).path)

/** Whether the patterns can stand for more than one plan. */
export function namesSeveral(patterns: readonly string[], cwd: string): boolean {
  const [first, second] = patterns.filter((typed) => !typed.startsWith('!'))
  return first !== undefined && (second !== undefined || isPattern(first, cwd) || isFolder(locate(first, cwd).path))
}

/** The files that some paths and globs match, labelled as plans are. */
export async function findFiles(patterns: readonly string[], cwd: string): Promise<PlanFile[]> {
  const files = new Map<string, PlanFile>()
  for (const typed of patterns) {
    const { path } = locate(typed, cwd)
    const { base, pattern } = isPattern(typed, cwd) ? splitGlob(path) : { base: cwd, pattern: undefined }
    const matches = pattern ? await findMatches(base, pattern, pattern) : [path].filter(existsSync)
    for (const match of matches.sort()) files.set(match, { ...locate(match, cwd), label: labelOf(match, base) })
  }
  return [...files.values()]
}
