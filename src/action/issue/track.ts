import * as core from '@actions/core'
import type { Report } from '../../report/schema.ts'
import { ApiError } from '../github/api-errors.ts'
import { digestOf } from '../github/digest.ts'
import { isAboutDefaultBranch } from '../github/event.ts'
import { commentOnce, createIssue, editIssue, findIssues, type Issue, type IssueEdit } from '../github/issue.ts'
import { identityOf } from '../identity.ts'
import type { Job } from '../job.ts'
import { linksOf } from '../outputs.ts'
import { fail, orWarn, warn } from '../problems.ts'
import { compareWithIssue, type IssueComparison } from './compare.ts'
import { openItemsOf, wholeStacksOf } from './items.ts'
import { type IssueState, issuePrefix, readIssueMarker, type TrackedStack, writeIssueMarker } from './marker.ts'
import { issueBody, issueTitle, newsComment } from './text.ts'

/** The rest of the issue is for its text. Only hundreds of stacks with long names pass this. */
const MAX_MARKER_BYTES = 45_000

const isDismissed = ({ state, state_reason: reason }: Issue): boolean =>
  state === 'closed' && (reason === 'not_planned' || reason === 'duplicate')

/** Whoever closes the issue by hand gives up the stacks that are no longer planned. */
function trackedIn(issue: Issue | undefined, state: IssueState | undefined, report: Report): TrackedStack[] {
  const planned = new Set(['', ...report.plans.map(({ name }) => name)])
  const isGivenUp = issue?.state === 'closed' && report.errors.length === 0
  return (state?.stacks ?? []).filter(({ name }) => !isGivenUp || planned.has(name))
}

function bodyOf(job: Job, report: Report, comparison: IssueComparison, remembered = comparison.stacks): string {
  const write = (stacks: TrackedStack[]): string =>
    writeIssueMarker(identityOf(job.inputs).id, { runId: job.event.runId, commit: linksOf(job).commit, stacks })
  let stacks = remembered
  while (write(stacks).length > MAX_MARKER_BYTES) stacks = stacks.slice(0, Math.floor(stacks.length * 0.9))
  return issueBody(job, write(stacks), report, comparison)
}

/** Two runs at once can each open an issue. The later ones lose their marker, and so are never found again. */
async function closeDuplicates({ github }: Job, [first, ...others]: readonly Issue[]): Promise<void> {
  const edit: IssueEdit = { body: `Duplicate of #${first?.number}`, state: 'closed', state_reason: 'duplicate' }
  for (const issue of others) await orWarn(editIssue(github, issue, edit))
}

function stateEdit(issue: Issue, { stacks, items }: IssueComparison): Omit<IssueEdit, 'body'> {
  if (issue.state === 'open') return stacks.length > 0 ? {} : { state: 'closed', state_reason: 'completed' }
  const isWanted = isDismissed(issue) ? items.some(({ news }) => news) : stacks.length > 0
  return isWanted ? { state: 'open', state_reason: 'reopened' } : {}
}

/** False if the issue has been deleted. */
async function update(job: Job, issue: Issue, report: Report, comparison: IssueComparison): Promise<boolean> {
  const news = comparison.items.filter((item) => item.news)
  // The comment goes first, and is named after the state that it follows. So a run that is cut short neither loses nor repeats it.
  const [oldMarker] = issue.body.split(/\r?\n/, 1)
  const marker = `<!-- plan-triage-news:${digestOf([oldMarker, news.map(({ key, content }) => key + content)], 16)} -->`
  const isTold =
    news.length === 0 || (await orWarn(commentOnce(job.github, issue, `${marker}\n${newsComment(job, report, news)}`)))
  const untold = new Set(isTold ? [] : news.map(({ key }) => key))
  // With no content remembered, the next run finds it changed, and tells of it then.
  const remembered = comparison.stacks.map((stack): TrackedStack => {
    const items = Object.entries(stack.items).map(([key, item]) => [key, untold.has(key) ? ['', item[1]] : item])
    return { ...stack, items: Object.fromEntries(items) }
  })
  const body = bodyOf(job, report, comparison, remembered)
  return editIssue(job.github, issue, { body, ...stateEdit(issue, comparison) })
}

/** Steps that share an `id` by mistake share the issue, and one with nothing to add must not wipe the other's report. */
function hasNothingToSay(issue: Issue, before: TrackedStack[], report: Report, now: IssueComparison): boolean {
  const whole = wholeStacksOf(report)
  if (now.items.length > 0 || before.some(({ name }) => name === '' || whole.has(name))) return false
  return issue.state === 'closed' || now.unchecked.length > 0
}

/** Returns the issue, if there is one or needs to be. */
async function keepIssue(job: Job, report: Report): Promise<Issue | undefined> {
  const { github, event } = job
  const { id } = identityOf(job.inputs)
  const found = await findIssues(github, issuePrefix(id))
  await closeDuplicates(job, found)
  const [issue] = found
  const state = issue && readIssueMarker(issue.body)
  if (state && state.runId > event.runId && state.commit !== linksOf(job).commit) {
    core.notice('A later run, on another commit, has written the tracking issue. This run leaves it as it is.')
    return issue
  }
  const before = trackedIn(issue, state, report)
  const comparison = compareWithIssue(report, before, {
    today: new Date(Date.now()).toISOString().slice(0, 10),
    runId: event.runId,
  })
  if (issue && hasNothingToSay(issue, before, report, comparison)) {
    if (comparison.unchecked.length > 0)
      warn(
        'The tracking issue stays open for stacks that this run did not plan. Give each step its own `id`, or close the issue if they are gone.',
      )
    return issue
  }
  if (issue && (await update(job, issue, report, comparison))) return issue
  if (comparison.stacks.length === 0) return undefined
  const created = await createIssue(github, issuePrefix(id), {
    title: issueTitle(id),
    body: bodyOf(job, report, comparison),
  })
  const all = (await orWarn(findIssues(github, issuePrefix(id)))) ?? []
  await closeDuplicates(job, all)
  return all[0] ?? created
}

/** Keeps the one tracking issue of this `id`. It may be the only place where anyone would see a finding, so losing one fails the step. */
export async function trackInIssue(job: Job, report: Report): Promise<void> {
  const { inputs, event, target } = job
  if (inputs['pr-number'] || !isAboutDefaultBranch(event)) {
    if (!target.pullNumber)
      core.notice('The tracking issue is about the default branch, so this run leaves it as it is.')
    return
  }
  try {
    const issue = await keepIssue(job, report)
    if (issue) core.setOutput('issue-url', issue.html_url)
  } catch (error) {
    if (!(error instanceof ApiError)) throw error
    if (openItemsOf(report).length > 0) fail(error.message)
    else warn(error.message)
  }
}
