import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type * as library from '../../src/index.ts'
import { logOf } from './apply-log.ts'
import { planOf } from './reported.ts'
import { nearMissOf, type ReportedCase, type Resource } from './reported-case.ts'

export type Library = Pick<typeof library, 'triage' | 'record' | 'renderMarkdown' | 'renderText'>

/** A resource that did not get a wanted verdict. */
export interface Wrong {
  kind: 'miss' | 'hidden' | 'false alarm'
  address: string
  want: string
  got: string
}

export interface Score {
  own: Wrong[]
  /** In the resources that the near miss edits. */
  near: Wrong[]
  /** The case's own. */
  findings: library.Finding[]
  leaks: string[]
}

const HISTORY = 'history.json'
const ALARMS = ['spurious-replacement', 'ignored-drift']

export function compare({ address, want }: Resource, verdicts: string[], isNearMiss: boolean): Wrong[] {
  const got = verdicts.toSorted().join('+') || 'none'
  const choices = want.split('|').map((choice) => choice.split('+').sort())
  if (choices.some((choice) => choice.join('+') === got)) return []
  const mustShow = isNearMiss ? ['real', ...ALARMS] : ['real', 'spurious-replacement']
  const isWanted = choices.every((choice) => choice.some((verdict) => mustShow.includes(verdict)))
  const isHidden = isWanted && verdicts.every((verdict) => verdict === 'noise')
  const isAlarm = verdicts.some((verdict) => ALARMS.includes(verdict) && !choices.flat().includes(verdict))
  return [{ kind: isHidden ? 'hidden' : isAlarm ? 'false alarm' : 'miss', address, want, got }]
}

/** Records two applies of the perpetual changes alone. After each, the plan is as before. */
async function recordApplies(reported: ReportedCase, { record }: Library, cwd: string): Promise<string> {
  const plan = planOf({ ...reported, resources: reported.resources.filter(({ perpetual }) => perpetual) })
  const write = (name: string, text: string): void => writeFileSync(join(cwd, name), text)
  const provider = plan.resource_changes[0]?.provider_name
  write('.terraform.lock.hcl', `provider "${provider}" {\n  version = "${reported.version}"\n}\n`)
  write('apply.log', logOf(plan.resource_changes))
  let written = ''
  // Applies of plans that were made at the same time would count as one.
  for (const day of ['2030-01-01', '2030-01-02']) {
    write('applied.json', JSON.stringify({ ...plan, timestamp: `${day}T09:00:00Z` }))
    write('replan.json', JSON.stringify({ ...plan, timestamp: `${day}T09:05:00Z` }))
    const options = { cwd, plan: 'applied.json', applyLog: 'apply.log', replan: 'replan.json', history: HISTORY }
    written += JSON.stringify(await record(options))
  }
  return written
}

function wrongIn(resource: Resource, findings: library.Finding[], isNearMiss: boolean): Wrong[] {
  const { address, want, perpetual } = resource
  const own = findings.filter((finding) => finding.address === address)
  const isNew = isNearMiss || !perpetual
  if (isNew && own.some(({ recurs }) => recurs)) return [{ kind: 'hidden', address, want, got: 'recurring' }]
  const verdicts = own.map(({ verdict }) => verdict)
  return compare(resource, verdicts, isNearMiss)
}

/** Triages the case and its near miss. With `asApplied`, both have the history of the case's perpetual changes. */
export async function score(reported: ReportedCase, product: Library, asApplied = false): Promise<Score> {
  const cwd = mkdtempSync(join(tmpdir(), 'plan-triage-'))
  try {
    if (reported.source) writeFileSync(join(cwd, 'main.tf'), reported.source)
    const hasHistory = asApplied && reported.resources.some(({ perpetual }) => perpetual)
    let written = hasHistory ? await recordApplies(reported, product, cwd) : ''
    const findingsOf = async (planned: ReportedCase): Promise<library.Finding[]> => {
      writeFileSync(join(cwd, 'plan.json'), JSON.stringify(planOf(planned)))
      const report = await product.triage({ cwd, plans: ['plan.json'], history: hasHistory ? HISTORY : undefined })
      written += JSON.stringify(report) + product.renderMarkdown(report) + product.renderText(report)
      return report.plans.flatMap((plan) => plan.findings)
    }
    const nearMiss = nearMissOf(reported)
    const [findings, nearFindings] = [await findingsOf(reported), await findingsOf(nearMiss)]
    const edited = nearMiss.resources.filter(({ address }) => address in reported.miss)
    return {
      own: reported.resources.flatMap((resource) => wrongIn(resource, findings, false)),
      near: edited.flatMap((resource) => wrongIn(resource, nearFindings, true)),
      findings,
      leaks: (reported.secrets ?? []).filter((secret) => written.includes(secret)),
    }
  } finally {
    rmSync(cwd, { recursive: true })
  }
}
