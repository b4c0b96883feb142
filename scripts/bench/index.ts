// Times the built CLI beside the floor: a process that only reads the plan and calls JSON.parse.
//   npm run bench [-- PLAN... | --record]
import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { writeApply } from './applies.ts'
import { type Cost, measure, median } from './measure.ts'
import { writePlan } from './plans.ts'
import { SHAPES } from './shapes.ts'

const FLOOR = 'JSON.parse(require("node:fs").readFileSync(process.argv[1], "utf8"))'
const CATALOGUE = `const start = performance.now()
for (const name of ['any', 'aws']) require('./dist/catalogue/' + name + '.json')
process.stdout.write(String(performance.now() - start))`

const SIZES = [
  { resources: 50_000, hasSource: false },
  { resources: 5000, hasSource: false },
  { resources: 50, hasSource: true },
]

const cliOn = (plan: string): string[] => ['dist/cli.js', plan, '--format', 'json', '--fail-on', 'none']
const printRow = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`)

function printHeading(...cells: string[]): void {
  console.log()
  printRow(...cells)
  printRow(...cells.map(() => '---'))
}

function compareWithFloor(plans: [name: string, file: string][]): void {
  printHeading('plan', 'file', 'floor', 'time', 'floor', 'peak memory')
  for (const [name, plan] of plans) {
    const megabytes = statSync(plan).size / 1e6
    const runs = megabytes > 100 ? 3 : megabytes > 10 ? 7 : 15
    const [floor, ours] = measure([['-e', FLOOR, plan], cliOn(plan)], runs) as [Cost, Cost]
    const beside = (key: keyof Cost, digits: number, unit: string): string[] => [
      `${floor[key].toFixed(digits)} ${unit}`,
      `${ours[key].toFixed(digits)} ${unit} (${(ours[key] / floor[key]).toFixed(1)}×)`,
    ]
    printRow(name, `${megabytes.toFixed(1)} MB`, ...beside('seconds', 2, 's'), ...beside('megabytes', 0, 'MB'))
  }
}

function compareSizes(folder: string): void {
  compareWithFloor(
    SIZES.map(({ resources, hasSource }) => {
      const own = join(folder, String(resources))
      mkdirSync(own)
      const name = `${resources.toLocaleString('en')} resources${hasSource ? ', with source' : ''}`
      return [name, writePlan(own, resources, hasSource)]
    }),
  )
}

function showGrowth(folder: string): void {
  printHeading('shape', 'at half the size', 'at full size')
  for (const [name, size, planOf] of SHAPES) {
    const commands = [size / 2, size].map((count) => {
      const file = join(folder, `${count}.json`)
      writeFileSync(file, JSON.stringify(planOf(count)))
      return cliOn(file)
    })
    printRow(
      `${size.toLocaleString('en')} ${name}`,
      ...measure(commands, 3).map((one) => `${one.seconds.toFixed(2)} s`),
    )
  }
}

function showRecording(folder: string): void {
  const own = join(folder, 'apply')
  mkdirSync(own)
  const { plan, log, replan } = writeApply(own, 5000)
  const [kept, fresh] = [join(own, 'kept.json'), join(own, 'fresh.json')]
  const recordInto = (history: string): string[] => [
    'dist/cli.js',
    'record',
    plan,
    '--apply-log',
    log,
    '--replan',
    replan,
    '--history',
    history,
  ]
  measure([recordInto(kept)], 1)
  const commands = [cliOn(plan), recordInto(fresh), [...cliOn(replan), '--history', kept]]
  const costs = measure(commands, 7, () => rmSync(fresh, { force: true })) as [Cost, Cost, Cost]
  const [triage, recording] = costs
  printHeading('5,000 resources', 'time', 'peak memory')
  for (const [at, name] of ['triage', 'record', 'triage with the history'].entries()) {
    const { seconds, megabytes } = costs[at] as Cost
    printRow(name, `${seconds.toFixed(2)} s (${(seconds / triage.seconds).toFixed(1)}×)`, `${megabytes.toFixed(0)} MB`)
  }
  const { resources } = JSON.parse(readFileSync(kept, 'utf8'))
  console.log(`\nThe history holds ${resources.length} resources in ${(statSync(kept).size / 1e3).toFixed(0)} kB.`)
  if (resources.length === 0 || recording.seconds > 3 * triage.seconds) {
    console.error('Recording must learn something, and take at most three times as long as a triage.')
    process.exitCode = 1
  }
}

function showCatalogue(): void {
  const loads = Array.from({ length: 15 }, () => Number(spawnSync(process.execPath, ['-e', CATALOGUE]).stdout))
  console.log(`\nLoading the largest provider's catalogue and the roles takes ${median(loads).toFixed(1)} ms.`)
}

console.log(`Node.js ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`)
const given = process.argv.slice(2)
const folder = mkdtempSync(join(tmpdir(), 'plan-triage-bench-'))
try {
  if (given[0] === '--record') showRecording(folder)
  else if (given.length > 0) compareWithFloor(given.map((plan) => [plan, plan]))
  else for (const show of [compareSizes, showGrowth, showRecording, showCatalogue]) show(folder)
} finally {
  rmSync(folder, { recursive: true })
}
