import type { Finding, Report, ReportedAttribute } from '../report/schema.ts'
import { withoutKeys } from '../values/address.ts'
import { attributeLines, editLines, movedLines } from './diff-lines.ts'
import {
  createTerminal,
  fileAndLine,
  indented,
  linkLines,
  present,
  type Terminal,
  type TextOptions,
} from './terminal.ts'
import { acceptanceOf, addressOf, badgesOf, riskLine, warningTitle } from './wording.ts'

function judgedLines(attribute: ReportedAttribute, pen: Terminal): string[] {
  const { verdict, rule, entry, source, forcesReplacement } = attribute
  const grounds = present([
    `verdict: ${verdict}`,
    `rule:    ${rule}`,
    entry && `entry:   ${entry}`,
    source && `source:  ${source}`,
    ...(attribute.notApplied ?? []).map((one) => `not applied: ${one.entry}. ${one.reason}`),
  ])
  return [
    '',
    ...pen.diff(attributeLines(attribute, forcesReplacement ? 'forces replacement' : '')),
    ...indented(grounds.map(pen.sentence), 4),
  ]
}

function findingLines(finding: Finding, stack: string, pen: Terminal): string[] {
  const { verdict, confidence, location, causedBy, fix, moved, edits, links } = finding
  const badges = badgesOf(finding).filter((badge) => badge !== 'likely')
  const facts = present([
    `Verdict: ${verdict} (${[confidence, ...badges].join(', ')})`,
    ...(finding.risks ?? []).map((risk) => riskLine(risk)),
    finding.explanation,
    location && `Declared at ${fileAndLine(location)}`,
    causedBy && `Caused by ${causedBy.join(', ')}`,
    finding.inBaseline && "The base branch's plan has this too.",
    acceptanceOf(finding),
  ])
  const advice = present([
    fix && pen.sentence(`Fix: ${fix}`),
    ...(moved ? movedLines(moved) : pen.diff((edits ?? []).flatMap(editLines))),
    ...linkLines(links, pen),
  ])
  return [
    pen.paint('bold', addressOf(finding) + stack),
    ...indented([
      ...facts.map(pen.sentence),
      ...[...finding.attributes, ...(finding.partlyKnown ?? [])].flatMap((attribute) => judgedLines(attribute, pen)),
      ...(advice.length > 0 ? ['', ...advice] : []),
    ]),
  ]
}

/** All that the report holds on a resource, or on every instance of a block. Undefined if it holds nothing. */
export function renderExplanation(report: Report, address: string, options: TextOptions = {}): string | undefined {
  const pen = createTerminal(options)
  const isAsked = (other = ''): boolean =>
    other === address || withoutKeys(other) === address || other.startsWith(`${address}[`)
  const blocks = report.plans.flatMap(({ name, findings, warnings }) => {
    const stack = report.plans.length > 1 ? ` (in ${name})` : ''
    return [
      ...findings.filter((finding) => isAsked(finding.address)).map((finding) => findingLines(finding, stack, pen)),
      ...warnings
        .filter((warning) => warning.address !== undefined && isAsked(warning.address))
        .map((warning) => [
          pen.paint('yellow', `${warningTitle(warning)}: ${warning.address}${stack}`),
          `  ${pen.sentence(warning.message)}`,
        ]),
    ]
  })
  return blocks.length > 0 ? `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n` : undefined
}
