import type { PlanError, Report } from '../../report/schema.ts'
import { counted, numeral } from '../../values/words.ts'
import { errorsOf, type Shared, shared, type WarningGroup, warningsOf } from '../notices.ts'
import type { Section } from '../outline.ts'
import { type StackRow, stackRows } from '../stacks.ts'
import { engineOf, engineWarningsOf, failedChecksOf, otherContentsOf, placeOf, warningTitle } from '../wording.ts'
import { countOf, type MarkdownBlock, type MarkdownPart } from './budget.ts'
import { type EntryOptions, entryBlock } from './entry.ts'
import { cell, code, fold, joinPresent, link, paragraphs, place, prose, references } from './inline.ts'

const OPEN_ROWS = 12
const OPEN_NAMES = 5

/** Items of a list stay together, so that it stays tight. */
function joinBlocks(shown: readonly string[], leftOut: number): string {
  const isItem = (text = ''): boolean => text.startsWith('- ')
  const text = shown
    .map((block, at) => (at === 0 ? '' : isItem(block) && isItem(shown[at - 1]) ? '\n' : '\n\n') + block)
    .join('')
  return paragraphs([text, leftOut > 0 && `_${counted(leftOut, 'more is', 'more are')} left out for size._`])
}

function titled(heading: string, blocks: MarkdownBlock[], { isFolded = false, closing = '' } = {}): MarkdownPart[] {
  const frame: MarkdownPart['frame'] = (shown, leftOut) =>
    isFolded
      ? fold(heading, joinBlocks(shown, leftOut))
      : paragraphs([`### ${heading}`, joinBlocks(shown, leftOut), closing])
  return blocks.length > 0 ? [{ blocks, frame }] : []
}

function some(names: readonly string[], most: number): string {
  const rest = names.length - most
  return names.slice(0, most).map(code).join(', ') + (rest > 0 ? ` and ${counted(rest, 'more', 'more')}` : '')
}

const inStacks = (stacks: readonly string[], most = OPEN_NAMES): string | false =>
  stacks.length > 0 && `in ${some(stacks, most)}`
const total = (blocks: readonly MarkdownBlock[]): string => numeral(countOf(blocks))

function sentenceBlock({ content, stacks, count }: Shared<string>): MarkdownBlock {
  const form = (most: number) => (): string => joinPresent([`- ${prose(content)}`, inStacks(stacks, most)], ' · ')
  return { forms: [form(1), form(OPEN_NAMES), form(Infinity)], count }
}

export function runErrorsPart({ errors }: Report): MarkdownPart[] {
  const blocks = errors.map((error) => ({ forms: [() => `- ${prose(error)}`], count: 1, isUrgent: true }))
  return titled('❌ Could not be checked', blocks)
}

function errorBlock({ content: error, stacks, count }: Shared<PlanError>, blobUrl: string | undefined): MarkdownBlock {
  const title = (most: number): string =>
    joinPresent([`**Error:** ${prose(error.title)}`, inStacks(stacks, most)], ' · ')
  const detailed = (most: number) => (): string =>
    paragraphs([
      joinPresent([title(most), joinPresent([prose(placeOf(error)), place(error.location, blobUrl)], ' · ')], '<br>'),
      error.message && `> ${prose(error.message)}`,
      joinPresent([error.advice && `**Known cause:** ${prose(error.advice)}`, references(error.links)], ' '),
    ])
  return { forms: [() => `- ${title(1)}`, detailed(OPEN_NAMES), detailed(Infinity)], count }
}

export function failuresPart({ plans }: Report, blobUrl?: string, runUrl?: string): MarkdownPart[] {
  const blocks = shared(plans, errorsOf).map((error) => errorBlock(error, blobUrl))
  const log = runUrl ? link("the job's log", runUrl) : "the job's log"
  return titled('❌ Planning failed', blocks, {
    closing: `The rest is in ${log}. It is not copied here, since errors can quote secrets.`,
  })
}

export function stacksPart({ plans }: Report): MarkdownPart[] {
  if (plans.length < 2) return []
  const rows = stackRows(plans)
  const open = Math.max(OPEN_ROWS, rows.filter(({ hasFailed }) => hasFailed).length)
  const blockOf = ({ name, icon, result, hasFailed }: StackRow): MarkdownBlock => ({
    forms: [() => `| ${cell(code(name))} | ${icon} ${result} |`],
    count: 1,
    isUrgent: hasFailed,
  })
  const table: MarkdownPart['frame'] = (shown, leftOut) =>
    joinBlocks(shown.length > 0 ? [['| Stack | Result |', '| --- | --- |', ...shown].join('\n')] : [], leftOut)
  const rest = rows.slice(open)
  const summary = `${counted(rest.length, 'more stack')}${rest.every(({ isQuiet }) => isQuiet) ? ', with nothing to review' : ''}`
  const folded: MarkdownPart = {
    blocks: rest.map(blockOf),
    frame: (shown, leftOut) => fold(summary, table(shown, leftOut)),
    isMinor: true,
  }
  return [{ blocks: rows.slice(0, open).map(blockOf), frame: table }, ...(rest.length > 0 ? [folded] : [])]
}

export function sectionPart(
  { id, icon, heading, isFolded, isMinor, entries }: Section,
  setting: EntryOptions,
): MarkdownPart[] {
  const blocks = entries.map((entry) => entryBlock(entry, setting))
  const closing =
    id === 'baseline' ? 'This pull request did not cause these, but applying it will make these changes too.' : ''
  return titled(`${icon} ${heading}`, blocks, { isFolded, closing }).map((part) => ({ ...part, isMinor }))
}

function warningBlock(
  { content: warning, stacks, count }: Shared<WarningGroup>,
  blobUrl: string | undefined,
): MarkdownBlock {
  const title = (most: number): string =>
    joinPresent(
      [`**${prose(warningTitle(warning)) || 'Warning'}**`, some(warning.addresses, most), inStacks(stacks, most)],
      ' · ',
    )
  const detailed = (most: number) => (): string =>
    `${joinPresent([title(most), place(warning.location, blobUrl)], ' · ')}<br>${joinPresent([prose(warning.message), references(warning.links)], ' ')}`
  return {
    forms: [() => `- ${title(1)}`, detailed(OPEN_NAMES), detailed(Infinity)],
    count: count * (warning.addresses.length || 1),
  }
}

export function noticesParts(report: Report, blobUrl?: string): MarkdownPart[] {
  const { plans } = report
  const logged = shared(plans, engineWarningsOf).map(sentenceBlock)
  const checks = shared(plans, failedChecksOf).map(sentenceBlock)
  const warnings = shared(plans, warningsOf).map((warning) => warningBlock(warning, blobUrl))
  const others = shared(plans, otherContentsOf).map(sentenceBlock)
  const runsActions = plans.some(({ invocations }) => invocations.length > 0)
  return [
    ...titled(`🚩 Failed checks (${total(checks)})`, checks),
    ...titled(`⚠️ Warnings (${total(warnings)})`, warnings),
    ...titled(`📣 Warnings from ${engineOf(report)} (${total(logged)})`, logged, {
      isFolded: logged.length > OPEN_NAMES,
    }),
    ...titled(`📋 Also in the plan (${total(others)})`, others, {
      isFolded: others.length > OPEN_NAMES && !runsActions,
    }),
  ]
}

export function evidencePart({ plans }: Report): MarkdownPart[] {
  const blocks = shared(plans, ({ evidence }) => evidence.wanted).map(sentenceBlock)
  return titled('🔦 Inputs that would improve this report', blocks, { isFolded: true }).map((part) => ({
    ...part,
    isMinor: true,
  }))
}
