// Times the built CLI beside the floor: a process that only reads the plan and calls JSON.parse.
//   npm run bench [-- PLAN...]
import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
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

function showCatalogue(): void {
  const loads = Array.from({ length: 15 }, () => Number(spawnSync(process.execPath, ['-e', CATALOGUE]).stdout))
  console.log(`\nLoading the largest provider's catalogue and the roles takes ${median(loads).toFixed(1)} ms.`)
}

console.log(`Node.js ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`)
const given = process.argv.slice(2)
const folder = mkdtempSync(join(tmpdir(), 'plan-triage-bench-'))
try {
  if (given.length > 0) compareWithFloor(given.map((plan) => [plan, plan]))
  else for (const show of [compareSizes, showGrowth, showCatalogue]) show(folder)
} finally {
  rmSync(folder, { recursive: true })
}
