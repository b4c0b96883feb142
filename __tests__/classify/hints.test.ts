import { describe, expect, test } from 'vitest'
import { parseConfig } from '../../src/config/parse.ts'
import { reportOn } from '../support/planned.ts'
import { changeOf } from '../support/scenario.ts'

const ADDRESS = 'acme_widget.a'

/** The configuration sets each attribute of `after` that has a value, but for those in `unset`. */
function findingOn(before, after, { unset = [], config, address = ADDRESS, drift, baseline, ...change } = {}) {
  const written = Object.entries(after).flatMap(([name, value]) => {
    if (value === null || unset.includes(name)) return []
    const body = (one) => Object.entries(one).map(([key, inner]) => `${key} = ${JSON.stringify(inner)}\n`)
    const isBlocks = Array.isArray(value) && value.every((member) => typeof member === 'object')
    return isBlocks ? value.map((one) => `${name} {\n${body(one).join('')}}`) : `${name} = ${JSON.stringify(value)}`
  })
  const source = `resource "${address.replace('.', '" "')}" {\n${written.join('\n')}\n}\n`
  const changes = [changeOf(address, { id: 'w-1', ...before }, { id: 'w-1', ...after }, change)]
  return reportOn(changes, { source, config, drift, baseline }).on(address)
}

const hintsOf = (finding) => [...new Set(finding.attributes.flatMap(({ looksLike }) => looksLike ?? []))]

/** The config file that a reader gets by pasting what the advice quotes. */
function pasted({ fix }) {
  const lines = [...fix.matchAll(/`(- \{.*?\})`/g)].map(([, line]) => `  ${line}\n`)
  return parseConfig(Buffer.from(`catalogue:\n${lines.join('')}`), 'plan-triage.yaml')
}

const rule = (port, mode) => ({ port, mode })

describe('a real change that looks like noise', () => {
  const LOOK_ALIKES = [
    ['case', 'only letter case differs', { tier: 'BASIC' }, { tier: 'basic' }],
    ['white-space', 'only white space differs', { owner: 'web' }, { owner: 'web ' }],
    ['white-space', 'only white space differs', { filter: 'a=b' }, { filter: 'a = b' }],
    ['trailing', 'trailing', { target: 'a.example.com.' }, { target: 'a.example.com' }],
    ['order', 'only order differs', { zones: ['a', 'b'] }, { zones: ['b', 'a'] }],
    ['order', 'only letter case and order differ', { teams: ['dev', 'ops'] }, { teams: ['Ops', 'Dev'] }],
    ['order', 'only order differs', { step: [rule(1, 'a'), rule(2, 'b')] }, { step: [rule(2, 'b'), rule(1, 'a')] }],
    ['notation', 'only notation differs', { pause: '1h' }, { pause: '60m' }],
    ['notation', 'only notation differs', { peer: '2001:db8::1' }, { peer: '2001:db8:0:0:0:0:0:1' }],
    ['notation', 'only notation differs', { mode: 'SINGLE_USER' }, { mode: 'single-user' }],
    ['notation', 'only notation differs', { peer: '\\052.example' }, { peer: '*.example' }],
    ['document', "only a document's form differs", { layout: '{"a":1,"b":2}' }, { layout: '{ "b": 2, "a": 1 }' }],
    ['empty-block', 'nothing but empty values', { audit: [{ on: false, sink: '' }] }, { audit: [] }],
    ['not-configured', 'The configuration does not set `mode`.', { mode: 'yes' }, { mode: null }],
    ['not-configured', 'does not set `sizing`', { sizing: [rule(1, 'auto')] }, { sizing: [] }],
    ['not-configured', 'only by keys', { layout: '{"a":1,"b":2,"c":[]}' }, { layout: '{"a":1}' }],
    ['zero', 'one side is unset', { floor: null }, { floor: 0 }],
    ['short-form', 'only a part', { pool: 'regions/eu/pools/main' }, { pool: 'main' }],
    ['name-or-id', 'looks like an id', { team: '415926535897' }, { team: 'shop' }],
    ['other-field', 'moves between', { via: '', via_nat: 'nat-1' }, { via: 'nat-1', via_nat: '' }],
  ]

  test.each(LOOK_ALIKES)('%s (%s) stays real until its entry is pasted', (looksLike, says, before, after) => {
    const finding = findingOn(before, after)
    expect([finding.verdict, hintsOf(finding)]).toEqual(['real', [looksLike]])
    expect(finding.explanation).toContain(says)
    expect(finding.fix).toContain('plan-triage record')
    expect(findingOn(before, after, { config: pasted(finding) }).verdict).toBe('noise')
  })

  test('so does an update of computed values alone', () => {
    const parts = [{ serial: 'a', size: 1 }, { size: 1 }]
    const change = { after_unknown: { serial: true } }
    const finding = findingOn(...parts, change)
    expect([finding.verdict, hintsOf(finding)]).toEqual(['real', ['computed']])
    expect(findingOn(...parts, { ...change, config: pasted(finding) }).verdict).toBe('noise')
  })

  test('a replacement is not to be tried out, and its entry makes it spurious', () => {
    const parts = [{ tier: 'BASIC' }, { tier: 'basic' }]
    const change = { replace_paths: [['tier']] }
    const finding = findingOn(...parts, change)
    expect(finding.fix).toMatch(/do not apply yet/)
    expect(findingOn(...parts, { ...change, config: pasted(finding) }).verdict).toBe('spurious-replacement')
  })

  test('a pasted entry hides no other value', () => {
    const config = pasted(findingOn({ mode: 'auto' }, { mode: null }))
    expect(findingOn({ mode: 'manual' }, { mode: null }, { config }).verdict).toBe('real')
  })

  test('entries for one attribute can stand side by side', () => {
    const fix = ['auto', 'off'].map((mode) => findingOn({ mode }, { mode: null }).fix).join(' ')
    expect(pasted({ fix }).catalogue).toHaveLength(2)
  })

  test('a key with a `*` gets no entry, which would match other keys too', () => {
    const finding = findingOn({ limits: { 'a*': '1h' } }, { limits: { 'a*': '60m' } })
    expect(hintsOf(finding)).toEqual(['notation'])
    expect(finding.fix).not.toContain('catalogue')
  })

  test('beside an edit, a respelling is named, with no advice', () => {
    const finding = findingOn({ tier: 'BASIC', size: 1, mode: 'a' }, { tier: 'basic', size: 2, mode: null })
    expect([hintsOf(finding), finding.fix]).toEqual([['case'], undefined])
  })
})

describe('there is no hint', () => {
  test.each([
    ['on another value', { size: 1 }, { size: 2 }],
    ['on a value that is set for the first time', { mode: null }, { mode: 'fast' }],
    ['on another version', { runtime_version: '1.10' }, { runtime_version: '1.1' }],
    ['on another network', { range: '10.0.0.0/8' }, { range: '10.0.0.0/16' }],
    ['on the same name in another project', { pool: 'projects/a/pools/x' }, { pool: 'projects/b/pools/x' }],
    ['on a list that loses a member', { zones: ['a', 'b'] }, { zones: ['a'] }],
    ['on free text', { description: 'Shop' }, { description: 'shop' }],
    ['on a tag', { tags: { team: 'Web' } }, { tags: { team: 'web' } }],
    ['on an allow list that is lifted', { ip_allow_list: ['192.0.2.0/24'] }, { ip_allow_list: null }],
    ['on a safeguard that is unset', { deletion_protection: true }, { deletion_protection: null }],
  ])('%s', (_, before, after) => {
    const finding = findingOn(before, after)
    expect([finding.verdict, hintsOf(finding), finding.fix]).toEqual(['real', [], undefined])
  })

  test('on what this pull request unsets', () => {
    expect(hintsOf(findingOn({ mode: 'a' }, { mode: null }, { baseline: { changes: [] } }))).toEqual([])
  })

  test.each([
    ['a mark', { before_sensitive: { word: true }, after_sensitive: { word: true } }],
    ['a pattern of the config file', { config: { mask: ['(?:Opal|opal)-7731-x'] } }],
    ['`values: hide`', { config: { values: 'hide' } }],
  ])('that would tell of a value masked by %s', (_, options) => {
    const shownWith = (word) => findingOn({ word: 'Opal-7731-x', mode: 'a' }, { word, mode: null }, options)
    const finding = shownWith('opal-7731-x')
    expect([hintsOf(finding), finding.fix]).toEqual([[], undefined])
    expect(finding.explanation).not.toMatch(/case|does not set/)
  })
})

describe("a provider's new default", () => {
  const forced = { replace_paths: [['isolation']], unset: ['isolation'] }

  test('that forces a replacement is likely spurious', () => {
    const finding = findingOn({ isolation: null, size: 1 }, { isolation: 'strict', size: 2 }, forced)
    expect(finding).toMatchObject({ verdict: 'spurious-replacement', confidence: 'likely' })
    expect(finding.explanation).toMatch(/new default.*`size` changes/)
    expect(finding.fix).toContain('ignore_changes')
  })

  test.each([
    ['is configured', { isolation: null }, { unset: [] }],
    ['replaces a value', { isolation: 'loose' }, {}],
    ['replaces an empty value, which was read', { isolation: '' }, {}],
    ['forces it along with an edit', { isolation: null, size: 2 }, { replace_paths: [['isolation'], ['size']] }],
    ['is in a tainted object', { isolation: null }, { action_reason: 'replace_because_tainted' }],
    ['is in an update', { isolation: null }, { replace_paths: undefined }],
    [
      'puts back what was cleared by hand',
      { isolation: null },
      { drift: [changeOf(ADDRESS, { isolation: 'strict' }, { isolation: null })] },
    ],
  ])('is real if the value %s', (_, before, options) => {
    const finding = findingOn({ size: 1, ...before }, { isolation: 'strict', size: 1 }, { ...forced, ...options })
    expect(finding.verdict).toBe('real')
  })
})
