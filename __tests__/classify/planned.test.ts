import { describe, expect, test } from 'vitest'
import { decide } from '../../src/report/decide.ts'
import { reportOn } from '../support/planned.ts'
import { changeOf, classified, configurationOf } from '../support/scenario.ts'

const [OLD, RESPELLED, OTHER] = ['2001:db8:0::/64', '2001:db8::/64', '2001:db8::/48']
const verdictOf = (change, more) => reportOn([change], more).findings[0].verdict
const conclusionOf = (report) => decide([report], { failOn: ['spurious-replacement'] }).conclusion

describe('an update', () => {
  const source = 'resource "acme_net" "a" {\n cidr = "x"\n}'
  const update = (after, change) =>
    changeOf('acme_net.a', { cidr: OLD, size: 1, etag: 'e' }, { size: 1, etag: 'e', ...after }, change)

  test('is noise only if every difference is, and says so in its own values', () => {
    expect(reportOn([update({ cidr: RESPELLED })]).findings[0]).toMatchObject({
      verdict: 'noise',
      explanation: expect.stringContaining(RESPELLED),
      fix: expect.stringContaining(OLD),
    })
    expect(reportOn([update({ cidr: RESPELLED, size: 2 })]).findings[0]).toMatchObject({
      verdict: 'real',
      attributes: [
        { path: 'size', verdict: 'real' },
        { path: 'cidr', verdict: 'noise' },
      ],
    })
  })

  test('takes a computed unknown along with noise, but not alone, and not without the configuration', () => {
    const unknown = { after_unknown: { etag: true } }
    expect(verdictOf(update({ cidr: RESPELLED, etag: undefined }, unknown), { source })).toBe('noise')
    expect(verdictOf(update({ cidr: OLD, etag: undefined }, unknown), { source })).toBe('real')
    expect(verdictOf(update({ cidr: RESPELLED, etag: undefined }, unknown))).toBe('real')
  })

  test('is real with no difference at all, and noise if a mark is the difference', () => {
    expect(verdictOf(update({ cidr: OLD }))).toBe('real')
    expect(verdictOf(update({ cidr: OLD }, { before_sensitive: { size: false }, after_sensitive: {} }))).toBe('real')
    expect(verdictOf(update({ cidr: OLD }, { after_sensitive: { size: true } }))).toBe('noise')
  })

  test('names a list once for all that it loses, and a long member by its name', () => {
    const said = (before, after) => reportOn([changeOf('acme_net.a', before, after)]).findings[0].explanation
    expect(said({ zones: ['a', 'b', 'c'] }, { zones: ['c'] })).toBe('`zones` loses `a` and `b`.')
    expect(said({ zones: ['a', 'c'], size: 1 }, { zones: ['c'], size: 2 })).toContain('`zones` loses `a`')
    const rule = (name) => ({ name, note: `${name} `.repeat(30) })
    expect(said({ rule: [rule('web')] }, { rule: [rule('web'), rule('ssh')] })).toBe('`rule` gains the entry `ssh`.')
  })

  test('is real if it runs an action', () => {
    const invocations = [{ address: 'action.x.y', triggeredBy: 'acme_net.a' }]
    expect(verdictOf(update({ cidr: RESPELLED }), { invocations })).toBe('real')
  })

  test('is real if the config file says so', () => {
    expect(verdictOf(update({ cidr: RESPELLED }), { config: { alwaysReal: ['acme_*'] } })).toBe('real')
    expect(verdictOf(update({ cidr: RESPELLED }), { config: { alwaysReal: ['acme_net.b'] } })).toBe('noise')
  })

  test.each([
    [{ tags: { a: '2' }, spec: [{ labels: { a: '1' } }] }, true],
    [{ tags: { a: '2' }, spec: [{ labels: { a: '2' } }] }, undefined],
  ])('%j changes tags alone: %s', (after, tagsOnly) => {
    const before = { tags: { a: '1' }, spec: [{ labels: { a: '1' } }] }
    expect(reportOn([changeOf('acme_net.a', before, after)]).findings[0].tagsOnly).toBe(tagsOnly)
  })
})

describe('a replacement', () => {
  const replace = (after, change) =>
    changeOf(
      'acme_net.a',
      { cidr: OLD, size: 1, on: false },
      { size: 1, on: false, ...after },
      { replace_paths: [['cidr']], ...change },
    )

  test('is spurious if what forces it is noise, whatever rides along', () => {
    expect(reportOn([replace({ cidr: RESPELLED, size: 2 })]).findings[0]).toMatchObject({
      verdict: 'spurious-replacement',
      confidence: 'proven',
      attributes: [
        { path: 'cidr', forcesReplacement: true },
        { path: 'size', verdict: 'real' },
      ],
    })
  })

  test.each([
    ['the forcing value changes', replace({ cidr: OTHER })],
    ['a second path forces it', replace({ cidr: RESPELLED, size: 2 }, { replace_paths: [['cidr'], ['size']] })],
    ['a forcing path shows no difference', replace({ cidr: RESPELLED }, { replace_paths: [['cidr'], ['size']] })],
    ['a forcing false is unset', replace({ cidr: RESPELLED, on: null }, { replace_paths: [['cidr'], ['on']] })],
    ['it is tainted', replace({ cidr: RESPELLED }, { action_reason: 'replace_because_tainted' })],
    ['it was asked for', replace({ cidr: RESPELLED }, { action_reason: 'replace_by_request' })],
    ['the reason is new to us', replace({ cidr: RESPELLED }, { action_reason: 'replace_because_of_weather' })],
    ['a trigger cannot be seen', replace({ cidr: RESPELLED }, { action_reason: 'replace_by_triggers' })],
    ['no path is named and one difference is real', replace({ cidr: RESPELLED, size: 2 }, { replace_paths: [] })],
    ['no path is named and nothing differs', replace({ cidr: OLD }, { replace_paths: [] })],
  ])('is real if %s', (_, change) => {
    expect(verdictOf(change)).toBe('real')
  })

  test('says which comes first', () => {
    const [first, last] = [
      ['create', 'delete'],
      ['delete', 'create'],
    ].map((actions) => reportOn([replace({ cidr: OTHER }, { actions })]).findings[0])
    expect([first.createsFirst, last.createsFirst]).toEqual([true, false])
  })

  test('still blocks when the config file calls it real', () => {
    const report = reportOn([replace({ cidr: RESPELLED })], { config: { alwaysReal: ['acme_net'] } })
    expect([report.findings[0].verdict, conclusionOf(report)]).toEqual(['real', 'fail'])
  })

  test('still blocks when its source does not parse', () => {
    const rootModule = {
      resources: [{ address: 'acme_net.a', mode: 'managed', type: 'acme_net', name: 'a', expressions: {} }],
    }
    const triggered = replace({ cidr: OLD }, { replace_paths: undefined, action_reason: 'replace_by_triggers' })
    const report = reportOn([triggered], { rootModule, source: 'resource "acme_net" "a" {{{' })
    expect([report.findings[0].verdict, conclusionOf(report)]).toEqual(['real', 'fail'])
    expect(JSON.stringify(report.warnings)).toContain('main.tf')
    expect(conclusionOf(reportOn([triggered], { rootModule }))).toBe('pass')
  })

  test('is real and unjudged when a rule throws, which costs no other resource its verdict', () => {
    const isSet = () => {
      throw new TypeError('canary')
    }
    const changes = [
      replace({ cidr: undefined }, { after_unknown: { cidr: true } }),
      changeOf('acme_net.b', { cidr: OLD }, { cidr: RESPELLED }),
    ]
    const { results, problems } = classified({ changes }, { configuration: configurationOf({ isSet }) })
    expect(results).toMatchObject([{ verdict: 'real', unjudged: true }, { verdict: 'noise' }])
    const failed = { kind: 'rule-failed', address: 'acme_net.a', errorName: 'TypeError' }
    expect(problems).toEqual(['change', 'risks'].map((step) => ({ ...failed, step })))
  })
})

describe('a chain of causes', () => {
  const head = (cidr) =>
    changeOf(
      'acme_net.a',
      { id: 'net-1', cidr: OLD },
      { cidr },
      { replace_paths: [['cidr']], after_unknown: { id: true } },
    )
  const reader = (address, net, change) =>
    changeOf(address, { id: `${address}-id`, net }, {}, { after_unknown: { id: true, net: true }, ...change })
  const forced = { replace_paths: [['net']] }
  const block = (name, net) => `resource "acme_rule" "${name}" {\n net = ${net}\n}\n`
  const NET = 'resource "acme_net" "a" {\n cidr = "x"\n}\n'

  test('passes a spurious replacement on to replacements, and a new id on to updates', () => {
    const source = NET + block('b', 'acme_net.a.id') + block('c', 'acme_rule.b.id')
    const changes = [reader('acme_rule.c', 'acme_rule.b-id'), reader('acme_rule.b', 'net-1', forced)]
    const report = reportOn([...changes, head(RESPELLED)], { source })
    expect(report.on('acme_rule.b')).toMatchObject({
      verdict: 'spurious-replacement',
      confidence: 'proven',
      causedBy: ['acme_net.a'],
    })
    expect(report.on('acme_rule.c')).toMatchObject({ verdict: 'real', causedBy: ['acme_rule.b'] })
    expect(reportOn([...changes, head(OTHER)], { source }).on('acme_rule.b').verdict).toBe('real')
  })

  test.each(['"x-${acme_net.a.id}"', '"${acme_net.a.id}${uuid()}"', 'timestamp()'])(
    'finds the edit under the unknown %s',
    (net) => {
      const report = reportOn([head(RESPELLED), reader('acme_rule.b', 'net-1', forced)], {
        source: NET + block('b', net),
      })
      expect(report.on('acme_rule.b').verdict).toBe('real')
    },
  )

  test('an unknown member that a list gains is an edit', () => {
    const gained = changeOf(
      'acme_rule.b',
      { net: ['x'] },
      { net: ['x', null] },
      { ...forced, after_unknown: { net: [false, true] } },
    )
    expect(
      reportOn([head(RESPELLED), gained], { source: NET + block('b', '["x", acme_net.a.id]') }).on('acme_rule.b')
        .verdict,
    ).toBe('real')
  })

  test('is followed 2,000 deep', () => {
    const links = Array.from({ length: 2000 }, (_, at) => at)
    const source = NET + links.map((at) => block(`r${at}`, at ? `acme_rule.r${at - 1}.id` : 'acme_net.a.id')).join('')
    const changes = links.map((at) => reader(`acme_rule.r${at}`, at ? `acme_rule.r${at - 1}-id` : 'net-1', forced))
    const { verdicts } = reportOn([...changes.reverse(), head(RESPELLED)], { source })
    expect(new Set(Object.values(verdicts))).toEqual(new Set(['spurious-replacement']))
  })
})

describe('a change of address', () => {
  const gone = (address, values) => changeOf(address, { id: `${address}-id`, ...values }, null)
  const made = (address, values, unknown) =>
    changeOf(address, null, values, { after_unknown: { id: true, ...unknown } })
  const source = 'resource "acme_net" "new" {\n name = "x"\n}\nresource "acme_rule" "new" {\n net = acme_net.new.id\n}'

  test('gives the exact moved block', () => {
    const report = reportOn(
      [gone('acme_net.old', { name: 'x', on: false }), made('acme_net.new', { name: 'x', on: null })],
      { source },
    )
    expect(report.findings).toMatchObject(
      Array(2).fill({
        verdict: 'spurious-replacement',
        confidence: 'proven',
        moved: [{ from: 'acme_net.old', to: 'acme_net.new' }],
      }),
    )
  })

  test.each([
    ['a value differs', gone('acme_net.old', { name: 'y' })],
    ['a value is dropped', gone('acme_net.old', { name: 'x', size: 2 })],
    ['the type differs', gone('acme_vpc.old', { name: 'x' })],
    ['the provider differs', { ...gone('acme_net.old', { name: 'x' }), provider_name: 'other/acme' }],
    ['the old one is deposed', { ...gone('acme_net.old', { name: 'x' }), deposed: 'abc' }],
  ])('is none if %s', (_, old) => {
    expect(
      reportOn([old, made('acme_net.new', { name: 'x' })], { source }).findings.map(({ verdict }) => verdict),
    ).toEqual(['real', 'real'])
  })

  test('follows an unknown to the object that moves with it, and no other', () => {
    const nets = [gone('acme_net.old', { name: 'x' }), made('acme_net.new', { name: 'x' })]
    const rules = [
      gone('acme_rule.a', { net: 'elsewhere' }),
      gone('acme_rule.b', { net: 'acme_net.old-id' }),
      made('acme_rule.new', {}, { net: true }),
    ]
    expect(reportOn([...rules, ...nets], { source }).verdicts).toMatchObject({
      'acme_rule.a': 'real',
      'acme_rule.b': 'spurious-replacement',
      'acme_rule.new': 'spurious-replacement',
    })
  })

  test('says when the pairing is ambiguous', () => {
    const report = reportOn(
      [gone('acme_net.a', { name: 'x' }), gone('acme_net.b', { name: 'x' }), made('acme_net.new', { name: 'x' })],
      { source },
    )
    expect(report.on('acme_net.new')).toMatchObject({
      confidence: 'likely',
      explanation: expect.stringContaining('ambiguous'),
    })
    expect(report.on('acme_net.b').verdict).toBe('real')
  })
})

describe('the baseline', () => {
  const edit = (size) => changeOf('acme_net.a', { size: 1 }, { size })

  test('marks the same change, and changes no verdict', () => {
    expect(reportOn([edit(2)], { baseline: { changes: [edit(2)] } }).findings[0]).toMatchObject({
      verdict: 'real',
      inBaseline: true,
    })
    expect(reportOn([edit(2)], { baseline: { changes: [edit(3)] } }).findings[0].inBaseline).toBeUndefined()
  })

  test('does not vouch for an unknown, which may hide an edit', () => {
    const unknown = changeOf('acme_net.a', { size: 1 }, {}, { after_unknown: { size: true } })
    expect(reportOn([unknown], { baseline: { changes: [unknown] } }).findings[0].inBaseline).toBeUndefined()
  })
})

test.each([['forget'], ['create', 'forget'], ['teleport']])('the actions %j are real', (...actions) => {
  expect(verdictOf(changeOf('acme_net.a', { cidr: OLD }, { cidr: RESPELLED }, { actions }))).toBe('real')
})
