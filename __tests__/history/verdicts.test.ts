import { writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { stackWithHistory, update } from '../support/applies.ts'
import { changeOf, unchanged } from '../support/scenario.ts'

const AT = 'acme_user.a'
const folded = update(AT, { group: 'admins' }, { group: 'Admins' })

/** The refresh found the live value where the apply had left the configured one. */
const reverting = ({ address, change }) => ({ drift: [changeOf(address, change.after, change.before)] })

async function stackAfter(count, changes, options) {
  const stack = stackWithHistory()
  for (let done = 0; done < count; done++) await stack.apply(changes, options)
  return stack
}

/** `noise`, `recurs`, `real never-applies` and so on. */
function resultIn({ on, neverApplies }, address = AT) {
  const { verdict, recurs } = on(address)
  const isWarned = neverApplies.some((warning) => warning.address === address)
  return `${recurs ? 'recurs' : verdict}${isWarned ? ' never-applies' : ''}`
}

const planAfter = async (count, change, options = {}) =>
  (await stackAfter(count, [change], options)).triage([change], options)

describe('an update', () => {
  test('is noise after two applies, and says so', async () => {
    expect(resultIn(await planAfter(1, folded))).toBe('recurs')
    const plan = await planAfter(2, folded)
    expect(plan.on(AT)).toMatchObject({
      verdict: 'noise',
      explanation:
        '`admins` and `Admins` in `group` differ only in letter case. It came back after the last 2 applies.',
      fix: 'Write `group` as `admins`.',
      attributes: [{ rule: 'came-back' }],
    })
    expect(plan.evidence.used).toContain('history')
  })

  test('has its first sighting from a create, which proves nothing', async () => {
    const stack = stackWithHistory()
    await stack.apply([changeOf(AT, null, { group: 'Admins' })], { replan: [folded] })
    expect(resultIn(await stack.triage([folded]))).toBe('real')
    await stack.apply([folded])
    expect(resultIn(await stack.triage([folded]))).toBe('noise')
  })

  const NEVER = 'recurs never-applies'
  test.each([
    [{ group: 'admins' }, { group: 'Admins' }, 'noise', 'noise'],
    [{ group: 'Admins' }, { group: 'admins' }, 'noise', NEVER],
    [{ zones: ['a', 'b'] }, { zones: ['b', 'a'] }, 'noise', 'noise'],
    [{ zones: ['b', 'a'] }, { zones: ['a', 'b'] }, 'noise', NEVER],
    [{ args: ['a', 'b'] }, { args: ['b', 'a'] }, 'noise', NEVER],
    [{ search_domains: ['a', 'b'] }, { search_domains: ['b', 'a'] }, 'noise', NEVER],
    [{ tags: { team: 'ops' } }, { tags: { team: 'Ops' } }, 'noise', NEVER],
    [{ extra: { team: 'ops' } }, { extra: { team: 'Ops' } }, 'noise', NEVER],
    [{ size: '10' }, { size: '1' }, NEVER, NEVER],
    [{ image: 'api:1.2.7' }, { image: 'api:1.2' }, NEVER, NEVER],
    [{ open: true }, { open: false }, NEVER, NEVER],
    [{ clients: ['*'] }, { clients: [] }, NEVER, NEVER],
  ])('from %j to %j is %s, and if reverted %s', async (live, configured, plain, reverted) => {
    const change = update(AT, live, configured)
    expect(resultIn(await planAfter(2, change))).toBe(plain)
    expect(resultIn(await planAfter(2, change, reverting(change)))).toBe(reverted)
  })

  test.each([
    ['another configured value', update(AT, { group: 'admins' }, { group: 'ADMINS' })],
    ['another live value', update(AT, { group: 'ADMINS' }, { group: 'Admins' })],
    ['another attribute', update(AT, { role: 'admins' }, { role: 'Admins' })],
    ['another object', update(AT, { id: 'i-2', group: 'admins' }, { id: 'i-2', group: 'Admins' })],
    ['a sibling', update('acme_user.b', { group: 'admins' }, { group: 'Admins' })],
    ['an import', update(AT, { group: 'admins' }, { group: 'Admins' }, { importing: { id: 'i-1' } })],
    ['an object that moves in', { ...folded, previous_address: 'acme_user.b' }],
    ['one more difference', update(AT, { group: 'admins', n: 1 }, { group: 'Admins', n: 2 })],
    [
      'an unknown value',
      { ...update(AT, { group: 'admins' }, {}, { after_unknown: { group: true } }), sets: ['group'] },
    ],
  ])('with %s is new', async (_, change) => {
    const stack = await stackAfter(2, [folded])
    expect(resultIn(await stack.triage([change]), change.address)).toBe('real')
  })

  test('keeps its evidence through a move', async () => {
    const moved = { ...update('acme_user.b', { group: 'admins' }, { group: 'Admins' }), previous_address: AT }
    expect(resultIn(await (await stackAfter(2, [folded])).triage([moved]), 'acme_user.b')).toBe('noise')
  })

  test('has no evidence from an apply that failed, or that asked for another value', async () => {
    const failed = await stackAfter(2, [folded], { log: `${AT}: Modifying... [id=i-1]\n\nError: refused\n` })
    expect(resultIn(await failed.triage([folded]))).toBe('real')
    const other = await stackAfter(2, [update(AT, { group: 'x' }, { group: 'admins' })], { replan: [folded] })
    expect(resultIn(await other.triage([folded]))).toBe('real')
  })

  test('loses its evidence when it takes effect, recorded or not', async () => {
    const stack = await stackAfter(2, [folded])
    expect(resultIn(await stack.triage([folded], reverting(folded)))).toBe('real')
    await stack.apply([folded], { replan: [unchanged(AT, folded.change.after)] })
    expect(resultIn(await stack.triage([folded]))).toBe('real')
  })

  test('loses its evidence with the version of the provider, and says so', async () => {
    const stack = await stackAfter(2, [folded])
    for (const options of [{ version: '1.0.1' }, { files: { '.terraform.lock.hcl': '' } }]) {
      const plan = await stack.triage([folded], options)
      expect(resultIn(plan)).toBe('real')
      expect(plan.on(AT).explanation).toContain('version of the provider')
    }
  })

  test('is real beside a new change of a dependency, but not beside one that came back too', async () => {
    const dependent = { ...folded, dependsOn: ['acme_backend.b'] }
    const backend = (host) => update('acme_backend.b', { host: 'a' }, { host })
    const stack = await stackAfter(2, [backend('A'), dependent])
    expect(resultIn(await stack.triage([backend('A'), dependent]))).toBe('noise')
    expect(resultIn(await stack.triage([backend('b'), folded]))).toBe('noise')
    const plan = await stack.triage([backend('b'), dependent])
    expect(resultIn(plan)).toBe('real')
    expect(plan.on(AT).explanation).toContain('something that it depends on')
  })

  test.each([
    ['respelled', 'admins'],
    ['unlike', 'staff'],
  ])('of a %s value is new if it sets a write-only argument', async (_, group) => {
    const change = update(AT, { group, key_wo: null }, { group: 'Admins', key_wo: null })
    const finding = (await planAfter(2, change)).on(AT)
    expect([finding.verdict, finding.recurs]).toEqual(['real', undefined])
  })

  test('of a document that has other keys to the service is real, though only their case differs', async () => {
    const policy = (name) => ({ rules: `path "${name}" {\n  allow = true\n}\n` })
    const change = update(AT, policy('app'), policy('App'))
    const config = 'catalogue: [{ id: acme/rules, kind: spelling, as: hcl, types: acme_user, paths: rules }]'
    const options = { files: { 'config.yml': config }, config: 'config.yml' }
    expect(resultIn(await planAfter(1, change, options))).toBe('recurs')
    expect(resultIn(await planAfter(2, change, options))).toBe('recurs never-applies')
  })

  test('stays real under always-real', async () => {
    const options = { files: { 'config.yml': 'always-real: [acme_user]' }, config: 'config.yml' }
    expect(resultIn(await planAfter(2, folded, options))).toBe('real')
  })
})

describe('an update of computed values alone', () => {
  const computed = (old, kept = {}, more = {}) =>
    update(AT, { ...old, ...kept }, kept, {
      after_unknown: Object.fromEntries(Object.keys(old).map((key) => [key, true])),
      ...more,
    })

  test('is noise if they stay the same, timestamps aside', async () => {
    const at = (day) => computed({ tag: 't', updated_at: `2030-01-0${day}T00:00:00Z` })
    const stack = stackWithHistory()
    await stack.apply([at(1)], { replan: [at(2)] })
    expect(resultIn(await stack.triage([at(2)]))).toBe('recurs')
    await stack.apply([at(2)], { replan: [at(3)] })
    expect(resultIn(await stack.triage([at(3)]))).toBe('noise')
    expect(resultIn(await stack.triage([computed({ tag: 't', serial: '1' })]))).toBe('real')
  })

  test.each([
    ['serial', (n) => String(n)],
    ['expires_at', (n) => `203${n}-01-01T00:00:00Z`],
  ])('is real if each apply moves %s', async (name, valueAfter) => {
    const at = (n) => computed({ [name]: valueAfter(n) })
    const stack = stackWithHistory()
    for (const n of [1, 2]) await stack.apply([at(n)], { replan: [at(n + 1)] })
    expect(resultIn(await stack.triage([at(3)]))).toBe('real')
  })

  test.each([
    ['a write-only argument', { key_wo: null }, {}],
    ['a sensitive argument', { key: 'k' }, { before_sensitive: { key: true }, after_sensitive: { key: true } }],
    ['a file, by its name', { source: 'app.zip' }, {}],
    ['a file, by its value', { spec: './app.yaml' }, {}],
  ])('is real if it sets %s', async (_, kept, more) => {
    expect(resultIn(await planAfter(2, computed({ tag: 't' }, kept, more)))).toBe('real')
  })

  test('makes noise of what reads a value that stays, and not of what reads a timestamp', async () => {
    const old = { tag: 't', updated_at: '2030-01-01T00:00:00Z' }
    const readers = Object.keys(old).map((name) => ({
      ...update(`acme_note.${name}`, { text: old[name] }, {}, { after_unknown: { text: true } }),
      sets: ['text'],
    }))
    const blocks = Object.keys(old).map((name) => `resource "acme_note" "${name}" {\n  text = ${AT}.${name}\n}\n`)
    const files = { 'main.tf': `resource "acme_user" "a" {}\n${blocks.join('')}` }
    const stack = await stackAfter(2, [computed(old)])
    const plan = await stack.triage([computed(old), ...readers], { files })
    expect([AT, 'acme_note.tag', 'acme_note.updated_at'].map((at) => resultIn(plan, at))).toEqual([
      'noise',
      'noise',
      'real',
    ])
  })
})

describe('a replacement', () => {
  const replaced = (live, configured, action_reason = 'replace_because_cannot_update') => ({
    ...changeOf(AT, { id: 'i-1', ...live }, configured, {
      actions: ['delete', 'create'],
      after_unknown: { id: true },
      replace_paths: ['zone', 'kind'].filter((key) => live[key] !== configured[key]).map((key) => [key]),
    }),
    action_reason,
  })
  const afterCreate = async (change, planned = change, options = {}) => {
    const stack = stackWithHistory()
    await stack.apply([changeOf(AT, null, change.change.after)], { replan: [change], ...options })
    return stack.triage([planned], options)
  }
  const [alike, unlike] = [replaced({ zone: 'a' }, { zone: 'A' }), replaced({ zone: 'a' }, { zone: 'b' })]

  test('is spurious once what forces it has come back, even after the create', async () => {
    expect((await afterCreate(alike)).on(AT)).toMatchObject({
      verdict: 'spurious-replacement',
      confidence: 'proven',
      fix: 'Write `zone` as `a`.',
    })
    expect(resultIn(await afterCreate(alike, alike, reverting(alike)))).toBe('spurious-replacement')
    const plan = await afterCreate(unlike)
    expect(resultIn(plan)).toBe('spurious-replacement never-applies')
    expect(plan.on(AT).fix).toBeUndefined()
    expect(plan.on(AT).explanation).not.toContain('known bug')
  })

  test('is real if an unlike value was reverted, and recurs once that is proven', async () => {
    expect(resultIn(await afterCreate(unlike, unlike, reverting(unlike)))).toBe('real')
    expect(resultIn(await planAfter(1, unlike, reverting(unlike)))).toBe('recurs never-applies')
  })

  test.each([
    ['another forcing value', replaced({ zone: 'a' }, { zone: 'c' })],
    ['one more forcing path', replaced({ zone: 'a', kind: 'x' }, { zone: 'A', kind: 'y' })],
    ['-replace', replaced({ zone: 'a' }, { zone: 'A' }, 'replace_by_request')],
    ['a taint', replaced({ zone: 'a' }, { zone: 'A' }, 'replace_because_tainted')],
  ])('is real and new with %s', async (_, planned) => {
    expect(resultIn(await afterCreate(alike, planned))).toBe('real')
    expect(resultIn(await (await stackAfter(2, [alike])).triage([planned]))).toBe('real')
  })

  test('shows an edit that rides along', async () => {
    const finding = (await afterCreate(alike, replaced({ zone: 'a', n: 1 }, { zone: 'A', n: 2 }))).on(AT)
    expect(finding.verdict).toBe('spurious-replacement')
    expect(finding.attributes).toContainEqual(expect.objectContaining({ path: 'n', verdict: 'real' }))
  })
})

describe('never-applies', () => {
  const scaled = update(AT, { size: 9, revision: '1' }, { size: 2, revision: '1' })
  const rewriting = { drift: [update(AT, { size: 2, revision: '2' }, { size: 9, revision: '3' })] }

  test.each([
    ['does not take effect', scaled, {}],
    ['the service keeps or supplies it', update(AT, { clients: ['a', '*'] }, { clients: ['a'] }), {}],
    ['Either something puts it back', scaled, reverting(scaled)],
    ['the object was written again', scaled, rewriting],
  ])('says "%s" where the plans show that', async (words, change, options) => {
    const { neverApplies } = await planAfter(1, change, options)
    expect(neverApplies.map(({ message }) => message)).toEqual([expect.stringContaining(words)])
  })

  test('names a resource that manages the same object, and not one that only has the same id', async () => {
    const stack = await stackAfter(1, [scaled], reverting(scaled))
    const messageWith = async (values) =>
      (await stack.triage([scaled, unchanged('acme_user.b', values)])).neverApplies[0].message
    expect(await messageWith(scaled.change.before)).toContain('also managed by `acme_user.b`')
    expect(await messageWith({ id: 'i-1', size: 4, revision: '7' })).not.toContain('acme_user.b')
  })

  test('is given for a respelling that was written after the apply', async () => {
    const change = update(AT, { group: 'ops', revision: '1' }, { group: 'Ops', revision: '1' })
    const drift = [update(AT, { group: 'Ops', revision: '2' }, { group: 'ops', revision: '3' })]
    expect(resultIn(await planAfter(2, change, { drift }))).toBe('recurs never-applies')
  })

  test('does not name a key that has since been masked', async () => {
    const change = update(AT, { limits: { canary7f3a: 1 } }, { limits: { canary7f3a: 2 } })
    const stack = await stackAfter(1, [change])
    const { report, neverApplies } = await stack.triage([change], {
      files: { 'config.yml': 'mask: [canary7f3a]' },
      config: 'config.yml',
    })
    expect(neverApplies).toHaveLength(1)
    expect(JSON.stringify(report)).not.toContain('canary')
  })
})

describe('drift', () => {
  const driftIn = ({ findings }) =>
    findings.filter(({ action }) => action === 'drift').map(({ attributes }) => attributes[0].path)

  test('is not reported of the refresh that shows a respelling', async () => {
    const change = update(AT, { zones: ['a', 'b'], wait: '3600' }, { zones: ['b', 'a'], wait: '1h' })
    const plan = await planAfter(2, change, reverting(change))
    expect([resultIn(plan), driftIn(plan)]).toEqual(['noise', []])
  })

  test.each([
    [{ mode: null }, { mode: 'uid' }, '2.0.0', []],
    [{ mode: null }, { mode: 'uid' }, '1.0.0', ['mode']],
    [{ mode: 'name' }, { mode: 'uid' }, '2.0.0', ['mode']],
    [{ tags: {} }, { tags: { by: 'hand' } }, '2.0.0', ['tags.by']],
  ])('from %j to %j under version %s is reported at %j', async (stored, live, version, paths) => {
    const other = { ...update('acme_role.r', live, live, { actions: ['no-op'] }), sets: [] }
    const files = { 'main.tf': 'resource "acme_role" "r" {}\n' }
    const plan = await (await stackAfter(1, [folded])).triage([other], {
      version,
      files,
      drift: [update('acme_role.r', stored, live)],
    })
    expect(driftIn(plan)).toEqual(paths)
  })
})

describe('fix', () => {
  const editsOf = async (count, live, configured) => {
    const files = { 'main.tf': `resource "acme_user" "a" {\n  groups = ${JSON.stringify(configured)}\n}\n` }
    const { edits } = (await planAfter(count, update(AT, { groups: live }, { groups: configured }), { files })).on(AT)
    return edits
      ?.flatMap(({ newLines }) => newLines)
      .join()
      .trim()
  }

  test.each([
    ['admins', 'Admins'],
    [
      ['a', 'b'],
      ['b', 'a'],
    ],
    [
      ['billing', 'dev', 'ops'],
      ['Ops', 'billing', 'Dev'],
    ],
    [
      ['a', 'b'],
      ['b ', 'a '],
    ],
  ])('writes %j for %j', async (live, configured) => {
    expect(await editsOf(2, live, configured)).toBe(`groups = ${JSON.stringify(live)}`)
  })

  test('keeps the order of what may be a set', async () => {
    expect(await editsOf(2, ['billing', 'dev'], ['Dev', 'billing'])).toBe('groups = ["dev","billing"]')
  })

  test('leaves what is not proven, and what is not alike', async () => {
    expect(await editsOf(1, 'admins', 'Admins')).toBeUndefined()
    expect(await editsOf(2, 'admins', 'staff')).toBeUndefined()
  })
})

test.each([
  ['{"version":1,"appl', 'is damaged'],
  ['{"version":2}', 'is a version 2 history'],
])('the history %s costs only its evidence', async (text, words) => {
  const stack = await stackAfter(2, [folded])
  writeFileSync(stack.history, text)
  const plan = await stack.triage([folded])
  expect([resultIn(plan), plan.report.conclusion]).toEqual(['real', 'pass'])
  expect(plan.warnings).toEqual([{ code: 'not-read', message: expect.stringContaining(words) }])
  expect(plan.evidence.used).not.toContain('history')
})
