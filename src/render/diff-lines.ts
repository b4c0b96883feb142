import type { Edit } from '../fix/model.ts'
import { shorten } from '../report/excerpt.ts'
import type { Finding, ReportedAttribute } from '../report/schema.ts'
import { isScalar, type Json } from '../values/json.ts'
import { counted } from '../values/words.ts'
import type { FindingGroup, Section } from './outline.ts'
import { defuse } from './terminal.ts'
import {
  besideUnknown,
  changedLines,
  type DiffLine,
  inOneLayout,
  layOut,
  oneLine,
  withUnknownsNamed,
} from './value-lines.ts'

type MovedBlocks = NonNullable<Finding['moved']>

/** Both halves of a rename carry its `moved` block. Only the first entry to hold one shows it. */
export function firstMoves(sections: readonly Section[]): (entry: FindingGroup) => MovedBlocks {
  const seen = new Set<string>()
  const byEntry = new Map<FindingGroup, MovedBlocks>()
  for (const entry of sections.flatMap(({ entries }) => entries)) {
    const own = new Map<string, MovedBlocks[number]>()
    for (const { finding, stack } of [...entry.items, ...entry.consequences]) {
      for (const move of finding.moved ?? []) {
        const key = JSON.stringify([stack, move.from, move.to])
        if (!seen.has(key)) own.set(JSON.stringify([move.from, move.to]), move)
        seen.add(key)
      }
    }
    if (own.size > 0) byEntry.set(entry, [...own.values()])
  }
  return (entry) => byEntry.get(entry) ?? []
}

/** What fits across a phone. A longer line puts its path above its values, so that the values stay in sight. */
const WIDTH = 42
const PATH_LENGTH = 300
const LINES_PER_VALUE = 60

const signed = (sign: DiffLine['sign'], texts: string[]): DiffLine[] => texts.map((text) => ({ sign, text }))
const nested = (lines: DiffLine[]): DiffLine[] => lines.map(({ sign, text }) => ({ sign, text: `  ${text}` }))

function shortened(lines: DiffLine[]): DiffLine[] {
  if (lines.length <= LINES_PER_VALUE + 1) return lines
  const rest = `… ${counted(lines.length - LINES_PER_VALUE, 'more line')} in the JSON report`
  return [...lines.slice(0, LINES_PER_VALUE), { sign: ' ', text: rest }]
}

function sideLines(value: Json, other: Json): string[] {
  if (value === null) return []
  return isScalar(value) && isScalar(other) ? [oneLine(value, other)] : layOut(value)
}

/** The old value's lines and the new one's. An absent side has none. */
function sidesOf({ before, after, unknown, verdict }: ReportedAttribute): [string[], string[]] {
  if (unknown) return [before === null ? [] : besideUnknown(before, verdict === 'noise'), ['(known after apply)']]
  const sides: [string[], string[]] = [sideLines(before, after), sideLines(after, before)]
  // Laying out drops empty values, which may be all that differs.
  return sides[0].join() === sides[1].join() ? [[oneLine(before, after)], [oneLine(after, before)]] : sides
}

export function attributeLines(attribute: ReportedAttribute, note = ''): DiffLine[] {
  const path = shorten(attribute.path, PATH_LENGTH)
  const capped = attribute.risky ? (lines: DiffLine[]) => lines : shortened
  const comment = note && `  # ${note}`
  const heading = note && path.length + comment.length + 3 > WIDTH ? [`# ${note}`, `${path}:`] : [`${path}:${comment}`]
  const below = (lines: DiffLine[]): DiffLine[] => [...signed(' ', heading), ...nested(lines)]
  const documents = inOneLayout(attribute.before, attribute.after)
  const isRespelled = documents !== undefined && documents[0] === documents[1]
  if (isRespelled && attribute.verdict === 'noise')
    return below([{ sign: ' ', text: '(only white space or key order differs)' }])
  const changed =
    documents && !isRespelled ? changedLines(...documents) : changedLines(attribute.before, attribute.after)
  if (changed?.length) return below(capped(changed))

  const [before, after] = sidesOf(attribute)
  const longest = Math.max(before[0]?.length ?? 0, after[0]?.length ?? 0)
  const isAlone = !note && (before.length === 0 || after.length === 0) && path.length <= WIDTH / 2
  const isInline = isAlone || longest === 1 || path.length + longest + 5 <= WIDTH
  if (!isInline) return below([...capped(signed('-', before)), ...capped(signed('+', after))])
  const named = (lines: string[], suffix: string): string[] =>
    lines.map((line, at) => (at === 0 ? `${path} = ${line}${suffix}` : line))
  return [
    ...capped(signed('-', named(before, after.length === 0 ? comment : ''))),
    ...capped(signed('+', named(after, comment))),
  ]
}

function noteOn({ forcesReplacement, verdict, rule }: ReportedAttribute, finding: Finding): string {
  const isNoisy = verdict === 'noise' && finding.verdict !== 'noise'
  const isRiding = verdict === 'real' && finding.verdict === 'spurious-replacement'
  if (forcesReplacement)
    return isNoisy && finding.verdict === 'real' ? 'noise; forces replacement' : 'forces replacement'
  if (rule === 'lost' || rule === 'invented') return 'provider bug'
  return isNoisy ? 'noise' : isRiding ? 'real' : ''
}

/** What has a risk, what forces a replacement, what changes to a known value, unknowns, then noise. */
function rankOf({ risky, forcesReplacement, verdict, unknown }: ReportedAttribute): number {
  if (risky) return -1
  return forcesReplacement ? 0 : verdict === 'noise' ? 3 : unknown ? 2 : 1
}

/** The paths that lead to a path, the shortest first, and the path itself. */
const stepsTo = (path: string): string[] => [
  ...Array.from(path.matchAll(/[.[]/g), ({ index }) => path.slice(0, index)),
  path,
]

/** The attributes to show, the most telling first. What the configuration shows of an unknown takes the unknown's place. */
function shownAttributes({ attributes, partlyKnown = [], action }: Finding): ReportedAttribute[] {
  const isWorkedOut = ({ rule }: ReportedAttribute): boolean => rule === 'worked-out'
  const covered = new Set([...attributes.filter(isWorkedOut), ...partlyKnown].flatMap(({ path }) => stepsTo(path)))
  const whole = new Set(partlyKnown.map(({ path }) => path))
  const forcing = new Set(attributes.filter((one) => one.unknown && one.forcesReplacement).map(({ path }) => path))
  const all = [
    ...attributes.filter(
      ({ path, unknown, before }) => !(unknown ? covered.has(path) : before === null && whole.has(path)),
    ),
    ...partlyKnown.map((one) => ({ ...one, after: withUnknownsNamed(one.after) })),
  ].map((one) =>
    isWorkedOut(one) && stepsTo(one.path).some((path) => forcing.has(path)) ? { ...one, forcesReplacement: true } : one,
  )
  if (action === 'create') all.sort((left, right) => Number(left.path > right.path) - Number(left.path < right.path))
  return all.sort((left, right) => rankOf(left) - rankOf(right))
}

const isFolded = ({ providerDefault, risky }: ReportedAttribute): boolean => providerDefault === true && !risky

const contextLines = (values: Record<string, Json> = {}): DiffLine[] =>
  signed(
    ' ',
    Object.entries(values).map(([key, value]) => `${shorten(key, PATH_LENGTH)} = ${oneLine(value)}`),
  )

/** A long value goes last, so that what names the deleted object is not folded away. */
function withRemoved(names: DiffLine[], values: Record<string, Json> = {}): DiffLine[] {
  const all = Object.entries(values).map(([key, value]) => {
    const [first, ...rest] = layOut(value)
    return shortened(signed('-', [`${shorten(key, PATH_LENGTH)} = ${first}`, ...rest]))
  })
  return [all.filter(({ length }) => length === 1), names, all.filter(({ length }) => length > 1)].flat(2)
}

/** Changes within a rule or a statement go beneath it, after its unchanged fields. */
function linesOf(attributes: readonly ReportedAttribute[], finding: Finding): DiffLine[] {
  if (attributes.length === 0) return []
  const contexts = new Map(finding.context?.map(({ path, values }) => [path, values]))
  const ruleOf = (path: string): string | undefined =>
    stepsTo(path).findLast((outer) => path[outer.length] === '.' && contexts.has(outer))
  let open: string | undefined
  const lines = attributes.flatMap((attribute): DiffLine[] => {
    const [rule, previous] = [ruleOf(attribute.path), open]
    const note = noteOn(attribute, finding)
    open = rule
    if (!rule) return attributeLines(attribute, note)
    const own = attributeLines({ ...attribute, path: attribute.path.slice(rule.length + 1) }, note)
    if (rule === previous) return nested(own)
    return [
      ...signed(' ', [`${shorten(rule, PATH_LENGTH)}:`]),
      ...nested([...contextLines(contexts.get(rule)), ...own]),
    ]
  })
  const own = contexts.get('')
  return finding.action === 'delete' ? withRemoved(lines, own) : [...contextLines(own), ...lines]
}

/** A finding's attributes as a diff, without the provider's defaults. */
export function findingLines(finding: Finding): DiffLine[] {
  return linesOf(
    shownAttributes(finding).filter((one) => !isFolded(one)),
    finding,
  )
}

/** How many of those lines, from the first on, are of attributes that have a risk. */
export function riskyLineCount(finding: Finding): number {
  return finding.risks
    ? linesOf(
        shownAttributes(finding).filter(({ risky }) => risky),
        finding,
      ).length
    : 0
}

/** What a new object gets though its configuration does not set it, unless that has a risk. */
export function defaultsOf({ attributes }: Finding): { label: string; lines: DiffLine[] } | undefined {
  const defaults = attributes.filter(isFolded)
  if (defaults.length === 0) return undefined
  return { label: counted(defaults.length, 'provider default'), lines: defaults.flatMap((one) => attributeLines(one)) }
}

export function editLines({ file, startLine, oldLines, newLines }: Edit): DiffLine[] {
  return [{ sign: ' ', text: `# ${file}:${startLine}` }, ...signed('-', oldLines), ...signed('+', newLines)]
}

export function writeLine({ sign, text }: DiffLine): string {
  return defuse(`${sign} ${text}`)
}

export function movedLines(moves: NonNullable<Finding['moved']>): string[] {
  return moves.flatMap(({ from, to }) => ['moved {', `  from = ${from}`, `  to   = ${to}`, '}']).map(defuse)
}
