import type { Finding, PlanError, Report } from '../report/schema.ts'
import { counted } from '../values/words.ts'
import { defaultsOf, editLines, findingLines, firstMoves, movedLines, riskyLineCount } from './diff-lines.ts'
import { errorsOf, type Shared, shared, type WarningGroup, warningsOf } from './notices.ts'
import { type FindingGroup, followersOf, outline, type Section, type StackFinding } from './outline.ts'
import { arrivalsOf, departuresOf, effectsOf, type RenamedModule, renamedModuleOf } from './renames.ts'
import { stackRows } from './stacks.ts'
import {
  createTerminal,
  fileAndLine,
  indented,
  linkLines,
  present,
  type Style,
  type Terminal,
  type TextOptions,
} from './terminal.ts'
import {
  acceptanceOf,
  addressOf,
  badgesOf,
  engineOf,
  engineWarningsOf,
  failedChecksOf,
  fixOf,
  headlineOf,
  needsExplanation,
  otherContentsOf,
  placeOf,
  riskLine,
  sourceNotes,
  tallyOf,
  verdictNotes,
  warningTitle,
} from './wording.ts'

const MOODS: Record<ReturnType<typeof headlineOf>['mood'], Style> = {
  fail: 'red',
  danger: 'yellow',
  review: 'bold',
  calm: 'green',
}
const MOST_LINES = 40

const inStacks = (stacks: readonly string[]): string => (stacks.length > 0 ? ` (in ${stacks.join(', ')})` : '')
const nameOf = ({ finding, stack }: StackFinding): string =>
  addressOf(finding) + inStacks(stack === undefined ? [] : [stack])

type MovedList = NonNullable<Finding['moved']>

function namesUnder(label: string, items: readonly StackFinding[], pen: Terminal): string[] {
  const lineOf = (item: StackFinding): string =>
    `${pen.paint('bold', nameOf(item))} ${pen.paint('dim', `(${badgesOf(item.finding).join(', ')})`)}`
  return items.length > 0 ? [`${label}:`, ...indented(items.map(lineOf))] : []
}

function effectLines(entry: FindingGroup, pen: Terminal): string[] {
  const effects = effectsOf(entry)
  return present([
    effects.length > 0 && `${counted(effects.length, 'change follows', 'changes follow')} from this:`,
    ...indented(followersOf(effects).flatMap((follower) => entryLines(follower, [], pen))),
  ])
}

function moduleLines(module: RenamedModule, entry: FindingGroup, moves: MovedList, pen: Terminal): string[] {
  const [{ finding }] = entry.items
  const acceptance = acceptanceOf(finding)
  const body = present([
    pen.sentence(module.sentence),
    acceptance && pen.sentence(acceptance),
    ...namesUnder('Objects', module.objects, pen),
    finding.fix && pen.sentence(`Fix: ${fixOf(finding, moves)}`),
    ...movedLines(moves),
    ...effectLines(entry, pen),
  ])
  const about = present([...module.badges, fileAndLine(module.location)]).join(', ')
  return [`${pen.paint('bold', module.title)} ${pen.paint('dim', `(${about})`)}`, ...indented(body)]
}

function entryLines(entry: FindingGroup, moves: MovedList, pen: Terminal): string[] {
  const module = renamedModuleOf(entry)
  if (module) return moduleLines(module, entry, moves, pen)
  const [first, ...others] = entry.items
  const { finding } = first
  const diff = findingLines(finding)
  const most = Math.max(MOST_LINES, riskyLineCount(finding))
  const hidden = diff.length - most
  const acceptance = acceptanceOf(finding)
  const defaults = defaultsOf(finding)
  const body = present([
    ...others.map((item) => pen.paint('bold', `and ${nameOf(item)}`)),
    ...(finding.risks ?? []).map((risk) => riskLine(risk, (title) => pen.paint('yellow', title), pen.sentence)),
    needsExplanation(finding) && pen.sentence(finding.explanation),
    acceptance && pen.sentence(acceptance),
    ...pen.diff(diff.slice(0, most)),
    hidden > 0 && pen.paint('dim', `  … ${counted(hidden, 'more line')}; see --explain`),
    defaults && pen.paint('dim', `  … ${defaults.label}; see --explain`),
    finding.fix && pen.sentence(`Fix: ${fixOf(finding, moves)}`),
    ...movedLines(moves),
    ...pen.diff(finding.moved ? [] : (finding.edits ?? []).flatMap(editLines)),
    ...linkLines(finding.links, pen),
    ...namesUnder('Renamed with it', departuresOf(entry), pen),
    ...namesUnder('Created again as', arrivalsOf(entry), pen),
    ...effectLines(entry, pen),
  ])
  const about = present([...badgesOf(finding), fileAndLine(finding.location)]).join(', ')
  return [
    present([pen.paint('bold', nameOf(first)), about && pen.paint('dim', `(${about})`)]).join(' '),
    ...indented(body),
  ]
}

function errorLines({ content: error, stacks }: Shared<PlanError>, pen: Terminal): string[] {
  const where = present([placeOf(error), fileAndLine(error.location)]).join(', ')
  const body = present([where, error.message, error.advice && `Known cause: ${error.advice}`]).map(pen.sentence)
  return [
    pen.paint('red', `Error: ${error.title}${inStacks(stacks)}`),
    ...indented([...body, ...linkLines(error.links, pen)]),
  ]
}

function warningLines({ content: warning, stacks }: Shared<WarningGroup>, pen: Terminal): string[] {
  const title = present([warningTitle(warning), warning.addresses.join(', ')]).join(': ') + inStacks(stacks)
  return [pen.paint('yellow', title), ...indented([pen.sentence(warning.message), ...linkLines(warning.links, pen)])]
}

function openingLines(report: Report, pen: Terminal): string[] {
  const { mood, text } = headlineOf(report)
  return present([
    pen.paint(MOODS[mood], `Plan Triage: ${text}`),
    tallyOf(report, (text) => pen.paint('bold', text)),
    ...[...verdictNotes(report), ...report.notes, ...sourceNotes(report)].map(pen.sentence),
  ])
}

/** The report for a terminal or a job's log. */
export function renderText(report: Report, options: TextOptions = {}): string {
  const pen = createTerminal(options)
  const { plans } = report
  const sections = outline(plans)
  const movesOf = firstMoves(sections)
  const titled = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [pen.paint('bold', title), ...indented(lines)] : []
  const sentences = (list: Shared<string>[]): string[] =>
    list.map(({ content, stacks }) => pen.sentence(content + inStacks(stacks)))
  const sectionLines = ({ heading, entries }: Section): string[] =>
    titled(heading, entries.flatMap((entry) => ['', ...entryLines(entry, movesOf(entry), pen)]).slice(1))
  const failures = shared(plans, errorsOf).flatMap((error) => errorLines(error, pen))

  const groups = [
    openingLines(report, pen),
    titled('Could not be checked', report.errors.map(pen.sentence)),
    titled(
      'Stacks',
      plans.length > 1 ? stackRows(plans).map(({ name, result }) => pen.sentence(`${name}: ${result}`)) : [],
    ),
    titled(
      'Planning failed',
      failures.length > 0 ? [...failures, "The rest is in the plan's log, since errors can quote secrets."] : [],
    ),
    ...sections.map(sectionLines),
    titled('Failed checks', sentences(shared(plans, failedChecksOf))),
    titled(
      'Warnings',
      shared(plans, warningsOf).flatMap((warning) => warningLines(warning, pen)),
    ),
    titled(`Warnings from ${engineOf(report)}`, sentences(shared(plans, engineWarningsOf))),
    titled('Also in the plan', sentences(shared(plans, otherContentsOf))),
    titled('Inputs that would improve this report', sentences(shared(plans, ({ evidence }) => evidence.wanted))),
  ]
  return `${present(groups.map((lines) => lines.join('\n'))).join('\n\n')}\n`
}
