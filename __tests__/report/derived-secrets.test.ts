import { describe, expect, test } from 'vitest'
import { reportOn } from '../support/planned.ts'
import { changeOf, unchanged } from '../support/scenario.ts'

const knowing = (value, block = {}) => ({
  variables: { v: { value } },
  rootModule: {
    variables: { v: { sensitive: true } },
    resources: [{ address: 'acme_job.a', mode: 'managed', type: 'acme_job', name: 'a', ...block }],
  },
})
const update = (before, after) => changeOf('acme_job.a', { input: before }, { input: after })
const textOf = (changes, more) => JSON.stringify(reportOn(changes, more))

describe('what nonsensitive() makes of a secret', () => {
  const sourceOf = (isSensitive) => `
    variable "v" { sensitive = ${isSensitive} }
    locals { part = split(":", nonsensitive(var.v))[1] }
    resource "acme_job" "a" { input = { login = local.part, size = "large" } }`
  const change = update({ login: 'old-horse', size: 'small' }, { login: 'new-horse', size: 'large' })
  const { variables } = knowing('admin:new-horse')

  test('is masked on both sides, and the key beside it is not', () => {
    const text = textOf([change], { variables, source: sourceOf(true) })
    expect(text).not.toContain('horse')
    expect(text).toContain('small')
    expect(textOf([change], { variables, source: sourceOf(false) })).toContain('old-horse')
  })

  test('is masked in a member that a list loses, and within a document', () => {
    const source = `
      variable "v" { sensitive = true }
      resource "acme_job" "a" {
        args = ["run", nonsensitive(var.v)]
        policy = jsonencode({ a = ["run", upper(nonsensitive(var.v))] })
      }`
    const sides = [
      ['x', 'run', 'old-horse'],
      ['run', 'abc'],
    ].map((args) => ({ args, policy: JSON.stringify({ a: args }) }))
    expect(textOf([changeOf('acme_job.a', ...sides)], { variables: { v: { value: 'abc' } }, source })).not.toContain(
      'horse',
    )
  })

  test('is masked in a lost member whose index now holds a plain one', () => {
    const sourceWith = (last) => `
      variable "v" { sensitive = true }
      resource "acme_job" "a" { args = ["run", "fast", ${last}] }`
    const change = changeOf('acme_job.a', { args: ['old-horse', 'x', 'run', 'fast'] }, { args: ['run', 'fast', 'abc'] })
    const variables = { v: { value: 'abc' } }
    expect(textOf([change], { variables, source: sourceWith('nonsensitive(var.v)') })).not.toContain('horse')
    expect(textOf([change], { variables, source: sourceWith('"abc"') })).toContain('old-horse')
  })

  test('is known without source by its reference', () => {
    const rules = (name) => knowing('admin:new-horse', { expressions: { input: { references: [name] } } })
    expect(textOf([update('old-horse', 'new-horse')], rules('var.v'))).not.toContain('horse')
    expect(textOf([update('old-horse', 'new-horse')], rules('var.other'))).toContain('old-horse')
  })
})

test.each([
  ["canary-7f3a's", "echo 'canary-7f3a'\\''s'"],
  ['admin:canary-7f3a', 'canary-7f3a'],
  ['canary goes on & on', '"a": "canary goes\n  on & on"'],
  ['77canary[1', '77canary'],
  ['canary-be0a', 'xCANARY-BE0Ax'],
  ['canary-word', 'a CANARY-WORD'],
  ['canary-7f3a', Buffer.from('Login canary-7f3a', 'utf16le').toString('base64')],
  [{ 'canary-7f3a': 1 }, 'canary-7f3a'],
])('of a marked %j, %j is a copy', (secret, copy) => {
  const shown = (value) => reportOn([update('a', copy)], knowing(value)).findings[0].attributes[0].after
  expect(shown(secret)).toContain('(sensitive')
  expect(shown('another-1234')).toBe(copy)
})

test('the account in a marked ARN is not hunted', () => {
  const known = knowing('arn:aws:iam::123456789012:role/a')
  expect(textOf([update('a', '123456789012')], known)).toContain('123456789012')
})

test.each([
  ['a member', ['a', '--key=canary-7f01'], ['--key=canary-7f02', 'a', 'b']],
  ['a key', { 'canary-7f01': 1 }, { 'canary-7f02': 1 }],
  [
    'a member and a key, deeper down',
    { a: ['canary-7f01'], b: { 'canary-7f03': 1 } },
    { a: ['x', 'canary-7f02'], b: { 'canary-7f02': 1 } },
  ],
  ['a value, and has a copy', { a: 'canary-7f01', b: 'canary-7f01-x' }, { a: 'canary-7f02' }],
])("a sensitive variable's old value is masked where it was %s", (_, before, after) => {
  expect(textOf([update(before, after)], knowing('canary-7f02'))).not.toContain('canary')
  expect(textOf([update(before, after)], knowing('another-1234'))).toContain('canary-7f01')
})

describe('an instance key', () => {
  const addressOf = (key, known) => {
    const moved = { ...unchanged(`acme_job.a["${key}"]`, {}), previous_address: 'acme_job.b' }
    return reportOn([moved], known).moves[0].to
  }
  const MASKED = 'acme_job.a["(sensitive 1)"]'

  test('that is like a name is masked if for_each takes it from a sensitive list', () => {
    const repeated = { for_each_expression: { references: ['var.v'] } }
    expect(addressOf('acme-holdings', knowing(['acme-holdings'], repeated))).toBe(MASKED)
    const among = knowing(['acme-holdings'], repeated)
    among.rootModule.resources.push({ address: 'acme_job.c', mode: 'managed', type: 'acme_job', name: 'c' })
    expect(addressOf('acme-holdings', among)).toBe(MASKED)
    expect(addressOf('acme-holdings', knowing(['acme-holdings']))).toContain('acme-holdings')
  })

  describe.each([
    ['a resource', (key) => `acme_job.a["${key}"]`, (module) => module],
    [
      'a module call',
      (key) => `module.m["${key}"].acme_job.b`,
      ({ variables, resources: [block] }) => ({ variables, module_calls: { m: block } }),
    ],
    [
      'a resource in a module',
      (key) => `module.m[0].acme_job.a["${key}"]`,
      (module, constant_value) => ({ module_calls: { m: { module, expressions: { v: { constant_value } } } } }),
    ],
    [
      'a resource in a module that is handed the list',
      (key) => `module.m.acme_job.a["${key}"]`,
      ({ variables, resources }) => ({
        variables,
        module_calls: {
          m: { module: { resources, variables: { v: {} } }, expressions: { v: { references: ['var.v'] } } },
        },
      }),
    ],
  ])('of %s that a sensitive list keyed', (_, at, place) => {
    const deleting = (gone, staying, members, references = ['var.v']) => {
      const { variables, rootModule } = knowing(members, { for_each_expression: { references } })
      const changes = [
        changeOf(at(gone), { name: `job for ${gone}` }, null),
        ...staying.map((key) => unchanged(at(key), {})),
      ]
      return textOf(changes, { variables, rootModule: place(rootModule, members) })
    }

    test.each(['canary-7f01', 'canary-holdings', 'canary$${7f01'])('is masked once %s has left the list', (gone) => {
      expect(deleting(gone, ['acme-works'], ['acme-works'])).not.toContain('canary')
      expect(deleting(gone, ['acme-works', 'shared'], ['acme-works'])).not.toContain('canary')
      expect(deleting(gone, ['123456789012'], [123456789012])).not.toContain('canary')
      for (const none of [[], null]) expect(deleting(gone, [], none)).not.toContain('canary')
    })

    test('is masked where the instance moves from it', () => {
      const { variables, rootModule } = knowing(['acme-works'], { for_each_expression: { references: ['var.v'] } })
      const moved = { ...unchanged(at('acme-works'), {}), previous_address: at('canary-7f01') }
      expect(textOf([moved], { variables, rootModule: place(rootModule, ['acme-works']) })).not.toContain('canary')
    })

    test('is shown if the keys are not its members', () => {
      expect(deleting('second-user', ['first-user'], ['acme-works'])).toContain('second-user')
      expect(deleting('second-user', ['acme-works'], ['acme-works'], ['var.other'])).toContain('second-user')
    })
  })

  test("that is a marked map's key is masked, unless it is short or like a name", () => {
    expect(addressOf('canary-7f3a', knowing({ 'canary-7f3a': 'a' }))).toBe(MASKED)
    for (const key of ['team01', 'orders-database']) expect(addressOf(key, knowing({ [key]: 'a' }))).toContain(key)
  })
})
