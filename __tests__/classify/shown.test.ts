import { describe, expect, test } from 'vitest'
import { reportOn } from '../support/planned.ts'
import { changeOf, classified, configurationOf, planOf, unchanged } from '../support/scenario.ts'
import { A, block, knowing, OLD, OTHER, RESPELLED, SPURIOUS } from './support.ts'

const findingOn = (change, more) => reportOn([change], more).findings[0]
const pathsOf = ({ attributes }) => attributes.map(({ path }) => path)

describe('a value is shown whole, but for what a block leaves unset', () => {
  const rule = { port: 1, note: '', ids: [], none: null, hosts: ['a'], env: { empty: '', list: [] } }
  const shown = { port: 1, hosts: ['a'], env: { empty: '', list: [] } }

  test.each([
    ['a new block', { rule: [] }, { rule: [rule] }, shown],
    ['a new list', null, { rule: [rule] }, [shown]],
    ['a new map', null, { env: rule.env }, rule.env],
    ['a member of a document', { spec_json: '[]' }, { spec_json: JSON.stringify([rule]) }, rule],
  ])('%s', (_, before, after, expected) => {
    const config = knowing({ kind: 'spelling', paths: 'spec_json', as: 'json' })
    expect(findingOn(changeOf(A, before, after), { config }).attributes.map(({ after }) => after)).toEqual([expected])
  })
})

test('an unknown is flagged, and the edit that is worked out under it is shown', () => {
  const replaced = { replace_paths: [['cidr']], after_unknown: { id: true } }
  const changes = [
    changeOf(A, { id: 'n-1', cidr: OLD }, { cidr: RESPELLED }, replaced),
    changeOf('acme_rule.b', { net: 'n-1' }, {}, { after_unknown: { net: true } }),
  ]
  const source = block(A, 'cidr = "x"') + block('acme_rule.b', 'net = "x-${acme_net.a.id}"')
  expect(reportOn(changes, { source }).on('acme_rule.b').attributes).toMatchObject([
    { unknown: true, verdict: 'real' },
    { before: 'n-1', after: 'x-n-1', verdict: 'real' },
  ])
})

test('a real change that rides on a spurious replacement is told', () => {
  const change = changeOf(A, { cidr: OLD, size: 1 }, { cidr: RESPELLED, size: 2 }, { replace_paths: [['cidr']] })
  expect(findingOn(change)).toMatchObject({ verdict: SPURIOUS, explanation: expect.stringContaining('`size`') })
})

describe('an attribute that repeats another', () => {
  const config = knowing({ kind: 'mirror', paths: ['tags', 'tags_all'], of: 'tags' })
  const before = { tags: { a: '1' }, tags_all: { a: '1', b: '1' } }

  test.each([
    ['the same edit', { tags: { a: '2' }, tags_all: { a: '2', b: '1' } }, ['tags.a']],
    ['an edit of its own', { tags: { a: '1' }, tags_all: { a: '1', b: '2' } }, ['tags_all.b']],
    ['both', { tags: { a: '2' }, tags_all: { a: '2', b: '2' } }, ['tags.a', 'tags_all.b']],
  ])('with %s', (_, after, paths) => {
    expect(pathsOf(findingOn(changeOf(A, before, after), { config }))).toEqual(paths)
  })

  test('still forces a replacement', () => {
    const after = { tags: { a: '2' }, tags_all: { a: '2', b: '1' } }
    expect(
      findingOn(changeOf(A, before, after, { replace_paths: [['tags_all']] }), { config }).attributes[0],
    ).toMatchObject({
      path: 'tags_all.a',
      forcesReplacement: true,
    })
  })

  test.each([
    [{ tags: { a: '1' }, tags_all: { a: '1', b: '2' } }, ['tags_all.b']],
    [{ tags: { a: '2' }, tags_all: { a: '2', b: '1' } }, ['tags.a']],
  ])('drifts to %j', (live, paths) => {
    const drift = [changeOf(A, before, live)]
    expect(pathsOf(findingOn(unchanged(A, live), { config, drift, source: block(A) }))).toEqual(paths)
  })
})

test('one guarded attribute among others flags the update', () => {
  const change = changeOf(A, { allow: 'a', size: 1 }, { allow: 'b', size: 2 })
  expect(findingOn(change, { config: knowing({ kind: 'guard', paths: 'allow' }) }).guardsAccess).toBe(true)
})

test.each([
  ['a delete', changeOf(A, { cidr: OLD }, null), true],
  ['a replacement', changeOf(A, { cidr: OLD }, { cidr: OTHER }, { replace_paths: [['cidr']] }), true],
  ['an update', changeOf(A, { cidr: OLD }, { cidr: OTHER }), undefined],
])('%s of what holds data', (_, change, holdsData) => {
  const config = knowing({ kind: 'holds-data', when: [{ path: 'cidr', is: ['none'] }] }, { kind: 'holds-data' })
  expect(findingOn(change, { config }).holdsData).toBe(holdsData)
})

test('a blind spot is warned of if any block sets the attribute', () => {
  const config = knowing({ kind: 'blind-spot', paths: 'rule.allow' })
  const { warnings } = reportOn([unchanged(A, { rule: [{ allow: '' }, { allow: 'a' }] })], { config })
  expect(warnings).toMatchObject([{ code: 'blind-spot', address: A }])
})

test('an object that a fresh reading could not read is warned of', () => {
  const observed = planOf({ notObserved: [{ address: A, reason: 'no-id' }] })
  expect(classified({ changes: [unchanged(A, {})] }, { observed }).warnings).toMatchObject([
    { reason: { code: 'not-observed' }, address: A },
  ])
})

describe('the baseline does not vouch', () => {
  const masks = { replace_paths: [['cidr']], after_unknown: { id: true } }
  const head = (address, cidr) => changeOf(address, { id: 'n', cidr: OLD }, { cidr }, masks)
  const reader = changeOf('acme_rule.r', { nets: 'nn', size: 1 }, { size: 2 }, { after_unknown: { nets: true } })
  const source = block('acme_rule.r', 'nets = "${acme_net.a.id}${acme_net.b.id}"') + block(A) + block('acme_net.b')
  const changes = [head(A, OTHER), head('acme_net.b', OTHER), reader]

  test('for an unknown, unless it has all of its causes', () => {
    const isVouchedFor = (base) =>
      reportOn(changes, { source, baseline: { changes: base } }).on('acme_rule.r').inBaseline
    expect(isVouchedFor(changes)).toBe(true)
    expect(isVouchedFor(changes.slice(1))).toBeUndefined()
    expect(isVouchedFor([reader])).toBeUndefined()
  })

  test.each([
    ['was edited', source.replace('}${', '}-${')],
    ['cannot be worked out', source.replace(/nets = (".*")/, 'nets = provider::acme::pack($1)')],
  ])('for an unknown whose expression %s, though it has its causes', (_, source) => {
    const { on } = reportOn(changes, { source, baseline: { changes } })
    expect([on(A).inBaseline, on('acme_rule.r').inBaseline]).toEqual([true, undefined])
  })

  test('for a new object that is given an unknown, though it does for what the provider computes', () => {
    const isVouchedFor = (after_unknown) => {
      const all = [...changes.slice(0, 2), changeOf('acme_rule.r', null, {}, { actions: ['create'], after_unknown })]
      return reportOn(all, { source, baseline: { changes: all } }).on('acme_rule.r').inBaseline
    }
    expect([isVouchedFor({ id: true }), isVouchedFor({ id: true, nets: true })]).toEqual([true, undefined])
  })

  test('for an unknown that cannot be worked out, though it has what defers it', () => {
    const replay = () => ({
      assumed: [{ address: A, path: ['cidr'] }],
      deferred: [{ address: 'data.a_b.c', waitsFor: [A] }],
    })
    const plan = { changes: [changeOf(A, { size: 1 }, { size: 2 }), reader] }
    const configuration = configurationOf({ set: ['nets'], replay })
    const { results } = classified(plan, { configuration, baseline: planOf(plan) })
    expect(results.map(({ inBaseline }) => inBaseline)).toEqual([true, false])
  })

  test('for one object by another', () => {
    const baseline = { changes: [head('acme_net.b', OTHER)] }
    expect(findingOn(head(A, OTHER), { baseline }).inBaseline).toBeUndefined()
  })

  test('for drift that its own refresh did not find', () => {
    const [changes, drift] = [[unchanged(A, { size: 9 })], [changeOf(A, { size: 2 }, { size: 9 })]]
    const isVouchedFor = (baseline) => reportOn(changes, { drift, baseline }).findings[0].inBaseline
    expect([isVouchedFor({ changes, drift }), isVouchedFor({ changes })]).toEqual([true, undefined])
  })
})
