import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { readCatalogue } from '../../scripts/build/catalogue.ts'
import { generatedFiles } from '../../scripts/catalogue/blocks.ts'
import { createCatalogue } from '../../src/catalogue/catalogue.ts'
import { patternKeys } from '../../src/catalogue/trie.ts'
import { deviationsOf } from '../../src/classify/drift/deviations.ts'
import { createPlanContext, rootChangeOf } from '../../src/classify/plan-context.ts'
import { changeOf, configurationOf, planOf } from '../support/scenario.ts'

const MAPS = new URL('../fixtures/maps/', import.meta.url)
const entries = readCatalogue()
const context = createPlanContext(
  planOf(),
  createCatalogue(),
  configurationOf({ version: '99.0.0', isWrittenAsBlock: () => undefined }),
)

/** For each key that a broad entry ends in, the pair that the entry accepts. A key that several share takes several rounds. */
function roundsOf(provider) {
  const rounds = []
  for (const entry of [...entries.get('any'), ...(entries.get(provider) ?? [])]) {
    const isBroad = (path) => path.includes('**') || entry.types.some((type) => type.includes('*'))
    const pair = entry.accepts.pair ?? ['a', 'b']
    if (pair.flat().some((value) => typeof value !== 'string') || typeof pair[0] !== typeof pair[1]) continue
    if (String(pair[0]) === String(pair[1])) continue
    // A map's values are of one type.
    const fits = (round, key) => !round.has(key) && [...round.values()].every(([one]) => typeof one === typeof pair[0])
    for (const key of new Set(
      entry.paths?.filter(isBroad).map((path) => patternKeys(path).at(-1).replace(/\*+/g, 'x')),
    )) {
      if (!rounds.some((round) => fits(round, key))) rounds.push(new Map())
      rounds.find((round) => fits(round, key)).set(key, pair)
    }
  }
  return rounds
}

const nested = (path, map) =>
  path
    .split('.')
    .reduceRight((value, step) => (step.endsWith('[]') ? { [step.slice(0, -2)]: [value] } : { [step]: value }), map)

/** The keys of a map whose change is not seen, in a plan or as drift: what counts as drift counts in a plan too. */
function hiddenKeys(type, path, pairs) {
  const [before, after] = [0, 1].map((side) =>
    nested(path, Object.fromEntries([...pairs].map(([key, pair]) => [key, pair[side]]))),
  )
  const resource = changeOf(`${type}.a`, before, after)
  const root = rootChangeOf(context, resource, context.configuration.declarationOf(resource))
  const steps = path.replaceAll('[]', '.0').split('.').length
  const seen = new Set(deviationsOf(root).map((deviation) => deviation.path[steps]))
  const map = root.rules.at(path.replaceAll('[]', '').split('.'))
  const name = path.replaceAll('[]', '').split('.').at(-1)
  // An entry may say by the map's name what the service does with all of it, or with some keys.
  const isNamed = (key) =>
    map.covering('churn') ||
    ['spelling', 'churn', 'discarded', 'set'].some((kind) =>
      map
        .child(key)
        .entries(kind)
        .some(({ paths }) => paths.some((one) => patternKeys(one).at(-2) === name)),
    )
  return [...pairs.keys()].filter((key) => !seen.has(key) && !isNamed(key)).map((key) => `${type} ${path}.${key}`)
}

describe.each(readdirSync(MAPS).map((file) => file.replace('.json', '')))(
  'every map in the schema of %s',
  (provider) => {
    const maps = Object.entries(JSON.parse(readFileSync(new URL(`${provider}.json`, MAPS), 'utf8'))).flatMap(
      ([type, paths]) => paths.split(' ').map((path) => [type, path]),
    )
    // Thousands of types have the same `tags`, so one map of each name stands for the rest.
    const distinct = [...new Map(maps.map((map) => [map[1].split('.').at(-1), map])).values()]

    test.runIf(maps.length > 0)('keeps a key named timeout real', () => {
      const pairs = new Map([['timeout', ['1m', '60s']]])
      expect(maps.flatMap(([type, path]) => hiddenKeys(type, path, pairs))).toEqual([])
    })

    test.runIf(maps.length > 0)("keeps every broad entry's key real", () => {
      const hidden = roundsOf(provider).flatMap((pairs) =>
        distinct.flatMap(([type, path]) => hiddenKeys(type, path, pairs)),
      )
      expect(hidden.slice(0, 20)).toEqual([])
    })
  },
)

test.each(['options', 'rule[].options', 'options.mine'])(
  "%s in an unknown type keeps every broad entry's key real",
  (path) => {
    for (const provider of ['acme', ...entries.keys()])
      expect(roundsOf(provider).flatMap((pairs) => hiddenKeys(`${provider}_thing`, path, pairs))).toEqual([])
  },
)

test('a name that is a block in one place and a list of maps in another is open', () => {
  const block = (attributes, block_types) => ({ attributes, block_types })
  const strings = ['map', 'string']
  const schema = block(
    { tags: { type: strings }, input: { type: 'dynamic' }, peers: { type: ['set', ['object', { ip: 'string' }]] } },
    {
      timeouts: { nesting_mode: 'single', block: block() },
      match: { nesting_mode: 'list', block: block() },
      rule: { nesting_mode: 'list', block: block({ match: { type: ['list', strings] } }) },
    },
  )
  const files = generatedFiles('acme', { resource_schemas: { acme_thing: { block: schema } } })
  expect([...files.values()].map((text) => JSON.parse(text).acme_thing)).toEqual([
    'input* match* peers[] rule[] timeouts{}',
    'input rule[].match[] tags',
  ])
})
