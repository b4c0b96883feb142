import type { Edit } from '../../fix/model.ts'
import type { Finding } from '../../report/schema.ts'
import { destroys, hasOpenRisk } from '../../report/verdicts.ts'
import { entryOf } from '../../values/memoised.ts'
import { counted, numeral } from '../../values/words.ts'
import { defaultsOf, editLines, findingLines, movedLines, riskyLineCount, writeLine } from '../diff-lines.ts'
import { destroyedIn, type FindingGroup, followersOf, type StackFinding, sizeOf } from '../outline.ts'
import { arrivalsOf, departuresOf, effectsOf, type RenamedModule, renamedModuleOf } from '../renames.ts'
import { acceptanceOf, addressOf, badgesOf, fixOf, needsExplanation, riskLine } from '../wording.ts'
import type { MarkdownBlock } from './budget.ts'
import { code, fence, fold, joinPresent, paragraphs, place, prose, references } from './inline.ts'

export interface EntryOptions {
  blobUrl?: string
  isSuggested?: (edit: Edit) => boolean
  /** The `moved` blocks that an entry is the first to call for. */
  movesOf: (entry: FindingGroup) => NonNullable<Finding['moved']>
}

const OPEN_LINES = 14
/** Of the attributes that have a risk, where all of their lines do not fit in a comment. */
const GIST_RISKY_LINES = 200
const OPEN_NAMES = 6
const GIST_MOVES = 10
const OPEN_OBJECTS = 12
const GIST_OBJECTS = 100

function nameOf({ finding, stack }: StackFinding): string {
  return joinPresent([code(addressOf(finding)), stack !== undefined && `in ${code(stack)}`], ' ')
}

const badge = (text: string): string => (text === 'holds data' ? `**${text}**` : prose(text))
const badges = (finding: Finding): string[] => badgesOf(finding).map(badge)

function spreadOf({ items }: FindingGroup): string | false {
  const stacks = new Set(items.map(({ stack }) => stack)).size
  const times = stacks < items.length && counted(items.length, 'time')
  return items.length > 1 && `**${joinPresent([times, stacks > 1 && counted(stacks, 'stack')], ' in ')}**`
}

/** An address that many stacks share is written once. */
function listOf(items: readonly StackFinding[], withBadges = false): string {
  const stacksByLine = new Map<string, string[]>()
  for (const { finding, stack } of items) {
    const line = joinPresent([code(addressOf(finding)), ...(withBadges ? badges(finding) : [])], ' · ')
    const stacks = entryOf(stacksByLine, line, () => [])
    if (stack !== undefined) stacks.push(code(stack))
  }
  return Array.from(
    stacksByLine,
    ([line, stacks]) => `- ${line}${stacks.length > 0 ? ` in ${stacks.join(', ')}` : ''}`,
  ).join('\n')
}

function riskLines({ risks = [] }: Finding): string[] {
  return risks.map((risk) => riskLine(risk, (title) => `**${title}**`, prose))
}

/** The shortest form. It still names all that the entry destroys, and gives its risks. */
function nameForm(entry: FindingGroup): string {
  const [first] = entry.items
  const follow =
    entry.consequences.length > 0 && `${counted(entry.consequences.length, 'change follows', 'changes follow')}`
  const others = destroyedIn(entry).filter((item) => item !== first)
  const line = joinPresent([nameOf(first), ...badges(first.finding), spreadOf(entry), follow], ' · ')
  return joinPresent(
    [[`- ${line}`, ...riskLines(first.finding)].join('<br>'), listOf(others, true).replace(/^-/gm, '  -')],
    '\n',
  )
}

function diffOf(finding: Finding, isWhole: boolean): string {
  const lines = findingLines(finding).map(writeLine)
  const risky = Math.min(riskyLineCount(finding), isWhole ? Infinity : GIST_RISKY_LINES)
  const most = Math.max(OPEN_LINES, risky)
  if (lines.length <= most + 4) return lines.length > 0 ? fence('diff', lines) : ''
  // An old value is not parted from its new one.
  const starts = lines
    .slice(0, most + 1)
    .map((line, at) => !line.startsWith('+') && !/^ {2}(?:# |\S.*:(?: {2}#.*)?$)/.test(lines[at - 1] ?? ''))
  const cut = Math.max(starts.lastIndexOf(true), 0) >= Math.max(most / 2, risky) ? starts.lastIndexOf(true) : most
  const more = counted(lines.length - cut, 'more line')
  const open = lines.slice(0, cut)
  return isWhole
    ? paragraphs([fence('diff', open), fold(more, fence('diff', lines.slice(cut)))])
    : fence('diff', [...open, `  … ${more}`])
}

function remedyOf(entry: FindingGroup, setting: EntryOptions, isWhole: boolean): string {
  const { links, moved } = entry.items[0].finding
  const moves = setting.movesOf(entry)
  const fix = fixOf(entry.items[0].finding, moves)
  if (moved && moves.length === 0) return ''
  const edits = entry.items
    .flatMap(({ finding }) => (finding.moved ? [] : (finding.edits ?? [])))
    .filter((edit) => !setting.isSuggested?.(edit))
  const patch = [...new Map(edits.map((edit) => [JSON.stringify(edit), edit])).values()]
    .flatMap(editLines)
    .map(writeLine)
  const rest = moves.slice(GIST_MOVES)
  const more = counted(rest.length, 'more moved block')
  return paragraphs([
    joinPresent([fix && `**Fix:** ${prose(fix)}`, references(links)], ' '),
    moves.length > 0 && fence('hcl', movedLines(moves.slice(0, GIST_MOVES))),
    rest.length > 0 && (isWhole ? fold(more, fence('hcl', movedLines(rest))) : `… and ${more}.`),
    isWhole && patch.length > 0 && fold('The fix as a patch', fence('diff', patch)),
  ])
}

function namesOf(items: readonly StackFinding[], label: string, withBadges: boolean): string | false {
  const list = listOf(items, withBadges)
  if (items.length === 0) return false
  return items.length <= OPEN_NAMES ? `${label}:\n${list}` : fold(`${label} (${numeral(items.length)})`, list)
}

function twinsOf({ items: [first, ...others] }: FindingGroup): string | false {
  const isElsewhere = ({ finding }: StackFinding): boolean => addressOf(finding) === addressOf(first.finding)
  if (others.length === 0 || others.length > OPEN_NAMES || !others.every(isElsewhere))
    return namesOf(others, 'The same for', false)
  return `The same in ${others.map(({ stack = '' }) => code(stack)).join(', ')}.`
}

function effectsPart(entry: FindingGroup, setting: EntryOptions, isWhole: boolean): string {
  const effects = effectsOf(entry)
  if (effects.length === 0) return ''
  const summary = counted(effects.length, 'change follows from this', 'changes follow from this')
  const quiet = { ...setting, movesOf: () => [] }
  return isWhole
    ? fold(summary, paragraphs(followersOf(effects).map((follower) => detailedForm(follower, quiet, true))))
    : `${summary}.`
}

function defaultsPart(finding: Finding, isWhole: boolean): string {
  const defaults = defaultsOf(finding)
  return defaults && isWhole ? fold(defaults.label, fence('diff', defaults.lines.map(writeLine))) : ''
}

function detailedForm(entry: FindingGroup, setting: EntryOptions, isWhole: boolean): string {
  const [{ finding, stack }] = entry.items
  const where = stack !== undefined && `in ${code(stack)}`
  const about = joinPresent(
    [where, ...badges(finding), spreadOf(entry), place(finding.location, setting.blobUrl)],
    ' · ',
  )
  const acceptance = acceptanceOf(finding)
  return paragraphs([
    joinPresent(
      [
        `**${code(addressOf(finding))}**`,
        about,
        ...riskLines(finding),
        needsExplanation(finding) && prose(finding.explanation),
        acceptance && prose(acceptance),
      ],
      '<br>',
    ),
    diffOf(finding, isWhole),
    defaultsPart(finding, isWhole),
    (isWhole || destroys(finding) || hasOpenRisk(finding)) && twinsOf(entry),
    remedyOf(entry, setting, isWhole),
    namesOf(
      entry.consequences.filter((one) => destroys(one.finding)),
      'Destroyed with it',
      true,
    ),
    namesOf(
      departuresOf(entry).filter((one) => one.finding.kept),
      'Renamed with it',
      true,
    ),
    namesOf(arrivalsOf(entry), 'Created again as', false),
    effectsPart(entry, setting, isWhole),
  ])
}

/** A renamed module is one finding, however many objects it has. */
function moduleForms(module: RenamedModule, entry: FindingGroup, setting: EntryOptions): MarkdownBlock['forms'] {
  const [{ finding, stack }] = entry.items
  const stacks = new Set(module.objects.map((one) => one.stack)).size
  const where = stack !== undefined && (stacks > 1 ? `in ${counted(stacks, 'stack')}` : `in ${code(stack)}`)
  const about = joinPresent([where, ...module.badges.map(badge), place(module.location, setting.blobUrl)], ' · ')
  const others = effectsOf(entry).filter((one) => destroys(one.finding))
  const names = (objects: StackFinding[], from: number, most: number): string =>
    joinPresent(
      [
        listOf(objects.slice(from, most), true),
        objects.length > most && `- … and ${numeral(objects.length - most)} more`,
      ],
      '\n',
    )
  const acceptance = acceptanceOf(finding)
  const detailed = (isWhole: boolean) => (): string =>
    paragraphs([
      joinPresent(
        [`**${code(module.title)}**`, about, prose(module.sentence), acceptance && prose(acceptance)],
        '<br>',
      ),
      listOf(module.objects.slice(0, OPEN_OBJECTS), true),
      module.objects.length > OPEN_OBJECTS &&
        fold(
          counted(module.objects.length - OPEN_OBJECTS, 'more object'),
          names(module.objects, OPEN_OBJECTS, isWhole ? Infinity : GIST_OBJECTS),
        ),
      namesOf(others, 'Destroyed with it', true),
      remedyOf(entry, setting, isWhole),
      effectsPart(entry, setting, isWhole),
    ])
  const name = (): string =>
    `- ${code(module.title)} · ${about}<br>${prose(module.sentence)}\n${names([...module.objects, ...others], 0, GIST_OBJECTS).replace(/^-/gm, '  -')}`
  return [name, detailed(false), detailed(true)]
}

export function entryBlock(entry: FindingGroup, setting: EntryOptions): MarkdownBlock {
  const module = renamedModuleOf(entry)
  return {
    forms: module
      ? moduleForms(module, entry, setting)
      : [() => nameForm(entry), () => detailedForm(entry, setting, false), () => detailedForm(entry, setting, true)],
    count: sizeOf(entry),
    isUrgent: destroyedIn(entry).length > 0 || hasOpenRisk(entry.items[0].finding),
  }
}
