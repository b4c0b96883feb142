import semver from 'semver'
import type { Entry } from '../../src/catalogue/entry.ts'
import { createFinder } from './missing.ts'
import type { ProviderSchema } from './shapes.ts'

interface Claims {
  entries: Entry[]
  /** What other versions of the provider have, and this one does not. */
  absent: string[]
}

interface Audit {
  checked: number
  skipped: number
  problems: string[]
}

function isAbout({ versions, fixedIn }: Entry, version: string): boolean {
  return (!versions || semver.satisfies(version, versions)) && (!fixedIn || semver.lt(version, fixedIn))
}

/** Holds one provider's entries against its schema. The absences must be exact, so that none hides a later typo. */
export function audit({ entries, absent }: Claims, schema: ProviderSchema, version: string): Audit {
  const checked = entries.filter((entry) => isAbout(entry, version))
  const missing = new Set(checked.flatMap(createFinder(schema)))
  return {
    checked: checked.length,
    skipped: entries.length - checked.length,
    problems: [
      ...[...missing].filter((name) => !absent.includes(name)).map((name) => `not in the schema: ${name}`),
      ...absent.filter((name) => !missing.has(name)).map((name) => `needlessly listed as absent: ${name}`),
    ],
  }
}
