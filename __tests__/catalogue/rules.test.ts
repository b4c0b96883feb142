import semver from 'semver'
import { describe, expect, test } from 'vitest'
import { readCatalogue } from '../../scripts/build/catalogue.ts'
import { createCatalogue } from '../../src/catalogue/catalogue.ts'
import { holdsInVersion } from '../../src/catalogue/versions.ts'
import { hasEffect } from './examples.ts'
import { missesInScope } from './near-misses.ts'

// What must hold of every entry, whatever its own near miss says. docs/catalogue.md gives the reasons.

const entries = [...readCatalogue().values()].flat()
const catalogue = createCatalogue()
const each = (filter) => test.each(entries.filter(filter).map((entry) => [entry.id, entry]))
const ofKind = (...kinds) => each(({ kind }) => kinds.includes(kind))

/** Entries whose shorter form cannot mean an object elsewhere. Two longer forms that differ must still be real. */
const NEEDS_NO_SCOPE = {
  'azurerm/account-id-as-name': 'no two storage accounts in Azure share a name',
  'google/dataflow-regional-template': "each region's bucket holds a copy of Google's template",
  'google/instance-subnetwork-by-name': '`subnetwork_project` and `zone` hold the scope, and are compared themselves',
  'google/shared-names': "Google's machine, disk and accelerator types are the same in every zone",
}

describe('the same name in another account, region, project, subscription, zone or namespace is real', () => {
  const KINDS = ['rewrite', 'reference', 'spelling', 'synonyms']
  each(({ kind, accepts }) => KINDS.includes(kind) && missesInScope(accepts).length > 0)('%s', (id, entry) => {
    const hidden = missesInScope(entry.accepts, id in NEEDS_NO_SCOPE).filter(([, example]) =>
      hasEffect(entry, example, catalogue),
    )
    expect(hidden.map(([what, { pair }]) => `${what}: ${JSON.stringify(pair)}`)).toEqual([])
  })
})

describe('`fixedIn` is a release, and the entry holds before it and not from it on', () => {
  each(({ fixedIn }) => fixedIn)('%s', (_, entry) => {
    expect(semver.valid(entry.fixedIn)).toBe(entry.fixedIn)
    expect(semver.intersects(entry.versions ?? '*', `<${entry.fixedIn}`)).toBe(true)
    expect(holdsInVersion(entry, entry.fixedIn)).toBe(false)
  })
})

describe('what the service adds is named exactly', () => {
  ofKind('added')('%s', (_, { types, paths, pattern, where, when, upTo }) => {
    expect([...types.filter((type) => type.includes('*')), ...paths.filter((path) => path.includes('**'))]).toEqual([])
    expect(pattern ?? where ?? when ?? upTo, 'it says what is added, or when').toBeDefined()
  })
})

describe('a major version alone is not the version in use', () => {
  // An alias that a service defines, such as `composer-3-airflow-2`, is a rewrite with a source of its own.
  const rewrites = entries.filter(({ kind }) => kind === 'rewrite').map(({ id }) => id)
  const withoutRewrites = createCatalogue([], rewrites)

  ofKind('resolved')('%s', (_, entry) => {
    const [before, after] = entry.accepts.pair
    const inUse = entry.accepts.given?.[entry.actual] ?? before
    const major = after.replace(/\..*/, '')
    for (const asked of [major, `${major}.x`])
      expect(hasEffect(entry, { ...entry.accepts, pair: [inUse, asked] }, withoutRewrites), asked).toBe(false)
  })
})
