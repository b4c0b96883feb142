import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { stringify } from 'yaml'
import { isEqual, isObject } from '../../src/values/json.ts'
import { areSame, SEED } from './harness.ts'

const small = fc.integer({ min: 0, max: 3 })
const word = fc.constantFrom('a', 'A', 'b', 'a b', '1', 'no', 'null', '1.0', '', '1 (number)', 'x: y', '<&>', 'é\n')
const { value: tree } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.oneof(word, small, fc.boolean(), fc.constant(null)),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(word, tie('value'), { maxKeys: 2 }),
  ),
}))

function reversed(value) {
  if (Array.isArray(value)) return value.map(reversed)
  if (!isObject(value)) return value
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, member]) => [key, reversed(member)])
      .reverse(),
  )
}

const pad = (digits) => String(digits).padStart(2, '0')
const hex = (groups, width) => groups.map((group) => (group * 171).toString(16).padStart(width, '0')).join(':')
const entities = (text) => text.replace(/[^a]/g, (sign) => `&#${sign.charCodeAt(0)};`)
const actions = (count) => Array.from({ length: count + 1 }, (_, at) => `s3:Get${at}`)
const statement = (effect, Action, Resource) => ({ Effect: effect ? 'Allow' : 'Deny', Action, Resource })
const documents = [tree, tree]

/** For each equivalence: the parts of a meaning, and ways to write them. Other parts are another meaning. */
const MEANINGS = {
  json: [documents, (parts) => JSON.stringify(parts), (parts) => JSON.stringify(reversed(parts), null, '\t')],
  yaml: [
    documents,
    (parts) => JSON.stringify(parts),
    (parts) => stringify(reversed(parts), { version: '1.1' }),
    (parts) => `# note\n---\n${stringify(parts, { version: '1.1', collectionStyle: 'flow' })}`,
  ],
  'helm-values': [documents, ([a, b]) => JSON.stringify({ a, b }), ([a, b]) => stringify({ b, a }, { version: '1.1' })],
  hcl: [
    documents,
    ([a, b]) => `a = ${JSON.stringify(a)}\nb = ${JSON.stringify(b)}`,
    ([a, b]) => `b=${JSON.stringify(reversed(b), null, 2)} # note\n\na=${JSON.stringify(a)}\n`,
  ],
  xml: [
    [word, word, small],
    ([a, b, c]) => `<r a="${entities(a)}" c="${c}"><b>${entities(b)}</b></r>`,
    ([a, b, c]) => `<r c='${c}' a='${entities(a)}'>\n  <b><![CDATA[${b}]]></b>\n</r>\n`,
  ],
  policy: [
    [fc.boolean(), small, word],
    ([effect, count, name]) => JSON.stringify({ Statement: statement(effect, actions(count), name) }),
    ([effect, count, name]) => {
      const shouted = statement(
        effect,
        actions(count)
          .reverse()
          .map((action) => action.toUpperCase()),
        [name, name],
      )
      return JSON.stringify({ Statement: [shouted, shouted], Version: '2008-10-17' })
    },
  ],
  'gcp-policy': [
    [word, small],
    ([role, count]) => JSON.stringify({ bindings: [{ role, members: actions(count) }] }),
    ([role, count]) =>
      JSON.stringify({
        bindings: actions(count)
          .reverse()
          .map((one) => ({ role, members: [one] })),
      }),
  ],
  'host-route': [
    [small, small, small, small],
    (groups) => `0:0:0:1:${hex(groups, 4)}`,
    (groups) => `::1:${hex(groups, 1).toUpperCase()}/128`,
  ],
  network: [[small, small], ([a, b]) => `10.${a}.0.0/${16 + b}`, ([a, b]) => `10.${a}.31.255/${16 + b}`],
  mac: [Array(6).fill(small), (bytes) => bytes.map(pad).join(':'), (bytes) => bytes.map(pad).join('')],
  number: [[small, small], ([a, b]) => `${a}.0${b}`, ([a, b]) => `${a}0${b}0e-3`, ([a, b]) => (a * 100 + b) / 100],
  quantity: [
    [small, small],
    ([a, b]) => `${a}.${b * 25}Gi`,
    ([a, b]) => `${a * 1024 + b * 256}Mi`,
    ([a, b]) => (a * 4 + b) * 2 ** 28,
  ],
  duration: [[small, small, small], ([h, m, s]) => `${h}h${m}m${s}s`, ([h, m, s]) => `${h * 3600 + m * 60 + s}000ms`],
  'iso-duration': [
    [small, small, small],
    ([y, d, m]) => `P${y}Y${d}DT${m}M`,
    ([y, d, m]) => `P${y * 12}MT${d * 1440 + m}M`,
  ],
  instant: [
    [small, small, small],
    ([day, hour, part]) => `2030-01-0${day + 1}T${pad(hour)}:00:00.${part}Z`,
    ([day, hour, part]) => `2030-01-0${day + 1} ${pad(hour + 5)}:30:00.${part}00+05:30`,
  ],
  'dns-record': [[small, small], ([a, b]) => `${a} mx${b}.example.com`, ([a, b]) => `0${a}\tMX${b}.Example.COM.`],
  url: [
    [small, fc.constantFrom('a', 'A', 'a/', '?a', '#a')],
    ([host, rest]) => `https://h${host}.example/${rest}`,
    ([host, rest]) => `HTTPS://H${host}.example:443/${rest}`,
  ],
}

describe.each(Object.entries(MEANINGS))('%s', (id, [parts, ...spellings]) => {
  const meaning = fc.tuple(...parts)
  const spelling = fc.constantFrom(...spellings)

  test('every spelling of a meaning is the same as itself and as every other, both ways round', () => {
    fc.assert(
      fc.property(meaning, spelling, spelling, (one, write, rewrite) => {
        const [left, right] = [write(one), rewrite(one)]
        expect([areSame(id, left, left), areSame(id, left, right), areSame(id, right, left)]).toEqual([
          true,
          true,
          true,
        ])
      }),
      SEED,
    )
  })

  test('an edit of one part differs, however the two are spelled', () => {
    fc.assert(
      fc.property(meaning, meaning, fc.nat(parts.length - 1), spelling, spelling, (one, other, at, write, rewrite) => {
        fc.pre(!isEqual(one[at], other[at]))
        const [left, right] = [write(one), rewrite(one.with(at, other[at]))]
        expect([areSame(id, left, right), areSame(id, right, left)]).toEqual([false, false])
      }),
      SEED,
    )
  })
})
