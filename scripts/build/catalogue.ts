import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import { globSync } from 'tinyglobby'
import { parse } from 'yaml'
import { z } from 'zod'
import { type BuiltInEntry, builtInEntrySchema } from '../../src/catalogue/entry.ts'
import { groupBy } from '../../src/values/collections.ts'
import { CONVENTIONS } from '../catalogue/services.ts'

export const CATALOGUE_MODULE = 'virtual:catalogue'

const PROVIDERS = fileURLToPath(new URL('../../src/catalogue/providers/', import.meta.url))
const BLOCKS = fileURLToPath(new URL('../../src/catalogue/blocks/', import.meta.url))
const BLOCKS_SUFFIX = '.blocks'

const CACHE = fileURLToPath(new URL('../../node_modules/.cache/catalogue/', import.meta.url))

/** Parsing the YAML takes seconds, which every test run and every bundle would pay again. */
function parseCached(text: string): { id?: string }[] {
  const file = `${CACHE}${createHash('sha256').update(text).digest('hex')}.json`
  if (!existsSync(file)) {
    mkdirSync(CACHE, { recursive: true })
    const draft = `${file}.${crypto.randomUUID()}`
    writeFileSync(draft, JSON.stringify(parse(text, { maxAliasCount: -1 })))
    renameSync(draft, file)
  }
  return JSON.parse(readFileSync(file, 'utf8'))
}

/** The entries of each file, with their examples. A provider's conventions come last, as the first match decides. */
export function readCatalogueFiles(): { file: string; provider: string; entries: BuiltInEntry[] }[] {
  const isConventions = (file: string): number => Number(basename(file, '.yaml') === CONVENTIONS)
  const files = globSync('**/*.yaml', { cwd: PROVIDERS }).sort()
  return files
    .sort((left, right) => isConventions(left) - isConventions(right))
    .map((file) => {
      const written = parseCached(readFileSync(PROVIDERS + file, 'utf8'))
      const entries = written.map((entry) => {
        const { data, error } = builtInEntrySchema.safeParse(entry)
        if (error) throw new Error(`${file}, ${entry.id}: ${z.prettifyError(error)}`)
        return data
      })
      return { file, provider: file.replace(/[/.].*/, ''), entries }
    })
}

/** Every entry, by provider: `NAME.yaml`, or each file in the folder `NAME`. */
export function readCatalogue(): Map<string, BuiltInEntry[]> {
  const byProvider = groupBy(readCatalogueFiles(), ({ provider }) => provider)
  return new Map([...byProvider].map(([provider, files]) => [provider, files.flatMap(({ entries }) => entries)]))
}

/** JSON text by name: each provider's entries without their examples as `NAME`, and its blocks as `NAME.blocks`. */
export function compileCatalogue(): [name: string, json: string][] {
  return [
    ...[...readCatalogue()].map(([provider, entries]): [string, string] => [
      provider,
      `[\n${entries.map(({ accepts, refuses, ...entry }) => JSON.stringify(entry)).join(',\n')}\n]\n`,
    ]),
    ...globSync('*.json', { cwd: BLOCKS })
      .sort()
      .map((file): [string, string] => [basename(file, '.json') + BLOCKS_SUFFIX, readFileSync(BLOCKS + file, 'utf8')]),
  ]
}

/** The module that gives each compiled text by `load`, an expression, when it is first asked for. */
export function catalogueModule(loads: [name: string, load: string][]): string {
  const mapOf = (isBlocks: boolean): string => {
    const some = loads.filter(([name]) => name.endsWith(BLOCKS_SUFFIX) === isBlocks)
    return `new Map([${some.map(([name, load]) => `['${basename(name, BLOCKS_SUFFIX)}', () => ${load}]`)}])`
  }
  return `export default ${mapOf(false)}\nexport const blocks = ${mapOf(true)}`
}
