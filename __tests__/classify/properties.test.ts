import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DEFAULT_CONFIG } from '../../src/config/model.ts'
import { readPlan } from '../../src/input/read-plan.ts'
import { triageStack } from '../../src/pipeline.ts'
import { leavesOf } from '../../src/values/json.ts'
import { formatPath, valueAt } from '../../src/values/path.ts'
import { changeOf, classified } from '../support/scenario.ts'

const SEED = { seed: 20261225 }
const CASES = join(import.meta.dirname, '../fixtures/cases')

const plans = readdirSync(CASES, { recursive: true })
  .filter((file) => /^[^/\\]+[/\\]plan\.json$/.test(file))
  .sort()
  .flatMap((file) => readPlan(readFileSync(join(CASES, file)), file))

function verdictsOf(plan) {
  const { findings } = triageStack({ name: 'test', plan }, DEFAULT_CONFIG).report
  return findings.map(({ address, deposed, action, verdict }) => [address, deposed, action, verdict].join(' ')).sort()
}

function shuffled(items, random) {
  return items
    .map((item) => [random.next().value, item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item)
}

function withKeysShuffled(value, random) {
  if (Array.isArray(value)) return value.map((member) => withKeysShuffled(member, random))
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(
    shuffled(Object.entries(value), random).map(([key, child]) => [key, withKeysShuffled(child, random)]),
  )
}

test('the order of resources and of keys changes no verdict', () => {
  const [random] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { ...SEED, numRuns: 1 })
  for (const plan of plans) {
    const [changes, drift, state] = [plan.changes, plan.drift, plan.state].map((list) =>
      shuffled(withKeysShuffled(list, random), random),
    )
    expect(verdictsOf({ ...plan, changes, drift, state })).toEqual(verdictsOf(plan))
  }
})

/** A value that no spelling makes the same: another number, the opposite, or text with one more digit within it. */
function edited(value) {
  if (typeof value !== 'string') return typeof value === 'number' ? value + 7 : !value
  if (!value.includes('\n') && !value.startsWith('{') && !value.startsWith('[')) return `7${value}`
  const last = [...value.matchAll(/"[^"\n]+"(?=\s*[,\]}])|(?<=: )\d+|(?<=<value>)\w+/g)].find(
    ([text]) => !/2012-10-17/.test(text),
  )
  return last && `${value.slice(0, last.index + 1)}7${value.slice(last.index + 1)}`
}

test('one meaningful edit to any noisy resource makes it real', () => {
  let edits = 0
  for (const plan of plans) {
    const noisy = triageStack({ name: 'test', plan }, DEFAULT_CONFIG).report.findings.filter(
      ({ verdict }) => verdict === 'noise',
    )
    for (const resource of plan.changes.filter(
      ({ address, deposed }) => !deposed && noisy.some((one) => one.address === address),
    )) {
      const verdictWith = (after) => {
        const changes = [{ ...resource, change: { ...resource.change, after } }]
        return triageStack({ name: 'test', plan: { ...plan, changes, drift: [] } }, DEFAULT_CONFIG).report.findings[0]
      }
      for (const { path, value } of leavesOf(resource.change.after)) {
        const after = structuredClone(resource.change.after)
        const edit = edited(value)
        if (edit === undefined) continue
        valueAt(after, path.slice(0, -1))[path.at(-1)] = edit
        const { verdict, attributes } = verdictWith(after)
        // Where the service discards a field, no edit to it has meaning.
        if (attributes.some(({ path: at, rule }) => rule === 'discarded' && at === formatPath(path))) continue
        expect(verdict, `${resource.address}: ${formatPath(path)}`).toBe('real')
        edits++
      }
    }
  }
  expect(edits).toBeGreaterThan(1000)
})

const groups = fc
  .array(fc.constantFrom(0, 0, 1, 0xab, 0xdb8, 0xffff), { minLength: 7, maxLength: 7 })
  .map((rest) => [0x2001, ...rest])
const spellings = [
  (parts) => parts.map((part) => part.toString(16)).join(':'),
  (parts) => parts.map((part) => part.toString(16).toUpperCase().padStart(4, '0')).join(':'),
  (parts) =>
    parts
      .map((part) => part.toString(16))
      .join(':')
      .replace(/(?::0)+(?::|$)/, '::'),
]

test('respelling and regrouping firewall rules never makes them real, and another port always does', () => {
  const rules = fc.uniqueArray(fc.record({ port: fc.integer({ min: 1, max: 4 }), range: groups }), {
    minLength: 1,
    selector: ({ port, range }) => `${port} ${range}`,
  })
  const ingressOf = (port, ipv6_cidr_blocks) => ({
    from_port: port,
    to_port: port,
    protocol: 'tcp',
    cidr_blocks: [],
    ipv6_cidr_blocks,
  })
  fc.assert(
    fc.property(rules, fc.constantFrom(...spellings), (chosen, spell) => {
      const ports = [...new Set(chosen.map(({ port }) => port))]
      const before = ports.map((port) =>
        ingressOf(
          port,
          chosen.filter((rule) => rule.port === port).map(({ range }) => `${spellings[0](range)}/128`),
        ),
      )
      const after = chosen.map(({ port, range }) => ingressOf(port, [`${spell(range)}/128`])).reverse()
      const verdictOf = (ingress) =>
        classified({
          changes: [changeOf('aws_security_group.a', { ingress: before, tags: null }, { ingress, tags: {} })],
        }).results[0].verdict
      expect(verdictOf(after)).toBe('noise')
      expect(verdictOf(after.with(0, { ...after[0], to_port: 9 }))).toBe('real')
    }),
    SEED,
  )
})
