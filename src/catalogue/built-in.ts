import providers from 'virtual:catalogue'
import type { Entry } from './entry.ts'

/** The entries that hold in every provider: what a field's role proves. */
export const ANY_PROVIDER = 'any'

/** The build has checked these against the schema. */
export function builtInEntries(provider: string): Entry[] {
  return providers.get(provider)?.() ?? []
}

export function builtInIds(): Set<string> {
  return new Set([...providers.keys()].flatMap((provider) => builtInEntries(provider).map(({ id }) => id)))
}
