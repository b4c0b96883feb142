// Scores dist/library.js on cases that are modelled on public reports: `npm run generalise -- [--check] [--as-applied] FOLDER...`
import { parseArgs } from 'node:util'
import { planOf } from '../../__tests__/support/reported.ts'
import { nearMissOf, type ReportedCase, type Resource, readCases } from '../../__tests__/support/reported-case.ts'
import { type Library, type Score, score, type Wrong } from '../../__tests__/support/reported-score.ts'
import type { Finding } from '../../src/index.ts'
import { planSchema } from '../../src/input/plan-schema.ts'

/** The resource that a report is about, and how it fared. */
interface Outcome {
  resource: Resource
  finding: Finding | undefined
  isRight: boolean
}

const LARGE_CLOUD = /^(aws|azurerm|google)_/

/** Classifies nothing, so that the cases stay held out while they are written. */
function check(cases: ReportedCase[]): void {
  for (const reported of cases.flatMap((each) => [each, nearMissOf(each)])) planSchema.parse(planOf(reported))
  console.log(`${cases.length} cases are valid`)
}

function outcomesOf({ resources }: ReportedCase, { own, findings }: Score): Outcome[] {
  return resources.slice(0, 1).map((resource) => ({
    resource,
    finding: findings.find(({ address, action }) => address === resource.address && action !== 'drift'),
    isRight: own.every(({ address }) => address !== resource.address),
  }))
}

function printShare(label: string, outcomes: Outcome[], counts: (outcome: Outcome) => unknown): void {
  const share = (some: Outcome[]): string => `${some.filter(counts).length} of ${some.length}`
  const inside = outcomes.filter(({ resource }) => LARGE_CLOUD.test(resource.address))
  const outside = outcomes.filter((outcome) => !inside.includes(outcome))
  console.log(`${label}: ${share(outcomes)} (aws, azurerm and google ${share(inside)}; others ${share(outside)})`)
}

function printShares(outcomes: Outcome[], asApplied: boolean): void {
  const deserving = outcomes.filter(({ resource }) => !/real|none/.test(resource.want))
  const others = outcomes.filter((outcome) => !deserving.includes(outcome))
  const missed = deserving.filter(({ isRight }) => !isRight)
  printShare('Deserved more than real, and got it', deserving, ({ isRight }) => isRight)
  printShare('Missed, with a hint', missed, ({ finding }) => finding?.attributes.some((each) => each.looksLike))
  printShare('May be real or nothing, and were', others, ({ isRight }) => isRight)
  if (!asApplied) return
  const perpetual = outcomes.filter(({ resource }) => resource.perpetual)
  printShare(
    'Perpetual, and set apart',
    perpetual,
    ({ finding }) => finding && (finding.recurs || finding.verdict !== 'real'),
  )
}

async function measure(cases: ReportedCase[], asApplied: boolean): Promise<void> {
  const product: Library = await import(new URL('../../dist/library.js', import.meta.url).href)
  const wrongs: Wrong[] = []
  const outcomes: Outcome[] = []
  let leaks = 0
  for (const reported of cases) {
    const scored = await score(reported, product, asApplied)
    const name = reported.report ?? reported.story
    for (const wrong of [...scored.own, ...scored.near]) {
      const where = `${name}${scored.near.includes(wrong) ? ' (near miss)' : ''}`
      console.log(`${wrong.kind}: ${where}: ${wrong.address} is ${wrong.got}, not ${wrong.want}`)
      wrongs.push(wrong)
    }
    for (const secret of scored.leaks) console.log(`leak: ${name}: ${secret}`)
    leaks += scored.leaks.length
    outcomes.push(...outcomesOf(reported, scored))
  }
  printShares(outcomes, asApplied)
  const count = (kind: Wrong['kind']): number => wrongs.filter((wrong) => wrong.kind === kind).length
  console.log(
    `${cases.length} reports and their near misses: ${count('hidden')} hidden, ${count('false alarm')} false alarms, ${leaks} leaks`,
  )
  if (count('hidden') + leaks > 0) process.exitCode = 1
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { check: { type: 'boolean' }, 'as-applied': { type: 'boolean', default: false } },
})
const cases = readCases(positionals)
if (cases.length === 0) throw new Error('No cases were found. Name folders that hold .yaml files.')
if (values.check) check(cases)
else await measure(cases, values['as-applied'])
