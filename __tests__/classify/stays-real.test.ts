import { describe, expect, test } from 'vitest'
import { createCatalogue } from '../../src/catalogue/catalogue.ts'
import { reportOn } from '../support/planned.ts'
import { changeOf, classified, configurationOf } from '../support/scenario.ts'
import { A, block, declared, knowing, OLD, OTHER, RESPELLED, SPURIOUS } from './support.ts'

const forcedBy = (name, after_unknown) => ({ replace_paths: [[name]], after_unknown })
const replaced = (address, cidr, id = 'n-1') =>
  changeOf(address, { id, cidr: OLD }, { cidr }, forcedBy('cidr', { id: true }))
const verdictOf = (change, more) => reportOn([change], more).findings[0].verdict
const rules = (...references) => ({ rootModule: { resources: [declared('acme_rule.r', { net: { references } })] } })

describe('a replacement', () => {
  test.each([
    ['noise', { cidr: RESPELLED }, SPURIOUS],
    ['nothing', {}, 'real'],
    ['emptiness alone', { note: '' }, 'real'],
    ['noise and an edit', { cidr: RESPELLED, size: 2 }, 'real'],
  ])('that a computed value forces, beside %s', (_, edit, verdict) => {
    const kept = { cidr: OLD, size: 1, note: null }
    const change = changeOf(A, { ...kept, zone: 'z' }, { ...kept, ...edit }, forcedBy('zone', { zone: true }))
    const [finding] = reportOn([change], { source: block(A, 'cidr = "x"') }).findings
    expect([finding.verdict, finding.confidence]).toEqual([verdict, verdict === 'real' ? 'proven' : 'likely'])
  })

  test('is real if no path is named, and only emptiness differs', () => {
    expect(verdictOf(changeOf(A, { note: null }, { note: '' }, { replace_paths: [] }))).toBe('real')
  })

  test('is real if the state says that it is tainted', () => {
    const state = [{ address: A, mode: 'managed', type: 'acme_net', tainted: true }]
    expect(verdictOf(replaced(A, RESPELLED), { state, source: block(A, 'cidr = "x"') })).toBe('real')
  })

  test.each([[['delete', 'forget']], [['create', 'delete', 'forget']]])('is not what %j is', (actions) => {
    const change = changeOf(A, { cidr: OLD }, { cidr: RESPELLED }, { ...forcedBy('cidr'), actions })
    expect(verdictOf(change)).toBe('real')
  })

  test('is real if a zero within the forcing block becomes unknown', () => {
    const [before, after] = [{ cidr: OLD, size: 0 }, { cidr: RESPELLED }].map((one) => ({ pool: [one] }))
    expect(verdictOf(changeOf(A, before, after, forcedBy('pool', { pool: [{ size: true }] })))).toBe('real')
  })

  test('is real if its trigger, as a whole, is replaced for a reason that no attribute shows', () => {
    const tainted = changeOf(A, { size: 1 }, { size: 1 }, { action_reason: 'replace_because_tainted' })
    const noisy = changeOf('acme_net.b', { cidr: OLD }, { cidr: RESPELLED })
    const job = changeOf('acme_job.c', { n: 1 }, { n: 1 }, { action_reason: 'replace_by_triggers' })
    const source = block('acme_job.c', 'lifecycle {\nreplace_triggered_by = [acme_net.a, acme_net.b]\n}')
    expect(reportOn([job, tainted, noisy], { source }).verdicts['acme_job.c']).toBe('real')
  })
})

test.each([
  ['2', 'real'],
  ['1', SPURIOUS],
])('a trigger on the echo of a tag that becomes %s, beside one that is noise', (team, verdict) => {
  const tagged = (tags) => ({ tags, tags_all: tags })
  const changes = [
    changeOf('aws_vpc.a', { ...tagged({ team: '1' }), size: 1 }, { ...tagged({ team }), size: 2 }),
    changeOf('acme_net.b', { cidr: OLD }, { cidr: RESPELLED }),
    changeOf('acme_job.c', { n: 1 }, { n: 1 }, { action_reason: 'replace_by_triggers' }),
  ]
  const source = block('acme_job.c', 'lifecycle {\nreplace_triggered_by = [aws_vpc.a.tags_all, acme_net.b]\n}')
  expect(reportOn(changes, { source }).verdicts['acme_job.c']).toBe(verdict)
})

describe('a known fault', () => {
  const invented = { kind: 'invented', paths: 'link', pattern: '^\\d+/', within: '^[^/]+' }
  const lost = { kind: 'lost', paths: 'link' }
  const judged = (before, after, entries, more) =>
    verdictOf(changeOf(A, { link: before }, { link: after }, forcedBy('link')), {
      config: knowing(...entries),
      ...more,
    })

  test.each([
    ['its signature', '48/a', 'shop/a', [invented], SPURIOUS],
    ['an edit beside it', '48/a', 'shop/b', [invented], 'real'],
    ['a field that is stored as it is', '48/a', 'shop/a', [invented, { kind: 'verbatim', paths: 'link' }], 'real'],
    [
      'a new order',
      ['a', 'b'],
      ['b', 'a'],
      [
        { kind: 'invented', paths: 'link' },
        { kind: 'ordered', paths: 'link' },
      ],
      'real',
    ],
  ])('given %s', (_, before, after, entries, verdict) => expect(judged(before, after, entries)).toBe(verdict))

  test('is refuted by any one object, and by no deposed one', () => {
    const entries = [{ ...lost, unless: { type: 'acme_ip', key: 'id', empty: 'net' } }]
    const ip = (net, deposed_key) => ({
      address: 'acme_ip.a',
      mode: 'managed',
      type: 'acme_ip',
      deposed_key,
      values: { id: 'x', net },
    })
    expect(judged(null, 'x', entries, { state: [ip('n'), ip(null)] })).toBe('real')
    expect(judged(null, 'x', entries, { state: [ip('n'), ip(null, 'old')] })).toBe(SPURIOUS)
  })
})

describe('an unknown', () => {
  const reader = (old, change) => changeOf('acme_rule.r', { net: old }, {}, { after_unknown: { net: true }, ...change })
  const forced = (old) => reader(old, { replace_paths: [['net']] })

  test.each([
    ['nothing', {}, 'real'],
    ['a deferred read', { deferred: [{ address: 'data.a_b.c', waitsFor: [] }] }, SPURIOUS],
    [
      'a deferred read, and what is out of sight',
      { deferred: [{ address: 'data.a_b.c', waitsFor: [] }], isPartial: true },
      'real',
    ],
  ])('that cannot be worked out, and reads %s', (_, replayed, verdict) => {
    const configuration = configurationOf({ set: ['net'], replay: () => ({ assumed: [], deferred: [], ...replayed }) })
    expect(classified({ changes: [forced('n-1')] }, { configuration }).results).toMatchObject([
      { verdict, confidence: verdict === 'real' ? 'proven' : 'likely' },
    ])
  })

  test('is only likely to follow a spurious replacement if there is no source', () => {
    const more = { ...rules('acme_net.a.id', A), config: knowing({ kind: 'computed', paths: 'id' }) }
    expect(reportOn([replaced(A, RESPELLED), forced('n-1')], more).on('acme_rule.r')).toMatchObject({
      verdict: SPURIOUS,
      confidence: 'likely',
    })
  })

  test.each([
    ['n-0', [], SPURIOUS],
    ['n-1', [], 'real'],
    ['n-0', ['acme_net.z.id', 'acme_net.z'], 'real'],
  ])('that was %s, and reads one of several instances and %j', (old, others, verdict) => {
    const changes = [
      replaced(`${A}[0]`, RESPELLED, 'n-0'),
      replaced(`${A}[1]`, OTHER),
      replaced('acme_net.z', OTHER, 'z'),
    ]
    const assumed = [`${A}[0]`, `${A}[1]`, ...others.slice(1)].map((address) => ({ address, path: ['id'] }))
    const configuration = configurationOf({ set: ['net'], replay: () => ({ assumed, deferred: [] }) })
    const { results } = classified({ changes: [...changes, forced(old)] }, { configuration })
    expect(results.at(-1).verdict).toBe(verdict)
  })

  test.each([
    ['at/N-1/x', SPURIOUS],
    ['n-2', 'real'],
  ])('that was %s, and reads a renamed object with no source', (old, verdict) => {
    const renamed = [
      changeOf('acme_net.old', { id: 'n-1', size: 7 }, null),
      changeOf(A, null, { size: 7 }, { after_unknown: { id: true } }),
    ]
    const { rootModule } = rules('acme_net.a.id', A)
    rootModule.resources.push(declared(A, { size: { constant_value: 7 } }))
    const config = knowing({ kind: 'computed', paths: 'id' })
    expect(reportOn([...renamed, forced(old)], { rootModule, config }).verdicts['acme_rule.r']).toBe(verdict)
  })

  describe('that comes back as it was', () => {
    const judged = (changes, path, ...entries) => {
      const replay = () => ({ value: 'n-1', assumed: [{ address: A, path }], deferred: [] })
      const catalogue = createCatalogue(knowing(...entries).catalogue)
      const configuration = configurationOf({ set: ['net'], replay })
      const { results } = classified({ changes: [reader('n-1'), ...changes] }, { configuration, catalogue })
      return results.find(({ resource }) => resource.type === 'acme_rule').verdict
    }
    const noisy = changeOf(A, { id: 'n-1', cidr: OLD }, { cidr: RESPELLED }, { after_unknown: { id: true } })
    const edited = changeOf(A, { id: 'n-1', cidr: OLD }, { cidr: OTHER }, { after_unknown: { id: true } })
    const deposed = changeOf(A, { id: 'n-0' }, null, { deposed: 'abc' })

    test('is noise only if what it reads is', () => {
      expect([judged([noisy], ['id']), judged([edited], ['id'])]).toEqual(['noise', 'real'])
    })

    test('is not judged by a deposed object at that address', () => {
      expect([judged([noisy, deposed], ['id']), judged([deposed, noisy], ['id'])]).toEqual(['noise', 'noise'])
    })

    test('is real if it reads the value that a fault loses', () => {
      const change = changeOf(A, { link: null }, { link: 'x' })
      expect(judged([change], ['link'], { kind: 'lost', paths: 'link' })).toBe('real')
    })

    test('is real if it reads the echo of an edit', () => {
      const change = changeOf(A, { input: 'a', echo: 'a' }, { input: 'b', echo: 'b' })
      const masked = changeOf(A, { input: 'a', echo: null }, { input: 'b', echo: '' })
      for (const one of [change, masked]) {
        expect(judged([one], ['echo'], { kind: 'mirror', paths: 'echo', of: 'input' })).toBe('real')
      }
    })

    test('is real if what it reads could not be judged, or reads it in turn', () => {
      const replay = ([name]) => ({
        value: 'n-1',
        assumed: [{ address: name === 'net' ? A : 'acme_rule.r', path: [name === 'net' ? 'id' : 'net'] }],
        deferred: [],
      })
      const other = changeOf(A, { id: 'n-1' }, {}, { after_unknown: { id: true } })
      const configuration = configurationOf({ set: ['net', 'id'], replay })
      expect(classified({ changes: [reader('n-1'), other] }, { configuration }).results).toMatchObject([
        { verdict: 'real' },
        { verdict: 'real' },
      ])
    })
  })

  test.each([
    ['an argument that a block leaves out', [{ port: 1, note: '' }], [{ port: 1 }], 'noise'],
    ['an argument that a block now sets', [{ port: 1, note: '' }], [{ port: 1, note: 'a' }], 'real'],
    ['an empty key that a map loses', { env: { a: '1', b: '' } }, { env: { a: '1' } }, 'real'],
    ['an empty member that a list loses', [['a', '']], [['a']], 'real'],
  ])('that is worked out, but for %s', (_, old, value, verdict) => {
    const configuration = configurationOf({ set: ['net'], replay: () => ({ value, assumed: [], deferred: [] }) })
    expect(classified({ changes: [reader(old)] }, { configuration }).results[0].verdict).toBe(verdict)
  })

  test('is real as a new member, even of a list that the provider computes', () => {
    const change = changeOf(
      A,
      { cidr: OLD, ids: ['a'] },
      { cidr: RESPELLED, ids: ['a', null] },
      { after_unknown: { ids: [false, true] } },
    )
    expect(verdictOf(change, { source: block(A, 'cidr = "x"') })).toBe('real')
  })

  test('is real as a new member of a list in a map', () => {
    const sides = [
      { cidr: OLD, net: { ids: ['a'] } },
      { cidr: RESPELLED, net: { ids: ['a', null] } },
    ]
    const change = changeOf(A, ...sides, { after_unknown: { net: { ids: [false, true] } } })
    expect(verdictOf(change, { source: block(A, 'cidr = "x"') })).toBe('real')
  })

  test('is real where the user sets what the provider could compute', () => {
    const change = changeOf(A, { cidr: OLD, zone: 'z' }, { cidr: RESPELLED }, { after_unknown: { zone: true } })
    const config = knowing({ kind: 'computed', paths: 'zone' })
    expect(verdictOf(change, { config, source: block(A, 'cidr = "x"\nzone = uuid()') })).toBe('real')
    expect(verdictOf(change, { config, source: block(A, 'cidr = "x"') })).toBe('noise')
  })

  test('may come from a dynamic block, which the plan does not list', () => {
    const change = changeOf(
      A,
      { cidr: OLD, rule: [{ port: 1 }] },
      { cidr: RESPELLED },
      { after_unknown: { rule: true } },
    )
    const rootModule = { resources: [declared(A, { cidr: { constant_value: RESPELLED } })] }
    expect(verdictOf(change, { rootModule })).toBe('real')
    expect(verdictOf(change, { rootModule, config: knowing({ kind: 'blockless' }) })).toBe('noise')
  })

  test('is seen where the old value was absent too', () => {
    const masks = { after_unknown: { zone: true }, after_sensitive: { size: true } }
    expect(verdictOf(changeOf(A, { size: 1 }, { size: 1 }, masks), { source: block(A, 'zone = uuid()') })).toBe('real')
  })

  test('still blocks a replacement when the source that would tell does not parse', () => {
    const change = changeOf(
      'acme_rule.r',
      { net: 'n', size: 1 },
      { size: 2 },
      { after_unknown: { net: true }, replace_paths: [['net'], ['size']] },
    )
    expect(reportOn([change], { ...rules('local.x'), source: 'locals {{{' }).findings[0].unjudged).toBe(true)
  })
})

test('a delete still blocks when a rule throws on it', () => {
  const catalogue = () => {
    throw new TypeError()
  }
  expect(classified({ changes: [changeOf(A, { size: 1 }, null)] }, { catalogue }).results).toMatchObject([
    { unjudged: true },
  ])
})
