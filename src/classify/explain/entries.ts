import type { Entry } from '../../catalogue/entry.ts'

/** What some catalogue entries say in one of their fields, each thing once. */
export function saidBy(
  entries: readonly (Entry | undefined)[],
  field: 'note' | 'advice' | 'effect' | 'source' | 'fixedIn',
): string[] {
  const said = entries.map((entry) => entry?.[field]).filter((text) => text !== undefined)
  return said.length > 1 ? [...new Set(said)] : said
}

/** The way out of a known fault. */
export function wayOut(entries: readonly (Entry | undefined)[]): string[] {
  const advice = saidBy(entries, 'advice')
  const unsaid = saidBy(entries, 'fixedIn').filter((release) => !advice.some((text) => text.includes(release)))
  return [...advice, ...unsaid.map((release) => `Version ${release} of the provider has a fix.`)]
}
