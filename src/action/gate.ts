import { decide } from '../report/decide.ts'
import type { Report } from '../report/schema.ts'
import { codeSpan } from '../values/words.ts'
import type { CollectedReports } from './collect.ts'
import { wasAddedToHead } from './github/accept-label.ts'
import { hasLabel, readPull } from './github/pull.ts'
import type { Job } from './job.ts'
import { orWarn } from './problems.ts'

/** Undefined if the pull request lacks the label. Labels come from the API, since a re-run replays an old event. */
async function labelCounts({ inputs, event, github, target }: Job, pullNumber: number): Promise<boolean | undefined> {
  const pull = target.pull ?? (await readPull(github, pullNumber))
  if (!hasLabel(pull, inputs['accept-label'])) return undefined
  if (!target.isQueued && pull.head.sha !== target.sha) return false
  return wasAddedToHead(github, event, pull, inputs['accept-label'])
}

/** Passes or fails the run. GitHub is asked about the accept label only if the label could change that. */
export async function gate(job: Job, { plans, errors, notes }: CollectedReports): Promise<Report> {
  const { 'fail-on': failOn, 'accept-label': label, publish } = job.inputs
  const { pullNumber } = job.target
  const report = decide(plans, { failOn, errors, notes })
  const accepted = decide(plans, { failOn, errors, notes, acceptedByLabel: label })
  if (!publish || !pullNumber || accepted.conclusion === report.conclusion) return report
  const counts = await orWarn(labelCounts(job, pullNumber), `The label ${codeSpan(label)} is not counted.`)
  if (counts === undefined) return report
  const isVoid = `The label ${codeSpan(label)} was added to another commit. To accept this one, remove it and add it again.`
  return counts ? accepted : { ...report, notes: [...notes, isVoid] }
}
