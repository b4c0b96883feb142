import { describe, expect, test } from 'vitest'
import { readCatalogue, readCatalogueFiles } from '../../scripts/build/catalogue.ts'
import { fileOf } from '../../scripts/catalogue/services.ts'
import { createCatalogue } from '../../src/catalogue/catalogue.ts'
import { KINDS } from '../../src/catalogue/kinds/index.ts'
import { hasEffect } from './examples.ts'

const providers = [...readCatalogue()]
const catalogue = createCatalogue()

/** An exception works when the effect of its kind is absent. */
const works = (entry, ...trial) =>
  hasEffect(entry, ...trial) !== (['holds-data', 'kept'].includes(entry.kind) && entry.value === false)

const [, roles] = providers.find(([provider]) => provider === 'any')

/** The ids of the entries that could have the same effect. */
function rivalsOf(entry, entries) {
  const isAlike = ({ kind }) => kind === entry.kind || (KINDS[kind].makesNoise && KINDS[entry.kind].makesNoise)
  return entries.filter((other) => other !== entry && isAlike(other)).map(({ id }) => id)
}

test('no two entries share an id', () => {
  const ids = providers.flatMap(([, entries]) => entries.map(({ id }) => id))
  expect(ids.filter((id, at) => ids.indexOf(id) !== at)).toEqual([])
})

test.each([
  [['aws_db_instance', 'aws_rds_cluster'], 'aws/rds.yaml'],
  [['aws_cloudwatch_event_rule'], 'aws/eventbridge.yaml'],
  [['aws_cloudwatch_log_group'], 'aws/cloudwatch.yaml'],
  [['aws_db_instance', 'aws_sqs_queue'], 'aws/conventions.yaml'],
  [['aws_*'], 'aws/conventions.yaml'],
])('an entry on %j belongs in %s', (types, file) => {
  expect(fileOf('aws', types)).toBe(file)
})

test('each entry is in the file of its service', () => {
  const misfiled = readCatalogueFiles().flatMap(({ file, provider, entries }) =>
    entries
      .filter(({ types, kind }) => fileOf(provider, types, kind) !== file)
      .map(({ id, types, kind }) => `move ${id} from ${file} to ${fileOf(provider, types, kind)}`),
  )
  expect(misfiled).toEqual([])
})

describe.each(providers)('%s', (provider, entries) => {
  test.each(entries.map((entry) => [entry.id, entry]))('%s', (id, entry) => {
    const strangers = entry.types.filter((type) => provider !== 'any' && type.replace(/_.*/, '') !== provider)
    expect(strangers, 'its types belong to its provider').toEqual([])
    expect(works(entry, entry.accepts, catalogue), 'it accepts its example').toBe(true)
    expect(works(entry, { ...entry.accepts, ...entry.refuses }, catalogue), 'it accepts its near miss').toBe(false)

    const worksWithout = (...ids) => works(entry, entry.accepts, createCatalogue([], ids))
    if (!worksWithout(id)) return

    // Another entry covers the example. This one must add something, and must do the same job when that one is gone.
    const addsWords = entry.note ?? entry.advice ?? entry.effect ?? entry.fixedIn
    const others = rivalsOf(entry, addsWords ? [...entries, ...roles] : roles)
    expect(worksWithout(id, ...others), 'its example holds without it').toBe(false)
    expect(worksWithout(...others), 'it does the job alone').toBe(true)
  })
})
