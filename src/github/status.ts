import type { Report } from '../report/schema.ts'
import { summarise } from '../report/summary.ts'
import { counted } from '../values/words.ts'
import type { GitHub } from './client.ts'
import { ask } from './refusal.ts'

const LONGEST_DESCRIPTION = 140

function describe(report: Report): string {
  const reasons = report.reasons.join(' ')
  if (report.acceptedByLabel) return `Accepted by label. ${reasons}`
  if (report.conclusion === 'fail') return reasons
  const { verdicts, needsReview } = summarise(report)
  const counts = Object.entries(verdicts).flatMap(([verdict, count]) => {
    const words = verdict.replace('-', ' ')
    return count > 0 ? [counted(count, words, words)] : []
  })
  return counts.join(', ') || (needsReview ? 'No resource changes, but something to review.' : 'No changes.')
}

interface Status {
  sha: string
  name: string
  url: string
}

/** Safe to repeat: a commit shows only the last status of each name. */
export async function setStatus({ api, repo }: GitHub, { sha, name, url }: Status, report: Report): Promise<void> {
  await ask('set the commit status', 'statuses: write', () =>
    api.repos.createCommitStatus({
      ...repo,
      sha,
      context: name,
      state: report.conclusion === 'pass' ? 'success' : 'failure',
      description: describe(report).slice(0, LONGEST_DESCRIPTION),
      target_url: url,
    }),
  )
}
