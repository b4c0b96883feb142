import { describe, expect, test } from 'vitest'
import { createCatalogue } from '../../src/catalogue/catalogue.ts'
import { reportOn } from '../support/planned.ts'
import { changeOf, classified, configurationOf, unchanged } from '../support/scenario.ts'
import { A, block, knowing } from './support.ts'

// The values are too short to be hunted as copies, so only the classifier can hide them.
const MASK = '(sensitive value)'

function expectHidden({ findings }) {
  expect(findings[0].attributes).toContainEqual(expect.objectContaining({ sensitive: true }))
  expect(JSON.stringify(findings)).not.toMatch(/q\dz/)
}

test.each([
  ['the old object', { before_sensitive: true }],
  ['the new object', { after_sensitive: true }],
  ['a part of the old value', { before_sensitive: { body: { pin: true } } }],
  ['a part of the new value', { after_sensitive: { body: [true] } }],
])('a mark on %s hides both values', (_, marks) => {
  expectHidden(reportOn([changeOf(A, { body: { pin: 'q1z' } }, { body: ['q2z'] }, marks)]))
})

test.each(['before_sensitive', 'after_sensitive'])('a whole object’s %s hides the keys in it', (side) => {
  expectHidden(reportOn([changeOf(A, { body: { q1z: 1 } }, { body: { q2z: 1 } }, { [side]: true })]))
})

describe('a field that the catalogue calls secret', () => {
  const config = knowing(
    { kind: 'secret', paths: ['login.user.pin', 'settings.user.pin'] },
    { kind: 'spelling', paths: 'settings', as: 'json' },
  )
  const login = [{ name: 'a', user: [{ name: 'b' }, { name: 'c', pin: 'q1z' }] }]

  test.each([
    ['a block that is added', { login: [] }, { login }],
    ['a block that is removed', { login }, { login: [] }],
    ['a new object', null, { login }],
    ['a document', null, { settings: JSON.stringify(login[0]) }],
  ])('is hidden within %s', (_, before, after) => expectHidden(reportOn([changeOf(A, before, after)], { config })))

  test('is hidden within a block whose other fields make it one', () => {
    const config = knowing({ kind: 'secret', paths: 'login.text', when: [{ path: './kind', is: ['pin'] }] })
    expectHidden(reportOn([changeOf(A, null, { login: [{ kind: 'pin', text: 'q1z' }] })], { config }))
  })

  test('leaves a block without it in sight', () => {
    const [{ attributes }] = reportOn([changeOf(A, null, { login: [{ name: 'a' }] })], { config }).findings
    expect(attributes).toMatchObject([{ after: [{ name: 'a' }] }])
  })
})

describe('the provider’s echo of a secret', () => {
  const mirror = { kind: 'mirror', paths: ['other', 'status.echo'], of: ['spare', 'input'] }
  const unrelated = { kind: 'mirror', paths: 'size_all', of: 'size' }
  const sides = ['q1z', 'q2z'].map((echo) => ({ input: 'x', status: [{ echo }] }))

  test.each([
    ['marked before', { before_sensitive: { input: true } }, []],
    ['marked after', { after_sensitive: { input: true } }, []],
    ['secret by the catalogue', {}, [{ kind: 'secret', paths: 'input' }]],
  ])('is hidden if the original is %s', (_, marks, entries) => {
    const config = knowing(unrelated, mirror, ...entries)
    expectHidden(reportOn([changeOf(A, ...sides, marks)], { config }))
    expectHidden(reportOn([changeOf(A, sides[0], { input: 'x', status: [] }, marks)], { config }))
  })

  test('is hidden under a name that a pattern matches', () => {
    const config = knowing({ ...mirror, paths: 'stat*' })
    expectHidden(reportOn([changeOf(A, ...sides, { after_sensitive: { input: true } })], { config }))
  })
})

test('what an unknown is worked out to be is hidden if it reads a secret', () => {
  const changes = [
    changeOf('acme_net.b', { id: 'n', size: 1 }, { size: 1 }, { after_unknown: { id: true } }),
    changeOf(A, { motto: 'q1z' }, {}, { after_unknown: { motto: true } }),
  ]
  const replay = () => ({ value: 'q2z', assumed: [], deferred: [] })
  const configuration = configurationOf({ set: ['motto'], replay, readsSecret: () => true })
  const { results, masked } = classified({ changes }, { configuration })
  const edit = results.find(({ resource }) => resource.address === A).attributes.at(-1)
  expect(edit.after).toBe('q2z')
  expect(masked(edit)).toMatchObject({ after: MASK, isSecret: true })
})

test.each([
  ['a member that has gone', { net: { args: ['a', 'q1z'] } }, { net: { args: ['a'] } }, 'net.args'],
  ['a member that is new', { net: { args: ['a'] } }, { net: { args: ['a', 'q1z'] } }, 'net.args.1'],
  ['a part of a document', { policy: '{"a":"q1z"}' }, { policy: '{"a":"q2z"}' }, 'policy'],
])('%s is hidden if the configuration makes a secret of the place where it is written', (_, before, after, place) => {
  const configuration = configurationOf({ unmarksSecret: (path) => path.join('.') === place })
  const catalogue = createCatalogue(knowing({ kind: 'spelling', paths: 'policy', as: 'json' }).catalogue)
  const { results, masked } = classified({ changes: [changeOf(A, before, after)] }, { configuration, catalogue })
  expect(results[0].attributes.map(masked)).toMatchObject([{ isSecret: true }])
})

test('values are hidden if the search for what the configuration makes of a secret fails', () => {
  const unmarksSecret = () => {
    throw new TypeError()
  }
  const changes = [changeOf(A, { motto: 'q1z' }, { motto: 'q2z' })]
  const { results, masked } = classified({ changes }, { configuration: configurationOf({ unmarksSecret }) })
  expect(results[0].attributes.map(masked)).toMatchObject([{ before: MASK, after: MASK }])
})

describe('drift from the configuration', () => {
  test.each([['before_sensitive'], ['after_sensitive']])('is hidden by a mark in %s', (side) => {
    const live = { keys: { a: 'q1z', b: 'q2z' } }
    const change = changeOf(A, live, live, { actions: ['no-op'], [side]: { keys: { a: true } } })
    expectHidden(reportOn([change], { source: block(A, 'keys = { a = "q3z", b = "q4z" }', '[keys]') }))
  })

  test('is hidden in the echo of a marked attribute', () => {
    const live = { input: 'x', echo: 'q1z' }
    const change = changeOf(A, live, live, { actions: ['no-op'], after_sensitive: { input: true } })
    const config = knowing({ kind: 'mirror', paths: 'echo', of: 'input' })
    expectHidden(reportOn([change], { config, source: block(A, 'echo = "q2z"', '[echo]') }))
  })

  test('is hidden in a list that echoes other resources, if it reads a secret', () => {
    const config = knowing({ kind: 'echo', paths: 'pins', child: 'acme_pin', link: { net: 'id' }, member: 'pin' })
    const source = `variable "v" {\nsensitive = true\n}\n${block(A, 'pins = [var.v]', '[pins]')}`
    const changes = [unchanged(A, { id: 'n', pins: ['q1z', 'q2z'] }), unchanged('acme_pin.p', { net: 'n', pin: 'q3z' })]
    const report = reportOn(changes, { config, source, variables: { v: { value: 'q1z' } } })
    expectHidden(report)
    expect(report.findings[0].attributes[0].after).toBe(MASK)
  })
})
