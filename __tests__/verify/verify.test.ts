import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { MAX_REVIEW_BYTES, readReview, writeReview } from '../../src/action/github/review.ts'
import { triage, verify } from '../../src/index.ts'
import { changesOf } from '../../src/verify/changes.ts'
import { compareWithReviews } from '../../src/verify/compare.ts'
import { toReviewedStack } from '../../src/verify/review.ts'
import { change, destroy, finding, plan, resize } from '../support/action/plans.ts'
import { folderWith } from '../support/folder.ts'

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url))
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))

const reportOn = (text, files) => triage({ plans: ['first.json'], cwd: folderWith({ 'first.json': text, ...files }) })

async function filesFor(reviewed, planned, files) {
  return folderWith({ 'report.json': await reportOn(reviewed, files), 'plan.json': planned, ...files })
}

const compare = async (reviewed, planned, files) =>
  verify({ plans: ['plan.json'], reviewed: ['report.json'], cwd: await filesFor(reviewed, planned, files) })

const update = (before, after, marks) => change('a', ['update'], before, after, marks)
const long = (middle) => `${'line\n'.repeat(50_000)}${middle}\n${'line\n'.repeat(50_000)}`
const many = (last) => Object.fromEntries(times(300, (index) => [`key_${index}`, index === 299 ? last : 1]))
const replace = (...actions) => change('a', actions, { size: 1 }, { size: 2 }, { replace_paths: [['size']] })
const moved = (from) => ({ ...change('a', ['no-op'], {}, {}), previous_address: from })
const imported = change('a', ['no-op'], {}, {}, { importing: { id: 'i-1' } })

test.each([
  ['the new value', resize('a'), resize('a', 3)],
  ['the old value', resize('a'), update({ size: 0 }, { size: 2 })],
  ['the type of a value', resize('a'), update({ size: 1 }, { size: [2] })],
  ['one more attribute', resize('a'), update({ size: 1, open: false }, { size: 2, open: true })],
  ['the action', resize('a'), replace('delete', 'create')],
  ['the order of a replacement', replace('create', 'delete'), replace('delete', 'create')],
  ['the middle of a long value', update({ text: '' }, { text: long('a') }), update({ text: '' }, { text: long('b') })],
  ['the last of many attributes', change('a', ['create'], null, many(1)), change('a', ['create'], null, many(2))],
  ['a value that is now unknown', resize('a'), update({ size: 1 }, {}, { after_unknown: { size: true } })],
  ['a value that is now known', update({ size: 1 }, {}, { after_unknown: { size: true } }), resize('a')],
  ['a value that is now masked', resize('a'), update({ size: 1 }, { size: 2 }, { after_sensitive: { size: true } })],
  [
    'the object that is destroyed',
    change('a', ['delete'], { id: 'one' }, null),
    change('a', ['delete'], { id: 'two' }, null),
  ],
  ['a deposed object', destroy('a'), { ...destroy('a'), deposed: '00000001' }],
  ['where a move is from', moved('acme_thing.b'), moved('acme_thing.c')],
  ['an import', resize('b'), imported],
])('a plan fails if it differs in %s', async (_, reviewed, planned) => {
  expect(await compare(plan(planned), plan(planned))).toMatchObject({ conclusion: 'pass', counts: { verified: 1 } })
  expect(await compare(plan(reviewed), plan(planned))).toMatchObject({
    conclusion: 'fail',
    unreviewed: [{ address: 'acme_thing.a' }],
  })
})

const planWith = (fields, ...changes) => JSON.stringify({ ...JSON.parse(plan(...changes)), ...fields })
const create = (after, marks) => change('a', ['create'], null, after, marks)
const ofType = (type, one) => ({ ...one, type, address: `${type}.a`, provider_name: undefined })
const tagged = (tags, defaults) => ofType('aws_vpc', create({ tags, tags_all: { ...defaults, ...tags } }))
const importOf = (id, name = 'x') => plan(change('a', ['no-op'], { name }, { name }, { importing: { id } }))
const renamed = (name) => plan(change('a', ['delete'], { name }, null), change('b', ['create'], null, { name }))
const invoking = (config_values, config_sensitive) =>
  planWith({ action_invocations: [{ address: 'action.acme_run.a', config_values, config_sensitive }] })
const pod = (image, key) => plan(create({ spec: [{ image, key }] }, { after_sensitive: { spec: [{ key: true }] } }))
const reading = (reference, one) => {
  const expressions = reference ? { size: { references: [reference] } } : {}
  const resources = [{ address: 'acme_thing.a', mode: 'managed', type: 'acme_thing', name: 'a', expressions }]
  return planWith({ configuration: { root_module: { resources } } }, one)
}
const unknownSize = { after_unknown: { size: true } }

test.each([
  ['default tags', (value) => plan(tagged({ Name: 'a' }, { Team: value }))],
  ['default tags, with no tags of its own', (value) => plan(tagged(null, { Team: value }))],
  [
    'a setting that has another name too',
    (value) => plan(ofType('github_repository', create({ private: value === 'one' }))),
  ],
  ['the id of an import', (value) => importOf(value)],
  ['the object of an import', (value) => importOf('i-1', value)],
  ['the object of a rename', renamed],
  ['the arguments of an action', (value) => invoking({ command: value })],
  ['a value beside a secret', (value) => pod(value, 'hunter2hunter2')],
  ['what an unknown of a new object reads', (value) => reading(`acme_net.${value}.id`, create({}, unknownSize))],
  ['whether an unknown is configured', (value) => reading(value === 'two' && 'acme_net.a.id', create({}, unknownSize))],
  [
    'what an unknown of an update reads',
    (value) => reading(`acme_net.${value}.id`, update({ size: 1 }, {}, unknownSize)),
  ],
  ['the old value of an unknown', (value) => plan(update({ size: value }, {}, unknownSize))],
])('a plan fails if it differs only in %s', async (_, planOf) => {
  expect((await compare(planOf('one'), planOf('one'))).conclusion).toBe('pass')
  expect((await compare(planOf('one'), planOf('two'))).conclusion).toBe('fail')
})

test.each([
  ['in a new block', (secret) => pod('web', secret)],
  ['in an action', (secret) => invoking({ input: secret }, { input: true })],
  ['in an action, by its name', (secret) => invoking({ password: secret })],
  [
    'as the id of an import',
    (secret) => {
      const marks = { importing: { id: secret }, before_sensitive: { result: true }, after_sensitive: { result: true } }
      return plan(change('a', ['no-op'], { result: secret }, { result: secret }, marks))
    },
  ],
])('no digest depends on a secret %s', async (_, planOf) => {
  const [one, other] = [await reportOn(planOf('Zq81mmXk20aa')), await reportOn(planOf('Pw77yyTr31bb'))]
  expect(JSON.stringify(one)).toContain('"unlisted"')
  expect(one).toEqual(other)
})

test('values that differ in every run pass where the config file accepts their paths', async () => {
  const accept = (more = '') => ({
    '.github/plan-triage.yml': `accept: [{ address: "*", paths: [tags.Commit, tags_all.Commit], reason: Stamped.${more} }]`,
  })
  const stamped = (Commit, size = 2) => plan(update({ size: 1, tags: { Commit: 'old' } }, { size, tags: { Commit } }))
  const created = (Commit, Name = 'a') => plan(tagged({ Name, Commit }, {}))
  const byDefault = (Commit, Name = 'a') => plan(tagged({}, { Name, Commit }))
  for (const planOf of [stamped, created, byDefault]) {
    expect((await compare(planOf('one'), planOf('two'), accept())).conclusion).toBe('pass')
    expect((await compare(planOf('one'), planOf('two', 3), accept())).conclusion).toBe('fail')
    expect((await compare(planOf('one'), planOf('two'), accept(', until: 2020-01-01'))).conclusion).toBe('fail')
    expect((await compare(planOf('one'), planOf('two'), accept(', stack: other'))).conclusion).toBe('fail')
  }
})

test('another apply may have stamped its time since the review', async () => {
  const marks = { after_unknown: { triggers: { always_run: true } }, replace_paths: [['triggers']] }
  const stamped = (time) =>
    plan(change('a', ['delete', 'create'], { triggers: { always_run: time } }, { triggers: {} }, marks))
  expect((await compare(stamped('2026-01-01T10:00:00Z'), stamped('2026-01-02T11:00:00Z'))).conclusion).toBe('pass')
})

test.each([
  ['pass', 'update', ['acme_thing.a.list', 'acme_thing.a']],
  ['pass', 'update', ['module.inner.quiet', 'module.inner']],
  ['pass', 'update', ['local.all']],
  ['fail', 'update', ['module.inner.other', 'module.inner']],
  ['fail', 'update', ['acme_thing.ab.list', 'acme_thing.ab']],
  ['fail', 'update', []],
  ['fail', 'create', ['acme_thing.a.list', 'acme_thing.a']],
])('beside noise, it is a %s if an output comes to %s and reads %j', async (conclusion, action, references) => {
  const output = (...references) => ({ expression: { references } })
  const inner = { module: { outputs: { quiet: output('acme_thing.a'), other: output('acme_thing.b') } } }
  const root_module = { outputs: { url: output(...references) }, module_calls: { inner } }
  const quiet = update({ list: null }, { list: [] })
  const nested = { ...quiet, address: 'module.inner.acme_thing.a', module_address: 'module.inner' }
  const planned = planWith(
    { configuration: { root_module }, output_changes: { url: { actions: [action] } } },
    quiet,
    nested,
  )
  expect((await compare(plan(), planned)).conclusion).toBe(conclusion)
})

const attribute = (path, verdict = 'real') => ({ path, before: 1, after: 2, verdict, rule: 'any' })
const empty = {
  status: 'ok',
  warnings: [],
  errors: [],
  moves: [],
  imports: [],
  outputs: [],
  deferred: [],
  invocations: [],
}
const stack = (findings, fields = {}) => ({ ...empty, name: 'prod', findings, ...fields })
const real = (name, ...attributes) => finding(name, { attributes: [attribute('size'), ...attributes] })
const noise = (name) => finding(name, { verdict: 'noise', attributes: [attribute('size', 'noise')] })
const keyed = (make, number) => make(`a["(sensitive ${number})"]`)

function throughComment(reviewed, planned) {
  const line = writeReview(reviewed.map((one) => toReviewedStack(one)))
  expect(line.length).toBeLessThanOrEqual(MAX_REVIEW_BYTES)
  return compareWithReviews(planned, {
    reviews: [{ title: 'it', stacks: readReview(`marker\n${line}`), problems: [] }],
  })
}

test.each([
  ['pass', 'noise comes', [real('a')], [real('a', attribute('case', 'noise')), noise('b')]],
  ['pass', 'noise goes', [real('a', attribute('case', 'noise')), noise('b')], [real('a')]],
  ['pass', 'the same values are no longer called noise', [noise('a')], [real('a')]],
  ['pass', 'masked keys are numbered anew', [keyed(real, 1)], [keyed(real, 2)]],
  ['fail', 'a second masked key changes alike', [keyed(real, 1)], [keyed(real, 1), keyed(real, 2)]],
  ['fail', 'noise was under some masked key', [keyed(noise, 1)], [keyed(real, 1)]],
  ['fail', 'a change is real for what it does not show', [noise('a')], [{ ...noise('a'), verdict: 'real' }]],
  [
    'fail',
    'the known part of an unknown value differs',
    [{ ...real('a'), partlyKnown: [attribute('policy.Action')] }],
    [{ ...real('a'), partlyKnown: [{ ...attribute('policy.Action'), after: 3 }] }],
  ],
  ['fail', 'drift is now undone', [{ ...real('a'), verdict: 'ignored-drift' }], [real('a')]],
])('it is a %s if %s', (conclusion, _, reviewed, planned) => {
  expect(throughComment([stack(reviewed)], [stack(planned)]).conclusion).toBe(conclusion)
})

test.each([
  { invocations: [{ address: 'action.acme_run.a' }] },
  { deferred: [{ address: 'acme_thing.a', reason: 'any' }] },
  { outputs: [{ name: 'url', action: 'update' }] },
])('%j must have been reviewed', (fields) => {
  expect(throughComment([stack([], fields)], [stack([], fields)]).conclusion).toBe('pass')
  expect(throughComment([stack([])], [stack([], fields)]).conclusion).toBe('fail')
})

test('an accepted change needs review while it has a risk that is not accepted', () => {
  const accepted = { reason: 'Any.' }
  const withRisk = (risk) => stack([{ ...real('a'), accepted, risks: [{ code: 'public-access', ...risk }] }])
  expect(throughComment([stack([])], [withRisk({})]).conclusion).toBe('fail')
  expect(throughComment([stack([])], [withRisk({ accepted })]).conclusion).toBe('pass')
})

test.each([[real('a')], [{ ...real('a'), accepted: { reason: 'Any.' } }]])(
  'a plan that holds mock outputs fails though it was reviewed',
  (one) => {
    const mocked = [stack([one], { holdsMocks: true })]
    expect(throughComment(mocked, mocked)).toMatchObject({
      conclusion: 'fail',
      causes: [expect.stringContaining('mock_outputs')],
      approvalCode: expect.any(String),
    })
  },
)

test('a digest is stored, so it depends on nothing but the address, the action and the values', () => {
  const reworded = { explanation: 'Other.', fix: 'Do.', confidence: 'likely', holdsData: true, risks: [{}], recurs: {} }
  for (const one of [real('a'), { ...real('a'), ...reworded }]) {
    expect(changesOf(stack([one]))[0].digest).toBe('ab3655c2f648ff1a70a8df7dbe3802dc463d2bf1')
  }
})

test.each([
  [300, 2],
  [100, 100],
  [1000, 3],
])('%i stacks of %i changes fit in a comment, and only the stack that differs fails', (stacks, changes) => {
  const all = times(stacks, (at) =>
    stack(
      times(changes, (index) => real(`r${at}_${index}`)),
      { name: `live/eu-west-1/service-${at}` },
    ),
  )
  expect(throughComment(all, all).conclusion).toBe('pass')
  const { unreviewed } = throughComment(all, all.with(5, { ...all[5], findings: all[6].findings }))
  expect(new Set(unreviewed.map((one) => one.stack))).toEqual(new Set([all[5].name]))
})

test('the command line lists only what differs, and exits with 0, 1 or 2', async () => {
  const cwd = await filesFor(plan(resize('a'), resize('b')), plan(resize('a'), resize('b', 3)))
  const cli = (...args) => spawnSync(process.execPath, [CLI, 'verify', ...args], { cwd, env: {}, encoding: 'utf8' })
  const { status, stdout } = cli('plan.json', '--reviewed', 'report.json')
  expect([status, stdout.match(/acme_thing\.\w/g)]).toEqual([1, ['acme_thing.b']])
  expect(cli('plan.json', '--reviewed', 'report.json', '--approve', stdout.match(/[0-9a-f]{16}/)[0]).status).toBe(0)
  expect(cli('plan.json', '--reviewed', 'plan.json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not a report'),
  })
  expect(cli('plan.json', '--reviewed', 'missing.json').status).toBe(2)
  expect(cli('plan.json').status).toBe(2)
})

test('a wrong file as the report is refused, with how to make one', async () => {
  const cwd = await filesFor(plan(), plan(), { 'report.md': '## Plan Triage' })
  const verifying = (given, reviewed) => verify({ plans: [given], reviewed: [reviewed], cwd })
  await expect(verifying('plan.json', 'report.md')).rejects.toThrow('--format json')
  await expect(verifying('report.json', './report.json')).rejects.toThrow('as both')
})
