// Scores dist/library.js on cases that are modelled on public reports: `npm run generalise -- [--check] FOLDER...`
import { parseArgs } from 'node:util'
import { planOf } from '../../__tests__/support/reported.ts'
import { nearMissOf, type ReportedCase, readCases } from '../../__tests__/support/reported-case.ts'
import { score, type Triage, type Wrong } from '../../__tests__/support/reported-score.ts'
import { planSchema } from '../../src/input/plan-schema.ts'

/** Classifies nothing, so that the cases stay held out while they are written. */
function check(cases: ReportedCase[]): void {
  for (const reported of cases.flatMap((each) => [each, nearMissOf(each)])) planSchema.parse(planOf(reported))
  console.log(`${cases.length} cases are valid`)
}

async function measure(cases: ReportedCase[]): Promise<void> {
  const { triage }: { triage: Triage } = await import(new URL('../../dist/library.js', import.meta.url).href)
  const wrongs: Wrong[] = []
  let found = 0
  for (const reported of cases) {
    const { own, near } = await score(reported, triage)
    if (own.length === 0) found++
    for (const wrong of [...own, ...near]) {
      const where = `${reported.report ?? reported.story}${near.includes(wrong) ? ' (near miss)' : ''}`
      console.log(`${wrong.kind}: ${where}: ${wrong.address} is ${wrong.got}, not ${wrong.want}`)
      wrongs.push(wrong)
    }
  }
  const count = (kind: Wrong['kind']): number => wrongs.filter((wrong) => wrong.kind === kind).length
  const share = Math.round((100 * found) / cases.length)
  console.log(
    `${found} of ${cases.length} reports found (${share}%), ${count('hidden')} hidden, ${count('false alarm')} false alarms`,
  )
  if (count('hidden') > 0) process.exitCode = 1
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { check: { type: 'boolean' } } })
const cases = readCases(positionals)
if (cases.length === 0) throw new Error('No cases were found. Name folders that hold .yaml files.')
if (values.check) check(cases)
else await measure(cases)
