import { describe, expect, test } from 'vitest'
import { reportOn } from '../support/planned.ts'
import { changeOf, classified, configurationOf, unchanged } from '../support/scenario.ts'
import { A, block, declared, knowing, OLD, OTHER, RESPELLED } from './support.ts'

function driftIn(changes, more) {
  const { findings, warnings } = reportOn(changes, more)
  expect(warnings.filter(({ code }) => code === 'not-read')).toEqual([])
  return findings.flatMap(({ action, attributes }) => (action === 'drift' ? attributes.map(({ path }) => path) : []))
}
const refreshed = (stored, live, more, others = []) =>
  driftIn([unchanged(A, live), ...others], { drift: [changeOf(A, stored, live)], source: block(A), ...more })

describe('drift from the configuration is found', () => {
  const suppressed = { kind: 'suppressed', paths: 'v' }

  test.each([
    ['under ignore_changes = all', 'v = 1', 2, 'all', [], 'v'],
    ['where it is both ignored and suppressed', 'v = 1', 2, '[v]', [suppressed], 'v'],
    ['in a case that the provider suppresses', 'v = "a"', 'A', '', [suppressed], 'v'],
    ['where a path is cleared', 'v = "a//"', '', '[v]', [], 'v'],
    ['where a path is set', 'v = ""', 'a//', '[v]', [], 'v'],
    ['between two digests', `v = "${'a'.repeat(32)}"`, 'b'.repeat(32), '[v]', [], 'v'],
    ['where a dot moves', 'v = "1.25"', '12.5', '[v]', [], 'v'],
    ['in a key that a map gains', 'v = { a = 1 }', { a: 1, b: 2 }, '[v]', [], 'v.b'],
    ['in a member of a list in a map', 'v = { a = ["x"] }', { a: ['x', 'y'] }, '[v]', [], 'v.a[1]'],
    ['in a member that a list gains', 'v = ["a"]', ['a', 'b'], '[v]', [], 'v[1]'],
  ])('%s', (_, body, v, ignored, entries, path) => {
    expect(driftIn([unchanged(A, { v })], { source: block(A, body, ignored), config: knowing(...entries) })).toEqual([
      path,
    ])
  })

  test('without source', () => {
    const rootModule = { resources: [declared(A, { v: { constant_value: 1 } })] }
    expect(driftIn([unchanged(A, { v: 2 })], { rootModule })).toEqual(['v'])
  })

  test('beside drift that the refresh finds', () => {
    expect(refreshed({ v: 2, w: 1 }, { v: 2, w: 2 }, { source: block(A, 'v = 1', '[v]') })).toEqual(['w', 'v'])
  })
})

describe('drift that the refresh finds is kept', () => {
  test.each([
    ['a value becomes a zero', { v: 1 }, { v: 0 }, []],
    ['null becomes a value', { v: null }, { v: 1 }, []],
    ['an attribute goes', { v: 1, w: 1 }, { w: 1 }, []],
    ['a word becomes a time', { v: 'never' }, { v: '2030-01-01T00:00:00Z' }, []],
    ['emptiness says something', { v: false }, { v: null }, [{ kind: 'presence', paths: 'v' }]],
  ])('where %s', (_, stored, live, entries) => {
    expect(refreshed(stored, live, { config: knowing(...entries) })).toEqual(['v'])
  })

  test.each([
    ['a number that is like a time', 'quota', 1_000_000_000, 1_500_000_000],
    ['a word under a gauge’s name', 'key_usage', 'sign', 'encrypt'],
  ])('in %s', (_, name, stored, live) => expect(refreshed({ [name]: stored }, { [name]: live })).toEqual([name]))

  test('where a zero changes within a document', () => {
    const config = knowing({ kind: 'spelling', paths: 'v', as: 'json' })
    expect(refreshed({ v: '{"a":0}' }, { v: '{"a":false}' }, { config })).toEqual(['v.a'])
  })

  test('where the configured value cannot be worked out, and is ignored', () => {
    expect(refreshed({ v: 'a' }, { v: 'b' }, { source: block(A, 'v = timestamp()', '[v]') })).toEqual(['v'])
  })

  test('where it is configured, and there is no source', () => {
    const rootModule = { resources: [declared(A, { v: { references: ['local.v'] } })] }
    expect(refreshed({ v: 1 }, { v: 2 }, { source: undefined, rootModule })).toEqual(['v'])
  })

  test('by a refresh-only plan', () => {
    const more = { drift: [changeOf(A, { v: 'a' }, { v: 'b' })], source: block(A, 'v = timestamp()') }
    expect(driftIn([], more)).toEqual(['v'])
  })

  test.each([
    ['another key with the same value', { v: { a: 1, b: 1 } }, { v: { a: 2, b: 2 } }, { v: { a: 1, b: 2 } }, 'v.b'],
    ['another member', { v: ['a'] }, { v: ['a', 'b', 'c'] }, { v: ['a', 'c'] }, 'v[2]'],
    [
      'another member and attribute',
      { v: ['a'], w: 'c' },
      { v: ['a', 'b', 'c'], w: 'c' },
      { v: ['a', 'c'], w: 'd' },
      'v[2]',
    ],
    ['its spelling alone', { cidr: OTHER }, { cidr: OLD }, { cidr: RESPELLED }, 'cidr'],
  ])('where the plan changes %s', (_, stored, live, planned, path) => {
    expect(driftIn([changeOf(A, live, planned)], { drift: [changeOf(A, stored, live)], source: block(A) })).toEqual([
      path,
    ])
  })

  test('beside a deposed object', () => {
    expect(refreshed({ v: 1 }, { v: 2 }, {}, [changeOf(A, { v: 0 }, null, { deposed: 'abc' })])).toEqual(['v'])
  })

  test('where the plan makes it unknown, and it comes back as it is', () => {
    const replay = () => ({ value: 2, assumed: [], deferred: [] })
    const configuration = configurationOf({ set: ['v'], hasSource: false, replay })
    const changes = [changeOf(A, { v: 2 }, {}, { after_unknown: { v: true } })]
    const { results } = classified({ changes, drift: [changeOf(A, { v: 1 }, { v: 2 })] }, { configuration })
    expect(results).toMatchObject([{ verdict: 'noise' }, { verdict: 'ignored-drift' }])
  })

  test('with what guards access first', () => {
    const [stored, live] = [1, 2].map((value) => ({ a: value, z: value }))
    const more = { drift: [changeOf(A, stored, live)], config: knowing({ kind: 'guard', paths: 'z' }) }
    expect(reportOn([unchanged(A, live)], more).findings).toMatchObject([
      { guardsAccess: true, attributes: [{ path: 'z' }, { path: 'a' }] },
    ])
  })
})

describe('an echo covers no drift', () => {
  const echo = { kind: 'echo', paths: 'pins', child: 'acme_pin', link: { net: 'id' }, member: 'pin' }
  const whole = { ...echo, member: undefined }
  const child = (more) => unchanged('acme_pin.p', { net: 'n', pin: 'a', ...more })
  const sides = (stored, live) => [stored, live].map((pins) => ({ id: 'n', pins }))

  test.each([
    ['that its child manages', [echo], [child()], []],
    ['that a data source reads', [echo], [{ ...child(), mode: 'data' }], ['pins[0]']],
    [
      'of a child of another kind',
      [{ ...echo, where: [{ path: 'kind', is: ['in'] }] }],
      [child({ kind: 'out' })],
      ['pins[0]'],
    ],
    ['with no child for the whole', [whole], [], ['pins[0]']],
    ['with no child for the whole, nor for the member', [whole, echo], [], ['pins[0]']],
  ])('but a member %s', (_, entries, children, paths) => {
    expect(refreshed(...sides([], ['a']), { config: knowing(...entries) }, children)).toEqual(paths)
  })

  test.each([
    ['that the parent configures', echo, block(A, 'pins = ["a"]', '[pins]')],
    ['that no child manages as a whole', whole, block(A)],
  ])('in the loss of a member %s', (_, entry, source) => {
    expect(refreshed(...sides(['a'], []), { config: knowing(entry), source })).toEqual(['pins[0]'])
  })

  test('in another attribute', () => {
    const [stored, live] = [
      { id: 'n', pins: [], size: 1 },
      { id: 'n', pins: ['a'], size: 0 },
    ]
    expect(refreshed(stored, live, { config: knowing(whole) }, [child()])).toEqual(['size'])
  })
})

test.each([
  ['an id within a block', { id: { a: 1 } }, { id: { a: 2 } }, ['id.a']],
  ['a key that has gone from a map', { v: { a: 1, b: 1 } }, { v: { b: 1 } }, ['v.a']],
])('a fresh reading shows %s', (_, stored, live, paths) => {
  expect(driftIn([unchanged(A, stored)], { observed: [unchanged(A, live)] })).toEqual(paths)
})
