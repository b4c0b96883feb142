import { spawnSync } from 'node:child_process'
import { readFileSync, realpathSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { globSync } from 'tinyglobby'
import { decodeText, isFolder, locate, pathWithin } from '../input/files.ts'
import type { WorkflowEvent } from './github/event.ts'
import type { Inputs } from './inputs.ts'

export interface Checkout {
  sha: string
  parents: string[]
}

function git(directory: string, args: string[], input = ''): Buffer | undefined {
  const { status, stdout } = spawnSync('git', args, { cwd: directory, input, timeout: 10_000 })
  return status === 0 ? stdout : undefined
}

/** Reads the raw commit, because a shallow clone hides its parents from every other command. */
export function readCheckout(directory: string): Checkout | undefined {
  const [header = ''] = String(git(directory, ['cat-file', '--batch'], 'HEAD\n') ?? '').split('\n\n')
  const [, sha] = /^(\w+) commit /.exec(header) ?? []
  return sha ? { sha, parents: header.match(/(?<=^parent )\w+$/gm) ?? [] } : undefined
}

function readOrigin(directory: string): string | undefined {
  return git(directory, ['config', '--local', 'remote.origin.url'])?.toString().trim()
}

/** Whether it is that commit, or GitHub's test merge of it. */
export function holds({ sha, parents }: Checkout, head: string | undefined): boolean {
  return sha === head || (parents.length === 2 && parents[1] === head)
}

export function linesOf(bytes: Uint8Array): string[] {
  return decodeText(bytes)
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
}

/** A merged report names the file, and may come from a fork: no path or link may lead out of the checkout. */
export function linesOnDisk(root: string, file: string): string[] | undefined {
  try {
    const path = realpathSync(resolve(root, file))
    return pathWithin(realpathSync(root), path) ? linesOf(readFileSync(path)) : undefined
  } catch {
    return undefined
  }
}

/** Undefined unless the checkout is deep enough to hold that commit. */
export function linesAtCommit(root: string, sha: string, file: string): string[] | undefined {
  const bytes = git(root, ['cat-file', 'blob', `${sha}:${file}`])
  return bytes && linesOf(bytes)
}

/** Terraform and Terragrunt clone modules into these. */
const CACHE = /(?:^|\/)\.(?:terraform|terragrunt-cache)(?:\/|$)/
const DEEPEST_CHECKOUT = 3

/** The folders of the workspace that hold `path`, nearest first. */
function foldersAround(workspace: string, path: string): string[] {
  const within = pathWithin(workspace, path)
  if (within === undefined) return []
  const above = within === '' ? [] : foldersAround(workspace, dirname(path))
  return CACHE.test(within) ? above : [path, ...above]
}

/** A submodule's `.git` is a file, and its paths are those of the repository around it. */
function isClone(folder: string): boolean {
  return isFolder(join(folder, '.git'))
}

/** A workflow may also check out other repositories, for modules or tools. A fork has our name, or the head commit. */
function isOwn(clone: string, { repositoryUrl, payload }: WorkflowEvent): boolean {
  const nameOf = (url: string): string => basename(url, '.git').toLowerCase()
  const origin = readOrigin(clone)
  if (!origin || nameOf(origin) === nameOf(repositoryUrl)) return true
  const checkout = readCheckout(clone)
  const head = payload.pull_request?.head.sha ?? payload.workflow_run?.head_sha
  return checkout !== undefined && holds(checkout, head)
}

/** The clone of this repository that holds `path`. */
export function findOwnClone(workspace: string, path: string, event: WorkflowEvent): string | undefined {
  return foldersAround(workspace, path).find((folder) => isClone(folder) && isOwn(folder, event))
}

/** For plans that lie outside any clone. Of a clone of the base and one of the head, the head's was planned. */
function searchWorkspace(workspace: string, event: WorkflowEvent): string | undefined {
  const search = { cwd: workspace, dot: true, onlyDirectories: true, expandDirectories: false, deep: DEEPEST_CHECKOUT }
  const clones = globSync('**/.git', search)
    .filter((path) => !CACHE.test(path))
    .map((path) => resolve(workspace, path, '..'))
    .filter((clone) => isOwn(clone, event))
    .sort()
  return clones.find((clone) => readCheckout(clone)?.sha === event.sha) ?? clones[0]
}

/** Where the code that was planned is checked out: the workspace, unless `actions/checkout` was given a `path`. */
export function findRepositoryRoot(workspace: string, inputs: Inputs, event: WorkflowEvent): string {
  const plans = inputs.artifact ? [] : (inputs.plan ?? []).filter((pattern) => !pattern.startsWith('!'))
  const places = (inputs.source ? [inputs.source] : plans).map((typed) => locate(typed, workspace).path)
  const around = places.flatMap((place) => foldersAround(workspace, place))
  const folders = [...new Set([...around, workspace])]
  return (
    folders.find((folder) => isClone(folder) && isOwn(folder, event)) ??
    searchWorkspace(workspace, event) ??
    // On a runner without git, `actions/checkout` unpacks an archive.
    folders.findLast((folder) => isFolder(join(folder, '.github'))) ??
    workspace
  )
}
