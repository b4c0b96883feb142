import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Options, Report } from '../../src/index.ts'
import { planOf } from './reported.ts'
import { nearMissOf, type ReportedCase, type Resource } from './reported-case.ts'

export type Triage = (options: Options) => Promise<Report>

/** A resource that did not get a wanted verdict. */
export interface Wrong {
  kind: 'miss' | 'hidden' | 'false alarm'
  address: string
  want: string
  got: string
}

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

async function wrongIn(reported: ReportedCase, triage: Triage, isNearMiss: boolean): Promise<Wrong[]> {
  const cwd = mkdtempSync(join(tmpdir(), 'plan-triage-'))
  try {
    writeFileSync(join(cwd, 'plan.json'), JSON.stringify(planOf(reported)))
    if (reported.source) writeFileSync(join(cwd, 'main.tf'), reported.source)
    const { plans } = await triage({ cwd, plans: ['plan.json'] })
    const findings = plans.flatMap((plan) => plan.findings)
    const judged = reported.resources.filter(({ address }) => !isNearMiss || address in reported.miss)
    return judged.flatMap((resource) => {
      const verdicts = findings.filter(({ address }) => address === resource.address).map(({ verdict }) => verdict)
      return compare(resource, verdicts, isNearMiss)
    })
  } finally {
    rmSync(cwd, { recursive: true })
  }
}

/** What is wrong in the case, and in the resources that its near miss edits. */
export async function score(reported: ReportedCase, triage: Triage): Promise<{ own: Wrong[]; near: Wrong[] }> {
  return { own: await wrongIn(reported, triage, false), near: await wrongIn(nearMissOf(reported), triage, true) }
}
