import type { Edit } from '../fix/model.ts'
import type { Report } from '../report/schema.ts'
import { EVIDENCE } from '../report/verdicts.ts'
import { counted } from '../values/words.ts'
import { firstMoves } from './diff-lines.ts'
import { bytesOf, fitParts, type MarkdownPart } from './markdown/budget.ts'
import { code, joinPresent, link, paragraphs, prose } from './markdown/inline.ts'
import { evidencePart, failuresPart, noticesParts, runErrorsPart, sectionPart, stacksPart } from './markdown/parts.ts'
import { outline } from './outline.ts'
import { headlineOf, sourceNotes, tallyOf, verdictNotes } from './wording.ts'

export interface MarkdownOptions {
  /** In UTF-8. The counts stay whole, and detail goes from the least urgent first. */
  maxBytes?: number
  commit?: string
  /** What a path in the repository is appended to, to link to its file. */
  blobUrl?: string
  /** Where the planning job's log is. */
  runUrl?: string
  fullReportUrl?: string
  /** A sentence, with backticks around code. */
  sinceLastPush?: string
  title?: string
  /** What the caller has to say before the findings. */
  leadingParts?: MarkdownPart[]
  /** Edits that are posted as suggested changes, and so need no patch here. */
  isSuggested?: (edit: Edit) => boolean
}

const ICONS = { fail: '❌', danger: '⚠️', review: '✏️', calm: '✅' }
const MOST_NOTES = 10
const MOST_CAUSES = 2

function opening(report: Report, { title = 'Plan Triage', sinceLastPush }: MarkdownOptions): string[] {
  const { mood, text } = headlineOf(report)
  const notes = verdictNotes(report).map(prose)
  return [
    `## ${ICONS[mood]} ${prose(title)}: ${prose(text)}`,
    tallyOf(report, (text) => `**${text}**`) ?? '',
    notes.length > 0
      ? `> [!${report.acceptedByLabel ? 'WARNING' : 'CAUTION'}]\n> ${notes.slice(0, MOST_NOTES).join(' ')}`
      : '',
    prose(sinceLastPush ?? ''),
  ]
}

function notesPart(report: Report): MarkdownPart[] {
  const notes = [...report.notes, ...sourceNotes(report)]
  const blocks = notes.map((note) => ({
    forms: [() => `> [!NOTE]\n> ${prose(note)}`],
    count: 1,
    isUrgent: notes.length <= MOST_NOTES,
  }))
  return blocks.length > 0 ? [{ blocks, frame: (shown) => paragraphs(shown) }] : []
}

function partsOf(report: Report, { blobUrl, runUrl, isSuggested, leadingParts = [] }: MarkdownOptions): MarkdownPart[] {
  const sections = outline(report.plans)
  const setting = { blobUrl, isSuggested, movesOf: firstMoves(sections) }
  return [
    ...notesPart(report),
    ...runErrorsPart(report),
    ...leadingParts,
    ...stacksPart(report),
    ...failuresPart(report, blobUrl, runUrl),
    ...sections.filter(({ isMinor }) => !isMinor).flatMap((section) => sectionPart(section, setting)),
    ...noticesParts(report, blobUrl),
    ...sections.filter(({ isMinor }) => isMinor).flatMap((section) => sectionPart(section, setting)),
    ...evidencePart(report),
  ]
}

function describeNoHistory(plans: Report['plans']): string | undefined {
  const causes = plans.flatMap(({ evidence }) => evidence.noHistory ?? [])
  if (causes.length === 0) return undefined
  const where = plans.length > 1 ? ` for ${counted(causes.length, 'stack')}` : ''
  return `No history${where}: ${[...new Set(causes)].slice(0, MOST_CAUSES).map(prose).join(' ')}`
}

function footerOf({ plans }: Report, { commit, fullReportUrl }: MarkdownOptions): string {
  const used = EVIDENCE.filter((name) => plans.some(({ evidence }) => evidence.used.includes(name)))
  const text = joinPresent(
    [
      commit && `Commit ${code(commit.slice(0, 7))}`,
      used.length > 0 && `Based on: ${used.join(', ')}`,
      describeNoHistory(plans)?.replace(/\.$/, ''),
      fullReportUrl && link('Full report', fullReportUrl),
    ],
    ' · ',
  )
  return text && `<sub>${text}</sub>`
}

/** The comment, the job summary and the full report: the same text within different sizes. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const { maxBytes = Infinity, fullReportUrl } = options
  const head = opening(report, options)
  const footer = footerOf(report, options)
  const where = fullReportUrl
    ? `the ${link('full report', fullReportUrl)}`
    : 'the files that the `markdown` and `report` outputs name'
  const shortened = `**Shortened to fit.** The counts include everything, and the details are in ${where}.`
  const assemble = (...pieces: (string | false)[]): string => `${paragraphs(pieces)}\n`

  const { text, isWhole } = fitParts(
    partsOf(report, options),
    maxBytes - bytesOf(assemble(...head, '-', shortened, footer)),
  )
  const choices = [
    () => assemble(...head, text, !isWhole && shortened, footer),
    // A size that not even the headings fit.
    () => assemble(...head.slice(0, 2), shortened),
    () => assemble(head[0] ?? ''),
  ]
  return choices.map((write) => write()).find((choice) => bytesOf(choice) <= maxBytes) ?? ''
}
