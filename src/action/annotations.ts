import * as core from '@actions/core'
import { defuse } from '../render/terminal.ts'
import type { Finding, PlanError, Report } from '../report/schema.ts'
import { destroys, hasOpenRisk, urgencyOf } from '../report/verdicts.ts'
import { linesAtCommit, linesOnDisk } from './checkout.ts'
import { lineInHead } from './github/suggestions.ts'
import type { Job } from './job.ts'

/** The runner shows ten of each level. The rest are left for failing the step, and for our own warnings. */
const MOST = { error: 8, warning: 5, notice: 10 }
const PRINT = { error: core.error, warning: core.warning, notice: core.notice }
const LONGEST_MESSAGE = 4000
const LONGEST_TITLE = 200

interface Annotation {
  level: keyof typeof MOST
  title: string
  message: string
  location: Finding['location']
}

function ofError({ title, address, path, message, advice, location }: PlanError, stack: string): Annotation {
  const text = [title, [address, path].filter(Boolean).join(': '), message, advice].filter(Boolean).join('\n')
  return { level: 'error', title: `Planning failed: ${stack}`, message: text, location }
}

function ofFinding(finding: Finding, { conclusion }: Report): Annotation[] {
  const { address, verdict, accepted, explanation, fix, location, risks = [] } = finding
  const open = risks.filter((risk) => !risk.accepted)
  const isUrgent = destroys(finding) || verdict === 'ignored-drift' || hasOpenRisk(finding)
  if (verdict === 'noise' || (accepted && open.length === 0) || (!isUrgent && (!location || finding.recurs))) return []
  const urgentLevel =
    (destroys(finding) || hasOpenRisk(finding, 'public-access')) && conclusion === 'fail' ? 'error' : 'warning'
  const kinds = new Set([verdict === 'real' ? finding.action : verdict, ...open.map(({ code }) => code)])
  const title = `${[...kinds].join(', ').replaceAll('-', ' ')}: ${address}`
  const message = [...open.map((risk) => risk.message), explanation, ...(fix ? [`Fix: ${fix}`] : [])].join('\n')
  return [{ level: isUrgent ? urgentLevel : 'notice', title, message, location }]
}

/** Annotations attach to the head commit, and the plan is of its merge with the base. */
function lineOf({ repositoryRoot, target }: Job, { file, line }: NonNullable<Finding['location']>): number {
  const planned = linesOnDisk(repositoryRoot, file)
  const head = planned && target.sha ? linesAtCommit(repositoryRoot, target.sha, file) : undefined
  return (head && planned && lineInHead({ head, planned }, planned.slice(line - 1, line), line)) ?? line
}

/** Marks the most urgent findings on their source lines. This needs no token, so it also works for a fork. */
export function annotate(job: Job, report: Report): void {
  const findings = report.plans.flatMap((plan) => plan.findings).sort((one, other) => urgencyOf(one) - urgencyOf(other))
  const annotations = [
    ...report.plans.flatMap(({ name, errors }) => errors.map((error) => ofError(error, name))),
    ...findings.flatMap((finding) => ofFinding(finding, report)),
  ]
  const left = { ...MOST }
  for (const { level, title, message, location } of annotations) {
    if (left[level]-- <= 0) continue
    PRINT[level](message.slice(0, LONGEST_MESSAGE).split('\n').map(defuse).join('\n'), {
      title: defuse(title.slice(0, LONGEST_TITLE)),
      ...(location && { file: defuse(location.file), startLine: lineOf(job, location) }),
    })
  }
}
