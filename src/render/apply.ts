import type { ApplyOutcome, ResourceOutcome } from '../history/outcome.ts'
import { codeSpan, counted, numeral } from '../values/words.ts'
import { bytesOf, fitParts, type MarkdownPart } from './markdown/budget.ts'
import { code, fold, paragraphs, prose } from './markdown/inline.ts'
import { createTerminal, indented, type Style, type TextOptions } from './terminal.ts'

interface OutcomeSection {
  title: string
  /** Follows a count in the headline. */
  tally: string
  style: Style
  has(resource: ResourceOutcome): boolean
  advice?: string
  isFolded?: boolean
}

const having = (wanted: ResourceOutcome['result']) => (resource: ResourceOutcome) => resource.result === wanted

/** The most urgent first. */
const SECTIONS: OutcomeSection[] = [
  {
    title: 'Destroyed and not made again',
    tally: 'destroyed and not made again',
    style: 'red',
    has: having('destroyed'),
    advice: 'These objects are gone until an apply creates them.',
  },
  { title: 'Failed', tally: 'failed', style: 'red', has: having('failed') },
  { title: 'Never started', tally: 'never started', style: 'yellow', has: having('not-started') },
  {
    title: 'Came back',
    tally: 'came back',
    style: 'yellow',
    has: ({ cameBack }) => cameBack !== undefined,
    advice: 'These were applied, and the next plan asks for the same again.',
  },
  { title: 'Planned again', tally: 'planned again', style: 'yellow', has: ({ plannedAgain }) => plannedAgain === true },
  { title: 'Applied', tally: 'applied', style: 'green', has: having('applied'), isFolded: true },
  { title: 'Needed no change', tally: 'needed no change', style: 'dim', has: having('unchanged'), isFolded: true },
]

const MOST_PATHS = 3
/** The default size of the Markdown, which fits a comment. */
const MAX_BYTES = 60_000
/** Of a stack that shares too little room with others. */
const SHORT_BYTES = 1500

function sectionsOf({ resources }: ApplyOutcome): (OutcomeSection & { resources: ResourceOutcome[] })[] {
  return SECTIONS.map((section) => ({ ...section, resources: resources.filter(section.has) })).filter(
    (section) => section.resources.length > 0,
  )
}

export function applyHeadline(outcome: ApplyOutcome): string {
  const sections = sectionsOf(outcome)
  const ordered = [...sections.filter(({ isFolded }) => isFolded), ...sections.filter(({ isFolded }) => !isFolded)]
  const counts = ordered.map(({ resources, tally }) => `${numeral(resources.length)} ${tally}`)
  return `Apply ${outcome.status.replace('-', ' ')}: ${counts.join(', ') || 'no changes'}`
}

function remarksOn({ status, errorCount, replanned, resources, warnings }: ApplyOutcome): string[] {
  const failure =
    errorCount > 0
      ? `The log shows ${counted(errorCount, 'error')}. Errors can quote secrets, so read them there.`
      : 'The log ends before the apply does: it was interrupted, or its errors were not saved (`2>&1`).'
  const applied = resources.filter(having('applied'))
  const isSettled = replanned && applied.length > 0 && !applied.some((one) => one.cameBack || one.plannedAgain)
  const unseen = applied.filter(({ notReplanned }) => notReplanned).length
  return [
    ...(status === 'failed' ? [failure] : []),
    ...(isSettled && unseen === 0 ? ['Nothing that was applied came back.'] : []),
    ...(unseen > 0
      ? [`The second plan leaves out ${counted(unseen, 'applied resource')}, so it cannot show all that came back.`]
      : []),
    ...warnings,
  ]
}

const nameOf = ({ address, deposed }: ResourceOutcome): string =>
  deposed ? `${address} (deposed ${deposed})` : address

function detailOf({ action, seconds, cameBack }: ResourceOutcome, isFolded = false): string {
  if (isFolded || !cameBack) return seconds ? `${action}, ${seconds} s` : action
  const { paths, applies } = cameBack
  const more = paths.length > MOST_PATHS ? ` and ${numeral(paths.length - MOST_PATHS)} more` : ''
  const what = paths.slice(0, MOST_PATHS).map(codeSpan).join(', ') || 'a masked value'
  return `${action}: ${what}${more}, after ${applies > 1 ? `the last ${applies} applies` : 'this apply'}`
}

/** What an apply did, for a terminal or a log. */
export function renderApplyText(outcome: ApplyOutcome, options: TextOptions = {}): string {
  const { paint, sentence } = createTerminal(options)
  const sections = sectionsOf(outcome).map(({ title, style, advice, isFolded, resources }) => {
    const lines = resources.map((one) => `${paint('bold', nameOf(one))}  ${sentence(detailOf(one, isFolded))}`)
    return [paint(style, title), ...indented([...lines, ...(advice ? [paint('dim', advice)] : [])])].join('\n')
  })
  return `${paragraphs([paint('bold', applyHeadline(outcome)), ...sections, remarksOn(outcome).map(sentence).join('\n')])}\n`
}

const leftOutOf = (count: number): string | false =>
  count > 0 && `_${counted(count, 'more is', 'more are')} left out for size._`
const iconOf = ({ status }: ApplyOutcome): string => (status === 'complete' ? '✅' : '❌')

function sentencesPart(sentences: readonly string[], heading = '', isUrgent = false): MarkdownPart[] {
  const blocks = sentences.map((sentence) => ({ forms: [() => prose(sentence)], count: 1, isUrgent }))
  return blocks.length > 0 ? [{ blocks, frame: (shown) => paragraphs([heading, ...shown]) }] : []
}

function partsOf(outcome: ApplyOutcome): MarkdownPart[] {
  const sections = sectionsOf(outcome).map(({ title, style, advice, isFolded, resources }): MarkdownPart => {
    const lineOf = (one: ResourceOutcome) => (): string => `- ${code(nameOf(one))} (${prose(detailOf(one, isFolded))})`
    return {
      blocks: resources.map((one) => ({ forms: [lineOf(one)], count: 1, isUrgent: style === 'red' })),
      frame(shown, leftOut) {
        const list = paragraphs([shown.join('\n'), leftOutOf(leftOut)])
        return isFolded
          ? fold(`${title} (${numeral(resources.length)})`, list)
          : paragraphs([`#### ${title}`, advice, list])
      },
      isMinor: isFolded,
    }
  })
  return [...sections, ...sentencesPart(remarksOn(outcome))]
}

function fitted(head: string, parts: readonly MarkdownPart[], footer: string, maxBytes: number): string {
  const { text } = fitParts(parts, maxBytes - bytesOf(`${paragraphs([head, '-', footer])}\n`))
  const whole = `${paragraphs([head, text, footer])}\n`
  return bytesOf(whole) <= maxBytes ? whole : `${head}\n`
}

const headOf = (outcome: ApplyOutcome): string =>
  `### ${iconOf(outcome)} ${applyHeadline(outcome)}\n\nStack ${code(outcome.name)}`

/** What an apply did, for a comment or a job's summary. */
export function renderApplyMarkdown(outcome: ApplyOutcome): string {
  return renderAppliesMarkdown([outcome])
}

/** The failures come first, and stacks with nothing to say are only counted. */
function stacksPart(outcomes: readonly ApplyOutcome[]): MarkdownPart {
  const told = outcomes.filter(({ status, resources }) => status !== 'complete' || resources.length > 0)
  const rank = ({ status }: ApplyOutcome): number => ['failed', 'not-started', 'complete'].indexOf(status)
  const blocks = told
    .sort((one, other) => rank(one) - rank(other))
    .map((outcome) => {
      const head = `${iconOf(outcome)} **${code(outcome.name)}** · ${applyHeadline(outcome)}`
      const within = (bytes: number) => (): string =>
        fitted(head, partsOf(outcome), '', bytes)
          .replaceAll(/^#### (.*)/gm, '**$1**')
          .trimEnd()
      return {
        forms: [() => head, within(SHORT_BYTES), within(Infinity)],
        count: 1,
        isUrgent: outcome.status !== 'complete',
      }
    })
  const quiet = outcomes.length - told.length
  const closing = quiet > 0 && `${counted(quiet, 'stack')} had no changes.`
  return { blocks, frame: (shown, leftOut) => paragraphs([...shown, leftOutOf(leftOut), closing]) }
}

interface AppliesOptions {
  /** Sentences on what could not be recorded. */
  errors?: readonly string[]
  footer?: string
  maxBytes?: number
}

/** What the applies of one step did. The counts stay whole, and detail goes from the least urgent first. */
export function renderAppliesMarkdown(
  outcomes: readonly ApplyOutcome[],
  { errors = [], footer = '', maxBytes = MAX_BYTES }: AppliesOptions = {},
): string {
  const [first, second] = outcomes
  if (!first) return fitted('### ❌ The apply could not be recorded', sentencesPart(errors), footer, maxBytes)
  const problems = sentencesPart(errors, '#### ❌ Could not be recorded in full', true)
  if (!second) return fitted(headOf(first), [...problems, ...partsOf(first)], footer, maxBytes)
  const failed = outcomes.filter(({ status }) => status !== 'complete').length
  const stacks = counted(outcomes.length, 'stack')
  const head =
    failed > 0
      ? `### ❌ Apply did not complete in ${numeral(failed)} of ${stacks}`
      : `### ${errors.length > 0 ? '⚠️' : '✅'} Apply complete in ${stacks}`
  return fitted(head, [...problems, stacksPart(outcomes)], footer, maxBytes)
}
