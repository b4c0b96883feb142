import type { Report } from '../../report/schema.ts'
import { hasFailed, summarise } from '../../report/summary.ts'
import { unlessMissing, withApiErrors } from './api-errors.ts'
import type { GitHub } from './client.ts'
import { shortened } from './digest.ts'
import { hasLabel, type Pull } from './pull.ts'
import type { UseResult } from './results.ts'

const KINDS = ['destroy', 'real', 'noise-only', 'no-changes'] as const
/** What is left of a label's 50 characters. */
const LONGEST_ID = 24

/** A run that failed is none of the four, unless what it did read destroys something. */
export function kindOf(report: Report): (typeof KINDS)[number] | '' {
  const { actions, verdicts, needsReview } = summarise(report)
  if (actions.delete + actions.replace > 0) return 'destroy'
  if (hasFailed(report)) return ''
  if (needsReview) return 'real'
  return verdicts.noise > 0 ? 'noise-only' : 'no-changes'
}

/** Leaves the pull request with the one label of ours that is true of all its uses' results together. */
export function setLabel({ api, repo }: GitHub, pull: Pull, results: readonly UseResult[], id: string): Promise<void> {
  const wanted = ['destroy', '', ...KINDS].find((kind) => results.some(({ label }) => label === kind))
  const issue = { ...repo, issue_number: pull.number }
  // Adding a label that the repository does not have yet creates it, which takes `issues: write`.
  return withApiErrors('label the pull request', ['pull-requests: write', 'issues: write'], async () => {
    for (const kind of KINDS) {
      const name = `plan-triage:${kind}${id && ` (${shortened(id, LONGEST_ID)})`}`
      if (hasLabel(pull, name) === (kind === wanted)) continue
      if (kind === wanted) await api.issues.addLabels({ ...issue, labels: [name] })
      else await unlessMissing(api.issues.removeLabel({ ...issue, name }))
    }
  })
}
