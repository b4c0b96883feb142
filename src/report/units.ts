import type { UnitSummary } from '../classify/unit-summary.ts'
import type { Location } from '../input/source/model.ts'
import { type MockedInput, wholeText } from '../input/terragrunt/mocks.ts'
import type { OutputReference } from '../input/terragrunt/unit.ts'
import { isNetworkAddress } from '../secrets/harmless.ts'
import { groupBy } from '../values/collections.ts'
import { isObject, type Json } from '../values/json.ts'
import { codeSpan } from '../values/words.ts'
import { mockOf } from './mock-name.ts'
import type { Finding, PlanReport, ReportedAttribute, Warning } from './schema.ts'

// Terragrunt plans each unit with its dependencies' outputs as they are today, or with mocks. What that leaves out shows
// only beside the other units' reports, so it is added last. It changes no verdict.

export interface UnitReport {
  report: PlanReport
  unit?: UnitSummary
}

const nameOf = ({ dependency, output }: OutputReference): string =>
  `dependency.${dependency}.outputs${output ? `.${output}` : ''}`

const listed = (names: string[]): string => [...new Set(names)].map(codeSpan).join(', ')

type ReportOf = (dependency: string) => UnitReport | undefined

/** Undefined where the dependency's plan is not at hand to say whether it has the output already. */
function isMocked({ dependency, output }: MockedInput, unit: UnitSummary, reportOf: ReportOf): boolean | undefined {
  if (unit.dependencies.get(dependency)?.isAlwaysMocked) return true
  return reportOf(dependency)?.unit?.outputs?.every((name) => name !== output)
}

function mockWarnings(mocked: MockedInput[]): Warning[] {
  if (mocked.length === 0) return []
  const message = `This plan was made with the mock of ${listed(mocked.map(nameOf))}, in ${listed(mocked.map(({ variable }) => `var.${variable}`))}. What is applied can differ. Plan again once the dependency has been applied.`
  return [{ code: 'mock-outputs', message }]
}

function pendingWarnings(unit: UnitSummary, mocked: MockedInput[], reportOf: ReportOf): Warning[] {
  const known = new Set(mocked.map(nameOf))
  return [...groupBy(unit.references, ({ dependency }) => dependency)].flatMap(([dependency, references]) => {
    const other = unit.dependencies.get(dependency)?.isAlwaysMocked ? undefined : reportOf(dependency)?.report
    const changing = (other?.outputs ?? [])
      .filter(({ name }) => references.some(({ output }) => (output ?? name) === name))
      .map(({ name }) => nameOf({ dependency, output: name }))
      .filter((name) => !known.has(name))
    if (!other || changing.length === 0) return []
    const message = `Applying ${codeSpan(other.name)} changes ${listed(changing)}, which this unit reads. Its plan cannot show what follows from that yet. Plan it again after that apply.`
    return [{ code: 'dependency-changes', message }]
  })
}

/** Puts each mock's name in the place of its text, the longest first. */
function withMocksNamed(finding: Finding, names: ReadonlyMap<string, string>): Finding {
  const texts = [...names.keys()].sort((left, right) => right.length - left.length)
  const pattern = new RegExp(texts.map((text) => wholeText(text).source).join('|'), 'g')
  const inText = (text: string): string => text.replace(pattern, (found) => names.get(found) ?? found)
  const inValue = (value: Json): Json => {
    if (typeof value === 'string') return inText(value)
    if (Array.isArray(value)) return value.map(inValue)
    return isObject(value) ? Object.fromEntries(Object.entries(value).map(([key, one]) => [key, inValue(one)])) : value
  }
  const inSpan = (span: string): string => (names.has(span.slice(1, -1)) ? inText(span) : span)
  const inAttribute = (one: ReportedAttribute): ReportedAttribute => ({
    ...one,
    before: inValue(one.before),
    after: inValue(one.after),
  })
  const { attributes, partlyKnown, explanation } = finding
  return {
    ...finding,
    attributes: attributes.map(inAttribute),
    ...(partlyKnown && { partlyKnown: partlyKnown.map(inAttribute) }),
    explanation: explanation.replace(/`[^`]+`/g, inSpan),
  }
}

function withUnit(report: PlanReport, unit: UnitSummary, reportOf: ReportOf): PlanReport {
  const { location } = unit
  const mocked = unit.mocked.filter((input) => isMocked(input, unit, reportOf) !== false)
  const names = new Map(
    mocked.flatMap((input) =>
      input.texts
        // A mock of a network is often the real one, and a reviewer must see which it is.
        .filter((text) => isMocked(input, unit, reportOf) || !isNetworkAddress(text))
        .map((text) => [text, mockOf(nameOf(input))] as const),
    ),
  )
  const added = report.status === 'ok' ? [...mockWarnings(mocked), ...pendingWarnings(unit, mocked, reportOf)] : []
  const located = <Item extends { location?: Location }>(item: Item): Item =>
    item.location || !location ? item : { ...item, location }
  // Where the dependency's plan is not at hand, a mock that the state or the source also has may be the real value.
  const holdsMocks = mocked.some(
    (input) =>
      !unit.dependencies.get(input.dependency)?.isAlwaysMocked &&
      (isMocked(input, unit, reportOf) || input.texts.length > 0),
  )
  return {
    ...report,
    ...(holdsMocks && { holdsMocks }),
    findings: report.findings.map((finding) => located(names.size > 0 ? withMocksNamed(finding, names) : finding)),
    warnings: [...report.warnings, ...added.map(located)],
  }
}

/** Tells each unit's report of its dependencies. A finding with no line of its own gets the unit's. */
export function linkUnits(reports: readonly UnitReport[]): PlanReport[] {
  const byFolder = new Map(reports.flatMap((one) => (one.unit ? [[one.unit.folder, one] as const] : [])))
  return reports.map(({ report, unit }) =>
    unit ? withUnit(report, unit, (name) => byFolder.get(unit.dependencies.get(name)?.folder ?? '')) : report,
  )
}
