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

async function filesFor(reviewed, planned) {
  const report = await triage({ plans: ['first.json'], cwd: folderWith({ 'first.json': reviewed }) })
  return folderWith({ 'report.json': report, 'plan.json': planned })
}

const compare = async (reviewed, planned) =>
  verify({ plans: ['plan.json'], reviewed: ['report.json'], cwd: await filesFor(reviewed, planned) })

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
