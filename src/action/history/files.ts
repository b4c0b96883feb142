import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '../../errors.ts'
import { decodeText, locate, pathWithin, readBytes } from '../../input/files.ts'
import { once } from '../../values/memoised.ts'
import { codeSpan } from '../../values/words.ts'
import { readCheckout } from '../checkout.ts'
import { ApiError } from '../github/api-errors.ts'
import { readRepositoryFile } from '../github/contents.ts'
import { isAboutDefaultBranch } from '../github/event.ts'
import type { Job } from '../job.ts'
import { historyFileName } from './names.ts'
import type { HistoryLookup, HistoryStore } from './store.ts'

/** The `history` input names one stack's file, or else a folder with a file for each. */
export const isHistoryFile = (typed: string): boolean => typed.toLowerCase().endsWith('.json')

export function historyPathOf({ workspace }: Job, typed: string, stack: string): string {
  const { path } = locate(typed, workspace)
  return isHistoryFile(typed) ? path : join(path, historyFileName(stack))
}

/** The histories that the `history` input names. A pull request can put any file in the workspace, so the default branch's copy stands in for those. */
export function openFileStore(job: Job, typed: string): HistoryStore {
  const { github, event, workspace, repositoryRoot } = job
  const holdsDefaultBranch = once(
    () => isAboutDefaultBranch(event) && (readCheckout(repositoryRoot)?.sha ?? event.sha) === event.sha,
  )
  let owner: string | undefined

  async function read(stack: string): Promise<HistoryLookup> {
    owner ??= stack
    if (isHistoryFile(typed) && owner !== stack)
      return { missing: '`history` is one file, and serves one stack. Name a folder.' }
    const file = locate(historyPathOf(job, typed, stack), workspace)
    if (pathWithin(workspace, file.path) === undefined || holdsDefaultBranch()) {
      return existsSync(file.path)
        ? { text: decodeText(await readBytes(file)) }
        : { missing: '`history` names no file of this stack.' }
    }
    const path = pathWithin(repositoryRoot, file.path)
    const bytes = path && (await readRepositoryFile(github, path))
    const missing = `${codeSpan(file.shown)} is not on the default branch, and a copy in the workspace could be a pull request's.`
    return bytes ? { text: decodeText(bytes) } : { missing }
  }

  return {
    find: (stack) =>
      read(stack).catch((error): HistoryLookup => {
        if (error instanceof ApiError || error instanceof InputError) return { missing: error.message, hasFailed: true }
        throw error
      }),
  }
}
