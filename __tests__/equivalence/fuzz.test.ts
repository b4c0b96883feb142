import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { LONGEST_MARKUP } from '../../src/equivalence/document.ts'
import { equivalences } from '../../src/equivalence/index.ts'
import { readLog } from '../../src/input/log/read-log.ts'
import { parseAddress, withoutKeys } from '../../src/values/address.ts'
import { SEED } from './harness.ts'

const VALUES = [
  '/subscriptions/1/providers/Microsoft.DocumentDB/databaseAccounts/a/dbs/B',
  'https://www.googleapis.com/compute/v1/projects/p/global/networks/n',
  '10 mail.example.com.',
  'West Europe',
  '-1.5e3',
  '1.5Gi',
  '1h30m',
  'P1Y2DT3.5S',
  '2030-01-01T00:00:00.5+01:00',
  '::ffff:10.0.0.1/120',
  '00:1a:2b:3c:4d:5e',
  '0b1f6471-1bf0-4dda-aec3-111122223333',
  '0644',
  '1',
  '-----BEGIN KEY-----\nQUJD\n-----END KEY-----\n',
  'ssh-rsa AAAA note',
  '{"Statement":[{"Effect":"Allow","Action":"a:B","Condition":{"IpAddress":{"a:b":["::1",1e30]}}}]}',
  '{"bindings":[{"role":"r","members":["m"],"condition":{"title":"t"}}]}',
  'a: &x {b: 0x1F, c: !T no}\nd: {<<: *x}\ne: |\n  text\n',
  'path "a" {\n  capabilities = ["read"]\n  b = <<E\nx\nE\n}\n',
  '<a b="@(c < "d")"><!-- e --><f>&amp;<![CDATA[g]]></f></a>',
]
const LOGS = [
  '╷\n│ Error: Resource precondition failed\n│ \n│   with a.b["c"],\n│   on main.tf line 3, in resource "a" "b":\n│ \n│ AttributeName("a").ElementKeyInt(0)\n╵\n',
  '12:00:00.000 STDERR [unit] tofu: \u001b[31mError: \u001b[0mBad\n12:00:01.000 ERROR  exit status 1\n',
  '{"@level":"error","@message":"Error: Bad","diagnostic":{"summary":"Bad","range":{"filename":"a.tf","start":{"line":1}}}}',
]
const ADDRESSES = ['module.a["b.\\"c\\u00e9$${"].module.d[0].data.e.f[12]', 'a.b["\\U0001f600"]']

/** A sample in which some stretches are cut, repeated or written over. */
function damaged(samples) {
  const insert = fc.oneof(fc.string({ unit: 'binary', maxLength: 2 }), fc.constantFrom(...'09.-:/"\\\n {}[]<>&*'))
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.nat(3), fc.option(insert, { nil: '', freq: 2 })), {
    maxLength: 3,
  })
  const edit = (text, [place, length, times, added]) => {
    const at = place % (text.length + 1)
    return text.slice(0, at) + text.slice(at, at + length).repeat(times) + added + text.slice(at + length)
  }
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, all]) => all.reduce(edit, sample))
}

describe('damaged text', () => {
  test.each(Object.entries(equivalences))('%s gives plain data or nothing, the same each time', (id, { canonical }) => {
    const samples = VALUES.filter((value) => canonical(value) !== undefined)
    expect([id, equivalences[id].id, samples.length > 0]).toEqual([id, id, true])
    fc.assert(
      fc.property(damaged(samples), (text) => {
        const form = canonical(text)
        expect(canonical(text)).toEqual(form)
        if (typeof form === 'string' && id !== 'stringified') expect(canonical(form)).toBe(form)
      }),
      { ...SEED, numRuns: 200 },
    )
  })

  test('a log gives errors with titles of one line, and hides none that follows it', () => {
    fc.assert(
      fc.property(damaged(LOGS), (text) => {
        const titles = readLog(`${text}\n╵\n╷\n│ Error: The last\n╵\n`).map(({ title }) => title)
        expect(titles).toContain('The last')
        expect(titles.join()).not.toContain('\n')
      }),
      { ...SEED, numRuns: 500 },
    )
  })

  test('an address that is read names the same block without its keys', () => {
    const blockOf = ({ modules, mode, type, name }) => [modules.map((step) => step.name), mode, type, name]
    fc.assert(
      fc.property(damaged(ADDRESSES), (text) => {
        const address = parseAddress(text)
        fc.pre(address !== undefined)
        expect(blockOf(parseAddress(withoutKeys(text)))).toEqual(blockOf(address))
      }),
      { ...SEED, numRuns: 500 },
    )
  })
})

// At these lengths, work that grows with the square would take hours.
describe('a long run of one thing', () => {
  const LONG = 5_000_000
  const run = (start, unit, length = LONG) => start + unit.repeat((length - start.length - 1) / unit.length)

  test.each([
    ['', ' '],
    ['', '0'],
    ['', 'a.'],
    ['', '-----BEGIN A-----'],
    ['-----BEGIN A-----', ' '],
    ['["', '\\"'],
    ['[', '1'],
  ])('%j and then %j is never the same as a longer one', (start, unit) => {
    const text = `${run(start, unit)}!`
    for (const { canonical } of Object.values(equivalences)) {
      const form = canonical(text)
      expect(form === undefined || form !== canonical(`${text}!`)).toBe(true)
    }
  })

  test.each([
    ['yaml', '', '['],
    ['yaml', '', '- '],
    ['yaml', 'a: ', '1'],
    ['yaml', 'a: 1', ':1'],
    ['xml', '<a>', ' '],
    ['xml', '', '<a xmlns:a="b">'],
    ['xml', '<a b="@(', '"'],
    ['xml', '<a>', '<!--'],
  ])('%s refuses %j and then %j, just within its limit', (id, start, unit) => {
    expect(equivalences[id].canonical(`${run(start, unit, LONGEST_MARKUP - 10)}\n[!`)).toBeUndefined()
  })

  test.each([
    ['', ' '],
    ['', '['],
    ['', '\u001b['],
    ['\u001b]', ';a'],
    ['', 'exit status 1'],
    ['', 'AttributeName("a").'],
    ['  on ', ' line 1, in '],
  ])('an error is found beside a line of %j and then %j', (start, unit) => {
    expect(readLog(`Error: Bad\n\n${run(start, unit)}!`).map(({ title }) => title)).toEqual(['Bad'])
  })

  test.each([
    ['', 'a'],
    ['a.b', '["'],
    ['a.b[', '1'],
    ['a.b["', '\\"'],
    ['a.b["', 'a'],
  ])('%j and then %j is no address', (start, unit) => {
    const text = run(start, unit)
    expect(parseAddress(text)).toBeUndefined()
    expect(withoutKeys(text).length).toBe(text.length)
  })
})
