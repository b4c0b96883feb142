import type { MarkdownPart } from '../../render/markdown/budget.ts'
import { code, joinPresent, link, paragraphs, prose } from '../../render/markdown/inline.ts'
import { renderMarkdown } from '../../render/markdown.ts'
import type { Report } from '../../report/schema.ts'
import { groupBy } from '../../values/collections.ts'
import { counted, numeral } from '../../values/words.ts'
import { MAX_COMMENT_BYTES } from '../github/comment.ts'
import type { Job } from '../job.ts'
import { linksOf } from '../outputs.ts'
import type { DatedItem, IssueComparison } from './compare.ts'
import type { TrackedStack } from './marker.ts'

/** Of one list of names, so that a comment's two lists fit whatever their length. */
const MOST_LIST_BYTES = 20_000

export function issueTitle(id: string): string {
  return `Plan Triage${id && ` (${id})`}: the infrastructure differs from its configuration`
}

function namesOf(items: readonly DatedItem[], { plans }: Report, most: number): string {
  const names: string[] = []
  let room = MOST_LIST_BYTES
  for (const { label, stack } of items.slice(0, most)) {
    const name = joinPresent([prose(label), plans.length > 1 && stack && code(stack)], ' in ')
    room -= Buffer.byteLength(name) + 2
    if (room < 0) break
    names.push(name)
  }
  return joinPresent(
    [names.join(', '), items.length > names.length && `${numeral(items.length - names.length)} more`],
    ' and ',
  )
}

function listPart(heading: string, blocks: MarkdownPart['blocks'], closing = ''): MarkdownPart[] {
  const frame: MarkdownPart['frame'] = (shown, leftOut) =>
    paragraphs([
      `### ${heading}`,
      shown.join('\n'),
      leftOut > 0 && `_${counted(leftOut, 'more is', 'more are')} left out for size._`,
      closing,
    ])
  return blocks.length > 0 ? [{ blocks, frame }] : []
}

function datesPart(items: readonly DatedItem[], report: Report): MarkdownPart[] {
  const days = [...groupBy(items, ({ since = '' }) => since)].sort(([one], [other]) => other.localeCompare(one, 'en'))
  const blocks = days.map(([day, own]) => {
    const form = (most: number) => (): string => `- **${day || 'Too many to date'}:** ${namesOf(own, report, most)}`
    return { forms: [form(3), form(20), form(Infinity)], count: own.length }
  })
  return listPart('📅 First seen', blocks)
}

function uncheckedPart(stacks: readonly TrackedStack[], repositoryUrl: string): MarkdownPart[] {
  const blocks = stacks.map(({ name, runId, items, rest }) => {
    const [first] = Object.values(items)
      .map(([, since]) => since)
      .sort()
    const count = Object.keys(items).length
    const had = rest ? 'findings' : `${counted(count, 'finding')}, ${count > 1 ? 'the oldest ' : ''}since ${first},`
    const line = `- ${code(name)} had ${had} in ${link('its last report', `${repositoryUrl}/actions/runs/${runId}`)}.`
    return { forms: [() => line], count: 1, isUrgent: true }
  })
  const closing =
    'This issue stays open until a whole plan of each shows that they are gone. If a stack no longer exists, close it yourself.'
  return listPart('❔ Not checked by this run', blocks, closing)
}

/** The issue's text, which follows `marker`, within GitHub's limit. */
export function issueBody(job: Job, marker: string, report: Report, { items, unchecked }: IssueComparison): string {
  const { repositoryUrl, runUrl } = job.event
  const text = renderMarkdown(report, {
    ...linksOf(job),
    fullReportUrl: runUrl,
    leadingParts: [...uncheckedPart(unchecked, repositoryUrl), ...datesPart(items, report)],
    maxBytes: MAX_COMMENT_BYTES - marker.length - 1,
  })
  return `${marker}\n${text}`
}

/** An edit notifies no one, so what is new is also said in a comment. */
export function newsComment({ event }: Job, report: Report, items: readonly DatedItem[]): string {
  const line = (news: DatedItem['news'], title: string): string | false => {
    const own = items.filter((item) => item.news === news)
    return own.length > 0 && `**${title} since the last run:** ${namesOf(own, report, 20)}.`
  }
  const where = `The details are at the top of this issue, and in ${link('the run', event.runUrl)}.`
  return paragraphs([line('new', 'New'), line('changed', 'Changed'), where])
}
