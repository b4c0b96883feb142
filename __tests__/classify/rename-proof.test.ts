import { describe, expect, test } from 'vitest'
import { reportOn } from '../support/planned.ts'
import { changeOf, unchanged } from '../support/scenario.ts'
import { block, declared, SPURIOUS } from './support.ts'

const gone = (address, values) => changeOf(address, values, null)
const made = (address, values, after_unknown) => changeOf(address, null, values, { after_unknown })
const password = (from, to) => [
  gone(from, { id: 'none', length: 32, result: `old-${from}` }),
  made(to, { length: 32 }, { id: true, result: true }),
]

describe('objects whose arguments name nothing', () => {
  const [OLD, NEW] = ['random_password.contractor', 'random_password.admin']
  const source = block(NEW, 'length = 32')

  test('are a likely rename, which blocks and is not written', () => {
    const finding = reportOn(password(OLD, NEW), { source }).on(OLD)
    expect(finding).toMatchObject({ verdict: SPURIOUS, confidence: 'likely' })
    expect(finding.fix).toMatch(/^If this is a rename/)
    expect(finding.edits).toBeUndefined()
  })

  test.each([
    ['a new key of one block', 'random_password.admin["contractor"]', 'random_password.admin["boss"]'],
    ['the same key of another block', 'random_password.contractor["a"]', 'random_password.admin["a"]'],
  ])('are not tied by %s', (_, from, to) => {
    const keyed = block(NEW, `for_each = toset([${to.slice(to.indexOf('[') + 1, -1)}])\nlength = 32`)
    const finding = reportOn(password(from, to), { source: keyed }).on(from)
    expect([finding.confidence, finding.edits]).toEqual(['likely', undefined])
  })

  const user = block('acme_user.a', 'secret = random_password.admin.result')
  const reader = (secret) => changeOf('acme_user.a', { secret }, {}, { after_unknown: { secret: true } })

  test.each([
    ['held the old value', `old-${OLD}`, 'proven'],
    ['held another value', 'something else', 'likely'],
  ])('with a reader that %s', (_, secret, confidence) => {
    const finding = reportOn([...password(OLD, NEW), reader(secret)], { source: source + user }).on(OLD)
    expect(finding).toMatchObject({ verdict: SPURIOUS, confidence })
  })

  test.each([
    ['all of it moves', 'x', 'proven'],
    ['a part of it is new', 'y', 'likely'],
  ])('in a module, where %s', (_, name, confidence) => {
    const changes = [
      ...password(`module.a.${NEW}`, `module.b.${NEW}`),
      gone('module.a.acme_user.a', { name: 'x' }),
      made('module.b.acme_user.a', { name }),
    ]
    const rootModule = { module_calls: { b: { module: { resources: [declared(NEW, { length: {} })] } } } }
    expect(reportOn(changes, { rootModule }).on(`module.a.${NEW}`)).toMatchObject({ verdict: SPURIOUS, confidence })
  })

  test.each([
    ['a name', 'acme_box', { name: 'x' }, 'b-1', 'proven'],
    ['an argument that makes the id', 'acme_box', { label: 'logs' }, 'eu/logs', 'proven'],
    ['what it joins', 'acme_role_attachment', { role: 'r', user: 'u' }, 'b-1', 'proven'],
    ['only its parent', 'acme_key', { account: 'ci' }, 'ci/keys/9f8e', 'likely'],
    ['only a prefix', 'random_pet', { prefix: 'web' }, 'web-calm-fox', 'likely'],
    ['only a size', 'acme_box', { size: 8 }, 'b-1', 'likely'],
    ['only a place', 'acme_box', { region: 'eu' }, 'eu/b-1', 'likely'],
    ["only another object's name", 'acme_box', { key_name: 'k' }, 'b-1', 'likely'],
  ])('an object with %s', (_, type, values, id, confidence) => {
    const changes = [gone(`${type}.a`, { id, ...values }), made(`${type}.b`, values, { id: true })]
    const rootModule = { resources: [declared(`${type}.b`, {})] }
    expect(reportOn(changes, { rootModule }).on(`${type}.a`)).toMatchObject({ verdict: SPURIOUS, confidence })
  })

  test.each([
    [{}, 'likely'],
    [{ display_name: { constant_value: 'token' } }, 'proven'],
  ])('a token with a name, and the arguments %j', (expressions, confidence) => {
    const values = { display_name: 'token' }
    const marks = { after_unknown: { id: true, value: true }, after_sensitive: { value: true } }
    const changes = [
      gone('acme_token.a', { id: '1', value: 'x', ...values }),
      changeOf('acme_token.b', null, values, marks),
    ]
    const rootModule = { resources: [declared('acme_token.b', expressions)] }
    expect(reportOn(changes, { rootModule }).on('acme_token.a').confidence).toBe(confidence)
  })

  test.each([
    [[{ type: 'local-exec' }], 'likely'],
    [undefined, 'proven'],
  ])('a null_resource with the provisioners %j', (provisioners, confidence) => {
    const values = { triggers: { cluster: 'prod' } }
    const changes = [gone('null_resource.a', { id: '1', ...values }), made('null_resource.b', values, { id: true })]
    const rootModule = { resources: [{ ...declared('null_resource.b', { triggers: {} }), provisioners }] }
    expect(reportOn(changes, { rootModule }).on('null_resource.a').confidence).toBe(confidence)
  })
})

describe('a provider that is configured twice', () => {
  const arn = (account, region = '') => `arn:aws:iam:${region}:${account.repeat(12)}:role/x`
  const role = (account) => ({ assume_role: [{ role_arn: { constant_value: arn(account) } }] })
  const region = (name) => ({ region: { constant_value: name } })

  test.each([
    ['another account', {}, role('2'), arn('1'), [], 'real proven'],
    ['another region', {}, region('eu-west-1'), arn('1', 'us-east-1'), [], 'real proven'],
    ['the account of another object that it keeps', {}, {}, arn('1'), [arn('2')], 'real proven'],
    ['the same account', {}, role('1'), arn('1'), [], `${SPURIOUS} proven`],
    ['the same account as an object that it keeps', {}, {}, arn('1'), [arn('1')], `${SPURIOUS} proven`],
    ['the only account that is left', role('2'), {}, arn('1'), [], `${SPURIOUS} proven`],
    ['an account that nothing shows', {}, { profile: { constant_value: 'p' } }, arn('1'), [], `${SPURIOUS} likely`],
    ['one of many', role('2'), { region: { references: ['each.key'] } }, arn('1'), [arn('1')], `${SPURIOUS} likely`],
  ])('creates the namesake in %s', (_, main, other, old, kept, expected) => {
    const changes = [
      gone('acme_role.a', { name: 'x', arn: old }),
      made('acme_role.b', { name: 'x' }, { arn: true }),
      ...kept.map((one) => unchanged('acme_role.kept', { arn: one })),
    ]
    const resources = ['b', 'kept'].map((name) => ({
      ...declared(`acme_role.${name}`, { name: { constant_value: 'x' } }),
      provider_config_key: 'acme.other',
    }))
    const providers = { acme: { name: 'acme', expressions: main }, 'acme.other': { name: 'acme', expressions: other } }
    const { verdict, confidence } = reportOn(changes, { providers, rootModule: { resources } }).on('acme_role.a')
    expect(`${verdict} ${confidence}`).toBe(expected)
  })
})
