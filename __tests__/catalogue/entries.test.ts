import { describe, expect, test } from 'vitest'
import { readCatalogue } from '../../scripts/build/catalogue.ts'
import { createCatalogue } from '../../src/catalogue/catalogue.ts'
import { hasEffect } from './examples.ts'

const providers = [...readCatalogue()]
const catalogue = createCatalogue()

/** An exception works when the effect of its kind is absent. */
const works = (entry, ...trial) =>
  hasEffect(entry, ...trial) !== (['holds-data', 'kept'].includes(entry.kind) && entry.value === false)

test('no two entries share an id', () => {
  const ids = providers.flatMap(([, entries]) => entries.map(({ id }) => id))
  expect(ids.filter((id, at) => ids.indexOf(id) !== at)).toEqual([])
})

describe.each(providers)('%s', (provider, entries) => {
  test.each(entries.map((entry) => [entry.id, entry]))('%s', (id, entry) => {
    const strangers = entry.types.filter((type) => provider !== 'any' && type.replace(/_.*/, '') !== provider)
    expect(strangers, 'its types belong to its provider').toEqual([])
    expect(works(entry, entry.accepts, catalogue), 'it accepts its example').toBe(true)
    expect(works(entry, { ...entry.accepts, ...entry.refuses }, catalogue), 'it accepts its near miss').toBe(false)

    // An entry that only adds a note, advice or a fixing version to a broader one still changes the explanation.
    if (entry.note ?? entry.advice ?? entry.effect ?? entry.fixedIn) return
    expect(works(entry, entry.accepts, createCatalogue([], [id])), 'its example holds without it').toBe(false)
  })
})
