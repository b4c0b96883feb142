import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DEFAULT_CONFIG } from '../../src/config/model.ts'
import { triageStack } from '../../src/pipeline.ts'
import { renderExplanation } from '../../src/render/explanation.ts'
import { renderMarkdown } from '../../src/render/markdown.ts'
import { renderText } from '../../src/render/text.ts'
import { plan, reportOf, resource } from './builders.ts'

const base64 = (text) => Buffer.from(text).toString('base64')
const policy = (Sid) =>
  JSON.stringify({ Version: '2012-10-17', Statement: [{ Sid, Effect: 'Allow', Action: 's3:*', Resource: '*' }] })

/** Ways in which a value gets into an attribute. */
const CARRIERS = [
  (secret) => ({ input: secret }),
  (secret) => ({ name: `${'x'.repeat(45)}${secret}${'x'.repeat(500)}` }),
  (secret) => ({ input: [{ nested: { list: ['a', secret] } }] }),
  (secret) => ({ labels: { [secret]: 'a' } }),
  (secret) => ({ policy: policy(secret) }),
  (secret) => ({ settings_json: JSON.stringify({ [secret]: { a: secret } }) }),
  (secret) => ({ script: `#!/bin/sh\nlogin ${secret}\nexit 0\n` }),
  (secret) => ({ url: `https://example.com/?t=${encodeURIComponent(secret)}` }),
  ...['', 'a', 'ab'].map((start) => (secret) => ({ user_data: base64(start + secret) })),
]

/** The middle of a secret is what no escaping changes, and what a careless cut would leave. */
const core = fc.stringMatching(/^[a-z]{3}\d{3}[A-Z]{3}\d{3}$/)
const edge = fc.string({ unit: fc.constantFrom('"', '\\', '<', '&', ' ', '/', '`', 'é', '+', '%', 'k'), maxLength: 3 })
const secrets = fc
  .tuple(edge, core, edge)
  .map(([start, middle, end]) => ({ middle, text: `k${start}${middle}${end}k` }))

function changeOf(action, before, after, marks = {}) {
  if (action === 'create') return { actions: ['create'], before: null, after, ...marks }
  if (action === 'delete') return { actions: ['delete'], before, after: null, ...marks }
  if (action === 'update') return { before, after, ...marks }
  return { actions: ['delete', 'create'], before, after, replace_paths: [Object.keys(after)], ...marks }
}

function outputsOf(fields) {
  const report = reportOf(triageStack({ name: 'prod', plan: plan(fields) }, DEFAULT_CONFIG).report)
  const explanation = renderExplanation(report, 'aws_thing.main')
  expect(explanation).toBeDefined()
  return [JSON.stringify(report), renderMarkdown(report), renderText(report), explanation].join('\n')
}

function expectNoTrace(output, { middle }) {
  expect(output).not.toContain(middle.slice(2, 10))
  for (const offset of [0, 1, 2]) expect(output).not.toContain(base64(middle.slice(offset, offset + 9)))
}

const situations = [
  secrets,
  secrets,
  fc.constantFrom(...CARRIERS),
  fc.constantFrom('create', 'update', 'replace', 'delete'),
]
const settings = { seed: 3, numRuns: 200 }

test('a value marked on either side appears in no output', () => {
  const property = fc.property(...situations, fc.boolean(), (old, fresh, carry, action, isOldMarked) => {
    const [before, after] = [carry(old.text), carry(fresh.text)]
    const side = action === 'delete' || (isOldMarked && action !== 'create') ? 'before_sensitive' : 'after_sensitive'
    const output = outputsOf({
      changes: [resource(changeOf(action, before, after, { [side]: { [Object.keys(after)[0]]: true } }))],
    })
    for (const secret of [old, fresh]) expectNoTrace(output, secret)
  })
  fc.assert(property, settings)
})

test('nor does a copy of it in another resource', () => {
  const property = fc.property(...situations, (old, fresh, carry, action) => {
    const marks = { before_sensitive: { content: true }, after_sensitive: { content: true } }
    const origin = resource(
      changeOf('update', { content: old.text }, { content: fresh.text }, marks),
      'aws_thing.origin',
    )
    const output = outputsOf({ changes: [origin, resource(changeOf(action, carry(old.text), carry(fresh.text)))] })
    for (const secret of [old, fresh]) expectNoTrace(output, secret)
  })
  fc.assert(property, settings)
})

test('the same values show when nothing marks them', () => {
  for (const carry of CARRIERS.slice(0, -3)) {
    expect(
      outputsOf({ changes: [resource(changeOf('update', carry('abc123DEF456'), carry('ghi789JKL012')))] }),
    ).toContain('ghi789JKL012')
  }
})
