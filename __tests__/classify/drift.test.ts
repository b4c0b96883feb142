import { describe, expect, test } from 'vitest'
import { reportOn } from '../support/planned.ts'
import { changeOf, unchanged } from '../support/scenario.ts'

const A = 'acme_app.a'
const block = (body, ignored) =>
  `resource "acme_app" "a" {\n${body}\n${ignored ? `lifecycle {\nignore_changes = ${ignored}\n}` : ''}\n}`
const left = (stored, live, more) =>
  reportOn([unchanged(A, live)], { drift: [changeOf(A, stored, live)], ...more }).findings

describe('drift that the refresh finds', () => {
  test('names the line of ignore_changes', () => {
    expect(left({ size: 2 }, { size: 9 }, { source: block('size = 2', '[size]') })).toMatchObject([
      {
        verdict: 'ignored-drift',
        attributes: [{ path: 'size', before: 2, after: 9 }],
        explanation: expect.stringContaining('main.tf:4'),
      },
    ])
  })

  test.each([
    ['the attribute is not configured', block(''), 'does not set that'],
    ['the provider suppresses it', block('size = 2'), 'suppresses'],
    ['there is no source', undefined, 'probably'],
  ])('is left when %s', (_, source, reason) => {
    expect(left({ size: 2 }, { size: 9 }, { source })[0].explanation).toContain(reason)
  })

  test.each([
    ['the configuration adopts it', { size: 2 }, { size: 9 }, block('size = 9', '[size]')],
    ['null becomes a zero', { a: null, b: null, c: null }, { a: 0, b: false, c: [] }, block('')],
    [
      'a timestamp that no one sets moves',
      { seen: '2026-01-01T00:00:00Z' },
      { seen: '2026-01-02T00:00:00Z' },
      block(''),
    ],
    ['it is another spelling', { cidr: '2001:db8:0::/64' }, { cidr: '2001:db8::/64' }, block('')],
    ['the provider stores its own form', { tier: 'Gold' }, { tier: 'GOLD' }, block('tier = "Gold"')],
  ])('is none when %s', (_, stored, live, source) => {
    expect(left(stored, live, { source })).toEqual([])
  })

  test.each([
    ['true becomes false', { on: true }, { on: false }, block('')],
    [
      'a configured timestamp moves',
      { ends: '2026-01-01T00:00:00Z' },
      { ends: '2027-01-01T00:00:00Z' },
      block('ends = "2026-01-01T00:00:00Z"', 'all'),
    ],
    ['a tag changes case', { tags: { a: 'X' } }, { tags: { a: 'x' } }, block('tags = { a = "X" }', '[tags]')],
  ])('is drift when %s', (_, stored, live, source) => {
    expect(left(stored, live, { source })).toMatchObject([{ verdict: 'ignored-drift' }])
  })

  test('is put back in one key and left in another', () => {
    const [stored, live] = [{ tags: { a: '1', b: '1' } }, { tags: { a: '2', b: '2' } }]
    const source = block('tags = { a = "1", b = "1" }', '[tags["b"]]')
    const { findings } = reportOn([changeOf(A, live, { tags: { a: '1', b: '2' } })], {
      drift: [changeOf(A, stored, live)],
      source,
    })
    expect(findings).toMatchObject([
      {
        verdict: 'real',
        attributes: [{ path: 'tags.a' }],
        explanation: expect.stringContaining('undoes a change made outside'),
      },
      { verdict: 'ignored-drift', attributes: [{ path: 'tags.b' }] },
    ])
  })
})

describe('drift that the state has absorbed', () => {
  const absorbed = (live, source) => reportOn([unchanged(A, live)], { source }).findings

  test('shows against the configured value, under ignore_changes alone', () => {
    expect(absorbed({ size: 9 }, block('size = 1 + 1', '[size]'))).toMatchObject([
      { attributes: [{ before: 2, after: 9 }] },
    ])
    expect(absorbed({ size: 2 }, block('size = "2"', '[size]'))).toEqual([])
    expect(absorbed({ size: 9, n: 1 }, block('size = 2\nn = 1', '[n]'))).toEqual([])
  })

  test('leaves to the provider what a block does not set', () => {
    const source = block('pool {\nsize = 2\n}', '[pool]')
    expect(absorbed({ pool: [{ size: 2, zone: 'z' }] }, source)).toEqual([])
    expect(absorbed({ pool: [{ size: 3, zone: 'z' }] }, source)).toMatchObject([
      { attributes: [{ path: 'pool[0].size' }] },
    ])
  })

  test('keeps a sensitive variable’s value to itself', () => {
    const source = `variable "word" {\nsensitive = true\n}\n${block('motto = "${var.word}!"', '[motto]')}`
    const { findings } = reportOn([unchanged(A, { motto: 'live' })], { source, variables: { word: { value: 'abc' } } })
    expect(findings).toHaveLength(1)
    expect(JSON.stringify(findings)).not.toContain('abc')
  })
})

describe('a parent’s echo', () => {
  const rule = (port, more) => ({
    from_port: port,
    to_port: port,
    protocol: 'tcp',
    cidr_blocks: ['10.0.0.0/8'],
    ...more,
  })
  const child = (group) =>
    unchanged('aws_security_group_rule.r', { ...rule(443), type: 'ingress', security_group_id: group })
  const driftWith = (ingress, sibling) => {
    const live = { id: 'sg-1', ingress }
    const drift = [changeOf('aws_security_group.g', { id: 'sg-1', ingress: [] }, live)]
    return reportOn([unchanged('aws_security_group.g', live), sibling], {
      drift,
      source: 'resource "aws_security_group" "g" {}',
    }).findings
  }

  test('is no drift, but does not cover what stands beside it or belongs elsewhere', () => {
    expect(driftWith([rule(443)], child('sg-1'))).toEqual([])
    expect(driftWith([rule(443)], child('sg-2'))).toHaveLength(1)
    expect(driftWith([rule(443, { cidr_blocks: ['10.0.0.0/8', '0.0.0.0/0'] })], child('sg-1'))).toMatchObject([
      { guardsAccess: true, attributes: [{ after: { cidr_blocks: ['0.0.0.0/0'] } }] },
    ])
  })
})

describe('a fresh reading', () => {
  const stored = { id: 'x', allow: ['a'], force: true, size: 1 }
  const source = block('allow = ["a"]\nforce = true\nsize = 1')
  const observe = (live, planned = unchanged(A, stored)) =>
    reportOn([planned], { source, observed: [unchanged(A, { ...stored, ...live })] }).findings.map(
      ({ verdict }) => verdict,
    )

  test('shows a cleared list and a changed value', () => {
    expect(observe({ allow: null })).toEqual(['ignored-drift'])
    expect(observe({ size: 2 })).toEqual(['ignored-drift'])
  })

  test('does not count what an import leaves unset, nor what the update sends', () => {
    expect(observe({ force: null, id: 'y' })).toEqual([])
    expect(observe({ size: 2 }, changeOf(A, stored, { ...stored, size: 3 }))).toEqual(['real'])
  })
})
