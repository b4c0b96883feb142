// Checks the catalogue's types and paths against real providers: `npm run check:catalogue -- [PROVIDER...]`
// With `--write`, it first writes afresh the files that are generated from their schemas.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { readCatalogue } from '../build/catalogue.ts'
import { audit } from './audit.ts'
import { generatedFiles } from './blocks.ts'
import { readSchema } from './schemas.ts'

/** The lines of a file in the repository, without blanks and comments. A file that is not there has none. */
function readList(path: string): string[] {
  const file = new URL(`../../${path}`, import.meta.url)
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []
  return lines.map((line) => line.trim()).filter((line) => line !== '' && !line.startsWith('#'))
}

function check(lab: string, asked: string[], writes: boolean): boolean {
  const packages = ['providers', 'providers-old'].flatMap((list) => readList(`scripts/lab/${list}.txt`))
  // The engine is a provider too: that of `terraform_data`.
  const versions = new Map(
    packages.map((line) => line.replace('terraform-provider-', '').split('=') as [string, string]),
  )
  const catalogue = readCatalogue()
  let isSound = true
  for (const name of asked.length > 0 ? asked : versions.keys()) {
    const [version, entries] = [versions.get(name), catalogue.get(name)]
    if (!version || !entries) throw new Error(`${name} needs both entries and a line in scripts/lab/providers.txt`)
    const absent = readList(`scripts/catalogue/absent/${name}.txt`)
    const schema = readSchema(lab, name, version)
    const { checked, skipped, problems } = audit({ entries, absent }, schema, version)
    for (const [path, text] of generatedFiles(name, schema)) {
      const file = new URL(`../../${path}`, import.meta.url)
      if (writes) writeFileSync(file, text)
      else if (!existsSync(file) || readFileSync(file, 'utf8') !== text)
        problems.push(`${path} is out of date: run again with \`--write\``)
    }
    console.log(`${name} ${version}: ${checked} entries checked, ${skipped} skipped, ${absent.length} known absences`)
    for (const problem of problems) console.error(`  ${problem}`)
    isSound &&= problems.length === 0
  }
  console.log(`No schema to check: ${[...catalogue.keys()].filter((name) => !versions.has(name)).join(', ')}`)
  return isSound
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { write: { type: 'boolean' } } })
const lab = process.env.PLAN_TRIAGE_LAB
if (!lab) console.error('Set PLAN_TRIAGE_LAB to a conda prefix with the providers: see docs/catalogue.md.')
process.exitCode = lab && check(resolve(lab), positionals, values.write === true) ? 0 : 1
