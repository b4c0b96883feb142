import { truncateSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { mapInputs, readStack } from '../../src/input/inputs.ts'
import { withUniqueNames } from '../../src/input/names.ts'
import { caseFile, folderWith, planCreating } from '../support/folder.ts'

const plan = planCreating('a')
const FAILED = '\nError: Locked\n'
const TF = 'resource "terraform_data" "a" {}\n'

const stacksIn = (files, plans, options = {}) =>
  mapInputs({ cwd: folderWith(files), plans, ...options }, ({ stack }) => [stack])

/** Each stack as its name, with `!` for each of its errors. */
const outline = async (...args) =>
  withUniqueNames(await stacksIn(...args)).map(({ name, errors = [] }) => name + '!'.repeat(errors.length))

describe('finding plans', () => {
  const companions = {
    'x.json': plan,
    'x.log': '',
    'x.baseline.json': planCreating('b'),
    'x.observed.json': { ...planCreating('c'), errored: true },
  }

  test.each([[['x.json']], [['*.json']], [['*']], [['.']], [Object.keys(companions)]])(
    '%j takes companions as evidence, and never as plans',
    async (plans) => {
      expect(await stacksIn(companions, plans)).toMatchObject([
        { name: 'x', errors: [], baseline: { changes: [{ name: 'b' }] }, observed: { changes: [{ name: 'c' }] } },
      ])
    },
  )

  test.each(['é [1] (x)/plan.json', 'é [1] (x)\\plan.json', '.\\é [1] (x)\\*.json'])('%s', async (pattern) => {
    expect(await stacksIn({ 'é [1] (x)/plan.json': plan }, [pattern])).toHaveLength(1)
  })

  test('a glob finds a log whose plan is missing, empty or cut off', async () => {
    const files = { 'a/plan.json': plan, 'b/plan.log': FAILED, 'c/plan.json': '', 'c/plan.log': FAILED }
    expect(await outline({ ...files, 'd/plan.json': '{', 'd/plan.log': FAILED }, ['*/plan.json'])).toEqual([
      'a',
      'b!',
      'c!',
      'd!',
    ])
    expect(await outline(files, ['*/plan.json', 'a/plan.json', '!b/*.json'])).toEqual(['a', 'c!'])
  })

  test.each([[[]], [['plan.json']], [['*.json']]])('a log with errors stands in for %j', async (plans) => {
    expect(await outline({ 'plan.log': FAILED }, plans, { log: 'plan.log' })).toEqual(['plan!'])
  })

  test.each([
    ['plan.json does not exist', {}, ['plan.json']],
    ['b.json does not exist', { 'a.json': plan, 'b.log': 'Refreshing state...' }, ['*.json']],
    ['No plan matches b/*.json', { 'a.json': plan }, ['a.json', 'b/*.json']],
    ['x.log shows no error, and there is no plan', { 'x.log': '' }, [], { log: 'x.log' }],
    ['x.log does not exist', { 'a.json': plan }, ['a.json'], { log: 'x.log' }],
    ['infra is not a folder', { 'a.json': plan }, ['a.json'], { source: 'infra' }],
    ['a.baseline.json is empty', { 'a.json': plan, 'a.baseline.json': '' }, ['a.json']],
    ['c can serve one plan', { 'a.json': plan, 'b.json': plan, c: plan }, ['*.json'], { baseline: 'c' }],
    ['a.zip is a zip archive', { 'a.zip': 'PK\x03\x04' }, ['a.zip']],
    ['past the limit of 1,000 plans', {}, Array.from({ length: 1001 }, (_, at) => `${at}.json`)],
  ])('%s', async (message, files, plans, options = {}) => {
    await expect(stacksIn(files, plans, options)).rejects.toThrow(message)
  })

  test('a file past the size limit is refused', async () => {
    const cwd = folderWith({ 'plan.json': '' })
    truncateSync(join(cwd, 'plan.json'), 400 * 1024 * 1024 + 1)
    await expect(readStack({ cwd, plans: ['plan.json'] })).rejects.toThrow('larger than the limit of 400 MB')
  })
})

describe('names', () => {
  const infra = { 'infra/main.tf': TF, 'infra/dev.json': plan, 'infra/prod.json': plan, 'plan.json': plan }

  test.each([
    [['infra'], ['infra/dev.json'], {}],
    [['infra/dev', 'infra/prod'], ['infra/*.json'], {}],
    [['infra'], ['plan.json'], { source: 'infra' }],
    [['dev', 'prod'], ['infra/*.json'], { source: false }],
    [['eu'], ['infra/dev.json'], { name: 'eu' }],
    [['eu/dev', 'eu/prod'], ['infra/*.json'], { name: 'eu' }],
    [['plan-eu'], ['plan.json'], { namePrefix: 'plan-eu' }],
    [['plans/dev', 'plans/prod'], ['infra/*.json'], { namePrefix: 'plans', source: false }],
  ])('%j from %j with %j', async (names, plans, options) => {
    expect(await outline(infra, plans, options)).toEqual(names)
  })

  test('a repeat is numbered', async () => {
    expect(await outline({ 'a/x.json': plan, 'b/x.json': plan }, ['a/*.json', 'b/*.json'])).toEqual(['x', 'x (2)'])
  })
})

describe('Terragrunt', () => {
  const log = caseFile('engine-failed-log-terragrunt/plan.log')

  test('a unit that saved no plan is not lost among those that did', async () => {
    const files = { 'out/dns/tfplan.json': plan, 'out/eu/network/tfplan.json': plan, 'run.log': log }
    expect(await outline(files, ['out'], { log: 'run.log' })).toEqual(['dns', 'eu/network', 'network!!'])
  })

  test("a unit's errors go to its partial plan", async () => {
    const files = { 'out/dns/tfplan.json': plan, 'out/network/tfplan.json': plan, 'out/run.log': log }
    expect(await outline(files, ['out/**/*.json'], { log: 'out/run.log' })).toEqual(['dns', 'network!!'])
  })

  test('an error of no unit fails a stack of its own', async () => {
    const files = { 'a.json': plan, 'b.json': plan, 'run.log': FAILED }
    expect(await outline(files, ['*.json'], { log: 'run.log' })).toEqual(['a', 'b', 'run!'])
  })

  test('plans in one file are numbered, unless a prefix names them', async () => {
    const json = JSON.stringify(plan)
    const files = { 'all.json': `${json}\n11:02:30.840 STDOUT [dns] tofu: ${json}\n`, 'all.log': log }
    expect(await outline(files, ['all.json'])).toEqual(['all #1', 'dns', 'network!!'])
  })
})

describe.skipIf(process.platform === 'win32')('a binary plan', () => {
  afterEach(() => vi.unstubAllEnvs())
  const REFUSES = '#!/bin/sh\necho canary >&2; exit 1'
  const SHOWS = `#!/bin/sh\n[ "$1 $2" = "show -json" ] && [ -f "$3" ] && [ -d .terraform ] && echo '${JSON.stringify(plan)}'`

  function show(programs, options = {}, name = 'engine-other-files') {
    vi.stubEnv('PATH', folderWith(programs))
    const cwd = folderWith({ 'out/tfplan': caseFile(`${name}/not-plans/tfplan`), '.terraform/x': '' })
    return readStack({ cwd, plans: ['out/tfplan'], ...options })
  }

  test.each([{ terraform: SHOWS }, { tofu: SHOWS }, { terraform: REFUSES, tofu: SHOWS }])(
    'is shown in the initialised folder, by the engine that can (%#)',
    async (programs) => expect((await show(programs)).plan.changes).toHaveLength(1),
  )

  test('goes only to tofu if it is encrypted', async () => {
    const name = 'engine-tofu-encrypted-plan'
    expect((await show({ tofu: SHOWS }, {}, name)).plan.changes).toHaveLength(1)
    await expect(show({ terraform: SHOWS }, {}, name)).rejects.toThrow('no tofu is on the PATH')
  })

  test("is refused without the engine's own words", async () => {
    await expect(show({ terraform: REFUSES })).rejects.toThrow(/^(?!.*canary).*terraform could not show it/s)
  })

  test('is refused where providers may not run', async () => {
    await expect(show({ terraform: SHOWS }, { allowBinary: false })).rejects.toThrow('not safe here')
  })
})
