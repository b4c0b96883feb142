import type { MaskedAttribute } from '../secrets/masker.ts'
import type { MaskedError, MaskedResult, MaskedStack, MaskedWarning } from '../secrets/redact.ts'
import { groupBy } from '../values/collections.ts'
import { formatPath } from '../values/path.ts'
import { shorten } from './excerpt.ts'
import { wantedEvidence } from './explain/evidence.ts'
import { explain, repeatsRisks } from './explain/index.ts'
import { explainRisk } from './explain/risks.ts'
import { describeUnapplied } from './explain/unapplied.ts'
import { explainProblem, explainWarning } from './explain/warnings.ts'
import { pathText, saidBy, wayOut } from './explain/words.ts'
import type { Finding, PlanError, PlanReport, ReportedAttribute, ReportedRisk, Warning } from './schema.ts'
import { urgencyOf } from './verdicts.ts'

const TITLE_LENGTH = 500
const EDITS_IN = {
  source: 'The source already has this fix. Plan again.',
  'another-finding': 'Its edits are long, and are listed under another finding.',
}

function reportAttribute(attribute: MaskedAttribute, looksLike?: string): ReportedAttribute {
  const { path, before = null, after = null, verdict, rule, entry } = attribute
  const notApplied = (attribute.unapplied ?? []).map((one) => ({ entry: one.entry.id, reason: describeUnapplied(one) }))
  return {
    path: pathText(path),
    before,
    after,
    verdict,
    rule,
    ...(entry && { entry: entry.id }),
    ...(entry?.source && { source: entry.source }),
    ...(notApplied.length > 0 && { notApplied }),
    ...(looksLike && { looksLike }),
    ...(attribute.forcesReplacement && { forcesReplacement: true }),
    ...(attribute.isProviderDefault && { providerDefault: true }),
    ...(attribute.unknown && { unknown: true }),
    ...(attribute.isMasked && { sensitive: true }),
  }
}

/** Differences within one secret read alike, and their number would tell of its structure. */
function withoutRepeats(attributes: ReportedAttribute[]): ReportedAttribute[] {
  const seen = new Set<string>()
  return attributes.filter((attribute) => {
    if (!attribute.sensitive) return true
    const key = JSON.stringify(attribute)
    return !seen.has(key) && seen.add(key)
  })
}

/** Those that a risk is in come first. */
function reportAttributes(attributes: readonly MaskedAttribute[], { risky, hints }: MaskedResult): ReportedAttribute[] {
  const looksLike = new Map(hints?.each.map((hint) => [hint.attribute, hint.looksLike.at(-1)]))
  if (risky.size === 0) return attributes.map((one) => reportAttribute(one, looksLike.get(one)))
  return [
    ...attributes.filter((one) => risky.has(one)).map((one) => ({ ...reportAttribute(one), risky: true })),
    ...attributes.filter((one) => !risky.has(one)).map((one) => reportAttribute(one)),
  ]
}

/** Masked ones may read alike. */
function reportRisks({ risks }: MaskedResult): ReportedRisk[] {
  const reported = risks.map((risk): ReportedRisk => {
    const { code, path, accepted } = risk
    return {
      code,
      message: explainRisk(risk),
      ...(path.length > 0 && { path: pathText(path) }),
      ...(accepted && { accepted }),
    }
  })
  return [...new Map(reported.map((risk) => [JSON.stringify(risk), risk])).values()]
}

function reportFinding(result: MaskedResult): Finding {
  const { address, action, verdict, confidence, deposed, edits, noEdit, location, causedBy, links } = result
  const { explanation, fix } = explain(result)
  const moved = result.fixes.flatMap((one) =>
    one.kind === 'move' ? (one.module ?? { from: one.from, to: one.to }) : [],
  )
  return {
    address,
    action,
    verdict,
    confidence,
    explanation,
    attributes: withoutRepeats(reportAttributes(result.attributes, result)),
    ...(result.partlyKnown.length > 0 && { partlyKnown: reportAttributes(result.partlyKnown, result) }),
    ...(result.contexts.length > 0 && {
      context: result.contexts.map(({ path, values }) => ({ path: formatPath(path), values })),
    }),
    ...(result.risks.length > 0 && { risks: reportRisks(result) }),
    ...(repeatsRisks(result, explanation) && { repeatsRisks: true }),
    ...(deposed && { deposed }),
    ...(fix && { fix }),
    ...(moved.length > 0 && { moved }),
    ...(edits.length > 0 && { edits: [...edits] }),
    ...(noEdit && { noEdit }),
    ...(result.editsIn && { noEdit: EDITS_IN[result.editsIn], editsIn: result.editsIn }),
    ...(location && { location }),
    ...(causedBy.length > 0 && { causedBy: [...causedBy] }),
    ...(links.length > 0 && { links: [...links] }),
    ...(result.reason.kind === 'create' && { new: true }),
    ...(result.createsFirst !== undefined && { createsFirst: result.createsFirst }),
    ...(result.holdsData && { holdsData: true }),
    ...(result.kept && { kept: true }),
    ...(result.guardsAccess && { guardsAccess: true }),
    ...(result.tagsOnly && { tagsOnly: true }),
    ...(result.inBaseline && { inBaseline: true }),
    ...(result.recurs && { recurs: true }),
    ...(result.unjudged && { unjudged: true }),
    ...(result.accepted && { accepted: result.accepted }),
    ...(result.acceptedPaths && { acceptedPaths: [...result.acceptedPaths] }),
    ...(result.unlisted && { unlisted: result.unlisted }),
  }
}

const compare = (left = '', right = ''): number => (left < right ? -1 : Number(left > right))

/** The order of a plan's resources changes nothing here. */
function byUrgency(findings: readonly Finding[]): Finding[] {
  const byAddress = (left: Finding, right: Finding): number =>
    compare(left.address, right.address) || compare(left.deposed, right.deposed)
  return [...groupBy(findings, urgencyOf)]
    .sort(([left], [right]) => left - right)
    .flatMap(([, same]) => same.sort(byAddress))
}

function reportWarning({ reason, address, links = [], location }: MaskedWarning): Warning {
  return {
    code: reason.code,
    ...(address && { address }),
    message: explainWarning(reason),
    ...(links.length > 0 && { links: [...links] }),
    ...(location && { location }),
  }
}

function reportError({ title, address, path, location, message, entries, links }: MaskedError): PlanError {
  const advice = [...saidBy(entries, 'note'), ...wayOut(entries)].join(' ')
  return {
    title: shorten(title, TITLE_LENGTH),
    ...(address && { address }),
    ...(path && { path }),
    ...(location && { location }),
    ...(message && { message }),
    ...(advice && { advice }),
    ...(links.length > 0 && { links: [...links] }),
  }
}

function reportEngineWarnings({ overview }: MaskedStack): PlanReport['engineWarnings'] {
  return Array.from(
    groupBy(overview.engineWarnings, ({ title }) => title),
    ([title, alike]) => ({
      title: shorten(title, TITLE_LENGTH),
      addresses: [...new Set(alike.flatMap(({ address }) => address ?? []))],
    }),
  )
}

/** The report stage: masked results in the form of the JSON report, with their reasons put into words. */
export function buildPlanReport(stack: MaskedStack): PlanReport {
  const { overview, results, warnings, problems, failures } = stack
  return {
    name: overview.name,
    status: overview.hasFailed ? 'failed' : 'ok',
    ...(overview.engine && { engine: overview.engine }),
    findings: byUrgency(results.map(reportFinding)),
    warnings: [
      ...warnings.map(reportWarning),
      ...problems.map((problem) => ({ code: 'not-read', message: explainProblem(problem) })),
    ],
    errors: failures.map(reportError),
    ...(overview.engineWarnings.length > 0 && { engineWarnings: reportEngineWarnings(stack) }),
    ...overview.contents,
    evidence: { used: [...overview.evidence], wanted: wantedEvidence(stack) },
  }
}
