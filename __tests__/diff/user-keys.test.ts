import { describe, expect, test } from 'vitest'
import { changeOf, classified, configurationOf, unchanged } from '../support/scenario.ts'

const verdictOf = (type, [before, after], declared) =>
  classified(
    { changes: [changeOf(`${type}.a`, before, after)] },
    { configuration: configurationOf({ ...written(undefined), ...declared }) },
  ).results[0].verdict
const respelled = (wrap) => ['1m', '60s'].map(wrap)
const written = (asBlock) => ({ isWrittenAsBlock: () => asBlock })

describe('in a provider of which nothing is known', () => {
  test.each([
    ['an attribute', (timeout) => ({ timeout }), undefined],
    ['a block as written', (timeout) => ({ retry: [{ timeout }] }), true],
    ['a single block as written', (timeout) => ({ retry: { timeout } }), true],
    ['a dynamic block with values of two types', (timeout) => ({ retry: [{ timeout, tries: 2 }] }), undefined],
    ['a dynamic block with an unset argument', (timeout) => ({ retry: [{ timeout, mode: null }] }), undefined],
    ['the time limit of an operation', (create) => ({ timeouts: { create } }), undefined],
  ])('%s has spellings', (_, wrap, asBlock) => {
    expect(verdictOf('acme_thing', respelled(wrap), written(asBlock))).toBe('noise')
  })

  test.each([
    ['a map', (timeout) => ({ options: { timeout } }), false],
    ['a map, with no configuration', (timeout) => ({ options: { timeout } }), undefined],
    ['a map in a block', (timeout) => ({ retry: [{ tries: 2, options: { timeout } }] }), undefined],
    ['a list of maps', (timeout) => ({ options: [{ timeout, mode: 'a' }] }), undefined],
    ['a map of objects', (timeout) => ({ options: { a: { timeout, tries: 2 } } }), false],
    ['a map of lists', (timeout) => ({ options: { timeout: [timeout] } }), false],
    ['a map of lists of objects', (timeout) => ({ options: { a: [{ timeout, tries: 2 }] } }), false],
    ['an object that may have no fixed type', (timeout) => ({ options: { timeout, tries: 2 } }), undefined],
    ['a list that may have no fixed type', (timeout) => ({ options: [{ timeout, tries: 2 }] }), false],
    ['a map named like the time limits', (mine) => ({ timeouts: { mine } }), false],
  ])('%s has none', (_, wrap, asBlock) => {
    expect(verdictOf('acme_thing', respelled(wrap), written(asBlock))).toBe('real')
  })

  test('nested attributes are known where the provider has no blocks', () => {
    const pair = respelled((timeout) => ({ origin: { timeout, tries: 2 } }))
    expect(verdictOf('cloudflare_thing', pair, { version: '5.4.0' })).toBe('noise')
    expect(verdictOf('cloudflare_thing', pair, { version: '4.52.0' })).toBe('real')
    const map = respelled((timeout) => ({ origin: { timeout, mode: 'a' } }))
    expect(verdictOf('cloudflare_thing', map, { version: '5.4.0' })).toBe('real')
  })
})

test('the schema tells a block from a map that looks the same', () => {
  const block = respelled((timeout) => ({ template: [{ timeout }] }))
  expect(verdictOf('google_cloud_run_v2_service', block)).toBe('noise')
  const dynamic = respelled((timeout) => ({ input: [{ timeout, tries: 2 }] }))
  expect(verdictOf('terraform_data', dynamic)).toBe('real')
})

test('an entry that names a map still holds in it', () => {
  const pair = ['1Gi', '1024Mi'].map((memory) => ({
    template: [{ containers: [{ resources: [{ limits: { memory } }] }] }],
  }))
  expect(verdictOf('google_cloud_run_v2_service', pair)).toBe('noise')
})

test.each([
  [null, ''],
  ['', null],
  [[], null],
])('a key that goes from %j to %j is real', (...pair) => {
  expect(
    verdictOf(
      'acme_thing',
      pair.map((a) => ({ options: { a, b: 'x' } })),
    ),
  ).toBe('real')
})

describe('a value that Google would take as not set', () => {
  const verdict = (wrap) => verdictOf('google_thing', ['', 'MODE_UNSPECIFIED'].map(wrap), written(true))

  test('is noise in an attribute', () => {
    expect(verdict((mode) => ({ flag: [{ name: 'a', mode }] }))).toBe('noise')
  })

  test.each([
    (value) => ({ flag: [{ name: 'a', value }] }),
    (value) => ({ flag: [{ key: 'a', values: value ? [value] : [] }] }),
    (name) => ({ flag: [{ name, value: 'a' }] }),
    (header_value) => ({ flag: [{ header_name: 'a', header_value }] }),
    ...['args', 'command', 'commands', 'entrypoint', 'jvm_args', 'arguments'].map((name) => (value) => ({
      job: [{ [name]: value ? ['run', value] : ['run'] }],
    })),
  ])("is real in the user's data: %#", (wrap) => {
    expect(verdict(wrap)).toBe('real')
  })
})

describe('a manifest', () => {
  const quantities = ['1Gi', '1024Mi'].map((memory) => ({ plugin: { resources: { limits: { memory } } } }))
  const manifests = (apiVersion, specs) => specs.map((spec) => ({ manifest: { apiVersion, spec } }))

  test('has known fields only if its kind is built in', () => {
    expect(verdictOf('kubernetes_manifest', manifests('apps/v1', quantities))).toBe('noise')
    expect(verdictOf('kubernetes_manifest', manifests('example.com/v1', quantities))).toBe('real')
    expect(
      verdictOf(
        'kubernetes_manifest',
        manifests(
          'example.com/v1',
          respelled((timeout) => ({ timeout })),
        ),
      ),
    ).toBe('real')
  })

  test('of a built-in kind has maps too', () => {
    const specs = respelled((timeout) => ({ flexVolume: { options: { timeout } } }))
    expect(verdictOf('kubernetes_manifest', manifests('v1', specs))).toBe('real')
  })
})

test("a key in an Azure body is not known to hold a resource's id", () => {
  const pair = ['/subscriptions/0a/resourceGroups/A', '/subscriptions/0a/resourceGroups/a'].map((subnetId) => ({
    type: 'Microsoft.Example/things@2024-01-01',
    body: { properties: { environmentVariables: { subnetId } } },
  }))
  expect(verdictOf('azapi_resource', pair)).toBe('real')
})

describe('drift', () => {
  const driftOf = (stored, live) =>
    classified(
      { changes: [unchanged('acme_thing.a', live)], drift: [changeOf('acme_thing.a', stored, live)] },
      { configuration: configurationOf(written(false)) },
    ).results[0]?.verdict

  test.each([
    ['etag', 'a', 'b'],
    ['updated_at', '2031-03-01T00:00:00Z', '2031-03-02T00:00:00Z'],
    ['modified_by', 'a', 'b'],
    ['status', 'pending', 'active'],
  ])("is none in the attribute %s, but is in a user's key of that name", (key, ...values) => {
    expect(driftOf(...values.map((value) => ({ [key]: value })))).toBeUndefined()
    for (const map of ['options', 'tags'])
      expect(driftOf(...values.map((value) => ({ [map]: { [key]: value } })))).toBe('ignored-drift')
  })

  test.each([[null], [{}], [{ b: 'x' }]])('is a key with no value that is added to %j', (tags) => {
    expect(driftOf({ tags }, { tags: { ...tags, a: '' } })).toBe('ignored-drift')
  })

  test('is not an empty map that was null', () => {
    expect(driftOf({ tags: null }, { tags: {} })).toBeUndefined()
  })
})
