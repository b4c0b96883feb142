import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { globSync } from 'tinyglobby'
import { parse } from 'yaml'
import { z } from 'zod'
import { type BuiltInEntry, builtInEntrySchema } from '../../src/catalogue/entry.ts'

export const CATALOGUE_MODULE = 'virtual:catalogue'

const PROVIDERS = fileURLToPath(new URL('../../src/catalogue/providers/', import.meta.url))

/** Every entry with its examples, by provider: `NAME.yaml`, or each file in the folder `NAME`. */
export function readCatalogue(): Map<string, BuiltInEntry[]> {
  const catalogue = new Map<string, BuiltInEntry[]>()
  for (const file of globSync('**/*.yaml', { cwd: PROVIDERS }).sort()) {
    const provider = file.replace(/[/.].*/, '')
    const written: { id?: string }[] = parse(readFileSync(PROVIDERS + file, 'utf8'), { maxAliasCount: -1 })
    const entries = written.map((entry) => {
      const { data, error } = builtInEntrySchema.safeParse(entry)
      if (error) throw new Error(`${file}, ${entry.id}: ${z.prettifyError(error)}`)
      return data
    })
    catalogue.set(provider, [...(catalogue.get(provider) ?? []), ...entries])
  }
  return catalogue
}

/** Each provider's entries as JSON text, without their examples. */
export function compileCatalogue(): [provider: string, json: string][] {
  return [...readCatalogue()].map(([provider, entries]) => [
    provider,
    `[\n${entries.map(({ accepts, refuses, ...entry }) => JSON.stringify(entry)).join(',\n')}\n]\n`,
  ])
}

/** The module that gives each provider's entries by `load`, an expression, when they are first asked for. */
export function catalogueModule(loads: [provider: string, load: string][]): string {
  return `export default new Map([${loads.map(([provider, load]) => `['${provider}', () => ${load}]`)}])`
}
