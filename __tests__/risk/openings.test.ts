import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseAddresses } from '../../src/risk/network/addresses.ts'
import { openings } from '../../src/risk/network/compare.ts'
import { ALL_PORTS, parsePorts } from '../../src/risk/network/ports.ts'

const times = (count, item) => Array.from({ length: count }, (_, at) => item(at))

test.each([
  ['10.0.0.77/24', '10.0.0.0-10.0.0.255'],
  ['10.0.0.1', '10.0.0.1/32'],
  ['2001:DB8:0::/127', '2001:db8::-2001:db8::1'],
])('%s is %s', (one, other) => {
  expect(parseAddresses(one)).toBeDefined()
  expect(parseAddresses(one)).toEqual(parseAddresses(other))
})

test.each(['10.0.0.0/33', '10', '10.0.0.9-10.0.0.1', '10.0.0.1-::1', 'sg-1', 'beef'])('%s is no range', (text) => {
  expect(parseAddresses(text)).toBeUndefined()
})

test.each([
  ['22', { from: 22, to: 23 }],
  ['80:90', { from: 80, to: 91 }],
  ['-1/-1', ALL_PORTS],
  ['1-65535', ALL_PORTS],
  ['metrics', 'metrics'],
])('ports %s', (text, ports) => {
  expect(parsePorts(text)).toEqual(ports)
})

const span = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 4 })).map((ends) => ends.sort())
const anyRule = fc.record({
  allows: fc.boolean(),
  priority: fc.nat(2),
  hosts: span,
  ports: span,
  protocol: fc.constantFrom('tcp', 'udp', 'all'),
  targets: fc.constantFrom([], ['web']),
})
const ruleOf = ({ hosts, ports, protocol, ...rest }) => ({
  ...rest,
  sources: [`10.0.0.${hosts[0]}-10.0.0.${hosts[1]}`],
  except: [],
  services: [{ protocol, ports: { from: ports[0], to: ports[1] + 1 } }],
})

test('there is an opening exactly when some packet gets in that did not', () => {
  const packets = ['tcp', 'udp', 'sctp'].flatMap((protocol) =>
    ['web', 'db'].flatMap((target) =>
      times(16, (at) => ({ protocol, target, host: 1 + (at % 4), port: 1 + (at >> 2) })),
    ),
  )
  const within = (value, [from, to]) => from <= value && value <= to
  const getsIn = (rules, { protocol, target, host, port }) =>
    rules
      .filter(
        (rule) => within(host, rule.hosts) && within(port, rule.ports) && [protocol, 'all'].includes(rule.protocol),
      )
      .filter(({ targets }) => targets.length === 0 || targets.includes(target))
      .sort((a, b) => a.priority - b.priority || a.allows - b.allows)[0]?.allows === true
  const some = fc.array(anyRule, { maxLength: 3 })
  fc.assert(
    fc.property(some, some, some, (kept, removed, added) => {
      const [before, after] = [
        [...kept, ...removed],
        [...kept, ...added],
      ]
      const found = openings(before.map(ruleOf), after.map(ruleOf)).filter(({ to }) => to !== 'undenied')
      expect(found.length > 0).toBe(packets.some((packet) => getsIn(after, packet) && !getsIn(before, packet)))
    }),
    { seed: 1, numRuns: 2000 },
  )
})

const allow = (at, from, to) => ({
  allows: true,
  priority: 0,
  sources: [`10.${at >> 8}.${at & 255}.0/24`],
  except: [],
  targets: [],
  services: [{ protocol: 'tcp', ports: { from, to } }],
})

test('10,000 new rules are each judged, on one port or on many', () => {
  expect(
    openings(
      [],
      times(10_000, (at) => allow(at, 443, 444)),
    ),
  ).toHaveLength(10_000)
  expect(
    openings(
      [],
      times(10_000, (at) => allow(at, at + 1, at + 2)),
    ),
  ).toHaveLength(10_000)
})

test('10,000 rules that all overlap are too large to compare', () => {
  expect(
    openings(
      [],
      times(10_000, (at) => allow(at, at + 1, at + 20_000)),
    ),
  ).toBe('too-large')
})
