import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { MOST_APPLIES, MOST_DIFFERENCES, readHistory } from '../../src/history/format.ts'
import { record, renderApplyMarkdown, renderApplyText, triage } from '../../src/index.ts'
import { lockFile, planFile, stackWithHistory, update } from '../support/applies.ts'
import { logOf } from '../support/apply-log.ts'
import { folderWith } from '../support/folder.ts'
import { changeOf, unchanged } from '../support/scenario.ts'

const user = update('acme_user.a', { group: 'admins' }, { group: 'Admins' })
const countsIn = ({ history }) => history.resources.flatMap(({ differences }) => differences.map(({ count }) => count))
const replaced = (address, actions = ['delete', 'create']) =>
  changeOf(address, { id: 'r', zone: 'a' }, { zone: 'b' }, { actions, replace_paths: [['zone']] })

describe('what is learnt', () => {
  test('a difference that comes back is counted, and none of its values is stored', async () => {
    const stack = stackWithHistory()
    await stack.apply([user])
    const { outcome, history } = await stack.apply([user])
    expect(history.resources).toMatchObject([
      {
        address: 'acme_user.a',
        providerVersion: '1.0.0',
        differences: [{ path: 'group', count: 2, proven: true, reverted: false }],
      },
    ])
    expect(stack.stored()).toEqual(history)
    expect(JSON.stringify(history)).not.toMatch(/admins|i-1/i)
    expect(outcome.resources[0].cameBack).toEqual({ paths: ['group'], applies: 2 })
  })

  test('an apply counts once, also after a later one', async () => {
    const stack = stackWithHistory()
    const first = await stack.apply([user])
    const repeated = await first.again()
    expect(repeated.history).toEqual(first.history)
    expect(repeated.outcome.resources[0].cameBack.applies).toBe(1)
    await stack.apply([user])
    expect(countsIn(await first.again())).toEqual([2])
  })

  test('without a second plan the apply is reported, and nothing is learnt', async () => {
    const stack = stackWithHistory()
    const { history } = await stack.apply([user])
    const next = await stack.apply([user], { replan: false })
    expect(next.history).toEqual(history)
    expect(next.outcome).toMatchObject({ replanned: false, resources: [{ result: 'applied' }] })
  })

  test('a new version of the provider starts the count again, and an unknown one learns nothing', async () => {
    const stack = stackWithHistory()
    await stack.apply([user])
    expect(countsIn(await stack.apply([user], { version: '1.1.0' }))).toEqual([1])
    const unlocked = await stack.apply([user], { files: { '.terraform.lock.hcl': '' } })
    expect(countsIn(unlocked)).toEqual([])
    expect(unlocked.outcome.warnings.join()).toContain('.terraform.lock.hcl')
  })

  test("a dependency's new change ends the proof, unless the resource was applied with it", async () => {
    const bob = { ...user, dependsOn: ['acme_backend.b'] }
    const [edit, edited] = [
      update('acme_backend.b', { strict: false }, { strict: true }),
      unchanged('acme_backend.b', { id: 'i-1', strict: true }),
    ]
    const countsAfter = async (changes, options) => {
      const stack = stackWithHistory()
      await stack.apply([bob])
      return countsIn(await stack.apply(changes, options))
    }
    expect(await countsAfter([edit, bob], { replan: [edited, bob] })).toEqual([2])
    expect(await countsAfter([edit, bob], { replan: [edited, bob], log: logOf([edit]) })).toEqual([])
    expect(await countsAfter([edit], { replan: [edited], unlisted: [bob] })).toEqual([])
    expect(await countsAfter([edit, bob], { replan: false })).toEqual([])
    expect(await countsAfter([edited], { unlisted: [bob] })).toEqual([1])
  })

  test.each([
    ['moves with the apply and again after it', '2', '3', true],
    ['moves only after the apply, which may be its own write', '1', '2', undefined],
    ['goes back to what it was', '2', '1', undefined],
  ])('a revision that %s', async (_, written, live, rewritten) => {
    const change = update('acme_app.a', { size: 9, revision: '1' }, { size: 2, revision: '1' })
    const drift = [update('acme_app.a', { size: 2, revision: written }, { size: 9, revision: live })]
    const [stored] = (await stackWithHistory().apply([change], { drift })).history.resources[0].differences
    expect([stored.reverted, stored.rewritten]).toEqual([true, rewritten])
  })

  test('an engine whose plans show no drift teaches nothing', async () => {
    const files = { 'replan.json': planFile([user], { terraform_version: '0.14.11', second: 9 }) }
    const recorded = await stackWithHistory().apply([user], { files })
    expect(countsIn(recorded)).toEqual([])
    expect(recorded.outcome.warnings.join()).toContain('0.15.4')
  })

  test('a resource that is gone is forgotten', async () => {
    const stack = stackWithHistory()
    await stack.apply([user])
    expect(countsIn(await stack.apply([changeOf('acme_user.a', { id: 'i-1' }, null)], { replan: [] }))).toEqual([])
  })

  test('the file stays within its limits', async () => {
    const stack = stackWithHistory()
    const { history } = await stack.apply([user])
    const [entry] = history.resources
    const differences = Array(MOST_DIFFERENCES).fill(entry.differences[0])
    const applies = Array(MOST_APPLIES).fill({ id: '0'.repeat(32) })
    writeFileSync(
      stack.history,
      JSON.stringify({ version: 1, applies, resources: [{ ...entry, address: 'acme_user.old', differences }] }),
    )
    const next = await stack.apply([user], { unlisted: [unchanged('acme_user.old', { id: 'o' })] })
    expect(next.history.applies).toHaveLength(MOST_APPLIES)
    expect(next.history.resources.map((one) => one.differences.length)).toEqual([1, MOST_DIFFERENCES - 1])
    expect(readHistory(readFileSync(stack.history, 'utf8'), '').problem).toBeUndefined()
  })
})

describe('secrets', () => {
  const variables = (value) => ({
    variables: { v: { value } },
    configuration: { root_module: { variables: { v: { sensitive: true } } } },
  })

  test.each([
    ['a marked value', update('acme_user.a', { url: 'x' }, { url: 'X' }, { after_sensitive: { url: true } })],
    [
      'a value whose name gives it away',
      update('acme_user.a', { password: 'hunter2-7f3a' }, { password: 'Hunter2-7f3a' }),
    ],
    ['a marked id', update('acme_user.a', { group: 'x' }, { group: 'X' }, { before_sensitive: { id: true } })],
    [
      'a marked value that the provider computes',
      update('acme_user.a', { seal: 'x' }, {}, { after_unknown: { seal: true }, before_sensitive: { seal: true } }),
    ],
  ])('%s has no digest', async (_, change) => {
    const { history, outcome } = await stackWithHistory().apply([change])
    expect(history.resources).toEqual([])
    expect(outcome.resources[0].cameBack.paths).toEqual([])
  })

  test.each([['values: hide'], ['mask: [dmins]']])('nor has what the config masks with %s', async (config) => {
    const recorded = await stackWithHistory().apply([user], { files: { 'config.yml': config }, config: 'config.yml' })
    expect(recorded.history.resources).toEqual([])
  })

  test('a secret instance key is neither stored nor printed', async () => {
    const changes = [update('acme_user.a["canary-9d41c7e2"]', { group: 'x' }, { group: 'X' })]
    const plan = planFile(changes, variables('canary-9d41c7e2'))
    const { history, outcome } = await stackWithHistory().apply(changes, {
      files: { 'plan.json': plan, 'replan.json': plan },
    })
    expect(history.resources).toEqual([])
    expect(JSON.stringify(outcome)).not.toContain('canary')
  })

  test.each([
    ['a list', (kept, name) => [{ value: kept }, { value: name }]],
    ['a list that grows', (kept, name) => (name === 'x' ? [kept] : [kept, name])],
    ['a JSON document', (kept, name) => JSON.stringify({ kept, name })],
  ])('what the plan folds away in %s is in no digest', async (_, make) => {
    const resourcesWith = async (kept) =>
      (await stackWithHistory().apply([update('acme_job.a', { env: make(kept, 'x') }, { env: make(kept, 'X') })]))
        .history.resources
    const resources = await resourcesWith('one')
    expect(resources).toHaveLength(1)
    expect(await resourcesWith('two')).toEqual(resources)
  })
})

describe('the outcome', () => {
  test('does not say that nothing came back if the second plan leaves an applied resource out', async () => {
    const settled = changeOf('acme_user.a', user.change.after, user.change.after, { actions: ['no-op'] })
    const other = update('acme_user.b', { n: 1 }, { n: 2 })
    const textOf = async (changes) =>
      renderApplyText((await stackWithHistory().apply(changes, { replan: [settled] })).outcome)
    expect(await textOf([user])).toContain('Nothing that was applied came back.')
    expect(await textOf([user, other])).toMatch(/\n\nThe second plan leaves out 1 applied resource, so [^\n]*\n$/)
  })

  test('tells what was applied, failed, never started, or was destroyed and not made again', async () => {
    const [failed, waiting] = ['failed', 'waiting'].map((name) => update(`acme_user.${name}`, { n: 1 }, { n: 2 }))
    const log = [
      logOf([user], ''),
      'acme_user.failed: Modifying... [id=i-1]',
      'acme_disk.lost: Destroying... [id=r]\nacme_disk.lost: Destruction complete after 2s\nacme_disk.lost: Creating...',
      'acme_disk.both: Creating...\nacme_disk.both: Creation complete after 2s\nacme_disk.both (deposed object 1a): Destroying... [id=r]',
      '\nError: canary-in-the-log\n',
    ].join('\n')
    const changes = [
      user,
      failed,
      waiting,
      replaced('acme_disk.lost'),
      replaced('acme_disk.both', ['create', 'delete']),
    ]
    const { outcome, history } = await stackWithHistory().apply(changes, { log, name: 'app' })
    expect(outcome.resources.map(({ result }) => result)).toEqual([
      'applied',
      'failed',
      'not-started',
      'destroyed',
      'failed',
    ])
    expect(history.resources.map(({ address }) => address)).toEqual(['acme_user.a'])
    expect(renderApplyText(outcome)).toMatchInlineSnapshot(`
      "Apply failed: 1 applied, 1 destroyed and not made again, 2 failed, 1 never started, 1 came back

      Destroyed and not made again
        acme_disk.lost  replace
        These objects are gone until an apply creates them.

      Failed
        acme_user.failed  update
        acme_disk.both  replace

      Never started
        acme_user.waiting  update

      Came back
        acme_user.a  update: \`group\`, after this apply
        These were applied, and the next plan asks for the same again.

      Applied
        acme_user.a  update, 1 s

      The log shows 1 error. Errors can quote secrets, so read them there.
      "
    `)
    expect(renderApplyMarkdown(outcome)).toContain('#### Destroyed and not made again')
  })

  test('an update that the engine skips is no failure, and a log that is cut short is', async () => {
    const skipped = update('acme_policy.p', { text: 'x' }, {}, { after_unknown: { text: true } })
    const complete = await stackWithHistory().apply([user, skipped], { log: logOf([user]) })
    expect(complete.outcome).toMatchObject({
      status: 'complete',
      resources: [{ result: 'applied' }, { result: 'unchanged' }],
    })
    expect((await stackWithHistory().apply([user], { log: logOf([user], '') })).outcome.status).toBe('failed')
  })

  test('an address stays text, and a long list fits a comment', () => {
    const resources = Array(5000).fill({
      address: 'a_b.c["` @org/team\n::error::x"]',
      action: 'update',
      result: 'failed',
    })
    const outcome = { name: '<img>', status: 'failed', errorCount: 1, resources, replanned: false, warnings: [] }
    expect(renderApplyText(outcome)).not.toContain('::error::')
    expect(renderApplyMarkdown(outcome)).toContain('- `` a_b.c["` @org/team\\n')
    expect(renderApplyMarkdown(outcome).length).toBeLessThan(65_536)
  })
})

describe('files', () => {
  const created = changeOf('acme_user.new', null, { group: 'x' })
  const event = (type, time) =>
    JSON.stringify({ type, '@timestamp': time, hook: { resource: { addr: 'acme_user.a' }, action: 'update' } })
  const logAt = (time) => `${event('apply_start', time)}\n${event('apply_complete', time)}`

  test.each([
    ['the log of another plan', [user], { log: logOf([created]) }, 'a resource to create'],
    ['the log of another workspace', [user], { log: 'acme_user.a: Modifying... [id=i-2]' }, 'other ids'],
    ['the log of an empty apply', [user], { log: logOf([]) }, 'changed nothing'],
    ['an earlier log', [user], { log: logAt('2029-01-01T00:00:00Z') }, 'older than the plan'],
    ['a second plan from before the log', [user], { log: logAt('2031-01-01T00:00:00Z') }, 'made before the apply'],
    [
      'a second plan from before the first',
      [user],
      { files: { 'replan.json': planFile([user]) } },
      'made before the apply',
    ],
    ['a second plan that creates the same', [created], {}, 'made before the apply'],
    ["another stack's second plan", [user], { replan: [created] }, 'another stack'],
    [
      'a plan that failed',
      [user],
      { files: { 'plan.json': planFile([user], { errored: true }) } },
      'cannot have been applied',
    ],
    ['the plan as the history', [user], { history: 'plan.json' }, 'given twice'],
  ])('%s is refused, and the history is untouched', async (_, changes, options, message) => {
    const stack = stackWithHistory()
    const { history } = await stack.apply([user])
    await expect(stack.apply(changes, options)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringContaining(message),
    })
    expect(stack.stored()).toEqual(history)
  })

  test.each([
    ['{"version":1,"appl', 'is damaged'],
    ['{"version":2}', 'is a version 2 history'],
  ])('the history %s is kept aside, and a new one begun', async (text, message) => {
    const stack = stackWithHistory()
    writeFileSync(stack.history, text)
    const recorded = await stack.apply([user])
    expect(recorded.outcome.warnings[0]).toContain(message)
    expect(countsIn(recorded)).toEqual([1])
    expect(readFileSync(`${stack.history}.backup`, 'utf8')).toBe(text)
  })

  test('a history that is handed over is carried forward, whatever the file holds', async () => {
    const { history } = await stackWithHistory().apply([user], { log: logOf([user]).replace('1s', '2s') })
    const stack = stackWithHistory()
    writeFileSync(stack.history, 'forged')
    const historyFor = (name) => (name === 'app' ? JSON.stringify(history) : undefined)
    expect(countsIn(await stack.apply([user], { name: 'app', historyFor }))).toEqual([2])
  })

  test('the history goes beside the plan, where no glob takes it for one', async () => {
    const plan = planFile([user])
    const cwd = folderWith({
      'a/app.json': plan,
      'replan.json': plan,
      'apply.log': logOf([user]),
      'a/.terraform.lock.hcl': lockFile(),
    })
    await record({ cwd, plan: 'a/app.json', applyLog: 'apply.log', replan: 'replan.json' })
    expect(existsSync(join(cwd, 'a/app.history.json'))).toBe(true)
    for (const plans of [['a'], ['a/*.json'], ['a/app.history.json', 'a/app.json']])
      expect((await triage({ cwd, plans })).plans).toHaveLength(1)
  })
})
