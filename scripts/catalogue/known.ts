import type { Entry } from '../../src/catalogue/entry.ts'
import { KINDS } from '../../src/catalogue/kinds/index.ts'
import { code, table } from './markdown.ts'

function faultOf({ kind }: Entry): string | undefined {
  const { wording } = KINDS[kind]
  return wording && 'fault' in wording ? wording.fault : undefined
}

const isFault = (entry: Entry): boolean => faultOf(entry) !== undefined

function few(names: string[]): string {
  const shown = names.slice(0, 2).map(code).join(', ')
  return names.length > 2 ? `${shown} and ${names.length - 2} more` : shown
}

function faultRow(entry: Entry): string[] {
  const what = `[${faultOf(entry)}](${entry.source})`
  return [
    few(entry.types),
    'paths' in entry ? `${what} ${few(entry.paths)}` : what,
    entry.versions ? code(entry.versions) : '',
    entry.fixedIn ?? '',
  ]
}

export function renderKnown(catalogue: Map<string, Entry[]>): string {
  const providers = [...catalogue].map(([name, entries]) => {
    const faults = entries.filter(isFault)
    const types = new Set(entries.flatMap(({ types }) => types).filter((type) => !type.includes('*')))
    return { name, faults, counts: [types.size, entries.length, faults.length] }
  })
  const totals = [0, 1, 2].map((at) => providers.reduce((sum, { counts }) => sum + (counts[at] ?? 0), 0))
  const sections = providers
    .filter(({ faults }) => faults.length > 0)
    .flatMap(({ name, faults }) => [
      `### ${name}`,
      table(['type', 'fault', 'versions', 'fixed in'], faults.map(faultRow)),
    ])
  return `${[
    '# What is known',
    '`npm run known` writes this page from [the entries](../src/catalogue/providers). To add one, see [catalogue.md](catalogue.md).',
    "`any` holds what a field's name and value prove in every provider, listed here or not. `google` covers `google-beta`.",
    table(
      ['provider', 'types named', 'entries', 'faults'],
      [...providers.map(({ name, counts }) => [code(name), ...counts]), ['**all**', ...totals]],
    ),
    '## Faults',
    'Each links to its source. Where no versions are given, the entry applies to all.',
    ...sections,
  ].join('\n\n')}\n`
}
