// Times the built CLI beside the floor: a process that only reads the plan and calls JSON.parse.
//   npm run bench [-- PLAN...]
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, statSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { type Cost, measure, median } from './measure.ts'
import { writePlan } from './plans.ts'

const FLOOR = 'JSON.parse(require("node:fs").readFileSync(process.argv[1], "utf8"))'
const CATALOGUE = `const start = performance.now()
for (const name of ['any', 'aws']) require('./dist/catalogue/' + name + '.json')
process.stdout.write(String(performance.now() - start))`

const SIZES = [
  { resources: 50_000, hasSource: false },
  { resources: 5000, hasSource: false },
  { resources: 50, hasSource: true },
]

function printRow(name: string, plan: string): void {
  const megabytes = statSync(plan).size / 1e6
  const cli = ['dist/cli.js', plan, '--format', 'json', '--fail-on', 'none']
  const runs = megabytes > 100 ? 3 : megabytes > 10 ? 7 : 15
  const [floor, ours] = measure([['-e', FLOOR, plan], cli], runs) as [Cost, Cost]
  const beside = (key: keyof Cost, digits: number, unit: string): string =>
    `${floor[key].toFixed(digits)} ${unit} | ${ours[key].toFixed(digits)} ${unit} (${(ours[key] / floor[key]).toFixed(1)}×)`
  console.log(
    `| ${name} | ${megabytes.toFixed(1)} MB | ${beside('seconds', 2, 's')} | ${beside('megabytes', 0, 'MB')} |`,
  )
}

console.log(`Node.js ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}\n`)
console.log('| plan | file | floor | time | floor | peak memory |\n| --- | --- | --- | --- | --- | --- |')
const given = process.argv.slice(2)
for (const plan of given) printRow(plan, plan)
for (const { resources, hasSource } of given.length > 0 ? [] : SIZES) {
  const folder = mkdtempSync(join(tmpdir(), 'plan-triage-bench-'))
  try {
    const name = `${resources.toLocaleString('en')} resources${hasSource ? ', with source' : ''}`
    printRow(name, writePlan(folder, resources, hasSource))
  } finally {
    rmSync(folder, { recursive: true })
  }
}

const loads = Array.from({ length: 15 }, () => Number(spawnSync(process.execPath, ['-e', CATALOGUE]).stdout))
console.log(`\nLoading the largest provider's catalogue and the roles takes ${median(loads).toFixed(1)} ms.`)
