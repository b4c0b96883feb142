import type { PlanReport } from '../../report/schema.ts'
import type { Job } from '../job.ts'
import { openArtifactStore } from './artifacts.ts'
import { openFileStore } from './files.ts'
import type { HistoryStore } from './store.ts'

/** Undefined if the `history` input turns histories off. */
export function openHistoryStore(job: Job): HistoryStore | undefined {
  const { history } = job.inputs
  if (history === undefined) return openArtifactStore(job)
  return history.toLowerCase() === 'none' ? undefined : openFileStore(job, history)
}

export interface HistorySource {
  /** With it, triage reads no history from beside a plan, where a pull request could have put one. */
  historyFor(stack: string): Promise<string | undefined>
  /** Says in a stack's report why it had no history. */
  withCause(plan: PlanReport): PlanReport
}

export function createHistorySource(job: Job): HistorySource {
  const store = openHistoryStore(job)
  const causes = new Map<string, string | undefined>()
  return {
    async historyFor(stack) {
      const found = await store?.find(stack)
      causes.set(stack, found?.missing)
      return found?.text
    },
    withCause(plan) {
      const noHistory = causes.get(plan.name)
      return noHistory ? { ...plan, evidence: { ...plan.evidence, noHistory } } : plan
    },
  }
}
