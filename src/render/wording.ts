import { countRisks } from '../report/decide.ts'
import type { Finding, PlanError, PlanReport, Report, ReportedRisk, Warning } from '../report/schema.ts'
import { hasFailed, summarise } from '../report/summary.ts'
import { destroys, isPartial, losesData } from '../report/verdicts.ts'
import { codeSpan, counted, numeral } from '../values/words.ts'

// Sentences that every format shares. Like the report's own, they set off users' text with backticks.

export interface Headline {
  mood: 'fail' | 'danger' | 'review' | 'calm'
  text: string
}

/** `2 real changes`, or where some came back after an apply, `1 new change and 1 recurring`. */
function realChanges(count: number, recurring: number): string {
  if (recurring === 0) return counted(count, 'real change')
  if (recurring === count) return `no new changes, ${numeral(recurring)} recurring`
  return `${counted(count - recurring, 'new change')} and ${numeral(recurring)} recurring`
}

/** What a plan does apart from changing resources. */
function otherEffects({ plans }: Report): string {
  const effects = [
    ['moves', 'moves', 'resource'],
    ['imports', 'imports', 'resource'],
    ['outputs', 'changes', 'output'],
    ['invocations', 'runs', 'action'],
    ['deferred', 'defers', 'change'],
  ] as const
  const clauses = effects.flatMap(([list, verb, noun]) => {
    const count = plans.reduce((sum, plan) => sum + plan[list].length, 0)
    return count > 0 ? `${verb} ${counted(count, noun)}` : []
  })
  return `the plan ${clauses.join(' and ') || 'needs review'}`
}

export function headlineOf(report: Report): Headline {
  const findings = report.plans.flatMap((plan) => plan.findings)
  const [reason = 'The check fails.'] = report.reasons
  const risks = countRisks(findings)
  // The reason may be one of the risks.
  const withRisks = (...clauses: string[]): string => [...new Set([...clauses, ...risks])].join(', ')
  if (report.conclusion === 'fail')
    return {
      mood: 'fail',
      text: withRisks(reason.replace(/\.$/, '').replace(/^[A-Z]/, (first) => first.toLowerCase())),
    }
  const destroyed = findings.filter(destroys).length
  if (destroyed > 0) return { mood: 'danger', text: withRisks(`${counted(destroyed, 'resource')} would be destroyed`) }
  if (risks.length > 0) return { mood: 'danger', text: withRisks() }

  const { verdicts, recurring, needsReview } = summarise(report)
  const toReview = verdicts.real + verdicts['spurious-replacement']
  const drift = verdicts['ignored-drift']
  const count = (list: 'warnings' | 'checks'): number => report.plans.reduce((sum, plan) => sum + plan[list].length, 0)
  const [caveat] = [
    drift > 0 && `${counted(drift, 'drift is', 'drifts are')} left in place`,
    count('checks') > 0 && counted(count('checks'), 'failed check'),
    count('warnings') > 0 && counted(count('warnings'), 'warning'),
  ].filter((caveat) => caveat !== false)
  const qualified = (mood: Headline['mood'], text: string): Headline =>
    caveat ? { mood: 'danger', text: `${text}, but ${caveat}` } : { mood, text }
  if (toReview > 0) return qualified('review', `${realChanges(toReview, recurring)}, nothing destroyed`)
  if (caveat && drift > 0) return { mood: 'danger', text: caveat }
  if (report.plans.some(isPartial))
    return { mood: 'danger', text: 'no real change in what was planned, but the plan leaves resources out' }
  if (needsReview)
    return {
      mood: caveat ? 'danger' : 'review',
      text: `no real change to a resource, but ${caveat ?? otherEffects(report)}`,
    }
  return qualified('calm', verdicts.noise > 0 ? 'only noise' : 'no changes')
}

export function engineOf({ plans }: Report): string {
  return plans.every((plan) => plan.engine === 'opentofu') ? 'OpenTofu' : 'Terraform'
}

/** The engine's own line. It counts a replacement twice, and counts an object that the provider keeps as destroyed. */
function engineCounts({ plans }: Report): string {
  const findings = plans.flatMap((plan) => plan.findings)
  const count = (...actions: string[]): number =>
    findings.filter(({ action }) => action.split(', ').some((part) => actions.includes(part))).length
  const imported = plans.flatMap(({ imports }) => imports).length
  const kept = findings.filter((finding) => finding.kept).length
  return [
    imported > 0 && `${numeral(imported)} to import`,
    `${numeral(count('create', 'replace'))} to add`,
    `${numeral(count('update'))} to change`,
    `${numeral(count('delete', 'replace'))} to destroy${kept > 0 ? ` (${numeral(kept)} only leaving the state)` : ''}`,
    count('forget') > 0 && `${numeral(count('forget'))} to forget`,
  ]
    .filter(Boolean)
    .join(', ')
}

/** The counts, with the one that matters set off. */
export function tallyOf(report: Report, emphasise: (text: string) => string): string | undefined {
  const { verdicts, recurring } = summarise(report)
  const { noise, 'ignored-drift': drift } = verdicts
  const toReview = verdicts.real + verdicts['spurious-replacement']
  if (toReview + noise + drift === 0) return undefined

  const changes = toReview + noise === 0 ? 'no changes' : counted(toReview + noise, 'change')
  const where = report.plans.length > 1 ? ` across ${counted(report.plans.length, 'stack')}` : ''
  const all = toReview === 1 ? 'It needs review' : 'All need review'
  const reviewText = noise > 0 ? counted(toReview, 'needs review', 'need review') : all
  const recurringText = recurring > 0 ? ` (${numeral(toReview - recurring)} new, ${numeral(recurring)} recurring)` : ''
  const noiseText = noise > 0 ? `; ${counted(noise, 'is noise', 'are noise')}` : ''
  const counts = toReview + noise > 0 ? `: ${engineCounts(report)}` : ''
  const sentences = [
    `${engineOf(report)} plans ${changes}${where}${hasFailed(report) ? ' before it fails' : ''}${counts}.`,
    toReview > 0 && `${emphasise(reviewText)}${recurringText}${noiseText}.`,
    toReview === 0 && noise > 0 && (noise === 1 ? 'It is noise.' : 'All are noise.'),
    drift > 0 && `${counted(drift, 'drift is', 'drifts are')} left in place.`,
  ]
  return sentences.filter(Boolean).join(' ')
}

/** What the headline leaves unsaid of the conclusion. */
export function verdictNotes({ acceptedByLabel, labelAddedBy, reasons, conclusion }: Report): string[] {
  const addedBy = labelAddedBy ? `, which ${codeSpan(labelAddedBy)} added` : ''
  if (acceptedByLabel)
    return [`This passes only because of the label ${codeSpan(acceptedByLabel)}${addedBy}. ${reasons.join(' ')}`]
  return conclusion === 'fail' ? reasons.slice(1) : []
}

const MOST_WITHOUT_SOURCE = 5

/** Without source, "no changes" says less than it seems to. */
export function sourceNotes({ plans }: Report): string[] {
  const lacking = plans.filter(({ evidence: { used } }) => used.includes('plan') && !used.includes('source'))
  if (lacking.length === 0) return []
  const others = lacking.length - MOST_WITHOUT_SOURCE
  const names = lacking.slice(0, MOST_WITHOUT_SOURCE).map(({ name }) => codeSpan(name))
  const which =
    lacking.length < plans.length
      ? ` for ${names.join(', ')}${others > 0 ? ` and ${counted(others, 'other')}` : ''}`
      : ''
  return [
    `No source was read${which}, so drift that \`ignore_changes\` hides may be missing here. Run Plan Triage in the checkout that was planned, or set \`source\`.`,
  ]
}

/** `replace`, `holds data`, `likely`: what to know of a finding before reading on. */
export function badgesOf(finding: Finding): string[] {
  const { action, verdict, createsFirst, accepted } = finding
  return [
    action !== 'drift' && (action === 'replace' && createsFirst ? 'replace, creating first' : action),
    losesData(finding) && 'holds data',
    finding.kept && 'object kept',
    finding.guardsAccess && verdict !== 'noise' && !finding.risks && 'affects access',
    finding.confidence === 'likely' && verdict !== 'real' && 'likely',
    finding.unjudged && 'not judged',
    accepted && verdict.replace('-', ' '),
  ].filter((badge) => typeof badge === 'string')
}

/** `Public access: Port 22 opens to everyone.` */
export function riskLine(
  risk: ReportedRisk,
  emphasise = (text: string): string => text,
  write = (text: string): string => text,
): string {
  const acceptance = acceptanceOf(risk)
  const title = `${warningTitle(risk)}:`
  return acceptance ? write(`${title} ${risk.message} ${acceptance}`) : `${emphasise(title)} ${write(risk.message)}`
}

export function acceptanceOf({ accepted }: Pick<Finding, 'accepted'>): string | undefined {
  return accepted && `Accepted${accepted.until ? ` until ${accepted.until}` : ''}: ${accepted.reason}`
}

export function addressOf({ address, deposed }: Finding): string {
  return deposed ? `${address} (deposed ${deposed})` : address
}

export function placeOf({ address, path }: PlanError): string {
  return [address && codeSpan(address), path && `at ${codeSpan(path)}`].filter(Boolean).join(' ')
}

export function warningTitle({ code }: Pick<Warning, 'code'>): string {
  return code.replaceAll('-', ' ').replace(/^[a-z]/, (first) => first.toUpperCase())
}

export function failedChecksOf({ checks }: PlanReport): string[] {
  return checks.map(
    ({ address, messages }) => `${codeSpan(address)}: ${messages.join(' ') || 'the check fails, with no message.'}`,
  )
}

const MOST_WARNED = 5

export function engineWarningsOf({ engineWarnings = [] }: PlanReport): string[] {
  return engineWarnings.map(({ title, addresses }) => {
    const others = addresses.length - MOST_WARNED
    const names = addresses.slice(0, MOST_WARNED).map(codeSpan).join(', ')
    return names ? `${title}: ${names}${others > 0 ? ` and ${counted(others, 'other')}` : ''}` : title
  })
}

const OUTPUT_FATES = new Map([
  ['create', 'is added'],
  ['delete', 'is removed'],
])

/** What applying does beside changing resources, the most consequential first. */
export function otherContentsOf({ invocations, deferred, imports, moves, outputs }: PlanReport): string[] {
  return [
    ...invocations.map(
      ({ address, triggeredBy }) =>
        `Runs ${codeSpan(address)}${triggeredBy ? `, triggered by ${codeSpan(triggeredBy)}` : ''}.`,
    ),
    ...deferred.map(
      ({ address, reason }) => `Defers ${codeSpan(address)} to a later plan: ${reason.replaceAll('_', ' ')}.`,
    ),
    ...imports.map(({ address }) => `Imports ${codeSpan(address)}.`),
    ...moves.map(({ from, to }) => `Moves ${codeSpan(from)} to ${codeSpan(to)}.`),
    ...outputs.map(({ name, action }) => `Output ${codeSpan(name)} ${OUTPUT_FATES.get(action) ?? 'changes'}.`),
  ]
}

/** The diff says all of an ordinary create, and a risk's message may say all of an update. */
export function needsExplanation(finding: Finding): boolean {
  return !finding.new && !finding.repeatsRisks
}

/** A finding's advice names its own move. Its entry may show those of other findings too. */
export function fixOf({ fix, moved }: Finding, moves: readonly unknown[]): string | undefined {
  const others = moves.length - (moved?.length ?? 0)
  return fix && moved && others > 0
    ? `${fix} Do the same for ${counted(others, 'other address', 'other addresses')}.`
    : fix
}
