import { expect, test } from 'vitest'
import { reportOn } from '../support/planned.ts'
import { changeOf, classified, configurationOf } from '../support/scenario.ts'
import { A, block, knowing, OLD, OTHER, RESPELLED, SPURIOUS } from './support.ts'

const gone = (address, values) => changeOf(address, values, null)
const made = (address, values, after_unknown) => changeOf(address, null, values, { after_unknown })
const shifted = (address, before, after, more) =>
  changeOf(address, { name: before }, { name: after }, { replace_paths: [['name']], ...more })
const verdictsOf = (changes, more) => {
  const { verdicts } = reportOn(changes, more)
  return changes.map(({ address }) => verdicts[address])
}

test.each([
  [
    'one old object stands for one new one',
    [gone(A, { name: 'x' }), made('acme_net.b', { name: 'x' }), made('acme_net.c', { name: 'x' })],
    [SPURIOUS, SPURIOUS, 'real'],
  ],
  [
    'objects with no values are not paired',
    [gone(A, { on: false }), made('acme_net.b', { on: false })],
    ['real', 'real'],
  ],
  [
    'a replacement whose new object is new is real',
    [shifted(A, 'x', 'y'), made('acme_net.b', { name: 'x' })],
    ['real', SPURIOUS],
  ],
  [
    'a replacement whose old object is lost is real',
    [shifted(A, 'x', 'y'), gone('acme_net.b', { name: 'y' })],
    ['real', SPURIOUS],
  ],
  ['a swap is spurious', [shifted(A, 'x', 'y'), shifted('acme_net.b', 'y', 'x')], [SPURIOUS, SPURIOUS]],
  [
    'a swap that was asked for is real',
    [shifted(A, 'x', 'y', { action_reason: 'replace_by_request' }), shifted('acme_net.b', 'y', 'x')],
    ['real', 'real'],
  ],
])('%s', (_, changes, verdicts) => expect(verdictsOf(changes)).toEqual(verdicts))

test('a delete is not paired with a look-alike that is only replaced by itself', () => {
  const own = changeOf(A, { cidr: OLD }, { cidr: RESPELLED }, { replace_paths: [['cidr']] })
  expect(verdictsOf([own, gone('acme_net.b', { cidr: RESPELLED })])).toEqual([SPURIOUS, 'real'])
})

test('a pairing is only likely if two new objects are alike', () => {
  const changes = [gone(A, { name: 'x' }), made('acme_net.b', { name: 'x' }), made('acme_net.c', { name: 'x' })]
  expect(reportOn(changes).on(A).confidence).toBe('likely')
})

test('no moved block is offered across types', () => {
  const config = knowing({ kind: 'successor', of: 'acme_lan' })
  const finding = reportOn([gone('acme_lan.a', { name: 'x' }), made(A, { name: 'x' })], { config }).on(A)
  expect([finding.verdict, finding.moved]).toEqual([SPURIOUS, undefined])
})

const updated = (address, cidr) => changeOf(address, { id: 'u', cidr: OLD }, { cidr }, { after_unknown: { id: true } })
const AROUND = [
  gone('acme_net.old', { id: 'n', size: 7 }),
  made(A, { size: 7 }, { id: true }),
  gone('acme_net.older', { id: 'k', size: 8 }),
  made('acme_net.b', { size: 8 }, { id: true }),
  made('acme_net.fresh', { size: 9 }, { id: true }),
  updated('acme_net.noisy', RESPELLED),
  changeOf(
    'acme_net.other',
    { id: 'o', cidr: OLD },
    { cidr: OTHER },
    { replace_paths: [['cidr']], after_unknown: { id: true } },
  ),
]
const SOURCE = ['a', 'b', 'fresh', 'noisy', 'other'].map((name) => block(`acme_net.${name}`)).join('')

test.each([
  ['acme_net.a.id', 'n', SPURIOUS],
  ['acme_net.noisy.id', 'u', SPURIOUS],
  ['acme_net.noisy.id', 'elsewhere', 'real'],
  ['[acme_net.noisy.id, "b"]', ['u', 'c'], 'real'],
  ['acme_net.other.id', 'o', 'real'],
  ['"${acme_net.noisy.id}${acme_net.other.id}"', 'uo', 'real'],
  ['"${acme_net.a.id}${acme_net.fresh.id}"', 'n', 'real'],
  ['"${acme_net.a.id}${acme_net.b.id}"', 'n', 'real'],
  ['"${acme_net.a.id}${uuid()}"', 'n', 'real'],
  ['acme_net.fresh.id', 'n', 'real'],
  ['uuid()', 'n', 'real'],
])('a new object with the unknown %s, beside an old one with %j', (expression, old, verdict) => {
  const pair = [gone('acme_rule.old', { name: 'r', net: old }), made('acme_rule.new', { name: 'r' }, { net: true })]
  const source = SOURCE + block('acme_rule.new', `name = "r"\nnet = ${expression}`)
  expect(verdictsOf([...pair, ...AROUND], { source }).slice(0, 2)).toEqual([verdict, verdict])
})

test('an unknown that the files say nothing of pairs nothing', () => {
  const pair = [gone('acme_rule.old', { name: 'r', net: 'n' }), made('acme_rule.new', { name: 'r' }, { net: true })]
  expect(verdictsOf(pair)).toEqual(['real', 'real'])
})

test.each([
  ['its former self', [A], 'at/n/1', true, SPURIOUS],
  ['another object', [A], 'x', true, 'real'],
  ['an object that did not move', ['acme_net.noisy'], 'x', false, 'real'],
  ['a new object', ['acme_net.fresh'], 'n', false, 'real'],
  ['a moved object and an edited one', [A, 'acme_net.other'], 'n', false, 'real'],
  ['a moved object and a noisy one', [A, 'acme_net.noisy'], 'n', false, SPURIOUS],
  ['a moved object and, by its source, one that did not move', [A, 'acme_net.noisy'], 'n', true, 'real'],
])('an unknown that cannot be worked out, and whose old value came from %s', (_, reads, old, hasSource, verdict) => {
  const assumed = reads.map((address) => ({ address, path: ['id'] }))
  const configuration = configurationOf({
    set: ['net'],
    hasSource,
    reads: () => assumed,
    replay: () => ({ assumed, deferred: [] }),
  })
  const pair = [gone('acme_rule.old', { name: 'r', net: old }), made('acme_rule.new', { name: 'r' }, { net: true })]
  const { results } = classified({ changes: [...pair, ...AROUND] }, { configuration })
  expect(results.filter(({ resource }) => resource.type === 'acme_rule')).toMatchObject([{ verdict }, { verdict }])
})

test('a name that the user chose is not one that the provider makes up', () => {
  const verdictOf = (name) => {
    const pair = [gone(A, { name, name_prefix: '', size: 7 }), made('acme_net.b', { size: 7 }, { name: true })]
    return verdictsOf(pair, { source: block('acme_net.b', 'size = 7') })[0]
  }
  expect(['terraform-2030', 'my-terraform-net'].map(verdictOf)).toEqual([SPURIOUS, 'real'])
})
