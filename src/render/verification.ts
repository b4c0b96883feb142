import { shorten } from '../report/excerpt.ts'
import type { Finding } from '../report/schema.ts'
import { destroys } from '../report/verdicts.ts'
import { counted } from '../values/words.ts'
import type { UnreviewedChange, Verification } from '../verify/compare.ts'
import { findingLines, writeLine } from './diff-lines.ts'
import { bytesOf, fitParts, type MarkdownBlock, type MarkdownPart } from './markdown/budget.ts'
import { code, fence, joinPresent, link, paragraphs, prose } from './markdown/inline.ts'
import { createTerminal, indented, present, type TextOptions } from './terminal.ts'
import type { DiffLine } from './value-lines.ts'
import { addressOf } from './wording.ts'

const MOST_LINES = 40
const MOST_CAUSES = 10
const LONGEST_CAUSE = 500

const HEADINGS: Record<UnreviewedChange['difference'], string> = {
  different: 'Different from what was reviewed',
  new: 'New since the review',
  'not-compared': 'With nothing to compare with',
}

export function verificationHeadline({ errors, unreviewed, approved, counts }: Verification): string {
  if (errors.length > 0) return 'the plan could not be verified'
  if (unreviewed.length === 0) return counts.verified > 0 ? 'the plan was reviewed' : 'nothing needs review'
  return `${counted(unreviewed.length, 'change was', 'changes were')} ${approved ? 'approved without review' : 'not reviewed'}`
}

function countNotes({ counts, uncompared }: Verification): string[] {
  const some = (count: number, one: string, many: string): string | false => count > 0 && counted(count, one, many)
  const unseen = present([
    some(uncompared.masked, 'masked value', 'masked values'),
    some(uncompared.unknown, 'value known only after apply', 'values known only after apply'),
    some(uncompared.withoutValues, 'change whose values are not reported', 'changes whose values are not reported'),
  ])
  return present([
    some(counts.verified, 'change is as it was reviewed.', 'changes are as they were reviewed.'),
    unseen.length > 0 && `Could not be compared: ${unseen.join('; ')}.`,
    some(counts.noLongerNeeded, 'reviewed change is no longer needed.', 'reviewed changes are no longer needed.'),
    some(
      counts.accepted,
      'change was not reviewed, and the config file accepts it.',
      'changes were not reviewed, and the config file accepts them.',
    ),
    some(
      counts.ignoredDrift,
      'drift is left in place, and is not compared.',
      'drifts are left in place, and are not compared.',
    ),
  ])
}

/** What stopped the comparison. */
function causesOf({ errors, causes }: Verification): string[] {
  const all = [...errors, ...causes]
  return all.length > MOST_CAUSES ? [...all.slice(0, MOST_CAUSES), `And ${all.length - MOST_CAUSES} more.`] : all
}

function diffOf(finding: Finding | undefined): DiffLine[] {
  const lines = finding ? findingLines(finding) : []
  if (lines.length <= MOST_LINES) return lines
  return [...lines.slice(0, MOST_LINES), { sign: ' ', text: `… ${counted(lines.length - MOST_LINES, 'more line')}` }]
}

const nameOf = ({ address, finding }: UnreviewedChange): string => (finding ? addressOf(finding) : address)

function sectionsOf({ unreviewed }: Verification): { heading: string; changes: UnreviewedChange[] }[] {
  return Object.entries(HEADINGS)
    .map(([wanted, heading]) => ({ heading, changes: unreviewed.filter(({ difference }) => difference === wanted) }))
    .filter(({ changes }) => changes.length > 0)
}

export interface VerificationWording {
  /** A sentence on how to use the approval code, or on who did. */
  approval?: string
}

/** A verification for a terminal or a job's log. */
export function renderVerification(
  verification: Verification,
  options: TextOptions & VerificationWording = {},
): string {
  const pen = createTerminal(options)
  const changeLines = (change: UnreviewedChange): string[] => {
    const { stack, action, finding, reviewed } = change
    const planned = [...present([finding && pen.sentence(finding.explanation)]), ...pen.diff(diffOf(finding))]
    const earlier = reviewed ? [`As reviewed (${pen.sentence(reviewed.action)}):`, ...pen.diff(diffOf(reviewed))] : []
    const about = pen.paint('dim', `(${action}, in ${stack})`)
    return [`${pen.paint('bold', nameOf(change))} ${about}`, ...indented([...planned, ...earlier])]
  }
  const colour = verification.conclusion === 'fail' ? 'red' : verification.approved ? 'yellow' : 'green'
  const groups = [
    [
      pen.paint(colour, `Plan Triage: ${verificationHeadline(verification)}`),
      ...causesOf(verification).map(pen.sentence),
    ],
    ...sectionsOf(verification).map(({ heading, changes }) => [
      pen.paint('bold', heading),
      ...indented(changes.flatMap(changeLines)),
    ]),
    present([...countNotes(verification), options.approval]).map(pen.sentence),
  ]
  return `${present(groups.map((lines) => lines.join('\n'))).join('\n\n')}\n`
}

function blockOf(change: UnreviewedChange): MarkdownBlock {
  const { stack, action, finding } = change
  const name = `**${code(nameOf(change))}** (${prose(action)}, in ${code(stack)})`
  const gist = (): string => joinPresent([name, finding && prose(finding.explanation)], ': ')
  const whole = (): string => {
    const lines = diffOf(finding).map(writeLine)
    return paragraphs([gist(), lines.length > 0 && fence('diff', lines)])
  }
  return { forms: [() => name, gist, whole], count: 1, isUrgent: finding !== undefined && destroys(finding) }
}

interface VerificationMarkdown extends VerificationWording {
  title: string
  maxBytes: number
  commit: string
  runUrl: string
}

/** A verification for a comment or the job summary. */
export function renderVerificationMarkdown(verification: Verification, options: VerificationMarkdown): string {
  const { title, maxBytes, commit, runUrl, approval } = options
  const icon = verification.conclusion === 'fail' ? '❌' : verification.approved ? '⚠️' : '✅'
  const head = [
    `## ${icon} ${prose(title)}: ${verificationHeadline(verification)}`,
    ...causesOf(verification).map((cause) => prose(shorten(cause, LONGEST_CAUSE))),
    countNotes(verification).join(' '),
    approval && `> [!${verification.approved ? 'WARNING' : 'IMPORTANT'}]\n> ${prose(approval)}`,
  ]
  const footer = `<sub>Checked before applying ${code(commit.slice(0, 7))} · ${link('Run', runUrl)}</sub>`
  const parts = sectionsOf(verification).map(
    ({ heading, changes }): MarkdownPart => ({
      blocks: changes.map(blockOf),
      frame: (shown, leftOut) =>
        paragraphs([
          `### ${heading}`,
          ...shown,
          leftOut > 0 && `And ${counted(leftOut, 'more change')}, in the run's log.`,
        ]),
    }),
  )
  const { text } = fitParts(parts, maxBytes - bytesOf(`${paragraphs([...head, '-', footer])}\n`))
  return `${paragraphs([...head, text, footer])}\n`
}
