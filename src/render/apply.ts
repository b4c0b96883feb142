import type { ApplyOutcome, ResourceOutcome } from '../history/outcome.ts'
import { codeSpan, counted, numeral } from '../values/words.ts'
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
/** Of a section in Markdown, so that it fits a comment. */
const MOST_CHARACTERS = 7000

function sectionsOf({ resources }: ApplyOutcome): (OutcomeSection & { resources: ResourceOutcome[] })[] {
  return SECTIONS.map((section) => ({ ...section, resources: resources.filter(section.has) })).filter(
    (section) => section.resources.length > 0,
  )
}

function headlineOf(outcome: ApplyOutcome): string {
  const sections = sectionsOf(outcome)
  const ordered = [...sections.filter(({ isFolded }) => isFolded), ...sections.filter(({ isFolded }) => !isFolded)]
  const counts = ordered.map(({ resources, tally }) => `${numeral(resources.length)} ${tally}`)
  return `Apply ${outcome.status}: ${counts.join(', ') || 'no changes'}`
}

function remarksOn({ status, errorCount, replanned, resources, warnings }: ApplyOutcome): string[] {
  const failure =
    errorCount > 0
      ? `The log shows ${counted(errorCount, 'error')}. Errors can quote secrets, so read them there.`
      : 'The log ends before the apply does: it was interrupted, or its errors were not saved (`2>&1`).'
  const applied = resources.filter(having('applied'))
  const isSettled = replanned && applied.length > 0 && !applied.some((one) => one.cameBack || one.plannedAgain)
  return [
    ...(status === 'failed' ? [failure] : []),
    ...(isSettled ? ['Nothing that was applied came back.'] : []),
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
  return `${paragraphs([paint('bold', headlineOf(outcome)), ...sections, remarksOn(outcome).map(sentence).join('\n')])}\n`
}

function listOf(resources: ResourceOutcome[], isFolded?: boolean): string {
  const lines: string[] = []
  let room = MOST_CHARACTERS
  for (const resource of resources) {
    const line = `- ${code(nameOf(resource))} (${prose(detailOf(resource, isFolded))})`
    room -= line.length
    if (room < 0) return [...lines, `- and ${numeral(resources.length - lines.length)} more`].join('\n')
    lines.push(line)
  }
  return lines.join('\n')
}

/** What an apply did, for a comment or a job's summary. */
export function renderApplyMarkdown(outcome: ApplyOutcome): string {
  const sections = sectionsOf(outcome).map(({ title, advice, isFolded, resources }) =>
    isFolded
      ? fold(`${title} (${numeral(resources.length)})`, listOf(resources, true))
      : paragraphs([`#### ${title}`, advice, listOf(resources)]),
  )
  const heading = `### ${outcome.status === 'failed' ? '❌' : '✅'} ${headlineOf(outcome)}`
  return `${paragraphs([heading, `Stack ${code(outcome.name)}`, ...sections, ...remarksOn(outcome).map(prose)])}\n`
}
