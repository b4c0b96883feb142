import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as core from '@actions/core'
import { type History, writeHistory } from '../../history/format.ts'
import { locate } from '../../input/files.ts'
import { isAboutDefaultBranch } from '../github/event.ts'
import { isTrustedTrigger } from '../github/trusted-artifact.ts'
import type { Job } from '../job.ts'
import { groupOf } from './artifacts.ts'
import { historyPathOf } from './files.ts'
import { groupArtifactName, stackArtifactName } from './names.ts'
import type { HistoryStore } from './store.ts'

/** Stacks that are no longer applied must not pile up without end. */
const MOST_CARRIED = 5000

const UNUSED =
  'Later runs will not use this history. They take one from a push to the default branch, or from a workflow in `history-workflow` that ran there.'

/** Writes the stacks' histories, and sets the outputs that the workflow uploads them by. */
export async function saveHistories(
  job: Job,
  store: HistoryStore,
  histories: ReadonlyMap<string, History>,
  isGroup: boolean,
): Promise<void> {
  const { inputs, event, workspace } = job
  const [first] = histories.keys()
  if (first === undefined) return
  const place = inputs.history ?? join(job.folder, 'history')
  const carried = (isGroup && (await store.filesOfGroup?.())) || []
  for (const [name, path] of [...carried].slice(0, MOST_CARRIED)) cpSync(path, join(place, name))
  for (const [stack, history] of histories) {
    const path = historyPathOf(job, place, stack)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, writeHistory(history))
  }
  core.setOutput('history', locate(place, workspace).path)
  if (inputs.history) return
  core.setOutput('history-artifact', isGroup ? groupArtifactName(groupOf(job)) : stackArtifactName(first))
  const isUsed =
    isAboutDefaultBranch(event) && isTrustedTrigger(event.name, event.workflowFile, inputs['history-workflow'])
  if (!isUsed) core.notice(UNUSED)
}
