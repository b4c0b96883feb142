import { spawnSync } from 'node:child_process'
import { readFileSync, realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { pathWithin } from '../evidence/files.ts'
import { decodeText } from '../evidence/text.ts'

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

export function readOrigin(directory: string): string | undefined {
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
